#include "analysis/convergence.h"
#include "analysis/experiment.h"
#include "analysis/fit.h"
#include "odds/odds.h"
#include "support/plans.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace astragal::test {
namespace {

analysis::Tally tallyFrom(lang::Total first, const std::vector<int>& observed) {
    std::vector<analysis::Tally::Count> counts;
    counts.reserve(observed.size());
    for (const int count : observed) {
        counts.push_back({first++, count});
    }
    return analysis::Tally::ofCounts(counts);
}

auto attemptFit(const char* text, const analysis::Tally& tally) {
    return analysis::fit(odds::distributionOf(planOf(text)).value(), tally);
}

analysis::Fit fitOf(const char* text, const analysis::Tally& tally) {
    return attemptFit(text, tally).value();
}

std::string whyNoFit(const char* text, const analysis::Tally& tally) {
    const auto fit = attemptFit(text, tally);
    return fit ? "" : fit.error().render();
}

// W. F. R. Weldon's 26,306 throws of twelve dice.
TEST(Fit, Weldon) {
    const auto fit =
        fitOf("12d6cs>=5", tallyFrom(0, {185, 1149, 3265, 5475, 6114, 5194, 3067, 1331, 403, 105, 14, 4, 0}));
    EXPECT_NEAR(fit.chiSquare, 35.49, 0.005);
    EXPECT_EQ(fit.degreesOfFreedom, 10);
    EXPECT_NEAR(fit.p, 0.000103, 5e-7);
    EXPECT_TRUE(fit.pooled);
}

// Zacariah Labby's repeat of it by machine (2009), face by face.
TEST(Fit, Labby) {
    const auto fit = fitOf("1d6", tallyFrom(1, {53222, 52118, 52465, 52338, 52244, 53285}));
    EXPECT_NEAR(fit.chiSquare, 24.73, 0.005);
    EXPECT_EQ(fit.degreesOfFreedom, 5);
    EXPECT_NEAR(fit.p, 0.000157, 5e-7);
}

TEST(Fit, NeedsEnoughRollsAndPossibleTotals) {
    EXPECT_EQ(fitOf("1d6", tallyFrom(1, {5, 5, 5, 5, 5, 5})).degreesOfFreedom, 5);
    EXPECT_TRUE(whyNoFit("1d6", tallyFrom(1, {1})).starts_with("Too few rolls"));
    EXPECT_TRUE(whyNoFit("1d6*2", tallyFrom(2, {50, 50})).starts_with("These dice cannot give 3"));
}

TEST(Fit, PoolsNoBiasAway) {
    const auto even =
        fitOf("1d20", tallyFrom(1, {0, 9, 0, 9, 0, 9, 0, 9, 0, 9, 0, 9, 0, 9, 0, 9, 0, 9, 0, 9}));
    EXPECT_NEAR(even.chiSquare, 90, 1e-9);
    EXPECT_TRUE(even.p < 0.001 && even.simulations > 0 && !even.pooled);
    EXPECT_LT(fitOf("2d6", tallyFrom(2, {13, 0, 13, 17, 21, 25, 21, 17, 13, 0, 12})).p, 0.001);
    EXPECT_LT(fitOf("d{1:1,2:1000,3:1000}", tallyFrom(1, {50, 0, 50})).p, 0.001);
    // No total comes twice, but all are low.
    EXPECT_LT(fitOf("1d1000", tallyFrom(1, std::vector(100, 1))).p, 0.001);
    EXPECT_LT(fitOf("1d1000000", tallyFrom(1, std::vector(20'000, 1))).p, 0.001);
}

TEST(Fit, SimulatesTheExactChanceOfAFewRolls) {
    // Eight tosses split 7 to 1 or worse in 18 cases of 256. The curve would give 0.034.
    EXPECT_NEAR(fitOf("1d2", tallyFrom(1, {7, 1})).p, 18.0 / 256, 0.005);
    // Four rolls of a d6 are all alike in 6 cases of 1,296.
    const auto alike = fitOf("1d6", tallyFrom(6, {4}));
    EXPECT_NEAR(alike.p, 6.0 / 1296, 0.0015);
    EXPECT_FALSE(alike.scant);
    // A side of 1 in 20 comes 7 times or more in 60 rolls with a chance of 0.0297.
    EXPECT_NEAR(fitOf("d{1:1,2:19}", tallyFrom(1, {7, 53})).p, 0.0297, 0.004);
    EXPECT_EQ(fitOf("1d6", tallyFrom(1, {5, 5, 5, 5, 5, 5})).simulations, 0);
}

TEST(Experiment, RepeatsOnAnyNumberOfThreadsHoweverItIsDivided) {
    const auto key = random::Key::fromSeed("class 3");
    analysis::Experiment whole(planOf("4d6kh3+1d4!"), key, 1);
    whole.runTo(100'000);
    analysis::Experiment divided(planOf("4d6kh3+1d4!"), key, 5);
    const std::stop_source cancelled;
    cancelled.request_stop();
    for (const int rolls : {10, 9000, 9001, 100'000}) {
        divided.step(500, cancelled.get_token());
        divided.runTo(rolls);
    }
    EXPECT_EQ(whole.tallies().front().totals.rolls(), 100'000);
    EXPECT_TRUE(whole.tallies().front().totals == divided.tallies().front().totals);
    EXPECT_GT(fitOf("4d6kh3+1d4!", whole.tallies().front().totals).p, 0.001);
}

// These are drawn pool by pool, so no single roll can vouch for their order.
TEST(Experiment, GivesTheSameRollsForASeedInEveryVersion) {
    const std::map<std::string, lang::Total> sums{{"2d6+3", 100513},      {"{4d6kh3,3d8kl1}kh1-1d6!", 80651},
                                                  {"10d10cs>=7", 40251},  {"attack(+5)>=15 adv", 188895},
                                                  {"cc(-2)<=60", 753181}, {"pbta(+1)", 80513},
                                                  {"blades(3)", 49750},   {"savage(d8)>=4", 64646}};
    for (const auto& [text, sum] : sums) {
        analysis::Experiment experiment(planOf(text), random::Key::fromSeed("order"));
        experiment.runTo(10'000);
        EXPECT_EQ(std::llround(experiment.tallies().front().totals.mean() * 10'000), sum) << text;
    }
}

TEST(Tally, WidensItsBinsRatherThanGrow) {
    std::vector<lang::Total> totals(analysis::Tally::mostBins + 2);
    std::iota(totals.begin(), totals.end(), -4);
    const analysis::Tally tally(totals);
    EXPECT_EQ(tally.binWidth(), 2);
    EXPECT_EQ(tally.within({-4, -1}), 4);
    EXPECT_DOUBLE_EQ(tally.mean(), static_cast<double>(totals.back() - 4) / 2);
}

TEST(Tally, EndsWithTheNarrowestBinsThatFitHoweverItIsMerged) {
    std::vector<lang::Total> totals(analysis::Tally::mostBins + 2);
    std::ranges::generate(totals, [total = lang::Total{-4096}]() mutable { return total += 1024; });
    const std::span all(totals);
    analysis::Tally merged(all.first(9));
    merged.merge(analysis::Tally(all.subspan(9)));
    EXPECT_EQ(merged.binWidth(), 2048);
    EXPECT_TRUE(merged == analysis::Tally(totals));
}

TEST(Tally, StaysAsItWasWhenAMergeIsStopped) {
    const std::stop_source source;
    source.request_stop();
    for (const analysis::Tally& before : {analysis::Tally(), tallyFrom(1, {2, 3})}) {
        analysis::Tally tally = before;
        tally.merge(tallyFrom(2, {4, 5}), source.get_token());
        EXPECT_TRUE(tally == before);
    }
}

TEST(Checkpoints, RiseAndHitEveryPowerOfTen) {
    int decades = 0;
    for (std::int64_t rolls = 1, decade = 10; rolls < analysis::Experiment::mostRolls;) {
        const std::int64_t next = analysis::nextCheckpoint(rolls);
        ASSERT_GT(next, rolls);
        rolls = next;
        if (rolls == decade) {
            ++decades;
            decade *= 10;
        }
    }
    EXPECT_EQ(decades, 9);
}

TEST(Streaks, CountWhatFollowsThem) {
    ScriptedDraws draws{6, 6, 1, 6, 6, 6, 6, 2, 3};
    EXPECT_TRUE(analysis::tallyAfterStreak(6, 3, 9, draws) ==
                analysis::Tally(std::vector<lang::Total>{2, 6}));
}

} // namespace
} // namespace astragal::test
