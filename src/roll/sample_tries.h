#pragma once

#include "lang/program.h"
#include "random/draws.h"

namespace astragal::roll {

/// How often `block` is drawn, on average, until its `given`s hold. Absent when they hold too seldom to tell
/// within `effort` dice and values.
std::optional<double> sampleTries(const lang::Program& program, const lang::Node& block, random::Draws& draws,
                                  std::int64_t effort);

} // namespace astragal::roll
