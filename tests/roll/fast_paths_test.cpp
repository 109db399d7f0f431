#include "frontend/game_set.h"
#include "random/generator.h"
#include "roll/bulk_roller.h"
#include "roll/column_compiler.h"
#include "roll/seed_order.h"
#include "support/plans.h"

#include <gtest/gtest.h>

#include <bit>

namespace astragal::test {
namespace {

/// The rolls fill more than one batch, and end within one.
void expectBulkAsSingly(const std::string& text) {
    constexpr std::size_t rolls = 300;
    const lang::Plan plan = planOf(text);
    random::Generator many(random::Key::fromSeed(text));
    random::Generator single(random::Key::fromSeed(text));
    roll::BulkRoller roller(plan.program(), rolls);
    const std::span<const roll::AnswerRolls> answers = roller.roll(many.draws());
    for (std::size_t i = 0; i < rolls; ++i) {
        const roll::Round round = roll::recordRoll(plan, single.draws()).value().rounds.front();
        for (const roll::ResultRef& result : round.results) {
            const auto& [totals, ranks] = answers[result.answer];
            ASSERT_EQ(totals[i], round.valueOf(result).total) << text;
            ASSERT_TRUE(ranks.empty() || ranks[i] == round.valueOf(result).verdict->rank) << text;
        }
    }
    EXPECT_EQ(many.draws().below(1'000'000), single.draws().below(1'000'000)) << text;
}

bool isRolledByColumns(const std::string& text) {
    return roll::ColumnCompiler::compile(planOf(text).program(), 1).has_value();
}

TEST(FastPaths, PoolsDrawAndGiveWhatSingleRollsDo) {
    for (const char* text : {"10d6!kh3",
                             "3d2!kl3",
                             "5d4!pmin2kh5",
                             "6d6!>=2dl2",
                             "9d10cs>=8",
                             "7d8max5kh2",
                             "4d30!>=20kh2",
                             "6d8!dh1dl2",
                             "3d7!pkl2",
                             "2d23!p>2",
                             "30d2!kh9",
                             "3d20!>=2kh2",
                             "2d10!!>=2",
                             "3d{-5,-2,1}!!<0",
                             "4d2!!o",
                             "4d6!min9dl1",
                             "8d6!kh5cs>=5cf1",
                             "5d1000cs>=400",
                             "4d6!!max9kh2",
                             "3d6!!p; 2d300!!>100",
                             "1d4; 3d6!; 2d8ro1; 4dF"}) {
        EXPECT_TRUE(isRolledByColumns(text)) << text;
        expectBulkAsSingly(text);
    }
}

TEST(FastPaths, ScriptsWithFixedDiceAreRolledByColumns) {
    for (const char* text : {
             "3; 4",
             "let @p = 5d6; same(@p) = 3 and distinct(@p) = 2; run(@p); lowest(@p, 2); sum(@p, >=4)",
             "same(12d20); 1d2000; 1d4!",
             "count(6d1000, >=500); distinct(3d{1:3,2,3:2})",
             "let @a = 1d20; match @a {1: -1, 2..9: @a mod 3, else: @a^2}; not @a in {3, 5..1d20}",
             "same(suits(draw(5, cards))); same(draw(5, cards))",
             "bag @b = 1..8 except {2,5}; 10*draw(3, @b)kh1+draw(2, @b)",
             "sum(3x (bag @b = {1:2,2:3}; 10*draw(2, @b)+draw(1, @b)))",
             "wins(3d6, 2d6); highest({2d6, 3x 2d4, 7}, 3)",
             "let @n = 2; if @n > 1 then (@n)d6 else 1d20",
         }) {
        EXPECT_TRUE(isRolledByColumns(text)) << text;
        expectBulkAsSingly(text);
    }
}

TEST(FastPaths, OtherScriptsAreRolledOneByOne) {
    for (const char* text : {
             "let @a = 1d20; given @a > 3; if @a = 20 then 4d6 else if @a > 9 then 2d6",
             "(1d4)d6",
             "count(5d6!, >=5)",
             "tries(1d6 = 6)",
             // In a roll that does not take these branches, they would have no value.
             "let @a = 1d3-1; if @a > 0 then 12/@a",
             "let @a = 1d3-1; if @a > 0 then 12 mod @a",
             "let @a = 1d3-2; if @a >= 0 then 2^@a",
         }) {
        EXPECT_FALSE(isRolledByColumns(text)) << text;
        expectBulkAsSingly(text);
    }
}

TEST(FastPaths, GamesDrawAndGiveWhatSingleRollsDo) {
    for (const auto& game : frontend::shippedGames()) {
        for (const std::string& text : game->usual) {
            // Those that are drawn by column have no other way to keep their order.
            if (roll::drawsByColumn(planOf(text).program())) {
                EXPECT_TRUE(isRolledByColumns(text)) << text;
            } else {
                expectBulkAsSingly(text);
            }
        }
    }
}

// A network that sorts every row of 0s and 1s sorts anything.
TEST(ColumnSteps, SortPoolsOfAnySize) {
    for (std::size_t size = 0; size <= 11; ++size) {
        roll::ColumnSteps steps(std::size_t{1} << size);
        const roll::Columns members = steps.inputs(size);
        const roll::Columns sorted = steps.sorted(members);
        for (std::size_t row = 0; row < steps.height(); ++row) {
            for (std::size_t i = 0; i < size; ++i) {
                members[i][row] = static_cast<lang::Total>((row >> i) & 1U);
            }
        }
        steps.run(steps.height());
        for (std::size_t row = 0; row < steps.height(); ++row) {
            for (int i = 0; i < std::ssize(sorted); ++i) {
                ASSERT_EQ(sorted[i][row], i < std::popcount(row) ? 1 : 0) << size;
            }
        }
    }
}

} // namespace
} // namespace astragal::test
