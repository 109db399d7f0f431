#include "analysis/experiment.h"
#include "frontend/game_set.h"
#include "frontend/read.h"
#include "measure.h"
#include "support/plans.h"

#include <ctime>

namespace astragal::test {
namespace {

/// Keying the generator, rolling and tallying. `threads` of 0 is one for each core.
void runExperiment(benchmark::State& state, const char* text, std::int64_t rolls, unsigned threads) {
    const lang::Plan plan = frontend::read(text).plan.value();
    const PeakMemory memory;
    for ([[maybe_unused]] const auto iteration : state) {
        analysis::Experiment experiment(plan, random::Key::fromSystem().value(), threads);
        experiment.runTo(rolls);
        benchmark::DoNotOptimize(experiment.tallies().front().totals.mean());
    }
    state.counters["peak_MB"] = memory.megabytes();
}

constexpr std::int64_t million = 1'000'000;

void rollBesideDicelab(benchmark::State& state, const char* text, const char* program) {
    runExperiment(state, text, million, 1);
    compareWithDicelab(state, "-e -n " + std::to_string(million), program);
    state.SetLabel("target: 20 times dicelab -e");
}

double cpuSecondsFor(const lang::Plan& plan, std::int64_t rolls) {
    const std::clock_t start = std::clock();
    analysis::Experiment(plan, random::Key::fromSystem().value(), 1).runTo(rolls);
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The slowest of the rolls that a game offers. It takes turns with 2d6+3, so that both meet the same load.
void rollGameBesidePlainDice(benchmark::State& state, const lang::GameRules* game) {
    std::map<double, std::string> byTime;
    for (const std::string& text : game->usual) {
        byTime[cpuSecondsFor(planOf(text), million / 10)] = text;
    }
    const std::string& slowest = byTime.rbegin()->second;
    const lang::Plan plan = planOf(slowest);
    const lang::Plan plain = planOf("2d6+3");
    double plainSeconds = 0;
    double gameSeconds = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        gameSeconds += cpuSecondsFor(plan, million);
        state.PauseTiming();
        plainSeconds += cpuSecondsFor(plain, million);
        state.ResumeTiming();
    }
    state.counters["times_2d6+3"] = gameSeconds / plainSeconds;
    state.SetLabel("target: 30 times; " + slowest);
}

[[maybe_unused]] const bool rollsRegistered = [] {
    for (const auto& [text, program] :
         {std::pair{"2d6+3", "sum(2#d6)+3"}, {"4d6kh3", "sum(keep high 3 4#d6)"}, {"30d6", "sum(30#d6)"}}) {
        benchmark::RegisterBenchmark(("dicelab_million_rolls/" + std::string(text)).c_str(),
                                     rollBesideDicelab, text, program)
            ->Iterations(30);
    }
    for (const char* text : {"300d6", "10d6!kh3", "let @p = 5d6; same(@p) = 3 and distinct(@p) = 2",
                             "let @a = 1d20; if @a = 20 then 4d6+3 else if @a+5 >= 15 then 2d6+3"}) {
        benchmark::RegisterBenchmark(("million_rolls/" + std::string(text)).c_str(), runExperiment, text,
                                     million, 1);
    }
    for (const char* text : {"same(draw(2, {White:4, Black:3})) = 2", "draw(6, 1..45)",
                             "same(draw(5, cards))", "bag @b = 1..5; 10*draw(1, @b)+draw(1, @b)"}) {
        benchmark::RegisterBenchmark(("million_draws/" + std::string(text)).c_str(), runExperiment, text,
                                     million, 1);
    }
    for (const auto& game : frontend::shippedGames()) {
        benchmark::RegisterBenchmark(("million_of_game/" + game->id).c_str(), rollGameBesidePlainDice,
                                     game.get())
            ->Iterations(5);
    }
    for (const auto& [name, threads] : {std::pair{"one_core", 1U}, {"every_core", 0U}}) {
        benchmark::RegisterBenchmark(("billion_rolls/2d6+3/" + std::string(name)).c_str(), runExperiment,
                                     "2d6+3", 1000 * million, threads)
            ->MeasureProcessCPUTime();
    }
    return true;
}();

} // namespace
} // namespace astragal::test
