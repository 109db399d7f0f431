#include "staging/staging.h"
#include "support/plans.h"

#include <gtest/gtest.h>

namespace astragal::test {
namespace {

using staging::Gap;
using staging::Piece;

/// A wait for a six that ends in its last turn.
roll::Record waitForASix(int turns) {
    std::deque faces(turns, 1);
    faces.back() = 6;
    return scriptedRoll("tries(1d6 = 6)", ScriptedDraws(faces));
}

TEST(Schedule, ABallOrACardIsOneTileAndNeverABody) {
    for (const auto& [text, piece] : {std::pair("draw(1, 1..100)", Piece::Ball),
                                      {"draw(1, {White:4, Black:3})", Piece::Ball},
                                      {"draw(1, cards)", Piece::Card}}) {
        const staging::ThrowLayout throwLayout = staging::stagingOf(scriptedRoll(text, {5})).throwLayout;
        EXPECT_TRUE(throwLayout.bodies.empty()) << text;
        EXPECT_TRUE(staging::firstWaveOf(planOf(text)).empty()) << text;
        ASSERT_EQ(throwLayout.tiles.size(), 1) << text;
        EXPECT_EQ(throwLayout.tiles.front().piece, piece) << text;
    }
}

TEST(Schedule, HandsAreDealtOneCardAfterAnotherAndLieApart) {
    const staging::Staging staging =
        staging::stagingOf(scriptedRoll("bag @d = cards; draw(2, @d)-draw(2, @d)", {1, 9, 20, 30}));
    for (int card = 1; card < 4; ++card) {
        EXPECT_GT(staging.cues[card].turns, staging.cues[card - 1].turns);
        EXPECT_EQ(staging.throwLayout.tiles[card].gapBefore, card == 2 ? Gap::BetweenGroups : Gap::Narrow);
    }
}

TEST(Schedule, DiceWaitForTheBallThatDecidesThem) {
    const staging::Staging staging = staging::stagingOf(scriptedRoll("(draw(1, 1..3))d6", {1, 4}));
    EXPECT_GE(staging.leadingTurns, staging.cues.front().turns + staging.cues.front().length);
}

TEST(Schedule, ALongLoopIsThrownInOrderInAFewHandfuls) {
    EXPECT_EQ(staging::stagingOf(waitForASix(7)).throwLayout.waves(), 7);
    const staging::ThrowLayout throwLayout = staging::stagingOf(waitForASix(150)).throwLayout;
    ASSERT_EQ(throwLayout.waves(), 10);
    EXPECT_TRUE(std::ranges::is_sorted(throwLayout.bodies, {}, &staging::StagedDie::die));
    EXPECT_EQ(throwLayout.solidsOfWave(0).size(), 1);
    EXPECT_EQ(throwLayout.solidsOfWave(9).size(), 1);
}

TEST(Schedule, HundredsOfTurnsAreTilesThatTurnInOrderAndSoon) {
    const staging::Staging staging = staging::stagingOf(waitForASix(600));
    ASSERT_EQ(staging.cues.size(), 600);
    EXPECT_EQ(std::ranges::adjacent_find(staging.cues, std::greater_equal(), &staging::RevealTime::turns),
              staging.cues.end());
    EXPECT_LE(staging.cues.back().turns, 6);
}

} // namespace
} // namespace astragal::test
