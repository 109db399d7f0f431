#pragma once

#include "analysis/tally.h"

#include <QCoreApplication>

namespace astragal::app {

/// The real throws of a class, however they were entered.
struct ClassThrows {
    Q_DECLARE_TR_FUNCTIONS(astragal::app::ClassThrows)

public:
    struct Group {
        QString name;
        analysis::Tally tally;
        /// The last of the tally's throws, as far as their order is known.
        std::vector<lang::Total> inOrder = {};
    };

    std::vector<Group> groups = {};
    /// Whether only the event was counted. The totals are then 1 where it happened, and 0 where it did not.
    bool ofEvent = false;

    /// What a group is called until it has a name. `index` counts from 0.
    static QString nameOf(qsizetype index) { return tr("Group %1").arg(index + 1); }
    static analysis::Tally tallyOfEvent(std::int64_t trials, std::int64_t happened);

    analysis::Tally all() const;
};

} // namespace astragal::app
