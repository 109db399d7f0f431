#include "dialects/markup.h"
#include "dialects/roll20_queries.h"

#include <gtest/gtest.h>

#include <array>
#include <random>

namespace astragal::test {
namespace {

using dialects::answered;
using dialects::firstQueryIn;

std::string withReply(std::string_view text, std::string_view answer) {
    return answered(text, firstQueryIn(text).value(), answer);
}

TEST(Queries, HaveAPromptAndADefaultOrChoices) {
    EXPECT_FALSE(firstQueryIn("1d20+5 # why?"));
    EXPECT_EQ(firstQueryIn("1d20+?{Bonus}").value().firstAnswer, "");
    EXPECT_EQ(firstQueryIn("?{Bonus|@{selected|str}}").value().firstAnswer, "@{selected|str}");

    const dialects::Query query = firstQueryIn("?{ 엄폐 |\n 절반, -2|0|Best,{1d8&#44;1d6&#125;kh1}").value();
    EXPECT_EQ(query.prompt, "엄폐");
    EXPECT_EQ(query.firstAnswer, "-2");
    std::string choices;
    for (const auto& [label, value] : query.choices) {
        choices.append(label).append(":").append(value).append(" ");
    }
    EXPECT_EQ(choices, "절반:-2 0:0 Best:{1d8,1d6}kh1 ");
}

TEST(Queries, OneAnswerServesEveryQueryWithItsPrompt) {
    EXPECT_EQ(withReply("?{n|3}d6+?{n}+?{m|1}", "4"), "4d6+4+?{m|1}");
    const std::string rest = withReply("?{n|3}+?{Roll|One,?{n&#125;d6|Two,2}", "4");
    EXPECT_EQ(firstQueryIn(rest).value().firstAnswer, "4d6");
}

TEST(Queries, EachLevelOfNestingLosesOneLevelOfEntities) {
    std::string text = "?{a|x,?{b&#124;p&#44;?{c&amp;#124;3&amp;#125;d6&#124;q&#44;1&#125;|y,2}";
    std::string prompts;
    while (const auto query = firstQueryIn(text)) {
        prompts += query->prompt;
        text = answered(text, *query, query->firstAnswer);
    }
    EXPECT_EQ(prompts, "abc");
    EXPECT_EQ(text, "3d6");
}

TEST(Queries, ATypedAnswerBringsNoQuery) {
    EXPECT_EQ(withReply("?{a}+?{b|1}", "?{c}"), "? {c}+?{b|1}");
    EXPECT_FALSE(firstQueryIn(withReply("?{a}{a}", "?")));
}

TEST(Queries, AskingAlwaysEnds) {
    constexpr std::array pieces{"?{a", "?{b", "?",      "{",      "|",     "|", ",",
                                "}",   "}",   "&#125;", "&#124;", "&amp;", "a"};
    std::mt19937 random(27);
    for (int round = 0; round < 2000; ++round) {
        std::string text;
        for (int piece = 0; piece < 24; ++piece) {
            text += pieces.at(random() % pieces.size());
        }
        for (int asked = 0; const auto query = firstQueryIn(text); ++asked) {
            ASSERT_LT(asked, 24) << text;
            text = answered(text, *query,
                            random() % 2 == 0 ? query->firstAnswer : pieces.at(random() % pieces.size()));
        }
    }
}

TEST(Queries, AnswersStopGrowingPastTheLimit) {
    std::string text = "?{a|" + std::string(5000, '1') + "}";
    for (int copy = 0; copy < 3000; ++copy) {
        text += "?{a}";
    }
    const std::string grown = withReply(text, std::string(5000, '1'));
    EXPECT_LT(grown.size(), 2 * dialects::longestButtonBytes);
    EXPECT_FALSE(firstQueryIn(grown));
}

} // namespace
} // namespace astragal::test
