// No walk can finish a loop, so its odds are compared with the same loop cut short, and with seeded rolls.

#include "analysis/experiment.h"
#include "analysis/fit.h"
#include "odds/result_odds.h"
#include "odds/summary.h"
#include "support/plans.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace astragal::test {
namespace {

/// `{0}` stands where the body calls itself with the argument before it.
struct LoopCase {
    const char* body;
    const char* start;

    std::string whole() const {
        return fmt::format("def @f(@s) = {}; @f({})", fmt::format(fmt::runtime(body), "@f"), start);
    }

    /// A function for each of `turns`, so that no loop is left. One that would go on gives `cutOff` more.
    std::string unrolled(int turns) const {
        std::string text = fmt::format("def @f0(@s) = {}; ", cutOff);
        for (int turn = 1; turn <= turns; ++turn) {
            text += fmt::format("def @f{}(@s) = {}; ", turn,
                                fmt::format(fmt::runtime(body), fmt::format("@f{}", turn - 1)));
        }
        return text + fmt::format("@f{}({})", turns, start);
    }

    static constexpr lang::Total cutOff = 1000;
};

constexpr std::array loopCases{
    LoopCase{"if 1d3 = 3 then 1 else 1 + {0}(@s)", "0"},
    LoopCase{"(let @r = 1d4; if @r = @s then 1 else if @r = 4 then 0 else {0}(@s))", "1d3"},
    LoopCase{"if @s = 0 or @s = 3 then @s else {0}(@s + 1d{{-1,1}})", "1"},
    LoopCase{"if @s = 0 or @s = 3 then 0 else 1 + {0}(@s + 1d{{-1,1:2}})", "2"},
    LoopCase{"if @s = 3 then 0 else 1 + {0}(@s + (1d3 > @s))", "0"},
    LoopCase{"(let @r = 1d3; if @r = 1 then 0 else @r + {0}(0))", "0"},
    LoopCase{"if 1d2 = 1 then 0 else {0}(0) - 1d2", "0"}};

odds::Distribution loopOddsOf(const std::string& text) {
    return odds::oddsOf(planOf(text), 0).value().totals;
}

TEST(Loops, CutOffAtGrowingDepthsTheyCloseInOnTheirOddsFromBelow) {
    for (const LoopCase& loop : loopCases) {
        SCOPED_TRACE(loop.whole());
        const odds::Distribution exact = loopOddsOf(loop.whole());
        double lastUnfinished = 1;
        for (const int turns : {4, 6, 8}) {
            const odds::Distribution cut = loopOddsOf(loop.unrolled(turns));
            const double unfinished =
                cut.chance(lang::Bounds{LoopCase::cutOff / 2, 2 * LoopCase::cutOff}).toDouble();
            EXPECT_LT(unfinished, lastUnfinished);
            lastUnfinished = unfinished;
            for (lang::Total total = -20; total <= 20; ++total) {
                const double missing = exact.chance(lang::Bounds{total, total}).toDouble() -
                                       cut.chance(lang::Bounds{total, total}).toDouble();
                EXPECT_TRUE(missing > -1e-9 && missing < unfinished + 1e-9) << total << " at " << turns;
            }
        }
    }
}

TEST(Loops, SeededExperimentsFitTheirOdds) {
    for (const LoopCase& loop : loopCases) {
        SCOPED_TRACE(loop.whole());
        const odds::Distribution exact = loopOddsOf(loop.whole());
        constexpr int rolls = 4000;
        analysis::Experiment experiment(planOf(loop.whole()), random::Key::fromSeed("loops"), 1);
        experiment.runTo(rolls);
        const analysis::Tally& tally = experiment.tallies().front().totals;
        EXPECT_GT(analysis::fit(exact, tally).value().p, 0.001);
        EXPECT_NEAR(tally.mean(), exact.mean().toDouble(), 4 * exact.standardDeviation() / std::sqrt(rolls));
    }
}

TEST(Loops, TotalsWithoutEndKeepTheirTrueMeanAndVariance) {
    const odds::Distribution wait = loopOddsOf("tries(1d6 = 6)");
    EXPECT_EQ(wait.mean().toString(), "6");
    EXPECT_EQ(odds::varianceOf(wait).toString(), "30");
    ASSERT_NE(wait.rest(), nullptr);
    EXPECT_LT((odds::Fraction{wait.rest()->count, wait.denominator()}.toDouble()), 1e-9);
    EXPECT_EQ(loopOddsOf("2*tries(1d4 = 1) + tries(1d2 = 1) + 1d3").mean().toString(), "12");
    EXPECT_EQ(loopOddsOf("min(tries(1d2 = 1), 3)").mean().toString(), "7/4");
    EXPECT_EQ(loopOddsOf("min(tries(1d10000 = 1), 2)").mean().toString(), "19999/10000");
}

TEST(Loops, AChanceBeyondTheListedTotalsIsStillExact) {
    for (const auto& [text, chance] :
         {std::pair{"tries(1d2 = 1) > 64", "1/18446744073709551616"}, {"tries(1d6 = 6) is even", "5/11"}}) {
        const lang::Plan plan = planOf(text);
        EXPECT_EQ(odds::chanceOfSuccess(plan.program().answers[0], odds::oddsOf(plan, 0).value())->toString(),
                  chance);
    }
}

TEST(Loops, WhatMayNeverEndOrIsNoLoopIsRefusedWithItsReason) {
    for (const auto& [text, reason] :
         {std::pair{"tries(1d6 = 7)", "may never end"},
          {"def @f() = 1 + @f(); @f()", "may never end"},
          {"def @f(@n) = if @n = 1 then 0 else @f(@n); @f(1d2)", "may never end"},
          {"def @f(@n) = if @n = 0 then 0 else @f(@n + 1d{-1,1}); @f(1)", "too many values"},
          {"def @f(@n) = if @n = 0 then 1 else 2*@f(@n-1); @f(3)", "whole value of its branch"},
          {"def @f(@n) = if @n <= 1 then 1 else @f(@n-1) + @f(@n-2); @f(5)", "whole value of its branch"}}) {
        const frontend::PlanOrError plan = frontend::read(text).plan;
        ASSERT_FALSE(plan) << text;
        EXPECT_NE(plan.error().message.render().find(reason), std::string::npos)
            << plan.error().message.render();
    }
}

} // namespace
} // namespace astragal::test
