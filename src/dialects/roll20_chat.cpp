// Follows "Text Chat" and "Roll Templates" in Roll20's wiki.

#include "dialects/roll20_chat.h"

#include "dialects/markup.h"

#include <algorithm>
#include <array>

namespace astragal::dialects {
namespace {

struct ChatCommand {
    std::string_view word;
    ChatLine::Command command;
    bool hides = false;
    bool takesName = false;
};

constexpr auto chatCommands = std::to_array<ChatCommand>({
    {"/r", ChatLine::Roll},
    {"/roll", ChatLine::Roll},
    {"/gr", ChatLine::Roll, true},
    {"/gmroll", ChatLine::Roll, true},
    {"/w", ChatLine::Speech, true, true},
    {"/em", ChatLine::Speech},
    {"/me", ChatLine::Speech},
    {"/e", ChatLine::Speech},
    {"/ooc", ChatLine::Speech},
    {"/o", ChatLine::Speech},
    {"/desc", ChatLine::Speech},
    {"/fx", ChatLine::Speech},
    {"/as", ChatLine::Speech, false, true},
    {"/emas", ChatLine::Speech, false, true},
});

/// The offset past the inline roll or the attribute at `place`, or else past its one byte.
std::size_t pastUnit(std::string_view text, std::size_t place) {
    const std::string_view rest = text.substr(place);
    if (rest.starts_with("[[")) {
        return std::min(pastClosingBracket(text, place), text.size());
    }
    const bool isCall = rest.starts_with("@{") || rest.starts_with("%{") || rest.starts_with("^{");
    return isCall ? std::min(text.find('}', place), text.size() - 1) + 1 : place + 1;
}

/// The first `sign` that is in no inline roll or attribute, or the end.
std::size_t findBetweenUnits(std::string_view text, std::string_view sign, std::size_t place = 0) {
    while (place < text.size() && !text.substr(place).starts_with(sign)) {
        place = pastUnit(text, place);
    }
    return std::min(place, text.size());
}

std::string_view withoutName(std::string_view text) {
    const std::size_t end = text.starts_with('"')
                                ? findBetweenUnits(text, "\"", 1) + 1
                                : std::min({findBetweenUnits(text, " "), text.find("&{"), text.find("[[")});
    return trimmed(text.substr(std::min(end, text.size())));
}

std::vector<ChatLine::Part> fieldsOf(std::string_view text) {
    std::vector<ChatLine::Part> parts;
    for (std::size_t place = 0; place < text.size();) {
        const std::size_t begin = findBetweenUnits(text, "{{", place);
        parts.push_back({text.substr(place, begin - place)});
        if (begin == text.size()) {
            break;
        }
        const std::size_t end = findBetweenUnits(text, "}}", begin + 2);
        const std::string_view field = text.substr(begin + 2, end - begin - 2);
        const std::size_t equals = findBetweenUnits(field, "=");
        // A key can hold rolls too.
        const bool hasKey = equals < field.size() && !holds(field.substr(0, equals), "[[");
        parts.push_back({hasKey ? field.substr(equals + 1) : field,
                         hasKey ? trimmed(field.substr(0, equals)) : "", true});
        place = end + 2;
    }
    return parts;
}

ChatLine chatLineOf(std::string_view text) {
    ChatLine line{.text = text};
    const auto [word, rest] = slashCommandOf(text);
    if (const auto* known = std::ranges::find(chatCommands, word, &ChatCommand::word);
        known != chatCommands.end()) {
        line.command = known->command;
        line.hidden = known->hides;
        line.text = known->takesName ? withoutName(rest) : rest;
    } else if (word.size() > 1) {
        line.command = ChatLine::Unknown;
    }
    line.hasTemplate = holds(line.text, "&{template:");
    line.parts = line.hasTemplate ? fieldsOf(line.text) : std::vector<ChatLine::Part>{{line.text}};
    return line;
}

/// Roll20 would end the message at the break, but nobody means that between the fields of a template.
bool endsLine(std::string_view macro, std::size_t place) {
    return macro[place] == '\n' && !trimmed(macro.substr(place)).starts_with("{{");
}

} // namespace

std::vector<ChatLine> chatLinesOf(std::string_view macro) {
    std::vector<ChatLine> lines;
    for (macro = trimmed(macro); !macro.empty();) {
        std::size_t end = 0;
        while (end < macro.size() && !endsLine(macro, end)) {
            end = macro.substr(end).starts_with("{{") ? findBetweenUnits(macro, "}}", end)
                  : macro[end] == '\n'                ? macro.find("{{", end)
                                                      : pastUnit(macro, end);
        }
        lines.push_back(chatLineOf(trimmed(macro.substr(0, end))));
        macro = trimmed(macro.substr(end));
    }
    return lines;
}

} // namespace astragal::dialects
