#include "odds/result_odds.h"
#include "support/plans.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <map>
#include <thread>

namespace astragal::test {
namespace {

odds::Distribution oddsOf(std::string_view text) {
    return odds::distributionOf(planOf(text)).value();
}

std::optional<odds::OddsError> refusalOf(std::string_view text, const std::stop_token& stop = {}) {
    const auto distribution = odds::distributionOf(planOf(text), {}, stop);
    return distribution ? std::nullopt : std::optional(distribution.error());
}

bool sameCounts(std::string_view first, std::string_view second) {
    return std::ranges::equal(oddsOf(first).outcomes(), oddsOf(second).outcomes(),
                              [](const odds::Outcome& a, const odds::Outcome& b) {
                                  return a.total == b.total && a.count == b.count;
                              });
}

std::string repeated(const std::string& term, int times, const std::string& separator = "+") {
    return times == 1 ? term : term + separator + repeated(term, times - 1, separator);
}

TEST(Odds, KeepsTheCountOfCombinations) {
    const odds::Distribution distribution = oddsOf("2d6");
    EXPECT_EQ(distribution.chance(lang::Bounds{9, 9}).numerator, 4);
    EXPECT_EQ(distribution.denominator(), 36);
    EXPECT_EQ(distribution.chance(lang::Condition{lang::Relation::AtLeast, 9}).toString(), "5/18");
    EXPECT_EQ(distribution.chance(lang::Condition{lang::Relation::Greater, 12}).toString(), "0");
    EXPECT_EQ(distribution.chance(lang::Condition{lang::Relation::Between, 6, 8}).toString(), "4/9");
    EXPECT_DOUBLE_EQ(distribution.standardDeviation(), std::sqrt(35.0 / 6));
    EXPECT_EQ(distribution.median(), 7);
    EXPECT_EQ(oddsOf("1d6").median(), 3);
}

TEST(Odds, StaysAccurateFarFromZeroAndPastTheRangeOfDoubles) {
    EXPECT_DOUBLE_EQ(oddsOf("2d6+900000000000000").standardDeviation(), std::sqrt(35.0 / 6));
    EXPECT_DOUBLE_EQ(oddsOf("1000d6").mean().toDouble(), 3500);
}

TEST(Fraction, RoundsToTheNearestDouble) {
    EXPECT_EQ(oddsOf("20d20").mean().toDouble(), 210);
    const odds::BigInt huge = pow(odds::BigInt(7), 500);
    for (int numerator = -40; numerator <= 40; ++numerator) {
        for (int denominator = 1; denominator <= 40; ++denominator) {
            ASSERT_EQ((odds::Fraction{huge * numerator, huge * denominator}.toDouble()),
                      1.0 * numerator / denominator);
        }
    }
    const odds::BigInt halfway = (odds::BigInt(1) << 53U) + 1;
    EXPECT_EQ((odds::Fraction{halfway * huge, huge}.toDouble()), 0x1p53);
    EXPECT_EQ((odds::Fraction{halfway * huge + 1, huge}.toDouble()), 0x1p53 + 2);
    EXPECT_EQ((odds::Fraction{1, odds::BigInt(1) << 1074U}.toDouble()), 0x1p-1074);
}

TEST(Odds, OneRollBeatsAnother) {
    EXPECT_EQ(odds::chanceToBeat(oddsOf("1d6"), oddsOf("1d6")).toString(), "5/12");
    EXPECT_EQ(odds::chanceToBeat(oddsOf("2d6"), oddsOf("1d12")).toString(), "1/2");
}

TEST(Odds, AGamesSucceedingTotalsAreItsSucceedingBands) {
    std::vector<std::string> games{"pbta(-2)", "pbta(+9)", "blades(0)", "blades(3)"};
    for (const char* game :
         {"attack(+5)>=", "attack(-3) adv>=", "cc<=", "cc(-1)<=", "pf2(+3)>=", "savage(d4+2)>="}) {
        for (const int target : {-9, 0, 1, 3, 4, 6, 7, 17, 18, 25, 26, 49, 50, 97, 100, 120}) {
            games.push_back(game + std::to_string(target));
        }
    }
    for (const std::string& game : games) {
        const lang::Plan plan = planOf(game);
        const lang::ResultSpec& answer = plan.program().answers.front();
        const odds::ResultOdds counted = odds::oddsOf(plan, 0).value();
        odds::BigInt succeeding;
        for (const lang::Verdict& band : plan.program().of(answer).bands()) {
            succeeding += band.success ? counted.bands[band.rank] : 0;
        }
        ASSERT_TRUE(answer.successSet.has_value()) << game;
        EXPECT_EQ(odds::chanceOfSuccess(answer, counted).value().numerator, succeeding) << game;
    }
}

/// The plain method: adds one die at a time, pair by pair.
bool equalsPlainSum(std::string_view text, std::initializer_list<std::pair<int, const char*>> dice) {
    std::map<lang::Total, odds::BigInt> sum{{0, 1}};
    for (const auto& [count, die] : dice) {
        const odds::Distribution one = oddsOf(die);
        for (int i = 0; i < count; ++i) {
            std::map<lang::Total, odds::BigInt> next;
            for (const auto& [total, ways] : sum) {
                for (const odds::Outcome& face : one.outcomes()) {
                    next[total + face.total] += ways * face.count;
                }
            }
            sum = std::move(next);
        }
    }
    return std::ranges::equal(oddsOf(text).outcomes(), sum, [](const odds::Outcome& a, const auto& b) {
        return a.total == b.first && a.count == b.second;
    });
}

TEST(FastPaths, EveryWayToSumEqualsThePlainOne) {
    // The recurrence, with small multipliers and with large ones.
    EXPECT_TRUE(equalsPlainSum("25d20", {{25, "1d20"}}));
    EXPECT_TRUE(equalsPlainSum("4d20-3d12+3d6ro1", {{4, "1d20"}, {3, "-1d12"}, {3, "1d6ro1"}}));
    EXPECT_TRUE(equalsPlainSum("3d10!", {{3, "1d10!"}}));
    // The sliding window in place, and over a table with gaps.
    EXPECT_TRUE(equalsPlainSum("1d30-1d7+1d100+2d6", {{1, "1d30"}, {1, "-1d7"}, {1, "1d100"}, {2, "1d6"}}));
    EXPECT_TRUE(equalsPlainSum("1d50*2+1d40", {{1, "1d50*2"}, {1, "1d40"}}));
    // Squaring, for dice with few faces far apart.
    EXPECT_TRUE(equalsPlainSum("7d{1,500,90000}", {{7, "1d{1,500,90000}"}}));
    // One packed product.
    EXPECT_TRUE(equalsPlainSum("3d50*1+3d49*1", {{3, "1d50"}, {3, "1d49"}}));
}

TEST(FastPaths, AgreeWithEachOtherOnLargeSums) {
    EXPECT_TRUE(sameCounts("60d100", repeated("1d100", 60)));
    EXPECT_TRUE(sameCounts("8d6!", repeated("1d6!", 8)));
    // Multiplying by 1 hides each pool from the recurrence, so two large tables are packed and multiplied.
    EXPECT_TRUE(sameCounts("40d100*1+40d99*1", "40d100+40d99"));
}

TEST(FastPaths, KeepingAmongFairDiceEqualsTheGeneralMethod) {
    EXPECT_TRUE(sameCounts("24d12kh11", "{" + repeated("1d12", 24, ",") + "}kh11"));
    EXPECT_TRUE(sameCounts("15d20kl14", "{" + repeated("1d20", 15, ",") + "}kl14"));
    EXPECT_TRUE(sameCounts("12d10kh12", "12d10"));
}

TEST(FastPaths, KeepingAmongLikeDiceEqualsTheGeneralMethod) {
    EXPECT_TRUE(sameCounts("5d4!!kh3", "{" + repeated("1d4!!", 5, ",") + "}kh3"));
    EXPECT_TRUE(sameCounts("9d12ro<4kl7", "{" + repeated("1d12ro<4", 9, ",") + "}kl7"));
    EXPECT_TRUE(sameCounts("6d12!!dl2", "{" + repeated("1d12!!", 6, ",") + "}dl2"));
}

TEST(FastPaths, ExplodingDiceOfEveryKindEqualTheirPlainSum) {
    for (const std::string die :
         {"d6!", "d8!p", "d10!>=9", "d6ro1!", "d4!!", "d6!<=1", "d10!cs>=8", "d6!min3"}) {
        EXPECT_TRUE(equalsPlainSum("3" + die + "+2d4", {{3, ("1" + die).c_str()}, {2, "1d4"}})) << die;
    }
}

TEST(FastPaths, AScatteredProductEqualsItsCasesOneByOne) {
    std::map<lang::Total, int> counts;
    for (int roll = 0; roll < 12 * 12 * 9; ++roll) {
        ++counts[lang::Total{roll % 12 + 1} * (roll / 12 % 12 + 1) * (roll / 144 - 4) * 2];
    }
    EXPECT_TRUE(std::ranges::equal(
        oddsOf("1d12*1d12*((1d9-5)*2)").outcomes(), counts,
        [](const auto& a, const auto& b) { return a.total == b.first && a.count == b.second; }));
}

TEST(FastPaths, ScatteredTotalsOfAnySignAndOrderEqualTheirPairs) {
    const auto equalsPairs = [](const std::string& left, const std::string& symbol, const std::string& right,
                                const auto& apply) {
        const odds::Distribution lefts = oddsOf(left);
        const odds::Distribution rights = oddsOf(right);
        std::map<lang::Total, odds::BigInt> counts;
        for (const odds::Outcome& a : lefts.outcomes()) {
            for (const odds::Outcome& b : rights.outcomes()) {
                counts[apply(a.total, b.total)] += a.count * b.count;
            }
        }
        return std::ranges::equal(
            oddsOf("(" + left + ")" + symbol + "(" + right + ")").outcomes(), counts,
            [](const auto& a, const auto& b) { return a.total == b.first && a.count == b.second; });
    };
    EXPECT_TRUE(equalsPairs("2d50-40", "*", "3d60*7-500", std::multiplies()));
    EXPECT_TRUE(equalsPairs("2d100*700", "/", "1d100", std::divides()));
    EXPECT_TRUE(equalsPairs("1d200*997", " mod ", "1d50*1500", std::modulus()));
}

TEST(Odds, HaveTheRightMeanAndSpreadWhenTotalsPass32Bits) {
    const odds::Distribution large = oddsOf("1d2*1000000*1000000");
    EXPECT_EQ(large.mean().toDouble(), 1.5e12);
    EXPECT_EQ(large.standardDeviation(), 0.5e12);
}

TEST(Budget, CoversWhatTablesRollAndSumsAndKeepsUpTo100d1000) {
    for (const char* text :
         {"100d1000",     "100d1000kh99",  "100d1000kl50",   "50d100+50d1000", "100d6!",
          "10d10!!kh5",   "10d10!kh5",     "20d6!dl3",       "1000d6",         "1d1000000",
          "2d1000000kh1", "40d6ro<3+8d8!", "30d10!cs>=8cf1", "blades(100)",    "20d10!!kh10",
          "6d20!!dl1",    "3d100!dl1",     "30d6!dl3",       "20d20!kh10",     "13d20!!kh10"}) {
        EXPECT_TRUE(odds::distributionOf(planOf(text)).has_value()) << text;
    }
    EXPECT_TRUE(odds::distributionOf(planOf(repeated("1d1000+1d999", 50))).has_value());
}

TEST(Budget, RefusesWhatIsPastIt) {
    for (const char* text :
         {"1000d1000000", "1000d1000", "1d1000000*1d1000000", "1000d1000kh500", "1000d100!kh500"}) {
        EXPECT_EQ(refusalOf(text), odds::OddsError::TooLarge) << text;
    }
}

TEST(Budget, StopsWhenAsked) {
    const std::stop_source source;
    source.request_stop();
    EXPECT_EQ(refusalOf("2d6", source.get_token()), odds::OddsError::Cancelled);
}

TEST(Budget, CountsAlikeWhenItCouldBeStopped) {
    const std::stop_source source;
    const std::array holds{lang::Hold{0, 0, {5}, {6}}};
    EXPECT_EQ(odds::distributionOf(planOf("2d6"), holds, source.get_token()).value().range(),
              (lang::Bounds{7, 12}));
    EXPECT_EQ(refusalOf("1000d1000000", source.get_token()), odds::OddsError::TooLarge);
}

/// Holds up whichever thread first asks GMP for a megabyte.
struct LargeNumberGate {
    static inline std::atomic_flag reached;
    static inline std::atomic_flag opened;

    static void* allocate(std::size_t bytes) {
        if (bytes > 1'000'000 && !reached.test_and_set()) {
            reached.notify_all();
            opened.wait(false);
        }
        return std::malloc(bytes);
    }
};

TEST(Budget, StopsWithoutWaitingForALargeProduct) {
    mp_set_memory_functions(LargeNumberGate::allocate, nullptr, nullptr);
    std::optional<odds::OddsError> refusal;
    std::jthread caller(
        [&refusal](const std::stop_token& stop) { refusal = refusalOf("40d1000*1+40d999*1", stop); });
    LargeNumberGate::reached.wait(false);
    mp_set_memory_functions(nullptr, nullptr, nullptr);
    caller.request_stop();
    caller.join();
    EXPECT_EQ(refusal, odds::OddsError::Cancelled);
    LargeNumberGate::opened.test_and_set();
    LargeNumberGate::opened.notify_all();
}

} // namespace
} // namespace astragal::test
