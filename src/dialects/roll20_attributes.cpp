#include "dialects/roll20_attributes.h"

#include "dialects/button_rolls.h"
#include "dialects/markup.h"
#include "syntax/lex/folded_chars.h"

#include <map>

namespace astragal::dialects {
namespace {

/// The attributes and abilities of `text`, such as `@{str}` and `%{Bob|axe}`. Inline rolls may be passed
/// over.
std::vector<std::string_view> sheetCallsIn(std::string_view text, bool inRollsToo) {
    std::vector<std::string_view> calls;
    for (std::size_t place = 0; place < text.size();) {
        const std::string_view rest = text.substr(place);
        if (rest.starts_with("@{") || rest.starts_with("%{")) {
            calls.push_back(rest.substr(0, std::min(rest.find('}'), rest.size()) + 1));
            place += calls.back().size();
        } else {
            place = !inRollsToo && rest.starts_with("[[") ? pastClosingBracket(text, place) : place + 1;
        }
    }
    return calls;
}

std::optional<std::string_view> sheetTextIn(std::string_view prose) {
    for (const std::string_view call : sheetCallsIn(prose, false)) {
        if (call.starts_with('%') || !holds(lowercase(call), "name")) {
            return call;
        }
    }
    return std::nullopt;
}

[[noreturn]] void failSheetText(std::string_view call) {
    failButton(
        Text::tr("“{0}” stands for text that only Roll20 has, and may change or hide the roll. Put that "
                 "text in its place.")
            .with(syntax::cleanProse(call)));
}

} // namespace

void requireOneOwnerOfEachAttribute(std::string_view macro) {
    std::map<std::string, std::string_view> callOfName;
    for (const std::string_view call : sheetCallsIn(macro, true)) {
        const std::string lower = lowercase(call);
        const std::size_t bar = lower.find('|');
        if (bar == std::string::npos || lower.starts_with("@{target|") || lower.ends_with("|max}") ||
            holds(lower, "name")) {
            continue;
        }
        const std::string_view first = callOfName.emplace(lower.substr(bar), call).first->second;
        if (lowercase(first) != lower) {
            failButton(Text::tr("“{0}” and “{1}” belong to two characters, but would be one name here.")
                           .with(syntax::cleanProse(first), syntax::cleanProse(call)));
        }
    }
}

void requireNoSheetText(const ChatLine& line) {
    if (line.text.starts_with('#') && syntax::nameLength(line.text.substr(1)) > 0) {
        failSheetText(line.text.substr(0, line.text.find(' ')));
    }
    for (const ChatLine::Part& part : line.parts) {
        const std::optional<std::string_view> call = part.isField ? std::nullopt : sheetTextIn(part.text);
        if (call && (line.hasTemplate || call->starts_with('%') ||
                     (line.command == ChatLine::None && line.text.starts_with(*call)))) {
            failSheetText(*call);
        }
    }
}

std::optional<Text> noteOnSheetText(std::string_view prose) {
    const std::optional<std::string_view> call = sheetTextIn(prose);
    if (!call) {
        return std::nullopt;
    }
    return Text::tr("“{0}” is outside the rolls, so it is not filled in.").with(syntax::cleanProse(*call));
}

} // namespace astragal::dialects
