#include "frontend/read.h"
#include "syntax/print/print.h"

#include <gtest/gtest.h>

#include <fstream>
#include <random>

namespace astragal::test {
namespace {

using dialects::Dialect;
using FixTexts = std::vector<std::string>;

const std::vector<syntax::Definition> modifiers{{"mod", "3"}};

FixTexts fixesAskedFor(std::string_view typed, Dialect dialect = Dialect::Plain) {
    const auto plan = frontend::read(typed, {.names = modifiers, .typedIn = dialect}).plan;
    return plan ? FixTexts{"not asked"} : plan.error().fixes;
}

TEST(Ambiguity, TheLetterOfARuleIsNoCommentAfterASpace) {
    const frontend::ReadOptions typed{.typedIn = dialects::Dialect::Plain};
    EXPECT_EQ(frontend::read("1d6! o", typed).plan.error().fixes,
              (std::vector<std::string>{"1d6!o", "1d6! # o"}));
    EXPECT_FALSE(frontend::read("8d6 sd", typed).plan);
    EXPECT_EQ(frontend::read("2d6 hp", typed).plain, "2d6 # hp");
}

TEST(Ambiguity, OffersTheLiteralReadingLast) {
    for (const auto& [typed, fixes] : std::initializer_list<std::pair<const char*, FixTexts>>{
             {"10d6>=5", {"10d6cs>=5", "=10d6>=5"}},
             {"/gmroll 2d6!=7 # luck", {"/gmroll 2d6<>7 # luck", "/gmroll =2d6!=7 # luck"}},
             {"1/2*8d6+1/2*2d6+@mod", {"8d6/2+2d6/2+@mod", "(8d6+2d6+@mod*2)/2", "=1/2*8d6+1/2*2d6+@mod"}},
             {"2 (1d6+1)", {"2*(1d6+1)", "1d6+1"}},
             {"8d6 half", {"8d6/2", "8d6 # half"}},
             {"8d6[fire] half # save", {"(8d6/2)[fire] # save", "8d6[fire] # half # save"}},
             {"10d6 5 이상", {"10d6cs>=5", "=10d6>=5", "10d6 # 5 이상"}},
             {"2d6 reroll the lowest", {"2d6 # reroll the lowest"}},
             {"1/1d6", {"sanity(55,1,1d6)", "=1/1d6"}}}) {
        EXPECT_EQ(fixesAskedFor(typed), fixes) << typed;
    }
}

TEST(Ambiguity, EverydayRollsAndCommentsAreNotAskedAbout) {
    for (const char* typed : {"1d20+15>=10",
                              "3d6>=10",
                              "3d6<=5",
                              "2d6>=5",
                              "1d10*10",
                              "1d10 x 10",
                              "2d6+3*2",
                              "1d6+(1d6 mod 2)",
                              "2x1d6",
                              "2d6ro<3",
                              "(1d8!)<>1",
                              "1d6=6 and 1d6=6",
                              "coin=Heads and coin=Tails",
                              "if 1d6>3 then 1d6",
                              "cc(3)<=60",
                              "1d20+5 to hit",
                              "2d6 fire damage",
                              "1d20+3 지각",
                              "1d20 keep watch",
                              "1d20 half-elf",
                              "1d20 half plate",
                              "1d20 high jump",
                              "1d20 double check",
                              "1d20 bonus action",
                              "1d20 hard",
                              "1d20 이상한 소리",
                              "1d20 최고의 일격",
                              "1d20 반격",
                              "8d6 폭발 피해",
                              "8d6/2 half damage",
                              "2d20kh1+5 이점",
                              "8d6 # half"}) {
        const auto plan = frontend::read(typed, {.typedIn = Dialect::Plain}).plan;
        ASSERT_TRUE(plan) << typed;
        EXPECT_TRUE(*plan == *frontend::read(typed).plan) << typed;
    }
}

TEST(Ambiguity, StoredTextKeepsItsMeaning) {
    for (const auto& [stored, means, typed] :
         std::initializer_list<std::array<const char*, 3>>{{"10d6>=5", "10d6>=5", "=10d6>=5"},
                                                           {"2d6!=7", "2d6!7", "=2d6!=7"},
                                                           {"8d6 half", "8d6 # half", "8d6 # half"},
                                                           {"2 (1d6+1)", "1d6+1", "1d6+1"}}) {
        EXPECT_EQ(syntax::print(*frontend::read(stored).plan), means);
        EXPECT_EQ(frontend::typedFor(stored, {.typedIn = Dialect::Plain}), typed);
    }
    EXPECT_EQ(frontend::typedFor("1/2*@level", {.typedIn = Dialect::Plain}), "=1/2*@level")
        << "its names may come later";
    EXPECT_EQ(frontend::typedFor("3d6>@level", {.typedIn = Dialect::Roll20}), "=3d6>@level");
    const std::string longest = "10d6>=5 # " + std::string(990, 'a');
    EXPECT_EQ(
        frontend::read(frontend::typedFor(longest, {.typedIn = Dialect::Plain}), {.typedIn = Dialect::Plain})
            .plain,
        longest);
}

TEST(Ambiguity, ADialectRefusesWhatItCannotReadRightly) {
    EXPECT_EQ(fixesAskedFor("1d8x@mod=8", Dialect::Foundry), FixTexts{"=1d8*@mod = 8"});
    EXPECT_EQ(fixesAskedFor("1d6r1x", Dialect::Foundry), FixTexts{"=1d6ro1!"});
    EXPECT_EQ(fixesAskedFor("1d6ro1e6", Dialect::Avrae), FixTexts{"=1d6ro1e6"});
    EXPECT_EQ(fixesAskedFor("CC(80)<=90", Dialect::Bcdice),
              (FixTexts{"ccb(skill: 90, critical: 1, fumble: 100, malfunction: 80)", "=CC(80)<=90"}));
    EXPECT_EQ(fixesAskedFor("2d6 fire + 1d4", Dialect::Roll20), FixTexts{"2d6 # fire + 1d4"});
    EXPECT_EQ(fixesAskedFor("1d20cs>19; 2d6", Dialect::Roll20), FixTexts{"=1d20cs>19; 2d6"});
    EXPECT_TRUE(frontend::read("CC<=60 이성 1/1d6", {.typedIn = Dialect::Bcdice}).plan);
}

TEST(Ambiguity, RerollingUntilItPassesIsTheSameInRoll20) {
    EXPECT_TRUE(frontend::read("4d6rr1", {.typedIn = Dialect::Plain}).hints.empty());
    EXPECT_EQ(syntax::print(frontend::read("1d6rr6", {.typedIn = Dialect::Roll20}).plan.value()), "1d6rr6");
}

/// The rows of the table, and seeded mixes of the forms that are asked about.
std::vector<std::string> trickyTexts() {
    std::vector<std::string> texts;
    std::ifstream table(ASTRAGAL_SOURCE_DIR "/tests/cases/meant.tsv");
    for (std::string line; std::getline(table, line);) {
        texts.push_back(line.substr(0, line.find('\t')));
    }
    const std::vector<std::vector<const char*>> parts{
        {"", "", "", "/gmroll ", "/gr ", "/r ", "=", "2x", "1/2*", "given 2d6>4; ", "7 ("},
        {"10d6", "2d6", "1d20", "d66", "[[1d6]]", "ceil(2d6/2+1)", "d%", "cc(9)<=", "4d6k3"},
        {"", "", "!=7", "!", "cs>5", "ro1", "x6", "max1", "[a]", ")", "5"},
        {"", "", "+@mod", "+3/2", " + 1", "+1d6 mod 2", "/2*2"},
        {"", "", ">=5", ">4", "=4 or 2d6=7", "=6-8", "; 2d6"},
        {"", "", "", " half", " 이점", " to hit", " # half", " adv", " ! fire"}};
    std::mt19937 random(23);
    for (int round = 0; round < 100; ++round) {
        std::string& text = texts.emplace_back();
        for (const auto& choices : parts) {
            text += choices[random() % choices.size()];
        }
    }
    return texts;
}

void expectTypedAlike(const std::string& text, const lang::Plan& stored, Dialect dialect) {
    const frontend::Reading reading =
        frontend::read(frontend::typedFor(text, {.names = modifiers, .typedIn = dialect}),
                       {.names = modifiers, .typedIn = dialect});
    ASSERT_TRUE(reading.plan);
    EXPECT_TRUE(*reading.plan == stored);
    EXPECT_TRUE(frontend::read(reading.plain, {modifiers}).plan.value() == stored);
}

TEST(Ambiguity, WhatIsTypedForAStoredTextMeansTheSameAndEveryFixRolls) {
    int valid = 0;
    int fixes = 0;
    for (const std::string& text : trickyTexts()) {
        const auto stored = frontend::read(text, {modifiers}).plan;
        valid += stored ? 1 : 0;
        for (const dialects::DialectName& name : dialects::dialectNames) {
            SCOPED_TRACE(std::string(name.id) + " " + text);
            if (stored) {
                expectTypedAlike(text, *stored, name.dialect);
            }
            const auto typed = frontend::read(text, {.names = modifiers, .typedIn = name.dialect}).plan;
            for (const std::string& fix : typed ? FixTexts() : typed.error().fixes) {
                EXPECT_TRUE(frontend::read(fix, {.names = modifiers, .typedIn = name.dialect}).plan) << fix;
                ++fixes;
            }
        }
    }
    EXPECT_GT(valid, 100);
    EXPECT_GT(fixes, 500);
}

} // namespace
} // namespace astragal::test
