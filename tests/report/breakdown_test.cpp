#include "report/breakdown.h"
#include "report/result_summary.h"
#include "support/plans.h"

#include <gtest/gtest.h>

#include <set>

namespace astragal::test {
namespace {

/// Each result's line, without the expression before it.
std::string toldOf(const char* text, ScriptedDraws draws) {
    const roll::Record record = roll::recordRoll(planOf(text), draws).value();
    EXPECT_TRUE(draws.usedUp()) << text;
    std::vector<int> shown;
    for (const report::BreakdownLine& breakdownLine :
         report::breakdownOf(record.program(), record.rounds[0])) {
        for (const report::BreakdownToken& piece : breakdownLine.pieces) {
            shown.insert(shown.end(), piece.kind == report::BreakdownToken::Kind::Die ? 1 : 0, piece.die);
        }
    }
    EXPECT_EQ(std::set(shown.begin(), shown.end()).size(), record.rounds[0].dice.size()) << text;
    EXPECT_EQ(shown.size(), record.rounds[0].dice.size()) << text;
    std::string told;
    for (const report::ResultSummary& summary : report::summariesOf(record.program(), record.rounds[0])) {
        told += (told.empty() ? "" : " | ") +
                report::lineOf("", summary).render().substr(summary.title.empty() ? 2 : 0);
    }
    return told;
}

TEST(Breakdown, OnlyTheBranchTakenIsTold) {
    EXPECT_EQ(toldOf("if 1d20+5>=15 then 2d6+3", {12, 3, 4}), "(12) + 5 → 17 ≥ 15 ✓ ⇒ (3, 4) + 3 = 10");
    EXPECT_EQ(toldOf("if 1d20+5>=15 then 2d6+3", {2}), "(2) + 5 → 7 ≥ 15 ✗ ⇒ 0 = 0");
    EXPECT_EQ(toldOf(R"(match 2d6 {2..6: "Miss", else: "Hit"})", {3, 5}), "(3, 5) → 8 = Hit");
    EXPECT_EQ(toldOf("(1d20>=10)*2d6", {9, 1, 2}), "((9) ≥ 10 ✗) × (1, 2) = 0");
}

TEST(Breakdown, ANameIsToldOnceAndAFixedOneByItsValue) {
    EXPECT_EQ(toldOf("let @x = 1d6; @x*@x", {4}), "@x = (4); @x × @x = 16");
    EXPECT_EQ(toldOf("let @n = 3; 1d6+@n", {4}), "(4) + 3 = 7");
}

TEST(Breakdown, TheDiceThatAnswerAreMarked) {
    EXPECT_EQ(toldOf("same(4d6)", {2, 5, 2, 1}), "same((2✓, 5, 2✓, 1)) = 2");
    EXPECT_EQ(toldOf("run(4d6) >= 3", {4, 6, 2, 3}), "run((4✓, 6, 2✓, 3✓)) = 3 · Success");
    EXPECT_EQ(toldOf("count(2x 2d6, >=8)", {1, 2, 6, 3}), "count({(1, 2), (6✓, 3✓)}, ≥ 8) = 1");
}

TEST(Breakdown, AGamesBonusStaysWithItsDice) {
    EXPECT_EQ(toldOf("pbta(+1)*2", {2, 2}), "((2, 2) + 1) × 2 = 10");
    EXPECT_EQ(toldOf("10-pbta(+1)", {2, 2}), "10 - ((2, 2) + 1) = 5");
}

TEST(Breakdown, RolledOperandsStandAside) {
    EXPECT_EQ(toldOf("(1d4)d6", {2, 6, 5}), "⟨(2)⟩ (6, 5) = 11");
    EXPECT_EQ(toldOf("1d20+5 >= 1d20+3", {7, 11}), "(7) + 5 ⟨≥ (11) + 3 → 14⟩ = 12 · Failure");
}

TEST(Breakdown, EachResultHasTheNamesThatItReads) {
    EXPECT_EQ(toldOf("let @a = 1d20; @a >= 10 [hit]; 2d6 [damage]", {20, 1, 2}),
              "hit: @a = (20); @a = 20 · Success · natural 20 | damage: (1, 2) = 3");
}

TEST(Breakdown, AGivenShowsOnlyTheDrawThatHeld) {
    EXPECT_EQ(toldOf("let @a = 1d6; given @a > 4; @a", {1, 2, 6}), "@a = (6); given @a→6 > 4 ✓; @a = 6");
}

TEST(Breakdown, ATurnLeavesOutWhatItsArgumentsDecide) {
    EXPECT_EQ(toldOf("def @r(@hp) = if @hp <= 0 then 0 else 1+@r(@hp-1d6); @r(7)", {4, 5}),
              "@r(7) ↻ 1 + @r(7 - (4) → 3) ↻ 1 + @r(3 - (5) → -2) ↻ 0 = 2");
    EXPECT_EQ(toldOf("def @p(@n) = if 1d6 > @n then @n else @p(@n-1); @p(4)", {2, 5}),
              "@p(4) ↻ (2) > @n→4 ✗ ⇒ @p(3) ↻ (5) > @n→3 ✓ ⇒ @n = 3");
}

TEST(Breakdown, DiceAreShownSortedAndWordsAsWords) {
    EXPECT_EQ(toldOf("4d6sd", {2, 6, 1, 4}), "(6, 4, 2, 1) = 13");
    EXPECT_EQ(toldOf("3dc", {1, 2, 1}), "(Heads, Tails, Heads) = 2");
}

} // namespace
} // namespace astragal::test
