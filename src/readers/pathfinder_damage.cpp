#include "readers/pathfinder_damage.h"

#include "base/pattern.h"
#include "readers/notation.h"

namespace astragal::readers {

void addStrike(const std::string& name, lang::Total bonus, std::string_view damage, Contents& contents) {
    static const Pattern link(
        R"(\([^()]*+\)(*SKIP)(*FAIL)|,? (?:plus|and) |, (?![^,]{0,20}\bor\b)|(?<=\p{Ll}) \+ ?(?=\d))");
    static const Pattern part(
        R"((?i) *+\+? ?(?<dice>(?<term>\d*+d\d++|\d++)(?: ?[-+] ?(?&term))*+))"
        R"((?: ++(?<type>(?!(?:x|times|minus|per)\b)(?:[\p{L},.'’ /-]|\((?:(?!d\d)[^()])*+\))*+))?\.?)");
    // Splash damage is not doubled by a critical hit.
    static const Pattern apart(R"((?i)\b(?:persistent|splash)\b)");
    static const Pattern condition(R"((?i)\b(?:vs|against|if|when|while|only|on|to|crit\w*+)\b)");
    static const Pattern remark(R"((?i) ?\((?:see|page)\b[^()]*+\)| damage\b|[. ]++\z)");
    static const Pattern amount(R"((?i)\A[ +]*+\d|d\d)");
    Contents::Attack attack{.name = name, .bonus = bonus, .doublesAll = true};
    std::vector<Contents::Roll> others;
    for (const std::string_view text : link.split(damage)) {
        const Pattern::Match found = part.match(text);
        if (!found && amount.search(text)) {
            contents.leftOut.push_back({name + ": " + std::string(damage), partOfFormula()});
            return;
        }
        const std::string type = remark.replace(found["type"], "");
        if (found && (apart.search(type) || (!attack.damage.empty() && condition.search(type)))) {
            others.push_back({(name + ": ").append(type), compactSum(found["dice"])});
        } else if (found) {
            attack.damage.push_back({compactSum(found["dice"]), type});
        }
    }
    contents.attacks.push_back(std::move(attack));
    contents.rolls.insert(contents.rolls.end(), others.begin(), others.end());
}

} // namespace astragal::readers
