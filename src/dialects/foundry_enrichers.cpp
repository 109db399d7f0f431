#include "dialects/foundry_enrichers.h"

#include "dialects/button_rolls.h"
#include "dialects/foundry_systems.h"
#include "dialects/markup.h"
#include "syntax/lex/folded_chars.h"

namespace astragal::dialects {
namespace {

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

/// Splits `/heal 2d4` into its command and its body.
Enricher commandOf(std::string_view content, Span span) {
    auto [word, rest] = slashCommandOf(content);
    return {span, std::move(word), rest};
}

std::optional<Enricher> enricherAt(std::string_view text, std::size_t begin) {
    const std::string_view rest = text.substr(begin);
    const bool isInline = rest.starts_with("[[");
    if (!isInline && !rest.starts_with("@Damage[") && !rest.starts_with("@Check[")) {
        return std::nullopt;
    }
    const std::size_t opening = text.find('[', begin);
    const std::size_t end = pastClosingBracket(text, opening);
    if (end == std::string_view::npos) {
        return Enricher{{begin, text.size()}, {}, rest, {}, false};
    }
    const std::string_view content = text.substr(opening + 1, end - opening - 2);
    Enricher found = isInline ? commandOf(trimmed(content.substr(1, content.size() - 2)), {begin, end})
                              : Enricher{{begin, end}, lowercase(rest.substr(0, opening - begin)), content};
    if (text.substr(end).starts_with('{')) {
        const std::size_t closing = text.find_first_of("{}", end + 1);
        if (closing != std::string_view::npos && text[closing] == '}') {
            found.label = text.substr(end + 1, closing - end - 1);
            found.span.end = closing + 1;
        }
    }
    return found;
}

bool isRolled(const Enricher& enricher) {
    return enricher.command != "/award" && !enricher.body.starts_with("lookup ") &&
           !enricher.body.starts_with("language ");
}

Translation fromEnricher(const Enricher& enricher, std::string_view typed, const PlainReader& readPlain) {
    const std::string& command = enricher.command;
    const std::string body = withoutEntities(enricher.body);
    if (!enricher.isClosed) {
        failButton(Text::tr("A square bracket in this text is never closed."));
    }
    std::optional<Translation> roll;
    if (command == "@damage") {
        roll = fromPathfinderDamage(body, readPlain);
    } else if (command == "@check") {
        roll = fromPathfinderCheck(body);
    } else if (isAnyOf(command, {"/damage", "/heal", "/healing"})) {
        roll = fromDndDamage(body, command == "/damage" ? "" : "healing", readPlain);
    } else if (command == "/attack") {
        roll = fromDndAttack(body, readPlain);
    } else if (!isAnyOf(command, {"/check", "/save", "/skill", "/tool", "/concentration", "/item", "/act"})) {
        roll = translatePart("[[" + command + (command.empty() ? "" : " ") + body + "]]", Dialect::Foundry,
                             readPlain);
    }
    if (!roll) {
        failButton(Text::tr("“{0}” takes its numbers from a character in Foundry. Write the roll out, as in "
                            "1d20+5>=15.")
                       .with(syntax::cleanProse(typed)));
    }
    return std::move(*roll);
}

/// The first line that starts with one of `commands`, or nothing.
std::string_view lineWith(std::string_view text, std::initializer_list<std::string_view> commands) {
    for (std::size_t begin = 0; begin < text.size();) {
        const std::string_view line = text.substr(begin, text.find('\n', begin) - begin);
        if (isAnyOf(slashCommandOf(line).word, commands)) {
            return line;
        }
        begin += line.size() + 1;
    }
    return {};
}

} // namespace

bool isFoundryWhisper(std::string_view text) {
    return !lineWith(text, {"/w", "/whisper", "/reply", "/gm"}).empty();
}

std::vector<Enricher> enrichersIn(std::string_view text) {
    // D&D's commands work in the chat too.
    if (Enricher whole = commandOf(trimmed(text), {0, text.size()});
        isAnyOf(whole.command, {"/damage", "/heal", "/healing", "/attack", "/check", "/save", "/skill",
                                "/tool", "/concentration"})) {
        return {std::move(whole)};
    }
    std::vector<Enricher> enrichers;
    for (std::size_t place = 0; place < text.size();) {
        std::optional<Enricher> found = enricherAt(text, place);
        place = found ? found->span.end : place + 1;
        if (found && isRolled(*found)) {
            enrichers.push_back(std::move(*found));
        }
    }
    return enrichers;
}

bool hasEnricher(std::string_view text) {
    return std::ranges::any_of(enrichersIn(text), [](const Enricher& each) { return !each.command.empty(); });
}

Translation fromEnrichedText(std::string_view text, const PlainReader& readPlain) {
    requireButtonFits(text);
    ButtonRolls rolls(Dialect::Foundry, readPlain);
    const std::string_view formula = lineWith(text, {"/r", "/roll", "/pr", "/publicroll", "/gmr", "/gmroll",
                                                     "/br", "/broll", "/blindroll", "/sr", "/selfroll"});
    if (!formula.empty()) {
        failButton(
            Text::tr("Astragal has no form for {0}.").with(Text::tr("a roll command beside inline rolls")));
    }
    if (isFoundryWhisper(text)) {
        rolls.hide();
    }
    std::size_t place = 0;
    for (const Enricher& enricher : enrichersIn(text)) {
        const std::string_view before = text.substr(place, enricher.span.begin - place);
        rolls.addProse(before);
        rolls.addRoll(fromEnricher(enricher, syntax::textAt(text, enricher.span), readPlain),
                      enricher.label.empty() ? captionAtEndOf(before) : withoutMarkup(enricher.label));
        place = enricher.span.end;
    }
    rolls.addProse(text.substr(place));
    return std::move(rolls).joined(false);
}

} // namespace astragal::dialects
