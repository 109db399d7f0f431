#include "readers/characters.h"
#include "readers/checked.h"
#include "readers/json_fields.h"
#include "readers/letters.h"
#include "readers/limits.h"
#include "readers/notation.h"
#include "readers/pathfinder_damage.h"
#include "syntax/lex/whole_number.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace astragal::readers {
namespace {

struct PathfinderCheck {
    const char* name;
    const char* ability;
};

constexpr auto pathfinderChecks = std::to_array<PathfinderCheck>(
    {{"Perception", "wis"}, {"Fortitude", "con"}, {"Reflex", "dex"},       {"Will", "wis"},
     {"Acrobatics", "dex"}, {"Arcana", "int"},    {"Athletics", "str"},    {"Crafting", "int"},
     {"Deception", "cha"},  {"Diplomacy", "cha"}, {"Intimidation", "cha"}, {"Medicine", "wis"},
     {"Nature", "wis"},     {"Occultism", "int"}, {"Performance", "cha"},  {"Religion", "wis"},
     {"Society", "int"},    {"Stealth", "dex"},   {"Survival", "wis"},     {"Thievery", "dex"}});
/// Every export has these, which only Starfinder's characters train.
constexpr auto starfinderChecks = std::to_array<PathfinderCheck>({{"Computers", "int"}, {"Piloting", "dex"}});

/// The `build` of an export.
class PathbuilderBuild {
public:
    using Json = nlohmann::json;
    using Total = lang::Total;

    explicit PathbuilderBuild(const Json& build) : build_(build), level_(numberAt(build, "level")) {}

    Contents read() && {
        checkNumberOfRolls(fieldOf(build_, "weapons").size() + fieldOf(build_, "lores").size() +
                           fieldOf(build_, "spellCasters").size());
        contents_.name = textOfField(fieldOf(build_, "name"));
        for (const Json& weapon : fieldOf(build_, "weapons")) {
            addWeapon(weapon);
        }
        addChecks();
        addSpellAttacks();
        const int health = hitPoints();
        if (health > 0) {
            contents_.values.push_back({"HP", std::to_string(health), health});
        }
        contents_.combatant = {bonusOf("Perception", "wis", rankOf("Perception")), health,
                               static_cast<int>(numberOr0(fieldOf(build_, "acTotal"), "acTotal"))};
        return std::move(contents_);
    }

private:
    static Total numberOf(const Json& field, const std::string& name) {
        constexpr lang::Bounds plausible{-10'000, 10'000};
        const std::optional<Total> number = syntax::parseWholeNumber(textOfField(field));
        if (!number || !plausible.contains(*number)) {
            throw Text::tr("In this JSON, “{0}” lacks a likely number.").with(shortLine(name));
        }
        return *number;
    }

    static Total numberAt(const Json& object, const std::string& key) {
        return numberOf(fieldOf(object, key), key);
    }

    static Total numberOr0(const Json& object, const std::string& key) {
        return fieldOf(object, key).is_null() ? 0 : numberAt(object, key);
    }

    Total modifierOf(const std::string& ability) const {
        return (numberAt(build_.at("abilities"), ability) / 2) - 5;
    }

    Total rankOf(const std::string& name) const {
        return numberOr0(build_.at("proficiencies"), boost::to_lower_copy(name, std::locale::classic()));
    }

    Total bonusOf(const std::string& name, const std::string& ability, Total rank) const {
        Total bonus = modifierOf(ability) + rank + (rank > 0 ? level_ : 0);
        for (const Json& each : fieldOf(fieldOf(build_, "mods"), name)) {
            bonus += numberOf(each, name);
        }
        return bonus;
    }

    void addCheck(const std::string& name, const std::string& ability, Total rank) {
        contents_.rolls.push_back({name, d20Plus(bonusOf(name, ability, rank))});
    }

    void addChecks() {
        for (const auto& [name, ability] : pathfinderChecks) {
            addCheck(name, ability, rankOf(name));
        }
        for (const auto& [name, ability] : starfinderChecks) {
            if (rankOf(name) > 0) {
                addCheck(name, ability, rankOf(name));
            }
        }
        for (const Json& lore : fieldOf(build_, "lores")) {
            const std::string topic = textOfField(lore.at(0));
            if (!topic.empty() && topic != "None selected") {
                addCheck(topic.ends_with("Lore") ? topic : topic + " Lore", "int",
                         numberOf(lore.at(1), topic));
            }
        }
    }

    void addSpellAttacks() {
        for (const Json& caster : fieldOf(build_, "spellCasters")) {
            const std::string name = textOfField(fieldOf(caster, "name"));
            if (const Total rank = numberOr0(caster, "proficiency"); rank > 0) {
                contents_.rolls.push_back(
                    {fmt::format("Spell Attack ({})", name),
                     d20Plus(bonusOf("Spell Attack", textOfField(caster.at("ability")), rank))});
            }
        }
    }

    void addWeapon(const Json& weapon) {
        static const std::map<std::string, int> diceByRune{
            {"", 1}, {"striking", 2}, {"greaterStriking", 3}, {"majorStriking", 4}};
        static const std::map<std::string, std::string> types{
            {"B", "bludgeoning"}, {"P", "piercing"}, {"S", "slashing"}};
        const std::string name = textOfField(fieldOf(weapon, "name"));
        const std::string rune = textOfField(fieldOf(weapon, "str"));
        // To work them out takes the weapon's traits, which no export has.
        if (fieldOf(weapon, "attack").is_null() || fieldOf(weapon, "damageBonus").is_null()) {
            contents_.leftOut.push_back(
                {name, Text::tr("This export is too old to have the weapon’s bonuses. Export it again.")});
            return;
        }
        if (!diceByRune.contains(rune)) {
            contents_.leftOut.push_back(
                {name, Text::tr("The rune “{0}” is not known.").with(shortLine(rune))});
            return;
        }
        const Total bonus = numberAt(weapon, "damageBonus");
        const auto type = types.find(textOfField(fieldOf(weapon, "damageType")));
        std::string damage = fmt::format("{}{}{} {}", diceByRune.at(rune), textOfField(weapon.at("die")),
                                         bonus == 0 ? "" : fmt::format("{:+}", bonus),
                                         type == types.end() ? "" : type->second);
        for (const Json& extra : fieldOf(weapon, "extraDamage")) {
            damage += " plus " + textOfField(extra);
        }
        addStrike(name, numberAt(weapon, "attack"), damage, contents_);
    }

    int hitPoints() const {
        const Json& parts = fieldOf(build_, "attributes");
        const Total perLevel =
            numberOr0(parts, "classhp") + numberOr0(parts, "bonushpPerLevel") + modifierOf("con");
        const Total all = numberOr0(parts, "ancestryhp") + numberOr0(parts, "bonushp") + (level_ * perLevel);
        return parts.contains("classhp") && all > 0 && all <= limits::counter ? static_cast<int>(all) : 0;
    }

    const Json& build_;
    Total level_;
    Contents contents_{.kind = Text::tr("A Pathbuilder 2e character"), .game = "pathfinder"};
};

} // namespace

MaybeContents readPathbuilder(const Source& source) {
    const nlohmann::json& build = source.json.contains("build") ? source.json["build"] : source.json;
    if (!build.contains("abilities") || !build.contains("proficiencies")) {
        return std::nullopt;
    }
    return PathbuilderBuild(build).read();
}

} // namespace astragal::readers
