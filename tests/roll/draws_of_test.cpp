#include "random/generator.h"
#include "roll/draws_of.h"
#include "support/plans.h"

#include <gtest/gtest.h>

namespace astragal::test {
namespace {

std::vector<int> sidesThrownIn(const roll::Record& record) {
    std::vector<int> sides;
    std::ranges::transform(record.rounds.front().dice, std::back_inserter(sides), &roll::ThrownDie::side);
    return sides;
}

TEST(DrawsOf, RollTheSameAgain) {
    random::Generator generator(random::Key::fromSeed("again"));
    for (const char* text : {
             "3d{1:3,2,3:2}; 2d6!",
             "same(draw(6, {White:4, Black:3}))",
             "draw(5, cards)+draw(9, 1..10)",
             "draw(4, 1..8 except {2,5})",
             "bag @b = {1:2,2:3,3:2}; 10*draw(3, @b)+draw(3, @b)",
             "bag @b = {1:(1d3),2:3}; draw(2, @b)+draw(2, @b)",
             "sum(3x (bag @b = 1..4; 10*draw(2, @b)+draw(1, @b)))",
             "let @p = draw(3, 1..5); given @p > 9; @p",
             "tries(draw(2, 1..4) = 7)",
         }) {
        const lang::Plan plan = planOf(text);
        for (int repeat = 0; repeat < 20; ++repeat) {
            const roll::Record first = roll::recordRoll(plan, generator.draws()).value();
            random::ReplayedDraws replayed(roll::drawsOf(plan.program(), first.rounds.front()));
            ASSERT_EQ(sidesThrownIn(roll::recordRoll(plan, replayed).value()), sidesThrownIn(first)) << text;
        }
    }
}

} // namespace
} // namespace astragal::test
