#include "support/contents.h"

#include <nlohmann/json.hpp>

namespace astragal::test {
namespace {

readers::Contents fighterWith(const char* weapon) {
    nlohmann::json json = nlohmann::json::parse(characterFile("pathbuilder.json"));
    json["build"]["weapons"][0].merge_patch(nlohmann::json::parse(weapon));
    return contentsIn(json.dump());
}

TEST(Pathbuilder, WorksOutEachCheck) {
    const readers::Contents contents = fighterWith("{}");
    expectRolls(contents, {{"Longsword: to hit", "1d20+13"},
                           {"Longsword: damage", "2d8+4"},
                           {"Athletics", "1d20+13"},
                           {"Stealth", "1d20+2"},
                           {"Sailing Lore", "1d20+7"},
                           {"Will", "1d20+9"},
                           {"Piloting", ""}});
    EXPECT_TRUE(contents.attacks.at(0).doublesAll);
    EXPECT_EQ(contents.values.at(0).most, 56);
    EXPECT_EQ(contents.combatant.value_or(readers::Contents::Combatant{}).initiative, 9);
}

TEST(Pathbuilder, RoundsALowScoreDownAndGivesSpellAttacks) {
    nlohmann::json json = nlohmann::json::parse(characterFile("pathbuilder.json"));
    json["build"]["abilities"]["cha"] = 9;
    json["build"]["spellCasters"].push_back({{"name", "Cleric"}, {"ability", "wis"}, {"proficiency", 2}});
    expectRolls(contentsIn(json.dump()), {{"Deception", "1d20-1"}, {"Spell Attack (Cleric)", "1d20+7"}});
}

TEST(Pathbuilder, AddsRunesAndExtraDamage) {
    expectRolls(fighterWith(R"({"str": "majorStriking", "damageBonus": -1,
                                "extraDamage": ["1d6 Fire", "+2 precision", "1d4 persistent bleed"]})"),
                {{"Longsword: damage", "4d8-1+1d6+2"}, {"Longsword: persistent bleed", "1d4"}});
}

TEST(Pathbuilder, LeavesOutAWeaponThatItCannotWorkOut) {
    for (const auto& [weapon, reason] : {std::pair{R"({"attack": null, "damageBonus": null})", "too old"},
                                         {R"({"str": "mythicStriking"})", "not known"},
                                         {R"({"extraDamage": ["1d6 x level"]})", "Part of this formula"}}) {
        const readers::Contents contents = fighterWith(weapon);
        EXPECT_TRUE(contents.attacks.empty()) << weapon;
        EXPECT_TRUE(mentions(reasonFor(contents, "Longsword"), reason));
    }
}

} // namespace
} // namespace astragal::test
