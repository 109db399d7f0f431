#include "cli/language.h"
#include "frontend/read.h"
#include "support/expressions.h"
#include "support/plans.h"
#include "syntax/print/print.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <regex>

// tests/cases/read-back.tsv has the sentences themselves.
namespace astragal::test {
namespace {

std::string readBack(const std::string& text) {
    return syntax::describe(planOf(text)).render();
}

TEST(Describe, KeepsBracesInALabelAsText) {
    EXPECT_EQ(readBack("2d6[{0}]"), "roll 2d6 [{0}]");
}

TEST(Describe, ReadsBackTheLongestScriptsWhole) {
    std::string rows;
    for (int row = 1; row <= 1000; ++row) {
        rows += std::to_string(row) + ":@a,";
    }
    EXPECT_TRUE(readBack("let @a = 1d6; match 1d1001 {" + rows + "else:0}")
                    .ends_with("@a if it is 999, @a if it is 1,000, otherwise 0"));

    std::string typed = "let @a = 1d6; @a";
    std::string words = "roll 1d6, call it @a; the result is @a";
    for (int term = 0; term < 450; ++term) {
        typed += "+@a-1";
        words += "+@a−1";
    }
    EXPECT_EQ(readBack(typed), words);
}

TEST(Describe, ReadsBackGamesWithinGames) {
    std::string typed = "1";
    for (int depth = 0; depth < 6; ++depth) {
        typed.insert(0, "pbta(0*(cc<=(").append(")))");
    }
    EXPECT_TRUE(
        readBack(typed).starts_with("roll 2d6, add 0×(roll percentile dice, test against a skill of (pbta("));
}

RC_GTEST_PROP(Describe, ConjugatesEveryClauseOfAnyScriptInKorean, ()) {
    const auto plan = frontend::read(anyScript(*rc::gen::element(1, 2, 3))).plan;
    RC_PRE(plan.has_value());
    // A game within a game's argument stays in notation.
    RC_PRE(std::ranges::count_if(plan->program().nodes, [](const lang::Node* node) {
               return node->as<lang::GameCall>() != nullptr;
           }) < 2);
    cli::useKorean(true);
    const std::string words = cli::localized(syntax::describe(*plan));
    cli::useKorean(false);
    RC_LOG() << words;
    RC_ASSERT_FALSE(
        std::regex_search(words, std::regex(R"(\b(the|of|if|is|roll)\b|(이|아니|같|다르|나오)기|,\s[,)])")));
    RC_ASSERT(std::ranges::count(words, '(') == std::ranges::count(words, ')'));
}

TEST(Describe, KnowsTheChecksOfSchool) {
    const std::vector<std::pair<std::string, std::string>> cases{{"2d6 mod 2 = 0", "even"},
                                                                 {"2d6 mod 2 = 1", "odd"},
                                                                 {"2d6 mod 3 = 0", "a multiple of 3"},
                                                                 {"same(3d6) = 3", "all the same"},
                                                                 {"same(3d6) = 1", "all different"},
                                                                 {"distinct(3d6) = 3", "all different"},
                                                                 {"same(3d6) = 2", "exactly 2"},
                                                                 {"2d6<>7", "other than 7"},
                                                                 {"2d6 in {7, 11}", "7 or 11"},
                                                                 {"pbta(+1)", "at least 7"}};
    for (const auto& [typed, words] : cases) {
        const lang::Plan plan = planOf(typed);
        const lang::Program& program = plan.program();
        EXPECT_EQ(syntax::describeSuccess(program, program.answers.front()).render(), words);
    }
}

} // namespace
} // namespace astragal::test
