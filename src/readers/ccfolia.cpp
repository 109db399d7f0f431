#include "readers/characters.h"
#include "readers/limits.h"
#include "readers/palette.h"
#include "syntax/lex/whole_number.h"

#include <nlohmann/json.hpp>

namespace astragal::readers {
namespace {

/// Sheets write a number as a number or as a string, and leave out what is empty or make it null.
std::string ccfoliaField(const nlohmann::json& object, const char* key) {
    const auto field = object.find(key);
    if (field == object.end() || field->is_null()) {
        return {};
    }
    return field->is_number() ? field->dump() : field->get<std::string>();
}

/// 0 unless it can be a counter. One that is above its maximum, as sanity may be, loses nothing.
int mostOfStatus(const nlohmann::json& status) {
    const lang::Total left = syntax::parseWholeNumber(ccfoliaField(status, "value")).value_or(-1);
    const lang::Total most = syntax::parseWholeNumber(ccfoliaField(status, "max")).value_or(0);
    const bool counts = left >= 0 && most > 0 && std::max(left, most) <= limits::counter;
    return counts ? static_cast<int>(std::max(left, most)) : 0;
}

} // namespace

MaybeContents readCcfolia(const Source& source) {
    if (!source.json.contains("kind") || source.json["kind"] != "character" ||
        !source.json.contains("data")) {
        return std::nullopt;
    }
    const nlohmann::json& data = source.json["data"];
    std::vector<PaletteDefinition> definitions;
    for (const char* list : {"status", "params"}) {
        for (const nlohmann::json& each : data.value(list, nlohmann::json())) {
            if (std::string label = ccfoliaField(each, "label"); !label.empty()) {
                definitions.push_back({std::move(label), ccfoliaField(each, "value"), mostOfStatus(each)});
            }
        }
    }
    Contents contents =
        contentsOfPalette(ccfoliaField(data, "commands"), std::move(definitions), source.options);
    contents.kind = Text::tr("A ccfolia character");
    contents.name = ccfoliaField(data, "name");
    return contents;
}

} // namespace astragal::readers
