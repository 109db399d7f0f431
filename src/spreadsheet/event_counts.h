#pragma once

#include "spreadsheet/sheet.h"

// Reads the table that a class keeps of one event: for each group its trials, and how often the event
// happened.
namespace astragal::spreadsheet {

struct EventCount {
    std::string name; ///< It may be empty.
    Total trials = 0;
    Total happened = 0;

    bool operator==(const EventCount&) const = default;
};

struct EventTable {
    std::vector<EventCount> groups = {};
    /// Whether its headings or its numbers rule out that it is a tally of results.
    bool certain = false;
    std::vector<Text> notes = {};
    std::optional<Text> fault = std::nullopt;
};

/// The table may run down or across. Of several columns of counts, the event's is the one whose heading has
/// the word `event`. Gives nothing if the grid is no such table.
std::optional<EventTable> readEventCounts(const Grid& grid, std::string_view event = {});

} // namespace astragal::spreadsheet
