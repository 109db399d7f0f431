#pragma once

#include "roll/record.h"

namespace astragal::roll {

/// A draw for each die of `round`, with which `random::ReplayedDraws` rolls it again. They do not suffice if
/// a loop has omitted turns.
std::vector<int> drawsOf(const lang::Program& program, const Round& round);

} // namespace astragal::roll
