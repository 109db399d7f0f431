#pragma once

#include "roll/throws.h"

// A fast path for many rolls of small dice that may explode and be kept, but are not rerolled or compounded.
// It draws exactly what `throwChain` would, with no sorting, and no branch that is hard to predict.
namespace astragal::roll {

bool suitsExplodingPool(const lang::Dice& dice, int extraDice);
Throw throwOfExplodingPool(const lang::Dice& dice, int extraDice, Column subtotals);

} // namespace astragal::roll
