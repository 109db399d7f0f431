#pragma once

#include "lang/program.h"

// What only counting can tell about a script before it is rolled. Each call takes a few hundredths of a
// second at most.
namespace astragal::odds {

/// Explores every loop that can be reached. It fails if one may never end, or has an error on some path. This
/// call may take a few tenths of a second.
tl::expected<lang::LoopSurvey, lang::CompileError> surveyLoops(const lang::Program& program);

/// The first of the program's pending checks that comes true on some path, or that could not be ruled out.
std::optional<lang::CompileError> settlePendingChecks(const lang::Program& program);

/// How often `block` is drawn, on average, until its `given`s hold: infinity if they never do. Absent when it
/// is too large to count. The program has no pending checks.
std::optional<double> triesOf(const lang::Program& program, const lang::Node& block);

} // namespace astragal::odds
