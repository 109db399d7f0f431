#include "frontend/ambiguity.h"
#include "frontend/completion.h"
#include "frontend/read.h"
#include "odds/result_odds.h"
#include "support/plans.h"
#include "syntax/print/print.h"

#include <gtest/gtest.h>

#include <fstream>
#include <regex>

namespace astragal::test {
namespace {

using Texts = std::vector<std::string>;
using TextPairs = std::vector<std::pair<std::string, std::string>>;

const std::vector<syntax::Definition> characterSheet{
    {"str", "4"},    {"@Damage", "2d6+@str"}, {"loaded", "{1,2,6:3}"}, {"weapon", "d8"}, {"hen", "@egg"},
    {"egg", "@hen"}, {"zero", "1/(1d2-1)"},   {"worse", "@zero+1"},    {"typo", "2d"}};

Diagnostic refusedAs(const std::string& text, const std::vector<syntax::Definition>& outer = {}) {
    const auto plan = frontend::read(text, {outer}).plan;
    if (plan) {
        throw std::invalid_argument(text + " is valid");
    }
    return plan.error();
}

std::string placeOf(const Diagnostic& error, const std::string& text) {
    return text.substr(error.span.begin, error.span.end - error.span.begin);
}

/// Also checks that the plain form and the short one read back as the same script.
void expectPlainForms(const TextPairs& cases) {
    for (const auto& [typed, plain] : cases) {
        const lang::Plan plan = planOf(typed);
        EXPECT_EQ(syntax::print(plan), plain);
        EXPECT_TRUE(planOf(plain) == plan) << plain;

        lang::Script script = plan.script();
        script.comment.assign(lang::limits::characters, 'a');
        const std::string shortened = syntax::printOwn(script);
        EXPECT_TRUE(planOf(shortened.substr(0, shortened.rfind('#'))).program().script.block == script.block)
            << shortened;
    }
}

TEST(Language, WritesEachFormInOneWay) {
    expectPlainForms({{"let @n=3;@n d6kh@n", "let @n = 3; (@n)d6kh(@n)"},
                      {"(1d4)d(1d6+1)max(1d2+2)min(1d2)", "(1d4)d(1d6+1)min(1d2)max(1d2+2)"},
                      {"1d20cs<=(10+5)+2", "1d20cs<=(10+5)+2"},
                      {"die @l=d{1,2:3};4d@l kh3+d@l!", "die @l = {1,2:3}; 4d(@l)kh3+1d@l!"},
                      {"2d10<(1d6+4)", "2d10 < 1d6+4"},
                      {"2d6 ≠ 7", "2d6<>7"},
                      {"2d6 in{7,11,2~3}", "2d6 in {7, 11, 2..3}"},
                      {"not(coin or coin)and(1d6!)>3", "not (coin or coin) and (1d6!)>3"},
                      {"if coin then (if coin then 1) else 2", "if coin then (if coin then 1) else 2"},
                      {"match 2d6{6-:Miss,7 or 8:'Half',9+:“Hit”}",
                       R"(match 2d6 {<=6: "Miss", 7, 8: "Half", >=9: "Hit"})"},
                      {"|1d6-4|%max(2,1d4)", "abs(1d6-4) mod max(2, 1d4)"},
                      {"4d10dh1d2+d6!op+2d6!!p+8d6sd", "4d10dh1dl2+1d6!po+2d6!!p+8d6sd"},
                      {"count({3x2d6,1d8},>=8)", "count({3x 2d6,1d8}, >=8)"},
                      {"(3x2d6)", "3*2d6"},
                      {"choice[A, Red dragon, 2]", R"(1d{A,Red dragon,"2"})"},
                      {"count(2d{Sword+Skull,Blank:2},sword)", "count(2d{Sword+Skull,Blank:2}, sword)"},
                      {"d{Heads=1,Tails=0}", "coin"},
                      {"(attack(1d4)dis>=10+5)*2", "(attack(1d4)>=10+5 dis)*2"},
                      {"savage(d(2*1d2+2)-1d2)", "savage(d(2*1d2+2)-1d2)>=4"},
                      {"1+(let @a=d6;given @a>2;@a*@a)", "1+(let @a = 1d6; given @a > 2; @a*@a)"}});
}

TEST(Language, ReadsUntidyTypingAsClean) {
    expectPlainForms({{"ＬＥＴ ＠Ａ ＝ １ｄ６； ＠ａ＊２;", "let @a = 1d6; @a*2"},
                      {"ㅑㄹ 1ㅇ20>=10 소두 2ㅇ6", "if 1d20>=10 then 2d6"},
                      {"let @\u1100\u1173\u11AB = 3; @근", "let @근 = 3; @근"},
                      {"3x동전", "3x coin"},
                      {"d{앞,뒤}=앞", R"(1d{앞,뒤} = "앞")"},
                      {"d{Dragon's lair, 2 goblins}", R"(1d{"Dragon's lair","2 goblins"})"}});
}

TEST(Language, TellsTheLabelsAndRepeatsOfResultsFromThoseOfTerms) {
    expectPlainForms({{"1d20>=15[hit];2d6+3 [damage]", "1d20>=15 [hit]; 2d6+3 [damage]"},
                      {"1d8 [slash]+2d6 [fire];1", "1d8[slash]+2d6[fire]; 1"},
                      {"2d6+3 [damage]", "2d6+3[damage]"},
                      {"2d6[fire][damage]", "2d6[fire] [damage]"},
                      {"1d20[me]>=1d20[foe]", "1d20[me] >= 1d20[foe]"},
                      {"1d20>=(15[armour])", "1d20 >= (15[armour])"},
                      {"x3 let @a=1d6;@a", "3x let @a = 1d6; @a"},
                      {"3x1d6;2d6", "3x 1d6; 2d6"},
                      {"3x;1d6;2d6", "3x; 1d6; 2d6"}});
    EXPECT_EQ(planOf("3x 1d6; 2d6").program().script.repeats, 1);
    EXPECT_EQ(planOf("3x; 1d6; 2d6").program().script.repeats, 3);
}

TEST(Language, PartsStatementsAtLinesThatDoNotGoOn) {
    expectPlainForms({{"2d6\n+3 # a\nb", "2d6+3 # a b"},
                      {"4d6\r\nd20", "4d6; 1d20"},
                      {"# turn\nlet @a = 3 # bonus\nd6+@a", "let @a = 3; 1d6+@a # turn bonus"},
                      {"if coin\nthen 1\nelse 2", "if coin then 1 else 2"},
                      {"match 1d6\n{\n1: 0\n2: 1\nelse: 2\n}", "match 1d6 {1: 0, 2: 1, else: 2}"}});
}

TEST(Language, TakesBangEqualsAsAnExplosionOnlyWhereItCanBeOne) {
    expectPlainForms({{"2d6!=7", "2d6!7"},
                      {"2d6+1!=7", "2d6+1<>7"},
                      {"4d6kh3!=10", "4d6kh3<>10"},
                      {"1d6 != 1d6", "1d6 <> 1d6"},
                      {"coin!=Heads", "coin <> Heads"}});
    for (const auto& [typed, meant] :
         TextPairs{{"2d6!=7", "2d6<>7"}, {"1d4+2d6 != 7", "1d4+2d6<>7"}, {"2d6!=7+1", "2d6 <> 7+1"}}) {
        EXPECT_EQ(frontend::hintsFor(planOf(typed)).at(0).firstFix(), meant);
    }
    EXPECT_TRUE(frontend::hintsFor(planOf("2d6!5")).empty());
}

TEST(Language, NamesTheCauseAndThePlace) {
    struct Case {
        std::string typed;
        std::string place;
        std::string cause;
        Texts fixes = {};
    };
    const std::vector<Case> cases{
        {"1d20+@str", "@str", "not defined", {"let @str = 1; 1d20+@str"}},
        {"let @n = 3; @nd6", "@nd6", "not defined", {"let @n = 3; (@n)d6"}},
        {"@a = 1d6; @a", "@a", "Put let", {"let @a = 1d6; @a"}},
        {"let a = 1d6; a+a", "a", "starts with @", {"let @a = 1d6; @a+@a"}},
        {"let @a = 1d6, @a", ",", "semicolon", {"let @a = 1d6; @a"}},
        {"let @a = 1d6", "let @a = 1d6", "result is missing", {"let @a = 1d6; @a"}},
        {"let @a = 1; let @A = 2; @a", "@A", "only once"},
        {"let @a = @a+1; @a", "@a", "by itself"},
        {"(let @a = 1; @a)+@a", "@a", "end of its brackets"},
        {"die @l = {1,2}; @l", "@l", "kind of die", {"die @l = {1,2}; 1d@l"}},
        {"(1d4-2)d6", "(1d4-2)d6", "negative. Some rolls"},
        {"1d6 mod (1d2-1)", "(1d2-1)", "can be 0"},
        {"let @a = 1d6; given @a > 6; @a", "given @a > 6", "never hold"},
        {"given 7d6 = 42; 1", "given 7d6 = 42", "once in 100,000"},
        {"given 6d6 = 36; 900d6", "given 6d6 = 36", "Drawing again"},
        {"given 1000d1000000 < 5000; 1", "given 1000d1000000 < 5000", "too seldom"},
        {"let @a = 1d6; (given @a > 2; 1)", "given @a > 2", "in those brackets"},
        {"d{a,b}+1", "d{a,b}", "gives a word"},
        {"2d{a,b}", "2d{a,b}", "several words"},
        {"d{1,Skull}", "Skull", "needs a number"},
        {"coin = Edge", "Edge", "Heads, Tails"},
        {R"(if coin then "a" else 3)", "3", "mixed"},
        {"match 1d6 {1..3: 1}", "match 1d6 {1..3: 1}", "4 to 6"},
        {"match 2d6 {2-6: 1, else: 2}", "2-6", "two dots", {"match 2d6 {2..6: 1, else: 2}"}},
        {"same(2d6+1)", "2d6+1", "not a pool"},
        {"highest(2d6, 3)", "highest(2d6, 3)", "place 3 in a pool of 2"},
        {"count(5d6>=5)", ")", "after a comma", {"count(5d6,>=5)"}},
        {"max(3d6)", "max(3d6)", "two or more", {"highest(3d6)"}},
        {"2d6 = {7,11}", "{7,11}", "add their numbers", {"2d6 in {7,11}"}},
        {"1<1d6<5", "<", "chained"},
        {"savage(d8)+1", "+", "in brackets"},
        {"if coin: 2d6", ":", "then", {"if coin then 2d6"}},
        {"2d6 plus 3", "plus", "Is it", {"2d6 + 3"}},
        {"3d6 vs 2d6", "vs", "Is it", {"3d6 > 2d6"}},
        {"1d20+5 dc 15", "dc", "Is it", {"1d20+5 >= 15"}},
        {"1d20 advantge", "advantge", "Is it", {"1d20 advantage", "1d20 # advantge"}},
        {"1d20 in 2 turns", "in", "Put #", {"1d20 # in 2 turns"}},
        {"1d20 fire +3", "fire", "Put #"},
        {"10dcs>=5", "cs", "sides is missing", {"10d6cs>=5"}}};
    for (const Case& expected : cases) {
        SCOPED_TRACE(expected.typed);
        const Diagnostic error = refusedAs(expected.typed);
        EXPECT_EQ(placeOf(error, expected.typed), expected.place);
        EXPECT_NE(error.message.render().find(expected.cause), std::string::npos) << error.message.render();
        EXPECT_EQ(error.fixes, expected.fixes);
    }
}

TEST(Language, BoundsEveryKindOfNesting) {
    const auto repeated = [](const std::string& part, int times) {
        std::string text;
        while (times-- > 0) {
            text += part;
        }
        return text;
    };
    for (const std::string& text :
         {repeated("if ", 300), repeated("|", 900), repeated("d(", 400), repeated("match ", 150),
          "sum(" + repeated("1x", 400), repeated("pbta(", 190)}) {
        EXPECT_EQ(refusedAs(text).code, Diagnostic::PastLimit) << text;
    }
}

TEST(Language, LetsTheCallOfAnyGameSpanLines) {
    EXPECT_EQ(planOf("attack\n(+5)>=15"), planOf("attack(+5)>=15"));
    EXPECT_EQ(planOf("pf2\n(+5)>=15"), planOf("pf2(+5)>=15"));
}

TEST(Definitions, AreBorrowedSoThatTheRollStandsAlone) {
    const lang::Plan plan = frontend::read("2x @DAMAGE+3d@loaded+2d@weapon", {characterSheet}).plan.value();
    EXPECT_EQ(syntax::print(plan), "2x let @str = 4; let @damage = 2d6+@str; die @loaded = {1,2,6:3}; "
                                   "die @weapon = d8; @damage+3d@loaded+2d@weapon");
    EXPECT_EQ(syntax::printOwn(plan.script()), "2x @damage+3d@loaded+2d@weapon");
    EXPECT_TRUE(planOf(syntax::print(plan)) == plan);
    EXPECT_EQ(syntax::print(frontend::read("let @str = 1; @str", {characterSheet}).plan.value()),
              "let @str = 1; @str");
    EXPECT_EQ(syntax::plainName(" ＠Str "), "str");
    EXPECT_EQ(syntax::plainName("a b"), std::nullopt);
}

TEST(Draws, OfSeveralWordsAreAResultEachAndPrintAsTheyWereWritten) {
    for (const char* text : {"draw(3, {Ann,Bo,Cy})", "draw(3, {A:(1d2),B:2}) # bag"}) {
        EXPECT_EQ(syntax::print(planOf(text)), text);
        EXPECT_EQ(planOf(text).script().block.children.back().as<lang::Statement>()->times, 3);
    }
    const lang::Plan several = planOf("draw(2, {A,B}); let @bag = 1d6; @bag");
    EXPECT_TRUE(planOf(syntax::print(several)) == several);
}

TEST(Definitions, AreNamedWhenTheyAreAtFault) {
    for (const auto& [use, culprit] : TextPairs{{"@worse", "@zero"}, {"@typo", "@typo"}, {"@hen", "@egg"}}) {
        const std::string text = "1+" + use;
        const Diagnostic error = refusedAs(text, characterSheet);
        EXPECT_EQ(placeOf(error, text), use);
        EXPECT_TRUE(error.message.render().starts_with("In the definition of " + culprit))
            << error.message.render();
    }
    EXPECT_EQ(refusedAs("1d20+str", characterSheet).fixes, Texts{"1d20+@str"});
    EXPECT_EQ(refusedAs("1d20+@srt", characterSheet).fixes, Texts{"1d20+@str"});
    const std::vector<syntax::Definition> lengthy{{"a", "1[" + std::string(9995, 'a') + "]"}};
    EXPECT_EQ(refusedAs("@a", lengthy).code, Diagnostic::PastLimit);
}

TEST(Completion, OffersNamesAndKeywordsOnlyWhereTheyFit) {
    const auto offered = [](const std::string& text) {
        Texts texts;
        for (const frontend::Completion& completion :
             frontend::completionsAt(text, text.size(), {characterSheet})) {
            texts.push_back(text.substr(0, completion.replaced.begin) + completion.text);
        }
        return texts;
    };
    EXPECT_EQ(offered("let @spell = 1d6; @S"), (Texts{"let @spell = 1d6; @spell", "let @spell = 1d6; @str"}));
    EXPECT_EQ(offered("1+Co"), (Texts{"1+count(", "1+coin"}));
    EXPECT_EQ(offered("le"), Texts{"let @"});
    EXPECT_EQ(offered("if coin th"), Texts{"if coin then "});
    for (const char* text : {"", "h", "4d6kh", "4d6ro", "4d6 ma", "2d6 th", "1+le", "2d6[hi", "2d6 # hi",
                             "\"hi", "d{hi", "choice[co", "let @s", "(let @q = 1; @q)+@q", "@str", "hi "}) {
        EXPECT_EQ(offered(text), Texts{}) << text;
    }
}

/// The manual's other tables: a question with its roll and its chance, and a text with its first fix or hint.
TEST(Manual, QuestionsAndHintsGiveWhatItSays) {
    const std::regex question(R"(^\| [^`]+ \| `([^`]+)` \| (\d+)/(\d+) \|$)");
    const std::regex hint(R"(^\| `([^`]+)` \| `([^`]+)` \|$)");
    std::ifstream manual(ASTRAGAL_SOURCE_DIR "/docs/notation.md");
    int rows = 0;
    for (std::string line; std::getline(manual, line);) {
        SCOPED_TRACE(line);
        if (std::smatch match; std::regex_match(line, match, question)) {
            const lang::Plan plan = planOf(match.str(1));
            const auto chance =
                odds::chanceOfSuccess(plan.program().answers.front(), odds::oddsOf(plan, 0).value());
            EXPECT_TRUE(chance.value().numerator * std::stoi(match[3]) ==
                        chance->denominator * std::stoi(match[2]));
            ++rows;
        } else if (std::regex_match(line, match, hint)) {
            const frontend::Reading reading =
                frontend::read(match.str(1), {.typedIn = dialects::Dialect::Plain});
            EXPECT_EQ(reading.plan ? reading.hints.at(0).firstFix() : reading.plan.error().fixes.at(0),
                      match.str(2));
            ++rows;
        }
    }
    EXPECT_GT(rows, 15);
}

} // namespace
} // namespace astragal::test
