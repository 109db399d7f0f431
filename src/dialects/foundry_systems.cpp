// Follows `text-editor.ts` of the PF2e system, and `enrichers.mjs` of dnd5e.

#include "dialects/foundry_systems.h"

#include "dialects/button_rolls.h"
#include "dialects/markup.h"
#include "syntax/lex/folded_chars.h"
#include "syntax/lex/whole_number.h"

#include <fmt/format.h>

#include <map>

namespace astragal::dialects {
namespace {

using PathfinderOptions = std::map<std::string_view, std::string_view>;

/// Reads `flat|dc:5`, whose first option may go without its key.
PathfinderOptions pathfinderOptionsOf(std::string_view body, std::string_view firstKey) {
    PathfinderOptions options;
    for (const std::string_view part : splitOutsideBrackets(body, '|')) {
        if (const std::size_t colon = part.find(':'); colon != std::string_view::npos) {
            options[trimmed(part.substr(0, colon))] = trimmed(part.substr(colon + 1));
        } else if (options.empty()) {
            options[firstKey] = part;
        }
    }
    return options;
}

/// The words of `2d6 + 2 fire average`, or of `formula="2d6 + 2" type=fire`.
struct DndWords {
    std::string formula;
    std::string types;

    explicit DndWords(std::string_view body) {
        std::string word;
        bool quoted = false;
        for (const char sign : std::string(body) + ' ') {
            if (sign == '"') {
                quoted = !quoted;
            } else if (sign != ' ' || quoted) {
                word += sign;
            } else if (!word.empty()) {
                add(std::exchange(word, {}));
            }
        }
        formula += word;
    }

private:
    void add(const std::string& word) {
        const std::size_t equals = word.find('=');
        const std::string key = equals == std::string::npos ? "" : word.substr(0, equals);
        const auto isName = [](std::string_view text) {
            return syntax::nameLength(text) > 0 && !syntax::hasDigit(text) &&
                   text.find_first_of("(@%") == std::string_view::npos;
        };
        if (key == "formula") {
            formula.insert(0, word.substr(equals + 1) + " ");
        } else if (key == "type") {
            addType(word.substr(equals + 1));
        } else if (key.empty() && isName(word)) {
            addType(word);
        } else if (!isName(key)) {
            formula += word + " ";
        }
    }

    void addType(const std::string& word) {
        constexpr std::string_view others =
            " average extended onehanded twohanded offhand ranged thrown thrown-offhand ";
        if (!holds(others, " " + lowercase(word) + " ")) {
            types += (types.empty() ? "" : "/") + word;
        }
    }
};

/// Each part of a damage roll is rounded down by itself.
void addDamage(std::optional<Translation>& total, const std::string& formula, const PlainReader& readPlain) {
    Translation part = translatePart("[[" + formula + "]]", Dialect::Foundry, readPlain);
    if (!total) {
        total = std::move(part);
        return;
    }
    total->roll = "(" + total->roll + ")+(" + part.roll + ")";
    total->mismatch = total->mismatch ? total->mismatch : part.mismatch;
    total->caveats.insert(total->caveats.end(), part.caveats.begin(), part.caveats.end());
}

} // namespace

std::optional<Translation> fromPathfinderDamage(std::string_view body, const PlainReader& readPlain) {
    PathfinderOptions options = pathfinderOptionsOf(body, "formula");
    std::string_view formula = options["formula"];
    if (formula.starts_with('{') && formula.find('}') == formula.size() - 1) {
        formula = formula.substr(1, formula.size() - 2);
    }
    std::optional<Translation> total;
    for (const std::string_view part : splitOutsideBrackets(formula, ',')) {
        addDamage(total, std::string(part), readPlain);
    }
    if (total && !options["name"].empty()) {
        total->comment = syntax::cleanProse(options["name"]);
    }
    return total;
}

std::optional<Translation> fromPathfinderCheck(std::string_view body) {
    PathfinderOptions options = pathfinderOptionsOf(body, "type");
    const auto difficulty = syntax::parseWholeNumber(options["dc"]);
    const auto adjustment =
        syntax::parseWholeNumber(options["adjustment"].empty() ? "0" : options["adjustment"]);
    if (options["type"] != "flat" || !adjustment || (!difficulty && !options["dc"].empty())) {
        return std::nullopt;
    }
    const bool isSecret = std::ranges::count(splitOutsideBrackets(options["traits"], ','), "secret") > 0;
    return Translation{std::string(isSecret ? "/gmroll " : "") + "1d20" +
                           (difficulty ? ">=" + std::to_string(*difficulty + *adjustment) : ""),
                       syntax::cleanProse(options["name"])};
}

std::optional<Translation> fromDndDamage(std::string_view body, std::string_view usualType,
                                         const PlainReader& readPlain) {
    std::optional<Translation> total;
    for (const std::string_view part : splitOutsideBrackets(body, '&')) {
        const DndWords words(part);
        const std::string formula(trimmed(words.formula));
        const std::string type = words.types.empty() ? std::string(usualType) : words.types;
        if (formula.empty()) {
            return std::nullopt;
        }
        addDamage(total, type.empty() ? formula : fmt::format("({})[{}]", formula, type), readPlain);
    }
    return total;
}

std::optional<Translation> fromDndAttack(std::string_view body, const PlainReader& readPlain) {
    const std::string bonus(trimmed(DndWords(body).formula));
    if (bonus.empty()) {
        return std::nullopt;
    }
    const bool hasSign = bonus.starts_with('+') || bonus.starts_with('-');
    return translatePart("[[1d20" + (hasSign ? bonus : "+" + bonus) + "]]", Dialect::Foundry, readPlain);
}

} // namespace astragal::dialects
