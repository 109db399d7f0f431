#include "frontend/read.h"
#include "measure.h"
#include "odds/result_odds.h"

#include <fstream>

namespace astragal::test {
namespace {

/// From the plan to the finished distribution. Freeing it is not timed.
void countOdds(benchmark::State& state, const char* text, const char* target) {
    const lang::Plan plan = frontend::read(text).plan.value();
    const PeakMemory memory;
    std::size_t outcomes = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        std::optional counted = odds::oddsOf(plan, 0).value();
        state.PauseTiming();
        outcomes = counted->totals.outcomes().size();
        counted.reset();
        state.ResumeTiming();
    }
    state.counters["outcomes"] = static_cast<double>(outcomes);
    state.counters["peak_MB"] = memory.megabytes();
    state.SetLabel(target);
}

void countOddsBesideDicelab(benchmark::State& state) {
    countOdds(state, "100d100", "target: 100 times dicelab -c");
    compareWithDicelab(state, "-c", "sum(100#d100)");
}

void refuseOdds(benchmark::State& state, const char* text) {
    const lang::Plan plan = frontend::read(text).plan.value();
    const PeakMemory memory;
    for ([[maybe_unused]] const auto iteration : state) {
        if (odds::oddsOf(plan, 0).has_value()) {
            state.SkipWithError("these odds are within the budget");
        }
    }
    state.counters["peak_MB"] = memory.megabytes();
    state.SetLabel("target: 1,000 ms and 1,000 MB");
}

/// From the text, since reading a loop explores it.
void readAndCountOdds(benchmark::State& state, const std::string& text, const char* target) {
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(odds::oddsOf(frontend::read(text).plan.value(), 0).value());
    }
    state.SetLabel(target);
}

void refuseLoop(benchmark::State& state, const char* text) {
    for ([[maybe_unused]] const auto iteration : state) {
        if (const auto plan = frontend::read(text).plan; plan && odds::oddsOf(*plan, 0)) {
            state.SkipWithError("this loop was counted");
        }
    }
    state.SetLabel("target: 1,000 ms");
}

void registerAnswers() {
    std::ifstream answers(ASTRAGAL_SOURCE_DIR "/tests/cases/answers.tsv");
    std::string line;
    std::getline(answers, line); // The header.
    while (std::getline(answers, line)) {
        const std::string text = line.substr(0, line.find('\t'));
        benchmark::RegisterBenchmark(("answers/" + text).c_str(), readAndCountOdds, text, "target: 16 ms");
    }
}

[[maybe_unused]] const bool oddsRegistered = [] {
    const auto add = [](const std::string& group, std::initializer_list<const char*> texts, auto run) {
        for (const char* text : texts) {
            benchmark::RegisterBenchmark((group + "/" + text).c_str(), run, text)->MeasureProcessCPUTime();
        }
    };
    const auto within = [](const char* target) {
        return [target](benchmark::State& state, const char* text) { countOdds(state, text, target); };
    };
    benchmark::RegisterBenchmark("dicelab_odds/100d100", countOddsBesideDicelab)->Iterations(300);
    add("odds", {"100d1000", "100d20kh50", "20d100kh10", "10d6!", "30d6!cs>=5", "15d20+15d100", "6d6!kh3"},
        within("target: 16 ms"));
    add("odds", {"100d100kh50", "50d100+50d1000"}, within("target: 250 ms"));
    add("odds", {"100d6!"}, within("target: 16 ms"));
    add("odds",
        {"10d10!!kh10", "20d10!!kh10", "10d10ro1!!kh7", "6d20!!dl1", "3d100!dl1", "4d100!!kh3", "30d6!dl3"},
        within("target: 1,000 ms and 300 MB"));
    add("odds", {"3d100*3d100*3d100"}, within("target: 350 ms and 300 MB"));
    add("odds", {"100d100dh1dl1", "(1d1000)d6", "20d20!pkh14", "20d20!pdl10", "19d20!pdh13"},
        within("target: 1,000 ms"));
    add("language",
        {"let @p = 13d20!; if same(@p) >= 2 then 2*@p else @p",
         "let @p = 11d8!!; if same(@p) >= 2 then 2*@p else @p", "let @p = 20d20!!; highest(@p) - lowest(@p)",
         "distinct({5d8!pkl4, 14d12})", "run({3d10!p, 7d8!!})", "same(20d10!pdh9)"},
        within("target: 1,000 ms"));
    add("language",
        {"(1d4)d6",
         "1d(1d6)",
         "let @x = 1d6; @x*@x",
         "let @n = 3; (@n+1)d6kh(@n)",
         "(1d20>=10)*2d6",
         "if 1d20+5>=15 then 2d6+3",
         "let @a = 1d20; if @a = 20 then 2d8+3 else if @a >= 10 then 1d8+3 else 0",
         "max(1d8, 2d4)",
         "3d6 mod 4",
         "(1d6-4) mod 3",
         "same(5d6)",
         "run(5d6)",
         "distinct(6d6)",
         "highest(3d20, 2)",
         "same(5d6kh3)",
         "let @p = 4d6; highest(@p) - lowest(@p)",
         "highest({2d6, 1d8})",
         "count(3x 2d6, >=8)",
         "2d{1,2,3,4,5,6:3}",
         "3dc",
         "die @odd = {1,3,5}; 2d@odd",
         "4d10dh1dl2",
         "1d6!o",
         "let @p = 2d6; given lowest(@p) >= 3; @p",
         "match 1d6 {1..3: 0, 4..5: 1d4, else: 2d4}",
         "1d6 = 1d6",
         "1d20+5 >= 1d20+3",
         "2d10 < (1d6 + 4)",
         "1d100 <= 65/2",
         "2d6 <> 7",
         "2d6 in {7, 11}",
         "1d6*1d6 mod 2 = 0",
         "let @p = 5d6; same(@p) = 3 and distinct(@p) = 2",
         "let @a = 1d6; let @b = 1d6; given @a mod 2 = 0; @a+@b = 8",
         "count(24x 2d6, =12) >= 1",
         "same(23d365) >= 2",
         "coin = 1 and 1d6 >= 5",
         R"(d{Wolves:2, Bandits, "Dragon"})",
         "choice[A,B,C]",
         "1d{앞,뒤}",
         R"(match 2d6 {2..6: "Miss", 7..9: "Partial", else: "Hit"})"},
        within("target: 16 ms"));
    add("language",
        {"same(100d6)", "run(20d20)", "distinct(50d20)",
         "sum(8x (let @a = 2d20kh1; if @a = 20 then 4d6+3 else if @a+1d4+5 >= 15 then 2d6+3))"},
        within("target: 4 ms"));
    add("language", {"(1d100)d20"}, within("target: 12 ms"));
    add("language", {"same(100d20)", "distinct(60d365)"}, within("target: 50 ms"));
    add("games",
        {"attack(+7+1d4)>=16 adv",
         "cc(2)<=70",
         "cc(2)<=70h",
         "ccb<=60",
         "pbta(+1)",
         "blades(10)",
         "savage(d12+2)>=4",
         "sanity(55, 1d10, 1d100)",
         "pf2(+7)>=20",
         "shadowrun(30)>=8",
         "v5(20,5)>=6",
         "ironsworn(+2)",
         "daggerheart(+2)>=14",
         "gurps(12)",
         "red(+12)>=15",
         "yearzero(6,5,4)",
         "genesys(ability: 4, proficiency: 3, boost: 3, difficulty: 4, challenge: 2, setback: 3)",
         "fate(+2)>=3",
         "20dx7",
         "insane(+1)>=5",
         "6sg+1>=9",
         "10dm<=5",
         "5nc+1",
         "8lh+2>=25",
         "yut",
         "yacht",
         "risk(3,2)"},
        within("target: 16 ms"));
    registerAnswers();
    add("loops",
        {"def @f(@n) = if @n = 0 or @n = 1000 then @n else @f(@n+1d{-1,1}); @f(500)",
         "def @f(@n) = if @n <= 0 then 0 else if @n >= 1000 then 1 else @f(@n+1d6-3); @f(3)",
         "def @f(@n) = if @n = 999 then 1 else if @n = 500 then 0 else @f((@n+1d6) mod 1000); @f(0)"},
        [](benchmark::State& state, const char* text) { readAndCountOdds(state, text, "target: 1,000 ms"); });
    add("refusal",
        {"tries(1d6 = 7)", "tries(6d6 = 36)",
         "def @f(@n) = if 1d100 = 1 then @n else @f((@n*7+1d6) mod 1000); @f(0)",
         "def @f(@n) = if @n = 0 then 0 else @f(@n+1d{-1,1}); @f(1)"},
        refuseLoop);
    add("growth",
        {"30d6",
         "300d6",
         "30d100",
         "300d100",
         "30d20kh15",
         "300d20kh150",
         "30d6!",
         "300d6!",
         "same(30d20)",
         "same(300d20)",
         "distinct(30d365)",
         "distinct(300d365)",
         "(1d30)d6",
         "(1d300)d6",
         "count(10x 2d6, =12)",
         "count(100x 2d6, =12)",
         "run(10d20)",
         "run(100d20)",
         "highest(30d20, 2)",
         "highest(300d20, 2)"},
        within(""));
    add("refusal",
        {"1000d1000000", "1000d1000kh500", "1d1000000*1d1000000", "1000d100!kh500", "100d100!dl1",
         "1d100000!", "{100d100,100d100,100d100}kh2", "run(1000d100)", "(1d999)d1000",
         "run({10d20!p, 10d20!pdh5})", "let @p = 20d20!!; if same(@p) >= 2 then 2*@p else @p",
         "let @p = 30d30; count(@p, = highest(@p))",
         "let @a = 100d100; let @b = 100d100; if @a > @b then @a else @b"},
        refuseOdds);
    return true;
}();

} // namespace
} // namespace astragal::test
