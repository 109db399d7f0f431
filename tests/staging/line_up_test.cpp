#include "random/generator.h"
#include "staging/line_up.h"
#include "support/inspection.h"
#include "support/plans.h"

#include <gtest/gtest.h>

namespace astragal::test {
namespace {

std::vector<Lying> lyingInRows(const staging::LineUp& line, const staging::ThrowLayout& throwLayout) {
    std::vector<Lying> dice;
    dice.reserve(throwLayout.bodies.size());
    for (const staging::StagedDie& body : throwLayout.bodies) {
        dice.emplace_back(throwLayout.faceSets[body.faceSet].solid, line.poses[dice.size()]);
    }
    return dice;
}

/// From left to right, with a bar at each gap that is wider than that within a group.
std::string readInOneRow(const char* text, ScriptedDraws draws) {
    const roll::Record record = roll::recordRoll(planOf(text), draws).value();
    const staging::ThrowLayout throwLayout = staging::stagingOf(record).throwLayout;
    const std::vector<Lying> dice = lyingInRows(staging::lineUp(record, throwLayout, 10), throwLayout);
    std::map<float, std::size_t> byPlace;
    for (std::size_t i = 0; i < dice.size(); ++i) {
        byPlace[dice[i].low.x] = i;
    }
    std::string row;
    for (float last = 0; const auto& [left, i] : byPlace) {
        row += row.empty() ? "" : (left - last > 0.3F ? "|" : " ");
        row += throwLayout.faceSets[throwLayout.bodies[i].faceSet].faces[dice[i].sideOnTop()];
        last = dice[i].high.x;
    }
    return row;
}

TEST(LineUp, SortsEachTermWithItsDroppedDiceAside) {
    EXPECT_EQ(readInOneRow("4d6kl3+2d8", {2, 6, 5, 1, 3, 7}), "5 2 1|6|7 3");
    EXPECT_EQ(readInOneRow("3d6s", {4, 1, 2}), "1 2 4");
    EXPECT_EQ(readInOneRow("2x 2d6", {1, 2, 6, 5}), "2 1|6 5");
    EXPECT_EQ(readInOneRow("3d100", {7, 93, 40}), "90 3|40 0|00 7");
}

TEST(LineUp, SetsPairsSideBySideAndTurnsInOrder) {
    EXPECT_EQ(readInOneRow("wins(3d6, 2d6)", {2, 6, 4, 3, 5}), "6 5|4 3|2");
    EXPECT_EQ(readInOneRow("let @a = 2d6; let @b = 2d6; wins(@a, @b)", {1, 4, 6, 2}), "4 6|1 2");
    EXPECT_EQ(readInOneRow("without(3d6, 2d6)", {2, 6, 4, 4, 1}), "4 4|6 2|1");
    EXPECT_EQ(readInOneRow("tries(1d6 = 6)", {2, 5, 1, 6}), "2 5 1 6");
    EXPECT_EQ(readInOneRow("tries(2d6 = 7)", {1, 2, 6, 6, 3, 4}), "2 1|6 6|4 3");
}

TEST(LineUp, LeavesEveryDieUprightApartAndInView) {
    random::Generator generator(random::Key::fromSeed("rows"));
    for (const char* text : {"1d20", "40d6!kh20", "6dc+3d30+5d4+4d100+2d3", "3x yut", "12x 4d6kh3"}) {
        for (const float aspect : {0.6F, 2.6F}) {
            const roll::Record record = roll::recordRoll(planOf(text), generator.draws()).value();
            const staging::ThrowLayout throwLayout = staging::stagingOf(record).throwLayout;
            const staging::LineUp line = staging::lineUp(record, throwLayout, aspect);
            const std::vector<Lying> dice = lyingInRows(line, throwLayout);
            Doubts doubts;
            doubts.add(dice, line.floor);
            EXPECT_EQ(doubts.all(), Doubts().all()) << text;
            for (std::size_t i = 0; i < dice.size(); ++i) {
                ASSERT_EQ(dice[i].sideOnTop(), throwLayout.bodies[i].side) << text;
                ASSERT_GT(glm::normalize(dice[i].onPrint({0, 1}) - dice[i].onPrint({})).y, 0.999F) << text;
            }
        }
    }
}

} // namespace
} // namespace astragal::test
