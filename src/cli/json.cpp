#include "cli/json.h"

#include "syntax/print/print.h"

namespace astragal::cli {

void addResult(Json& json, const std::string& label, Json fields) {
    // An ordered object copies all that it holds whenever it has to grow.
    const auto makeRoom = [&fields](Json& object) {
        constexpr std::size_t spare = 4;
        object.get_ref<Json::object_t&>().reserve(object.size() + fields.size() + spare);
    };
    if (!json.contains("results")) {
        makeRoom(json);
        json.update(fields);
    }
    Json& result = json["results"].emplace_back(Json{{"label", label}});
    makeRoom(result);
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

// There may be a million outcomes, each of hundreds of digits. As objects they would take many times longer
// to build, copy and print than to count, so they are kept as finished text in a binary value.
void addOutcomes(Json& json, const lang::NodeInfo& info, const odds::Distribution& totals) {
    std::vector<std::uint8_t> text{'['};
    constexpr std::size_t besideCount = 40;
    text.reserve(totals.outcomes().size() * (totals.denominator().str().size() + besideCount));
    const auto append = [&text](std::string_view more) { text.insert(text.end(), more.begin(), more.end()); };
    for (const odds::Outcome& outcome : totals.outcomes()) {
        if (&outcome == totals.rest()) {
            json["rest"] = outcome.count.str();
            continue;
        }
        append(text.size() > 1 ? R"(,{"total":)" : R"({"total":)");
        append(std::to_string(outcome.total));
        append(info.showsWord ? R"(,"word":)" + Json(info.wordFor(outcome.total)).dump() : "");
        append(R"(,"count":")");
        append(outcome.count.str());
        append(R"("})");
    }
    append("]");
    json["outcomes"] = Json::binary(std::move(text));
}

void writeJson(std::ostream& out, const Json& json) {
    if (json.is_binary()) {
        out.write(reinterpret_cast<const char*>(json.get_binary().data()), std::ssize(json.get_binary()));
    } else if (json.is_structured()) {
        out << (json.is_object() ? '{' : '[');
        for (auto part = json.begin(); part != json.end(); ++part) {
            out << (part == json.begin() ? "" : ",")
                << (json.is_object() ? Json(part.key()).dump() + ':' : "");
            writeJson(out, *part);
        }
        out << (json.is_object() ? '}' : ']');
    } else {
        out << json;
    }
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
