#include "readers/button.h"
#include "readers/read.h"

#include <gtest/gtest.h>

namespace astragal::test {
namespace {

using ButtonList = std::vector<std::string>;

ButtonList buttonsFoundIn(std::string_view text) {
    const readers::Contents contents = readers::read(text, {}).value();
    ButtonList found;
    for (const readers::Contents::Roll& roll : contents.rolls) {
        found.push_back(roll.name + " = " + roll.expression);
    }
    for (const readers::Contents::LeftOut& each : contents.leftOut) {
        found.push_back("not " + each.what);
    }
    return found;
}

TEST(ButtonReader, NamesEachButton) {
    EXPECT_EQ(buttonsFoundIn("&{template:default} {{name=Axe}} {{hit=[[1d20+5]]}} {{damage=[[1d8]]}}\r\n\r\n"
                             "/w gm &{template:simple} {{rname=[관찰력](~abc|x)}} {{r1=[[1d100]]}}\r\n\r\n"
                             "&{template:default} {{r=[[1d20]]}} {{loot=[[1t[loot]]]}}"),
              (ButtonList{"Axe = 1d20+5 [hit]; 1d8 [damage]", "관찰력 = /gmroll 1d100",
                          "not &{template:default} {{r=[[1d20]]}} {{loot=[[1t[loot]]]}}"}));
    EXPECT_EQ(buttonsFoundIn("Stealth: [[1d20+7]]"), ButtonList{"Stealth = 1d20+7"});
    EXPECT_EQ(buttonsFoundIn("?{Attack|\nMelee,/roll 1d20+3 |\nRanged,/roll 1d20+2 |\nMagic,/roll 1d20+1 }"),
              ButtonList{"1d20+3 = 1d20+3"});
}

TEST(ButtonReader, KeepsTheMacroOnlyIfItAsks) {
    const std::string asking = "&{template:default} {{name=Fireball}} {{fire=[[?{Dice|8}d6]]}}";
    const readers::Contents::Roll roll = readers::readButtons(asking, {}).value().rolls.at(0);
    EXPECT_EQ(roll.expression, "8d6");
    EXPECT_EQ(roll.macro, asking);
    EXPECT_EQ(readers::readButtons("/em hits for [[8d6]]", {}).value().rolls.at(0).macro, "");
}

TEST(ButtonReader, NamesEachEnricherByItsLabelOrTheWordsBeforeIt) {
    EXPECT_EQ(
        buttonsFoundIn("<p>It bites. The jaws deal @Damage[(2d8+5)[piercing]] damage.</p>"
                       "<p><strong>Breath</strong> @Damage[6d6[fire]] (@Check[reflex|dc:20]), and then again "
                       "in [[/br 1d4]]{Recharge}.</p>"),
        (ButtonList{"The jaws deal = (2d8+5)[piercing]", "Breath = 6d6[fire]", "Recharge = /gmroll 1d4",
                    "not @Check[reflex|dc:20]"}));
    EXPECT_EQ(buttonsFoundIn("/w gm [[/r 1d4]]{Trap}"), ButtonList{"Trap = /gmroll 1d4"});
}

TEST(ButtonReader, LeavesOtherTextsAlone) {
    for (const char* text :
         {"", "2d6+3", "See [[Goblin]] for 2d6 gold", "CC<=60 관찰력", "Hit: [[1d20]], then 2d6 fire"}) {
        EXPECT_FALSE(readers::readButtons(text, {})) << text;
    }
}

} // namespace
} // namespace astragal::test
