#pragma once

#include "odds/distribution.h"

#include <QStringList>

#include <functional>

namespace astragal::report {
struct SweepResult;
}

namespace astragal::app {

/// What a sweep shows of each cell.
enum class SweepMeasure { Chance, Mean, Bands, Totals };

/// One measure of a sweep, as rows and columns of figures.
struct SweepGrid {
    struct Axis {
        QString name;
        QStringList labels;
        bool isName = true; ///< Whether its labels are the values of a swept name.

        int size() const { return static_cast<int>(labels.size()); }
        /// "@n = 3", or only the label where that says enough.
        QString valueAt(int index) const { return isName ? name + " = " + labels[index] : labels[index]; }
    };

    /// Bands and totals take up an axis of their own. Of two names they show only row `slice` of the first.
    static SweepGrid of(const std::shared_ptr<const report::SweepResult>& swept, SweepMeasure measure,
                        int slice);

    SweepMeasure measure = SweepMeasure::Chance;
    Axis rows{{}, {QString()}}; ///< It has no name if there is only one row.
    Axis columns;
    QString condition; ///< The value of the name that is on neither axis, if there is one.
    /// The exact figure at a row and a column, or why there is none.
    std::function<std::optional<odds::Fraction>(int, int)> figureAt;
    std::function<QString(int, int)> problemAt;
};

} // namespace astragal::app
