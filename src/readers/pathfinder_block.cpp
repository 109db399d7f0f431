// The stat blocks of Pathfinder's second edition.

#include "readers/notation.h"
#include "readers/pathfinder_damage.h"
#include "readers/stat_blocks.h"
#include "syntax/lex/whole_number.h"

namespace astragal::readers {
namespace {

/// The picture of its actions, as sites and PDFs copy it.
constexpr const char* actionGlyph =
    R"((?:\[[\w -]{1,20}\]|(?i:(?:single|one|two|three|free)[ -]actions?|reaction)\b|[\p{So}\p{Sm}\p{Co}](?<![+<=>])))";

/// Puts each entry on one line. An entry starts with a capital, outside brackets.
std::string withEntriesJoined(std::string_view block) {
    static const Pattern lineBreak(
        R"((?:(?<=[,;+-]|\bplus|\band|\bor|\bDamage|\bMelee|\bRanged)\n++(?!Melee|Ranged)|\n(?=[^\p{Lu}\n]|Damage\b|Effect\b)))");
    return lineBreak.replace(block, " ");
}

void addPathfinderChecks(std::string_view block, Contents& contents) {
    static const std::array checks{
        std::pair{"Perception", Pattern(R"(\bPerception:?\s(?<number>[-+]\d++))")},
        std::pair{"Fortitude", Pattern(R"(\bFort(?:itude)?:?\s(?<number>[-+]\d++))")},
        std::pair{"Reflex", Pattern(R"(\bRef(?:lex)?:?\s(?<number>[-+]\d++))")},
        std::pair{"Will", Pattern(R"(\bWill:?\s(?<number>[-+]\d++))")}};
    static const Pattern armour(R"(\bAC:?\s(?<number>\d++))");
    static const Pattern health(R"(\bHP:?\s(?<number>\d++))");
    for (const auto& [name, label] : checks) {
        if (const std::optional<int> bonus = numberAfter(label, block)) {
            contents.rolls.push_back({name, d20Plus(*bonus)});
        }
    }
    addListedSkills(block, contents);
    if (const std::optional<int> armourClass = numberAfter(armour, block)) {
        contents.combatant = {numberAfter(checks.front().second, block).value_or(0),
                              numberAfter(health, block).value_or(0), *armourClass};
    }
}

Contents readPathfinderBlock(std::string_view block, const Source& source) {
    static const std::string word = R"(\p{Lu}[\p{L}'’-]*+)";
    // Its name ends at its actions or traits, or before the first word of a sentence.
    static const Pattern heading(
        R"((?m)(?|(?:^|(?<= ))(?<heading>Melee|Ranged)(?=:? [^\n.]{1,80}? [-+]\d)|^(?<heading>)" + word +
        "(?: (?:of |the |and )*+" + word + R"(){0,4}?)(?= (?:[(\d]|)" + actionGlyph + "|DC |" + word +
        R"((?: (?!of |the \p{Lu})\p{Ll}|,)|(?:Trigger|Frequency|Requirements?) ))))");
    static const Pattern strike(
        std::string(R"(\A:?(?: ?)") + actionGlyph + R"(| [1aA](?= ))*+ ?)" +
        R"((?<name>(?:\+\d )?[^\n]{1,80}?) (?<bonus>[-+]\d{1,6}+)(?: ?(?:\[[^\]]*+\]|\([^()]*+\)|/ ?[-+]\d++))*+)"
        R"([,;]? ?(?:Damage:? (?<damage>(?:vs\.|[^\n;.])*+))?)");
    static const Pattern spellAttack(R"(\A[^\n]{0,40}?\battack (?<number>[-+]\d++))");
    static const Pattern traitDie(R"((?i)\b(?:deadly|fatal(?: aim)?|two-hand(?:ed)?|jousting)[ -]\d?d\d++)");
    Contents contents{.kind = Text::tr("A Pathfinder 2e stat block"), .game = "pathfinder"};
    addPathfinderChecks(block, contents);
    const std::string entries = traitDie.replace(withEntriesJoined(block), "");
    for (Passage entry : passagesIn(entries, heading)) {
        const bool isStrike = entry.heading == "Melee" || entry.heading == "Ranged";
        const Pattern::Match found = strike.search(isStrike ? entry.text : "");
        if (found) {
            entry = {std::string(found["name"]), found.after()};
            addStrike(entry.heading, syntax::parseWholeNumber(found["bonus"]).value_or(0), found["damage"],
                      contents);
        } else if (const std::optional<int> bonus = numberAfter(spellAttack, entry.text)) {
            contents.rolls.push_back({entry.heading + ": attack", d20Plus(*bonus)});
        }
        addRollsOf(entry, source, contents);
    }
    return contents;
}

} // namespace

const StatBlockLayout& pathfinderLayout() {
    // The first edition's "AC 15, touch 12" has other rules.
    static const StatBlockLayout layout{
        Pattern(R"(\bAC:?\s\d++(?=(?:(?!touch|AC )[\s\S]){0,160}?\bFort(?:itude)?:?\s[-+]\d))"),
        Pattern(R"((?m)^(?<name>[^\n]{1,80}?)\s*+(?:CREATURE|Creature|HAZARD|Hazard) -?\d++$)"),
        Pattern(R"((?m)^(?:Melee|Ranged) [^\n.:]{1,80}? [-+]\d++[^.:;]{0,160}?\bDamage \d)"),
        readPathfinderBlock};
    return layout;
}

} // namespace astragal::readers
