#pragma once

#include "support/memory.h"

#include <benchmark/benchmark.h>

#include <string>

namespace astragal::test {

/// Runs dicelab on `program` three times, and sets a counter to how many times as fast one iteration is as
/// its best run. Call it outside the timed loop.
void compareWithDicelab(benchmark::State& state, const std::string& options, const std::string& program);

} // namespace astragal::test
