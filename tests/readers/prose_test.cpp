#include "readers/characters.h"
#include "support/contents.h"

#include <nlohmann/json.hpp>

namespace astragal::test {
namespace {

readers::Contents proseIn(std::string_view text, dialects::Dialect dialect = dialects::Dialect::Plain) {
    return readers::readProse({text, nlohmann::json(), "", {.typedIn = dialect}, {}})
        .value_or(readers::Contents{});
}

std::string expressionsIn(std::string_view prose) {
    std::string expressions;
    for (const readers::Contents::Roll& roll : proseIn(prose).rolls) {
        expressions += (expressions.empty() ? "" : "; ") + roll.expression;
    }
    return expressions;
}

TEST(Prose, GivesAFormulaWholeOrNotAtAll) {
    for (const auto& [formula, offered] :
         std::initializer_list<std::pair<const char*, const char*>>{{"2d4 × 1,000", "2d4*1000"},
                                                                    {"(1d6 + 2) × 10", "(1d6+2)*10"},
                                                                    {"1d6 — 1", "1d6-1"},
                                                                    {"10 × 1d6", "10*1d6"},
                                                                    {"2 * (1d6 + 1)", "2*(1d6+1)"},
                                                                    {"2 + 1d4", "2+1d4"},
                                                                    {"1d6 / 2", "1d6/2"},
                                                                    {"1d8+3/19–20", "1d8+3"},
                                                                    {"1d6 times 10", "1d6*10"},
                                                                    {"1d20 + 5 ≥ 15", "1d20+5>=15"},
                                                                    {"*2d6*", "2d6"},
                                                                    {"an extra +1d6", "1d6"},
                                                                    {"2d6 slashing + 1d6", "2d6; 1d6"},
                                                                    {"7 (2d6) plus 3 (1d6)", "2d6; 1d6"},
                                                                    {"1d6 — a lot —", "1d6"},
                                                                    {"1D3+{DB}", ""},
                                                                    {"{DB}+1D3", ""},
                                                                    {"1d8 + your modifier", ""},
                                                                    {"1d8 plus your level", ""},
                                                                    {"1d6 - STR", ""},
                                                                    {"level × 1d6", ""},
                                                                    {"level × (1d6 + 2)", ""},
                                                                    {"(1d6 + STR) × 10", ""},
                                                                    {"1d6 * 1.5", ""},
                                                                    {"2d6+1d4r1", ""},
                                                                    {"1d1,000", ""},
                                                                    {"ceil(1d6/2)", ""},
                                                                    {"1/1d6", ""},
                                                                    {"1d6!>4", "1d6!>4"}}) {
        EXPECT_EQ(expressionsIn(std::string("In the end you get ") + formula + " gold."), offered) << formula;
    }
}

TEST(Prose, AScriptWithAMistakeIsNone) {
    for (const char* script :
         {"let @a = 1d20; if @a >= 10 thne 2d6", "cuont(5d6, >=5)", "if 1d20>10 thne 2d6",
          "match 1d6 {1..3: 1d4, esle: 2d4}", "1d20+5 [to hit]; 2d6+ [fire damage]",
          "let @a = 1d6 # the first roll\n@a ++* 2d6", "let a = 1d6\nlet b = 2d6"}) {
        EXPECT_NE(refusalFor(script), "") << script;
    }
}

TEST(Prose, AHidingCommandHidesEveryRoll) {
    for (const std::string command :
         {"/gmroll", "/gr", " /GMR", "/blindroll", "/w gm", "／ｇｒ", "Ambush\n/gr", "S1D100"}) {
        EXPECT_EQ(expressionsIn(command + " [[1d20+5]] to hit for 2d6 damage"), "/gmroll 1d20+5; /gmroll 2d6")
            << command;
    }
    EXPECT_EQ(expressionsIn("/roll [[1d20+5]] to hit for 2d6 damage"), "1d20+5; 2d6");
}

TEST(Prose, GivesEachRollUnderItsAction) {
    const auto found = [](std::string_view prose) {
        return listed(proseIn(prose, dialects::Dialect::Roll20).rolls);
    };
    EXPECT_EQ(found("Hit Points 75 (10d8 + 30)\r\n***Tail Swipe.*** *Melee Attack Roll:* −1, reach 10 ft. "
                    "*Hit:* 2\u00a0(1d6\u00a0–\u00a01) "
                    "Slashing damage plus 3 (1d6) fire damage. Fire Breath (Recharge 5–6). DC 13, taking 24 "
                    "(7d6) fire\ndamage."),
              "hit points=10d8+30; Tail Swipe: to hit=1d20-1; Tail Swipe: Slashing damage=1d6-1; "
              "Tail Swipe: fire damage=1d6; Fire Breath: fire damage=7d6");
    EXPECT_EQ(found("물기. 근접 무기 공격: 명중 +4, 간격 5ft. 명중시: 7(2d4+2)점의 관통 피해."),
              "물기: to hit=1d20+4; 물기: 관통 피해=2d4+2");
    EXPECT_EQ(found("I swing for [[1d20cs>19+5[STR]]], then 2d4 x 10 gold and 1d6 - 5 ft. of rope"),
              "=1d20+5[STR]; =2d4*10; =1d6");
    EXPECT_EQ(found("+4 to hit"), "to hit=1d20+4");
    EXPECT_EQ(found("R2D2 and d6s"), "");
    EXPECT_EQ(found("4d6r1"), "");
}

TEST(Prose, SaysWhatItLeftOut) {
    const readers::Contents contents =
        contentsIn(characterFile("prose.txt") + "Heal. It regains 1d8 + your level.");
    EXPECT_EQ(listed(contents.rolls),
              "Strongbox=2d4*1000; Purse=(1d6+2)*10; Nip: to hit=1d20+2; Nip: piercing damage=1d6-1");
    EXPECT_TRUE(mentions(reasonFor(contents, "Heal: 1d8 + your"), "Part of this formula"));
}

TEST(Prose, ThatStartsWithDiceIsNoPalette) {
    EXPECT_EQ(listed(contentsIn("2d4 × 1,000 gold lie here.\n1d6 + 2 guards watch it.").rolls),
              "2d4*1000=2d4*1000; 1d6+2=1d6+2");
}

} // namespace
} // namespace astragal::test
