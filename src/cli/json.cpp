#include "cli/json.h"

#include "syntax/print/print.h"

namespace astragal::cli {

void addResult(Json& json, const std::string& label, Json fields) {
    if (!json.contains("results")) {
        json.update(fields);
    }
    Json& result = json["results"].emplace_back(Json{{"label", label}});
    for (const auto& field : fields.items()) {
        result[field.key()] = std::move(field.value());
    }
}

Json totalJson(const lang::NodeInfo& info, lang::Total total) {
    Json json{{"total", total}};
    if (info.showsWord) {
        json["word"] = info.wordFor(total);
    }
    return json;
}

void addOutcomes(Json& json, const lang::NodeInfo& info, const odds::Distribution& totals) {
    Json outcomes = Json::array();
    for (const odds::Outcome& outcome : totals.outcomes()) {
        (&outcome == totals.rest() ? json["rest"]
                                   : outcomes.emplace_back(totalJson(info, outcome.total))["count"]) =
            outcome.count.str();
    }
    json["outcomes"] = std::move(outcomes);
}

Json hintsJson(const frontend::Reading& reading) {
    Json hints = Json::array();
    for (const Diagnostic& each : reading.hints) {
        Json& hint = hints.emplace_back(
            Json{{"text", each.message.render()},
                 {"expression", each.fixes.empty() ? syntax::print(*reading.plan) : each.firstFix()}});
        if (!each.dialect.empty()) {
            hint["dialect"] = each.dialect;
        }
    }
    return hints;
}

} // namespace astragal::cli
