// The stat blocks of D&D's fifth edition, as laid out in 2014 and in 2024.

#include "readers/dnd_attack.h"
#include "readers/notation.h"
#include "readers/stat_blocks.h"
#include "syntax/lex/folded_chars.h"
#include "syntax/lex/whole_number.h"

#include <fmt/format.h>

namespace astragal::readers {
namespace {

constexpr const char* dndArmour = R"((?:(?i:armou?r class)|AC|방어도|방어 등급|아머 클래스):?\s)";
constexpr const char* dndHealth = R"((?:(?i:hit points)|HP|히트 ?포인트|생명력|체력):?\s)";

struct DndAbility {
    const char* name;
    const char* korean;
    const char* pattern;
};

constexpr auto dndAbilities = std::to_array<DndAbility>({{"Strength", "근력", "str(?:ength)?|근력"},
                                                         {"Dexterity", "민첩", "dex(?:terity)?|민첩성?"},
                                                         {"Constitution", "건강", "con(?:stitution)?|건강"},
                                                         {"Intelligence", "지능", "int(?:elligence)?|지능"},
                                                         {"Wisdom", "지혜", "wis(?:dom)?|지혜"},
                                                         {"Charisma", "매력", "cha(?:risma)?|매력"}});

/// What finds one ability's numbers.
struct AbilityPatterns {
    Pattern score; ///< "STR 8 (-1)", or with its save, "Str 8 -1 -1".
    Pattern save;  ///< In the list of saving throws.
};

const AbilityPatterns& patternsOfAbility(std::size_t index) {
    static const std::vector<AbilityPatterns> all = [] {
        std::vector<AbilityPatterns> patterns;
        for (const DndAbility& ability : dndAbilities) {
            const std::string name = fmt::format(R"((?i)(?<!\p{{L}})(?:{}):?\s*+)", ability.pattern);
            patterns.push_back(
                {Pattern(
                     name +
                     R"((?<score>\d\d?+)\b(?:\s*+\(?(?<modifier>[-+] ?\d\d?+|0)\)?(?:\s*+(?<save>[-+]\d\d?+|0))?)?)"),
                 Pattern(name + R"((?<number>[-+] ?\d++))")});
        }
        return patterns;
    }();
    return all.at(index);
}

struct AbilityBonuses {
    lang::Total check = 0;
    lang::Total save = 0;
};

AbilityBonuses bonusesIn(const Pattern::Match& found) {
    const auto number = [&found](const char* group) {
        return syntax::parseWholeNumber(compactSum(found[group]));
    };
    const lang::Total check = number("modifier").value_or((number("score").value_or(0) / 2) - 5);
    return {check, number("save").value_or(check)};
}

/// All six, or none.
std::vector<AbilityBonuses> abilitiesIn(std::string_view block) {
    static const Pattern names(R"((?i)(?<!\p{L})(?:str|근력)(?:\w*+\s++){5}(?:cha|매력)\w*+)");
    static const Pattern score(R"(\G\s*+(?<score>\d\d?+)\b(?: ?\((?<modifier>[-+]? ?\d\d?+)\))?(?<save>))");
    std::vector<AbilityBonuses> bonuses;
    // The names stand in a row above the scores, or else each before its own.
    if (const Pattern::Match row = names.search(block); row && !syntax::hasDigit(row.whole())) {
        std::ranges::transform(score.all(row.after()), std::back_inserter(bonuses), bonusesIn);
    } else {
        for (std::size_t i = 0; i < dndAbilities.size(); ++i) {
            if (const Pattern::Match found = patternsOfAbility(i).score.search(block)) {
                bonuses.push_back(bonusesIn(found));
            }
        }
    }
    return bonuses.size() == dndAbilities.size() ? bonuses : std::vector<AbilityBonuses>();
}

/// Adds ability checks and saves, and gives the modifier of Dexterity.
lang::Total addAbilities(std::string_view block, Contents& contents) {
    static const Pattern korean("근력");
    static const Pattern saveList(
        R"((?:Saving [Tt]hrows|SAVING THROWS|Saves|내성(?: ?굴림)?):?(?<list>(?:[,;]?\s\p{L}++\s?[-+] ?\d++)++))");
    const bool isKorean = static_cast<bool>(korean.search(block));
    const std::vector<AbilityBonuses> abilities = abilitiesIn(block);
    const std::string_view saves = saveList.search(block)["list"];
    std::vector<Contents::Roll> checks;
    for (std::size_t i = 0; i < dndAbilities.size(); ++i) {
        const std::string name = isKorean ? dndAbilities.at(i).korean : dndAbilities.at(i).name;
        const std::optional<int> listed = numberAfter(patternsOfAbility(i).save, saves);
        if (listed || !abilities.empty()) {
            contents.rolls.push_back(
                {name + (isKorean ? " 내성" : " save"), d20Plus(listed ? *listed : abilities[i].save)});
        }
        if (!abilities.empty()) {
            checks.push_back({name, d20Plus(abilities[i].check)});
        }
    }
    contents.rolls.insert(contents.rolls.end(), checks.begin(), checks.end());
    return abilities.empty() ? 0 : abilities[1].check;
}

/// A PDF breaks sentences anywhere, and "Cone." at the start of a line would pass for a heading.
std::string withSentencesJoined(std::string_view block) {
    static const Pattern lineBreak(R"((?<=[^\n]{24}[\p{Ll},])\n(?![^\n.:]{1,80}[.:] (?:Melee|Ranged)|\n))");
    static const Pattern section(
        R"((?mi)^(?:traits|(?:bonus |legendary |lair |re)?actions|특성|(?:추가 |전설적? )?행동|반응(?: ?행동)?)$)"
        R"(|\bActions (?=[^.\n]{1,60}\. (?:Melee|Ranged)))");
    static const Pattern hyphen(R"((?<=\p{Ll})-\n(?=\p{Ll}))");
    return lineBreak.replace(section.replace(hyphen.replace(block, ""), "\n\n"), " ");
}

Contents readDndBlock(std::string_view block, const Source& source) {
    static const Pattern armour(std::string(R"(\b)") + dndArmour + R"((?<number>\d++)(?! ?\+))");
    static const Pattern health(std::string(R"(\b)") + dndHealth +
                                R"((?<number>\d[\d,]*+(?<!,)|\d++)(?! ?\+|d))");
    static const Pattern initiative(R"((?:(?i:initiative)|우선권|선제권|이니셔티브):?\s(?<number>[-+]\d++))");
    // Before an attack, anything short is a name: "+1 Mace.", "Tail attack:".
    static const Pattern heading(
        R"((?|(?m:^|(?<=\.) )(?<heading>[^\n.:()]{1,60}?)(?: \([^()]{1,90}\))?[.:])"
        R"((?=\s(?:(?:Melee|Ranged)\s(?:or|Weapon|Spell|Attack)|(?:근접|근거리|원거리|장거리) ))|)" +
        headingPattern() + ")");
    Contents contents{.kind = Text::tr("A D&D 5e stat block"), .game = "DungeonsAndDragons5"};
    const std::string prose = withSentencesJoined(block);
    for (const Passage& passage : passagesIn(prose, heading)) {
        addDndAction(passage, source, contents);
    }
    const lang::Total dexterity = addAbilities(block, contents);
    addListedSkills(block, contents);
    contents.combatant = {numberAfter(initiative, block).value_or(dexterity),
                          numberAfter(health, block).value_or(0), numberAfter(armour, block).value_or(0)};
    return contents;
}

} // namespace

const StatBlockLayout& dndLayout() {
    static const StatBlockLayout layout{
        Pattern(std::string(R"((?m)(?:^|(?<=[\p{Ll})] )(?=Armor)))") + dndArmour +
                R"(\d++(?=(?:(?!Fort)[\s\S]){0,160}?\b)" + dndHealth + R"(\d))"),
        // The line above that of its size, or else the last line.
        Pattern(
            R"((?m)^(?<name>[^\n]{1,80}?)(?<![.:])(?:\n++Legacy\b.*+(?:\n.*+){0,2}?)?)"
            R"((?:\s++(?:Tiny|Small|Medium|Large|Huge|Gargantuan|초?[소중대]형|거대형?) [^\n]*+)?\s*+\z)"),
        std::nullopt, readDndBlock};
    return layout;
}

} // namespace astragal::readers
