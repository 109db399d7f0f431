#pragma once

#include "odds/odds.h"
#include "readers/tables/ranges.h"

// How the rows of a table cover the totals of its die.
namespace astragal::readers::tables {

/// What counting the odds of a table's die may cost.
inline constexpr odds::Budget budgetOfDie{3e7, 50e6};

struct Misfit {
    enum class Kind {
        Gap,       ///< The die can roll `range`, and no row is for it.
        Overlap,   ///< The rows at `otherLine` and `line` are both for `range`.
        Backwards, ///< The row's range ends below its start.
        Stray,     ///< The row lies above both the die and the other rows, and does not join them.
    };

    Kind kind;
    lang::Bounds range;
    int line = 0;
    int otherLine = 0;
};

/// From the lowest total up.
std::vector<Misfit> misfitsOf(WrittenRows rows, const odds::Distribution& totals);

/// Whether the rows start and end where the `totals` of a die do.
bool spans(lang::Bounds totals, const WrittenRows& rows);

} // namespace astragal::readers::tables
