#include "frontend/read.h"
#include "syntax/print/print.h"

#include <gtest/gtest.h>

namespace astragal::test {
namespace {

using dialects::Dialect;

frontend::Reading buttonReading(std::string_view text, Dialect dialect = Dialect::Roll20) {
    return frontend::read(text, {.names = {{"str", "3"}}, .typedIn = dialect});
}

/// The plain form, or else the message.
std::string outcomeOfButton(std::string_view text, Dialect dialect = Dialect::Roll20) {
    const frontend::PlanOrError plan = buttonReading(text, dialect).plan;
    return plan ? syntax::printOwn(plan->script()) : plan.error().message.render();
}

std::string hintsOfButton(std::string_view text, Dialect dialect = Dialect::Roll20) {
    std::string hints;
    for (const Diagnostic& hint : buttonReading(text, dialect).hints) {
        hints += hint.message.render() + hint.firstFix() + "\n";
    }
    return hints;
}

TEST(Buttons, TheLinesOfAMacroAreOneRoll) {
    EXPECT_EQ(outcomeOfButton("/em attacks\r\n/roll 1d20+5 to hit\r\n/roll 1d8+3 damage"),
              "1d20+5 [to hit]; 1d8+3 [damage]");
    EXPECT_EQ(outcomeOfButton("**Attack:** [[1d20+7]]\n**Damage:** [[2d6]]"),
              "1d20+7 [Attack]; 2d6 [Damage]");
    EXPECT_EQ(outcomeOfButton("&{template:default}\n{{name=X}}\n{{a=one\n\n[[1d6]]}} {{b=[[3d6>4]]}}"),
              "1d6 [a]; 3d6cs>=4 [b] # X");
    EXPECT_EQ(outcomeOfButton("?{Attack|\n  Melee,/roll 1d20 + 3[STR] |\n  Ranged,/roll 1d20 + 2[DEX] }"),
              "1d20+3[STR]");
    EXPECT_EQ(outcomeOfButton("/gr [[1d20+7]] vs AC for [[2d6]]"), "/gmroll 1d20+7; 2d6");
    EXPECT_EQ(outcomeOfButton("random encounter: [[1d6]]"), "1d6 # random encounter");
}

TEST(Buttons, AWhisperStaysHidden) {
    for (const Dialect dialect : {Dialect::Plain, Dialect::Roll20, Dialect::Foundry, Dialect::Avrae}) {
        for (const char* text :
             {"/w gm [[1d20]]", "/W \"Bob the Bold\" [[1d20]]", "\uFEFF/w\u00A0gm\u00A0[[1d20]]",
              "/w gm&{template:default}{{a=[[1d20]]}}", "?{To|GM,/w gm|All,} [[1d20]]",
              "/em looks\n/w gm [[1d20]]", "/w gm [[/r 1d20]]", "[[/br 1d20]]"}) {
            EXPECT_TRUE(outcomeOfButton(text, dialect).starts_with("/gmroll 1d20")) << text;
        }
    }
    EXPECT_EQ(outcomeOfButton("/r 1d20\n/gr 1d6"), "/gmroll 1d20; 1d6");
    EXPECT_FALSE(buttonReading("/secret sees [[1d20]]").plan);
    EXPECT_FALSE(buttonReading("/gmroll [[1d20]] and [[1d6]]", Dialect::Foundry).plan);
}

TEST(Buttons, AnEmoteIsInTheChosenToolsNotation) {
    EXPECT_TRUE(outcomeOfButton("/me [[4d6r1]]").starts_with("4d6rr1"));
    EXPECT_TRUE(outcomeOfButton("/me [[4d6r1]]", Dialect::Foundry).starts_with("4d6ro1"));
}

TEST(Buttons, NeedNoDialectIfTheyCanBeNothingElse) {
    EXPECT_EQ(outcomeOfButton("&{template:default} {{name=Axe}} {{a=[[3d6>4]]}}", Dialect::Plain),
              "3d6cs>=4 # Axe");
    EXPECT_EQ(outcomeOfButton("@Damage[3d6[fire]]", Dialect::Plain), "3d6[fire]");
    EXPECT_EQ(hintsOfButton("Stealth: [[1d20+7]]", Dialect::Plain),
              "As a button of Roll20:1d20+7 # Stealth\n");
    EXPECT_EQ(outcomeOfButton("let @a = [[1d6]]; @a*2"), "let @a = 1d6; @a*2");
}

TEST(Buttons, SayWhatTheyTookAndWhatTheyLeft) {
    EXPECT_EQ(hintsOfButton("1d20+?{Cover|Half,-2|None,0}"),
              "Roll20 would ask “Cover”. This takes the first answer: Half\n");
    EXPECT_EQ(hintsOfButton("&{template:x} {{dc=[[8+5]]}} {{extra=[[0]]}} {{r=[[1d20]]}}"),
              "The fixed numbers are not rolled: dc 13.\n");
    EXPECT_EQ(hintsOfButton("/em hits [[1d20]] for 2d6"),
              "“2d6” is outside the brackets, so Roll20 shows it and does not roll it.\n");
    EXPECT_EQ(hintsOfButton("&{template:x} {{r=[[1d20]]}} {{more=@{bless}}} {{who=@{character_name}}}"),
              "“@{bless}” is outside the rolls, so it is not filled in.\n");
}

TEST(Buttons, ARefusalNamesItsCause) {
    for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"?{Dice}d6", "“Dice” has no default"},
             {"[[1d20]]+?{Bonus}", "“Bonus” has no default"},
             {"@{wtype}&{template:simple} {{r1=[[1d20]]}}", "“@{wtype}” stands for text"},
             {"&{template:atk} {{r1=[[1d20]]}} @{rtype}+5]]}}", "“@{rtype}” stands for text"},
             {"[[1d20+@{Ann|str}]] vs [[1d20+@{Bob|str}]]", "two characters"},
             {"1d20+@{target|str}", "@target_str is not defined"},
             {"&{template:x} {{a=[[1d6]]}} {{b=[[1d6+]]}}", "“[[1d6+]]” is not a roll"},
             {"&{template:x} {{a=[[1t[loot]]]}}", "rollable tables"},
             {"[[1d4]]d6xyz", "outside the brackets"},
             {"/em waves", "has no roll"},
             {"@Damage[6d6] and @Check[reflex|dc:20]", "“@Check[reflex|dc:20]” takes its numbers"},
             {"@Damage[6d6] and @Damage[1d6", "never closed"}}) {
        EXPECT_NE(outcomeOfButton(text).find(cause), std::string::npos)
            << text << ": " << outcomeOfButton(text);
    }
}

TEST(Buttons, HaveALimitOfTheirOwn) {
    const auto described = [](std::size_t length) {
        return "&{template:spell} {{name=Bolt}} {{r=[[1d20]]}} {{desc=" + std::string(length, '7') + "}}";
    };
    EXPECT_EQ(outcomeOfButton(described(19'000), Dialect::Plain), "1d20 # Bolt");
    EXPECT_EQ(outcomeOfButton(described(20'000)), "A button can have at most 20,000 characters.");

    std::string sum = "1d6";
    std::string rolls;
    std::string queries;
    for (int each = 0; each < 300; ++each) {
        sum += "+1d6[" + std::string(30, 'a') + "]";
        rolls += "[[1d6]] ";
        queries += "?{" + std::to_string(each) + "|1}+";
    }
    EXPECT_TRUE(outcomeOfButton("/em [[" + sum + "]]").ends_with("at most 10,000 characters."));
    EXPECT_EQ(outcomeOfButton(rolls), "A button can have at most 100 rolls.");
    EXPECT_EQ(outcomeOfButton(queries), "A button can have at most 50 queries.");
}

} // namespace
} // namespace astragal::test
