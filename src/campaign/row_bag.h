#pragma once

#include "campaign/table.h"
#include "random/draws.h"

// A table without repeats is a bag of its rows, in which each keeps the share that the table's die gives it.
namespace astragal::campaign {

/// A total of the table's die, and how to show it as a ball from a bag.
struct Ball {
    lang::Total total = 0;
    QString roll; ///< It does not tell which rows are spent, since hidden rolls may have drawn some.
    int draw = 0; ///< The one draw with which `roll` gives the total.
};

/// Draws among the totals of the rows that are not `spent`. One of those rows must be possible.
Ball ballFrom(const RandomTable& table, const QSet<int>& spent, random::Draws& draws);

} // namespace astragal::campaign
