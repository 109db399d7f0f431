#include "readers/dnd_attack.h"

#include "readers/checked.h"
#include "readers/notation.h"
#include "syntax/lex/folded_chars.h"
#include "syntax/lex/whole_number.h"

namespace astragal::readers {
namespace {

/// What follows "Hit:".
struct DndHit {
    std::vector<Contents::Damage> always = {};
    /// Each stands in place of the first part, as with two hands. Its type is all its words.
    std::vector<Contents::Damage> instead = {};
    std::vector<Contents::Damage> sometimes = {};
    std::string_view rest;
};

DndHit hitIn(std::string_view text) {
    static const std::string added =
        R"((?:[,-]?\s?(?:plus|and|\+|[와과]|에?\s?(?:더해|추가로)|그리고|및)(?:\s(?:an\sextra|an\sadditional|추가로?))?|,))";
    static const std::string instead =
        R"((?<instead>[,-]?\s?\(?(?:or|(?:또는|혹은|양손|두\s손)[\p{Hangul}\s]{0,30}+)))";
    static const std::string amount =
        R"((?|\d++\s?\((?<dice>(?<sum>(?<term>\d*+d\d++|\d++)(?:\s?[-+]\s?(?&term))*+))\)|(?<dice>(?&sum))))";
    static const std::string condition = R"((?:if|when|while|with|against|in|at|on|to)\s)";
    // Without the word "damage" it takes a known type, or "and 1 level of exhaustion" would be added too.
    static const std::string type =
        R"(\s?(?:점?의?\s)?(?|(?<type>(?:(?!(?:plus|minus|times|x|per|and|of)\b)\p{L}++,?\s){0,6}?)(?:damage|피해))"
        R"(|(?<type>acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing)"
        R"(|thunder)\b|(?<type>)(?=(?:if|when|while|with)\s|\.?(?:\n\n|\s*+\z))))";
    static const std::string when =
        R"((?:,?\s?(?<when>)" + condition +
        R"((?:(?![\s-](?:or\s\d|plus\s|and\s\d)|\d\s?\(|d\d)[^,.()]){1,120}+))?\)?)";
    static const Pattern part(R"((?i)\G(?:\A(?:the\starget\stakes\s)?|(?<=\D)(?:)" + instead + "|" + added +
                              R"()\s?))" + amount + type + when);
    DndHit hit{.rest = text};
    for (const Pattern::Match& found : part.all(text)) {
        const std::string dice = compactSum(found["dice"]);
        const std::string kind = syntax::cleanProse(found["type"]);
        const std::string clause(found["when"]);
        if (found.has("instead")) {
            const std::string link =
                syntax::cleanProse(found["instead"].substr(found["instead"].find(' ') + 1));
            hit.instead.push_back({dice, clause.empty() ? (link + " ").append(kind) : clause});
        } else if (hit.always.empty() || clause.empty()) {
            hit.always.push_back({dice, kind});
        } else {
            hit.sometimes.push_back({dice, (kind + " ").append(clause)});
        }
        hit.rest = found.after();
    }
    return hit;
}

} // namespace

void addDndAction(const Passage& action, const Source& source, Contents& contents) {
    static const Pattern toHit(toHitPattern());
    static const Pattern onHit(
        R"((?:\bHit(?: ?[:.]|(?= \d))|(?:명중|적중) ?시 ?:?|(?:명중|적중|피해) ?:(?! ?[-+]))\s*+)");
    // Damage that was not read, or that goes on: "1d8 + the spell's level", "plus damage equal to".
    static const Pattern unread(R"((?i)\A(?:\d|d\d|\s?\+|(?:(?!must|saving|DC)[^.]){0,120}?\bplus\b))");
    const Pattern::Match bonus = toHit.search(action.text);
    const Pattern::Match label = onHit.search(bonus ? bonus.after() : "");
    const auto number = syntax::parseWholeNumber(compactSum(bonus["bonus"]));
    if (!label || !number) {
        addRollsOf(action, source, contents);
        return;
    }
    const DndHit hit = hitIn(label.after());
    if (unread.search(hit.rest)) {
        contents.leftOut.push_back({action.heading + ": " + std::string(label.after()), partOfFormula()});
        return;
    }
    contents.attacks.push_back({action.heading, *number, hit.always});
    for (const auto& [dice, words] : hit.instead) {
        std::string sum = dice;
        for (std::size_t i = 1; i < hit.always.size(); ++i) {
            sum += "+" + hit.always[i].dice;
        }
        contents.rolls.push_back({action.heading + ": " + words, sum});
        checkNumberOfRolls(contents.rolls.size() + hit.always.size());
    }
    for (const auto& [dice, words] : hit.sometimes) {
        contents.rolls.push_back({action.heading + ": " + words, dice});
    }
    for (const std::string_view other : {bonus.before(), label.before(), hit.rest}) {
        addRollsOf({action.heading, other}, source, contents);
    }
}

} // namespace astragal::readers
