#pragma once

#include "lang/plan.h"

// The order in which an experiment draws its dice. A change to any of this changes what a seed gives.
namespace astragal::roll {

/// How many rolls draw one pool's dice before they draw the next pool's. This many fit the fastest cache.
inline constexpr std::size_t columnHeight = 1024;

/// Whether its dice are drawn pool by pool for many rolls at once, and not roll by roll.
bool drawsByColumn(const lang::Program& program);
/// About how many dice and values one roll takes.
double workOfARoll(const lang::Program& program);
/// How many rolls come from one stream of the key. They take a few milliseconds at most.
std::int64_t blockSizeFor(const lang::Program& program);

} // namespace astragal::roll
