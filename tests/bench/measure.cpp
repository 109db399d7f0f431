#include "measure.h"

#include <sys/resource.h>

#include <cstdlib>
#include <limits>

namespace astragal::test {
namespace {

double childCpuSeconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

} // namespace

void compareWithDicelab(benchmark::State& state, const std::string& options, const std::string& program) {
    const std::string command = "echo '" + program + "' | dicelab " + options + " >/dev/null";
    double best = std::numeric_limits<double>::infinity();
    for (int run = 0; run < 3; ++run) {
        const double start = childCpuSeconds();
        if (std::system(command.c_str()) != 0) {
            state.SkipWithError("dicelab did not run");
            return;
        }
        best = std::min(best, childCpuSeconds() - start);
    }
    state.counters["dicelab_ms"] = 1000 * best;
    state.counters["times_dicelab"] = {best, benchmark::Counter::kIsIterationInvariantRate};
}

} // namespace astragal::test
