#pragma once

#include "random/draws.h"
#include "roll/column_steps.h"

// Ways to throw dice for many rolls. Each draws exactly what the evaluator would.
namespace astragal::roll {

/// Throws some dice for the rolls from `first` up to `end`, and writes to those rows of their columns.
using Throw = std::function<void(random::Draws& draws, std::size_t first, std::size_t end)>;

/// A die that is thrown just once, or a thing that is drawn from a bag.
struct SingleDraw {
    int tickets = 0;
    Column drawn = nullptr; ///< It gets a number below `tickets`.
};

Throw throwOfSingles(const std::vector<SingleDraw>& singles);
/// For dice that are rerolled or that compound. Each has a column for its value, before any is dropped.
Throw throwOfChains(const lang::Dice& dice, int extraDice, const Columns& members);
/// For any dice. It keeps and scores them too.
Throw throwOfSubtotals(const lang::Dice& dice, int extraDice, Column subtotals);

} // namespace astragal::roll
