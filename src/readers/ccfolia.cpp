#include "readers/characters.h"
#include "readers/json_fields.h"
#include "readers/limits.h"
#include "readers/palette.h"
#include "syntax/lex/whole_number.h"

#include <nlohmann/json.hpp>

namespace astragal::readers {
namespace {

/// 0 unless it can be a counter. One that is above its maximum, as sanity may be, loses nothing.
int mostOfStatus(const nlohmann::json& status) {
    const lang::Total left = syntax::parseWholeNumber(textOfField(fieldOf(status, "value"))).value_or(-1);
    const lang::Total most = syntax::parseWholeNumber(textOfField(fieldOf(status, "max"))).value_or(0);
    const bool counts = left >= 0 && most > 0 && std::max(left, most) <= limits::counter;
    return counts ? static_cast<int>(std::max(left, most)) : 0;
}

} // namespace

MaybeContents readCcfolia(const Source& source) {
    if (fieldOf(source.json, "kind") != "character") {
        return std::nullopt;
    }
    const nlohmann::json& data = source.json.at("data");
    std::vector<PaletteDefinition> definitions;
    for (const char* list : {"status", "params"}) {
        for (const nlohmann::json& each : fieldOf(data, list)) {
            if (std::string label = textOfField(fieldOf(each, "label")); !label.empty()) {
                definitions.push_back(
                    {std::move(label), textOfField(fieldOf(each, "value")), mostOfStatus(each)});
            }
        }
    }
    Contents contents =
        contentsOfPalette(textOfField(fieldOf(data, "commands")), std::move(definitions), source.options);
    contents.kind = Text::tr("A ccfolia character");
    contents.name = textOfField(fieldOf(data, "name"));
    return contents;
}

} // namespace astragal::readers
