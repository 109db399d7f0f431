#include "frontend/interpretation.h"

#include "frontend/external_name_resolver.h"
#include "frontend/layout.h"
#include "frontend/lenient_input.h"
#include "syntax/lex/lexer.h"
#include "syntax/print/print.h"

#include <utility>

namespace astragal::frontend {
namespace {

tl::expected<lang::Script, Diagnostic> scriptIn(std::string_view text, ExternalNameResolver& resolver,
                                                syntax::LineBreaks lineBreaks) {
    try {
        return resolver.scriptFor(text, lineBreaks);
    } catch (const Diagnostic& error) {
        return tl::unexpected(error);
    }
}

/// Words may run on from a comment into the next lines, but dice and names there must not be lost in it.
bool hasNotationAfterComment(std::string_view text, const GameSet& games) {
    using enum syntax::Token::Kind;
    const syntax::Token last = syntax::tokenize(text, syntax::LineBreaks::AreSpaces, games.all()).end()[-2];
    const auto isNotation = [&last](const syntax::Token& token) {
        return token.span.begin > last.span.begin &&
               (token.kind == Number || token.kind == Name || token.is("coin"));
    };
    return last.kind == Comment &&
           std::ranges::any_of(syntax::tokenize(text, syntax::LineBreaks::EndStatements, games.all()),
                               isNotation);
}

/// One sum or game may be spread over lines anywhere. In any other text a line is a statement.
syntax::LineBreaks lineBreaksIn(std::string_view text, const GameSet& games) {
    if (text.find_first_of("\n\r") == std::string_view::npos &&
        text.find("\u2028") == std::string_view::npos) {
        return syntax::LineBreaks::AreSpaces;
    }
    ExternalNameResolver none({}, games);
    const auto script = scriptIn(text, none, syntax::LineBreaks::AreSpaces);
    const lang::Node* lone = script ? script->loneResult() : nullptr;
    const bool isOneRoll = lone && (lang::isPlainRoll(*lone) || lone->as<lang::GameCall>());
    return isOneRoll && !hasNotationAfterComment(text, games) ? syntax::LineBreaks::AreSpaces
                                                              : syntax::LineBreaks::EndStatements;
}

PlainReading readWithRawFixes(std::string_view text, const ReadOptions& options) {
    PlainReading reading{readWritten(text, options), std::string(text)};
    const StrictReader strictly = [&options](std::string_view part) {
        ExternalNameResolver resolver(options.names, options.games);
        return scriptIn(part, resolver, lineBreaksIn(part, options.games));
    };
    if (reading.plan || strictly(text)) {
        return reading;
    }
    auto tidied = tidy(text, reading.plan.error(), strictly, options.games);
    if (!tidied) {
        return {tl::unexpected(std::move(tidied.error()))};
    }
    reading.plan = readWritten(tidied->text, options);
    if (reading.plan) {
        reading.plain = hasSeveralLines(text) ? tidied->text : syntax::printOwn(reading.plan->script());
        reading.ambiguity = std::move(tidied->ambiguity);
        reading.words = std::move(tidied->words);
    } else {
        Span& span = reading.plan.error().span;
        span = {std::min(span.begin, text.size()), std::min(span.end, text.size())};
    }
    return reading;
}

/// A fix mends one mistake. This mends a few more that have only one fix, until the text is valid.
std::optional<std::string> completed(std::string fix, const ReadOptions& options) {
    constexpr int mostErrors = 4;
    for (int mistake = 0; mistake < mostErrors; ++mistake) {
        const PlanOrError plan = readWithRawFixes(fix, options).plan;
        if (plan) {
            return fix;
        }
        if (plan.error().fixes.size() != 1) {
            break;
        }
        fix = plan.error().fixes.front();
    }
    return std::nullopt;
}

} // namespace

PlanOrError readWritten(std::string_view text, const ReadOptions& options) {
    ExternalNameResolver resolver(options.names, options.games);
    auto script = scriptIn(text, resolver, lineBreaksIn(text, options.games));
    if (!script) {
        return tl::unexpected(std::move(script.error()));
    }
    PlanOrError plan =
        options.names.empty() ? check(std::move(*script)) : check(*script).map_error([&](Diagnostic error) {
            return resolver.attribute(std::move(error), std::move(*script));
        });
    if (!plan && plan.error().span.begin >= plan.error().span.end) {
        plan.error().span = {0, text.size()};
    }
    return plan;
}

PlainReading readPlain(std::string_view text, const ReadOptions& options) {
    PlainReading reading = readWithRawFixes(text, options);
    if (!reading.plan) {
        std::vector<std::string>& fixes = reading.plan.error().fixes;
        for (std::string& fix : std::exchange(fixes, {})) {
            if (std::optional<std::string> valid = completed(std::move(fix), options)) {
                fixes.push_back(std::move(*valid));
            }
        }
    }
    return reading;
}

} // namespace astragal::frontend
