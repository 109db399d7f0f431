#include "dialects/button.h"

#include "dialects/foundry_enrichers.h"
#include "dialects/markup.h"
#include "dialects/roll20_macro.h"

namespace astragal::dialects {
namespace {

bool hasInlineRoll(std::string_view text) {
    return text.find("]]", text.find("[[")) != std::string_view::npos;
}

/// Gives nothing if `text` is more than one formula and its comment. Throws if it is our own notation.
std::optional<Translation> asOneFormula(std::string_view text, Dialect dialect,
                                        const PlainReader& readPlain) {
    try {
        Translation whole = (dialect == Dialect::Roll20 ? fromRoll20 : fromFoundry)(text, readPlain);
        const bool goesOn = hasInlineRoll(whole.words) || hasLaterCommand(text);
        return goesOn ? std::nullopt : std::optional(std::move(whole));
    } catch (const Diagnostic&) {
        if (!hasLaterCommand(text) && readPlain(text)) {
            throw;
        }
        return std::nullopt;
    }
}

} // namespace

std::optional<Dialect> toolOfButton(std::string_view text, Dialect chosen) {
    if (hasTemplateOrQuery(text)) {
        return Dialect::Roll20;
    }
    if (hasEnricher(text)) {
        return Dialect::Foundry;
    }
    return hasSpeech(text) ? std::optional(chosen == Dialect::Foundry ? chosen : Dialect::Roll20)
                           : std::nullopt;
}

bool isButton(std::string_view text, Dialect dialect) {
    if (const std::optional<Dialect> tool = toolOfButton(text, dialect)) {
        return tool == dialect;
    }
    return (dialect == Dialect::Roll20 && hasLaterCommand(text)) ||
           ((dialect == Dialect::Roll20 || dialect == Dialect::Foundry) && hasInlineRoll(text));
}

Translation fromButton(std::string_view text, Dialect dialect, const PlainReader& readPlain) {
    if (fitsButton(text) && !toolOfButton(text)) {
        if (std::optional<Translation> formula = asOneFormula(text, dialect, readPlain)) {
            return std::move(*formula);
        }
    }
    try {
        return (dialect == Dialect::Roll20 ? fromMacro : fromEnrichedText)(text, readPlain);
    } catch (Diagnostic& error) {
        error.span = {0, text.size()};
        throw;
    }
}

} // namespace astragal::dialects
