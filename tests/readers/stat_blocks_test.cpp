#include "support/contents.h"

namespace astragal::test {
namespace {

readers::Contents blockIn(const std::string& file) {
    return contentsIn(characterFile(file));
}

/// "Name: hit points, armour class, initiative".
std::string inAFight(const readers::Contents& contents) {
    const auto [initiative, hitPoints, armour] = contents.combatant.value_or(readers::Contents::Combatant{});
    return (std::ostringstream() << contents.name << ": " << hitPoints << ", " << armour << ", "
                                 << initiative)
        .str();
}

TEST(DndBlock, ReadsTheLayoutOf2014FromAPdf) {
    const readers::Contents contents = blockIn("dnd-2014.txt");
    EXPECT_EQ(inAFight(contents), "Marsh Raider: 27, 15, 2");
    expectRolls(contents, {{"Warhammer: to hit", "1d20+5"},
                           {"Warhammer: damage", "1d8+3+1d6"},
                           {"Warhammer: if used with two hands to make a melee attack", "1d10+3+1d6"},
                           {"Javelin: at range", "1d6+2"},
                           {"Sting: damage", "1"},
                           {"Sting: poison damage", "3d6"},
                           {"Web: to hit", "1d20+5"},
                           {"+1 Mace: damage", "1d6+1+1d4"},
                           {"Maul: to hit", ""},
                           {"Sneak Attack: damage", "2d6"},
                           {"hit points", "6d6+6"},
                           {"Dexterity save", "1d20+4"},
                           {"Strength save", "1d20-1"},
                           {"Dexterity", "1d20+2"},
                           {"Sleight of Hand", "1d20+4"},
                           {"Perception", "1d20+1"}});
    EXPECT_EQ(contents.attacks.at(0).damage.at(1).type, "fire");
    EXPECT_FALSE(contents.attacks.at(0).doublesAll);
    EXPECT_TRUE(mentions(reasonFor(contents, "Maul"), "Part of this formula"));
}

TEST(DndBlock, ReadsTheLayoutOf2024) {
    const readers::Contents contents = blockIn("dnd-2024.txt");
    EXPECT_EQ(inAFight(contents), "Cinder Drake: 178, 18, 4");
    expectRolls(contents, {{"Rend: to hit", "1d20+10"},
                           {"Rend: damage", "2d6+6+1d6"},
                           {"Scimitar: damage", "1d6+2"},
                           {"Scimitar: Slashing if the attack roll had Advantage", "1d4"},
                           {"Fire Breath: Fire damage", "16d6"},
                           {"Dexterity save", "1d20+4"},
                           {"Dexterity", "1d20"}});
}

TEST(DndBlock, AHitHasOnlyWhatEveryHitDeals) {
    expectRolls(
        contentsIn(characterFile("dnd-hits.txt") +
                   "Chill. Melee Attack Roll: +3. Hit: 3 (1d6) Cold damage and 1 level of exhaustion."),
        {{"Spear: damage", "1d6+2+2d6"},
         {"Bite: damage", "2d8+3+1d6"},
         {"Bite: if the swarm is Bloodied", "1d8+3+1d6"},
         {"Gore: damage", "1d6+1"},
         {"Staff: damage", "1d6"},
         {"Touch: damage", "2d8+1d6"},
         {"Claws: damage", "1d8+3+1d6"},
         {"Rock: damage", "1d8+3"},
         {"Hook: while enlarged", "2d6+3+1d4"},
         {"Chill: damage", "1d6"}});
}

TEST(DndBlock, ReadsAWebPageAndKorean) {
    EXPECT_EQ(inAFight(blockIn("dnd-beyond.txt")), "Reed Wolf: 11, 13, 2");
    expectRolls(blockIn("dnd-beyond.txt"), {{"Bite: damage", "2d4+2"}, {"Intelligence", "1d20-4"}});
    EXPECT_EQ(inAFight(blockIn("dnd-korean.txt")), "늪지 늑대: 11, 13, 2");
    expectRolls(blockIn("dnd-korean.txt"), {{"물기: damage", "2d4+2+1d6"},
                                            {"창: to hit", "1d20+3"},
                                            {"냉기 숨결: 냉기 피해", "4d8"},
                                            {"민첩 내성", "1d20+4"},
                                            {"은신", "1d20+4"}});
}

TEST(PathfinderBlock, GivesStrikesAndChecks) {
    const readers::Contents contents = blockIn("pathfinder.txt");
    EXPECT_EQ(inAFight(contents), "BOG STALKER: 44, 19, 9");
    EXPECT_EQ(listed(readers::plainRollsOf(contents, {})),
              "jaws: to hit=1d20+12; jaws: damage=1d10+6; tail: to hit=1d20+10; tail: damage=1d6+4; "
              "Perception=1d20+9; Fortitude=1d20+9; Reflex=1d20+10; Will=1d20+6; Athletics=1d20+10; "
              "Stealth=1d20+11");
    expectRolls(blockIn("pathfinder-wrapped.txt"), {{"jaws: damage", "2d8+6+1d6"},
                                                    {"jaws: persistent fire", "1d4"},
                                                    {"claw: damage", "2d6+6"},
                                                    {"+1 composite longbow: to hit", "1d20+13"},
                                                    {"horn: damage", "1d8+4+1"},
                                                    {"horn: vs. undead", "2d6"},
                                                    {"Volcano Lore", "1d20+7"},
                                                    {"Stealth", "1d20+11"},
                                                    {"Primal Innate Spells: attack", "1d20+13"},
                                                    {"Breath Weapon: fire damage", "6d6"}});
}

TEST(CthulhuBlock, GivesSkillsDamageAndCounters) {
    const readers::Contents contents = blockIn("cthulhu.txt");
    EXPECT_EQ(contents.name, "Dock Hand A");
    expectRolls(contents, {{"Brawl", "cc<=55"},
                           {"Brawl: damage", "1d3+1d4"},
                           {"Dodge", "cc<=22"},
                           {"Pilot (Boat)", "cc<=45"},
                           {"POW", "cc<=55"}});
    EXPECT_TRUE(mentions(listed(contents.rolls), "SAN=cc<=@SAN"));
    const readers::Contents wrapped = blockIn("cthulhu-wrapped.txt");
    expectRolls(wrapped, {{"Fighting (Brawl): club", "1d8+1d4"},
                          {".38 Revolver: damage", "1d10"},
                          {"12-g Shotgun (2B): damage (3)", "1d6"},
                          {"Thrown rock: damage", "1d4+1d4/2"},
                          {"Bite: damage", ""},
                          {"Art/Craft (Knots, Nets)", "cc<=40"},
                          {"Spot Hidden", "cc<=55"},
                          {"Language (Own)", "cc<=45"},
                          {"Sanity Loss on a failure", "1d6"}});
    EXPECT_EQ(wrapped.leftOut.size(), 1);
    expectRolls(
        blockIn("cthulhu-korean.txt"),
        {{"근접전(격투): 피해", "1d3+1d4"}, {"관찰력", "cc<=45"}, {"정신력", "cc<=55"}, {"운", "cc<=40"}});
    expectRolls(blockIn("cthulhu-sixth.txt"), {{"Listen", "ccb<=40"}, {"POW", "ccb<=9*5"}});
}

TEST(StatBlocks, SomeLinesOfOneAreEnough) {
    expectRolls(
        contentsIn("Melee [one-action] jaws +12 [+7/+2] (deadly d10), Damage 1d10+6 piercing plus 1d6 fire"),
        {{"jaws: to hit", "1d20+12"}, {"jaws: damage", "1d10+6+1d6"}});
    const readers::Contents brawl = contentsIn("Brawl 55% (27/11), damage 1D3+DB");
    EXPECT_EQ(listed(brawl.rolls), "Brawl=cc<=55");
    EXPECT_TRUE(mentions(reasonFor(brawl, "Brawl"), "no damage bonus"));
}

TEST(StatBlocks, ATableBesideOneIsKept) {
    const readers::Contents contents =
        contentsIn(characterFile("dnd-beyond.txt") +
                   "\n## Lair\n\n| d4 | Find |\n|---|---|\n| 1-3 | 1d6 bones |\n| 4 | A ring |");
    EXPECT_EQ(contents.rolls.size(), blockIn("dnd-beyond.txt").rolls.size());
    ASSERT_EQ(contents.tables.size(), 1);
    EXPECT_EQ(contents.tables[0].name, "Lair");
}

TEST(StatBlocks, SeveralAreNeverMerged) {
    const readers::Contents two = blockIn("dnd-homebrewery.md");
    expectRolls(two, {{"Gate Warden: Halberd: damage", "1d10+3"},
                      {"Gate Warden: Athletics", "1d20+5"},
                      {"Moss Imp: Thorn jab: damage", "1d4+2"},
                      {"Moss Imp: Constitution save", "1d20+1"}});
    EXPECT_FALSE(two.combatant);
    expectRolls(contentsIn(characterFile("cthulhu.txt") + "\n" + characterFile("cthulhu-sixth.txt") + "\n" +
                           characterFile("pathfinder.txt")),
                {{"Dock Hand A: Brawl: damage", "1d3+1d4"},
                 {"Old Sexton: Spade: damage", "1d6+0"},
                 {"BOG STALKER: jaws: to hit", "1d20+12"}});
    for (const char* unclear :
         {"AC 12\nHP 5\nIt bites.\nAC 13\nHP 7", "Cultists\nSTR 60 70\nCON 50 55\nPOW 40 45"}) {
        EXPECT_TRUE(mentions(refusalFor(unclear), "several stat blocks"));
    }
}

} // namespace
} // namespace astragal::test
