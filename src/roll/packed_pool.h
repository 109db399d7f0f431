#pragma once

#include "roll/throws.h"

// Numbered dice of which all, one, or all but one are kept: a sum and an extreme, with no sorting. Many dice
// come from each random word, so the draws are not those of the evaluator. See `drawsByColumn`.
namespace astragal::roll {

bool suitsPackedPool(const lang::Dice& dice);
Throw throwOfPackedPool(const lang::Dice& dice, Column subtotals);

} // namespace astragal::roll
