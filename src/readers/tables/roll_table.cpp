#include "readers/tables/markup.h"
#include "readers/tables/tables.h"
#include "readers/tables/weights.h"
#include "syntax/print/print.h"

#include <nlohmann/json.hpp>

#include <set>

namespace astragal::readers::tables {
namespace {

using lang::Bounds;
using nlohmann::json;
using Names = std::set<std::string>;

bool isRollTable(const json& table) {
    const auto hasRange = [](const json& result) { return result.contains("range"); };
    return table.contains("results") && table["results"].is_array() &&
           (table.contains("formula") || std::ranges::any_of(table["results"], hasRange));
}

/// Foundry writes null for some texts that are empty.
std::string textAt(const json& object, const char* key) {
    return object.contains(key) && object[key].is_string() ? trimmed(object[key].get<std::string>()) : "";
}

std::string wordsOf(const json& result, const Names& tables) {
    const auto plainAt = [&result](const char* key) {
        return simplified(withoutEnrichers(withoutHtml(textAt(result, key))));
    };
    const std::string name = textAt(result, "name");
    const std::string words = plainAt(textAt(result, "description").empty() ? "text" : "description");
    const std::string link =
        textAt(result, "documentUuid") + textAt(result, "documentCollection") + textAt(result, "collection");
    const std::string& label = name.empty() ? words : name;
    if (link.find("RollTable") != std::string::npos && tables.contains(label)) {
        return '{' + label + '}'; // Foundry goes on to draw from that table.
    }
    if (!link.empty() || words.empty()) {
        return label;
    }
    return words.starts_with(name) ? words : name + ": " + words;
}

Bounds rangeOf(const json& result, const std::string& words) {
    const auto isNumber = [](const json& end) {
        return end.is_number() && std::abs(end.get<double>()) < 1e9 &&
               end.get<double>() == std::floor(end.get<double>());
    };
    const json range = result.contains("range") ? result["range"] : json();
    if (!range.is_array() || range.size() != 2 || !std::ranges::all_of(range, isNumber)) {
        throw Text::tr("The row “{0}” has no range.").with(words);
    }
    return {range[0].get<lang::Total>(), range[1].get<lang::Total>()};
}

std::string dieOf(const std::string& formula) {
    const frontend::PlanOrError plan = frontend::read(formula, {.typedIn = dialects::Dialect::Foundry}).plan;
    return plan ? syntax::printOwn(plan->script()) : formula;
}

Draft draftOf(const json& table, const Names& tables) {
    const std::string formula = textAt(table, "formula");
    Draft draft;
    Strings texts;
    Strings weights;
    for (const json& result : table["results"]) {
        texts.push_back(wordsOf(result, tables));
        if (formula.empty()) {
            weights.push_back(result.contains("weight") ? result["weight"].dump() : "1");
        } else {
            draft.rows.push_back(
                {rangeOf(result, texts.back()), texts.back(), static_cast<int>(texts.size())});
        }
    }
    // The weights count only in a table with no formula, whose ranges Foundry makes from them.
    draft =
        weights.empty() ? Draft{dieOf(formula), std::move(draft.rows)} : withWeights(texts, weights, false);
    draft.withoutRepeats = table.contains("replacement") && table["replacement"] == false;
    draft.aboutOverlaps = Text::tr("Two rows are both for {0}. Foundry draws both at once, but a table here "
                                   "gives one row.");
    return draft;
}

} // namespace

MaybeContents readRollTables(const Source& source) {
    const std::span<const json> tables =
        source.json.is_array() ? source.json.get_ref<const json::array_t&>() : std::span(&source.json, 1);
    if (std::ranges::none_of(tables, isRollTable)) {
        return std::nullopt;
    }
    Names names;
    for (const json& table : tables) {
        names.insert(textAt(table, "name"));
    }
    Findings findings;
    for (const json& table : tables) {
        const std::string name = textAt(table, "name");
        findings.add(name.empty() ? std::string(source.name) : name, [&] {
            return isRollTable(table) ? draftOf(table, names) : throw Text::tr("It is no RollTable.");
        });
    }
    return std::move(findings).contents(Text::tr("Random tables from Foundry VTT"));
}

} // namespace astragal::readers::tables
