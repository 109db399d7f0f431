#pragma once

#include "app/compose/current_roll.h"
#include "app/core/row_model.h"
#include "app/lab/class_throws.h"
#include "spreadsheet/event_counts.h"

namespace astragal::app {

/// The roll that a sheet is about.
struct SheetSubject {
    spreadsheet::RolledDice dice;
    spreadsheet::ResultWords words = {};
    std::string event = {}; ///< The word that is counted, if one is.

    /// The `totals` must outlive it.
    static SheetSubject of(const CurrentRoll& roll, const odds::Distribution& totals);

    /// Gives nothing if the grid is no table of trials and events.
    std::optional<spreadsheet::EventTable> eventCountsIn(const spreadsheet::Grid& grid) const;
};

/// What was found in a sheet of real throws.
struct SheetReport {
    static constexpr int mostColumnsShown = 60;

    spreadsheet::SheetReading reading = {};
    ClassThrows throws = {};
    QList<Row> grid = {}; ///< The first rows and columns of a table of results.
    std::string suggestion = {};
    bool garbled = false;

    /// It may take seconds, so it runs on a worker.
    static SheetReport of(std::string_view text, const spreadsheet::SheetChoices& choices,
                          const SheetSubject& subject, const std::stop_token& stop,
                          const std::function<void(double)>& onProgress);
};

} // namespace astragal::app
