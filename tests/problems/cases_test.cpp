#include "posing.h"
#include "problems/cases.h"

namespace astragal::test {
namespace {

std::vector<problems::Case> casesIn(const std::string& roll) {
    return problems::casesOf(planOf(roll), 0).value();
}

/// A + marks a case that succeeds, and a - one that is ruled out.
std::string treeOf(const std::string& roll) {
    std::string text;
    for (const problems::Case& each : casesIn(roll)) {
        for (const problems::Branch& branch : each.path) {
            text +=
                branch.face + ' ' + std::to_string(branch.ways) + '/' + std::to_string(branch.outOf) + ' ';
        }
        text += each.value ? (each.value->succeeded() ? "+|" : "|") : "-|";
    }
    return text;
}

} // namespace

TEST(ProblemCases, BranchesHaveTheChancesOfWhatIsLeft) {
    EXPECT_EQ(treeOf("same(draw(2, {W:3, K:4})) = 2"),
              "W 3/7 W 2/6 +|W 3/7 K 4/6 |K 4/7 W 3/6 |K 4/7 K 3/6 +|");
    EXPECT_EQ(treeOf("d{1,1,2,3:5} = 3"), "1 2/8 |2 1/8 |3 5/8 +|");
    EXPECT_EQ(treeOf("if coin then 1d2 = 2 else 1 = 2"), "Heads 1/2 1 1/2 |Heads 1/2 2 1/2 +|Tails 1/2 |");
    EXPECT_EQ(treeOf("3x let @a = 1d3; given @a > 1; @a = 3"), "1 1/3 -|2 1/3 |3 1/3 +|");
    EXPECT_EQ(treeOf("1d2ro1 = 2"), "1 1/2 1 1/2 |1 1/2 2 1/2 +|2 1/2 +|");
}

TEST(ProblemCases, SayWhyTheyAreNotListed) {
    for (const char* roll : {"4d6", "1d1000000", "1000d6", "1d6!", "tries(1d6 = 6)"}) {
        EXPECT_EQ(problems::casesOf(planOf(roll), 0).error(), problems::Unlisted::TooMany) << roll;
    }
    EXPECT_EQ(problems::casesOf(planOf("1+2"), 0).error(), problems::Unlisted::NoDice);
    EXPECT_EQ(problems::casesOf(planOf("(let @a = 1d6; given @a > 1; @a)+1"), 0).error(),
              problems::Unlisted::InnerGiven);
}

TEST(ProblemCases, AGridHasARowForEachBallWhileThereIsRoom) {
    const problems::Grid balls = problems::gridOf(casesIn("same(draw(2, {W:3, K:4})) = 2"));
    EXPECT_EQ(balls.rows, 7);
    EXPECT_EQ(balls.cases.size(), 42);
    EXPECT_EQ(std::ranges::count(problems::waysOf(balls.cases), 1), 42);
    EXPECT_EQ(problems::chancesIn(balls.cases).second.toString(), "3/7");

    const problems::Grid colours = problems::gridOf(casesIn("same(draw(2, {W:30, K:40})) = 2"));
    EXPECT_EQ(problems::waysOf(colours.cases), (std::vector<odds::BigInt>{29, 40, 40, 52}));

    EXPECT_EQ(problems::gridOf(casesIn("draw(2, 1..20)")).cases.size(), 380);
    EXPECT_TRUE(problems::gridOf(casesIn("3dc")).cases.empty());
}

} // namespace astragal::test
