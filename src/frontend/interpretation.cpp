#include "frontend/interpretation.h"

#include "base/pattern.h"
#include "dialects/button.h"
#include "frontend/ambiguity.h"
#include "syntax/lex/folded_chars.h"
#include "syntax/lex/lexer.h"
#include "syntax/print/printer.h"

namespace astragal::frontend {
namespace {

using dialects::Translation;

tl::expected<Translation, Diagnostic> translate(std::string_view text, dialects::Dialect dialect,
                                                const ReadOptions& options) {
    constexpr std::array translators{dialects::fromRoll20, dialects::fromFoundry, dialects::fromAvrae,
                                     dialects::fromBcdice};
    const dialects::PlainReader reader = plainReaderFor(options);
    try {
        if (dialects::isButton(text, dialect)) {
            return dialects::fromButton(text, dialect, reader);
        }
        return translators.at(static_cast<std::size_t>(dialect) - 1)(text, reader);
    } catch (const Diagnostic& error) {
        return tl::unexpected(error);
    }
}

/// Whether two plans are the same roll, apart from their comments.
bool rollAlike(const lang::Plan& one, const lang::Plan& other) {
    const auto printed = [](lang::Script script) {
        script.comment.clear();
        return syntax::printOwn(script);
    };
    return printed(one.script()) == printed(other.script());
}

/// Whether dice or a sum may have been meant: "+ 3", "and 2d6". "2-3 rounds" and "loses 1/1d6" are prose.
bool seemsToRoll(std::string_view words) {
    static const Pattern notation(
        R"(^[/x<>=]+ ?[0-9]|(^|[^0-9 ]) *[-+*] ?[0-9(@]|(^|[^/0-9a-z])[0-9]*d[0-9]+(?![0-9/]))");
    std::string folded;
    for (const syntax::FoldedChar& character : syntax::foldChars(words)) {
        folded += character.plain < 0x80 ? static_cast<char>(character.plain) : '?';
    }
    return static_cast<bool>(notation.search(folded));
}

/// Adds `hint`, in place of any that offers the same roll.
void offer(std::vector<Diagnostic>& hints, Diagnostic hint) {
    const auto same = std::ranges::find(hints, hint.firstFix(), &Diagnostic::firstFix);
    if (same == hints.end()) {
        hints.push_back(std::move(hint));
    } else if (same->dialect.empty()) {
        *same = std::move(hint);
    }
}

/// A tool's reading of a text.
struct ToolReading {
    Diagnostic hint;
    bool isTypical = false;
};

/// How `dialect` reads a text that has its typical forms, if that is another roll than `ours`.
std::optional<ToolReading> readingOfTool(std::string_view text, const Reading& ours,
                                         dialects::Dialect dialect, const ReadOptions& options) {
    const auto translation = translate(text, dialect, options);
    if (!translation || !translation->dialectHint || translation->mismatch) {
        return std::nullopt;
    }
    // It must not get rid of a part of the roll by calling that a comment.
    if (ours.plan ? translation->comment != ours.plan->script().comment
                  : syntax::hasDigit(translation->comment)) {
        std::string tight(text);
        const bool hasSpaces = std::erase(tight, ' ') > 0;
        const bool uncommented = ours.plan && ours.plan->script().comment.empty();
        auto reading = hasSpaces && uncommented ? readingOfTool(tight, ours, dialect, options) : std::nullopt;
        // With spaces around it, the x of `1d10 x 10` is a sign.
        if (reading && dialect == dialects::Dialect::Foundry) {
            reading->isTypical = false;
        }
        return reading;
    }
    const auto theirs = readWritten(translation->text(), options);
    if (!theirs || (ours.plan && rollAlike(*theirs, *ours.plan))) {
        return std::nullopt;
    }
    return ToolReading{Diagnostic::hint(*translation->dialectHint, syntax::printOwn(theirs->script()),
                                        dialects::nameOf(dialect).id),
                       translation->isTypical};
}

/// Finds words that may be the letters of a rule with a space before them: `1d6! o`.
std::optional<Ambiguity> ambiguityOfLetters(lang::Script roll, std::string_view words, const GameSet& games) {
    if (words.size() > 2 || syntax::hasDigit(words)) {
        return std::nullopt;
    }
    roll.comment.clear();
    const auto joined = readWritten(syntax::printWhole(roll).append(words), {.games = games});
    if (!joined || !joined->script().comment.empty()) {
        return std::nullopt;
    }
    return Ambiguity{Text::tr("“{0}” could be a rule of the roll, or a comment.").with(std::string(words)),
                     {syntax::printOwn(joined->script())}};
}

/// A text that is refused may be a roll, and then words with a number in them: `2d6 7 이상`.
std::optional<Ambiguity> ambiguityOfRefused(std::string_view text, const Diagnostic& error,
                                            const ReadOptions& options) {
    const std::vector<syntax::Token> tokens = syntax::tokenize(text);
    auto first = std::ranges::find_if(
        tokens, [&error](const syntax::Token& token) { return token.span.end > error.span.begin; });
    // The parser may have taken the first word for notation, as in `1d4-1 min 1`.
    for (int step = 0; step < 2 && first != tokens.end() && first != tokens.begin(); ++step, --first) {
        const bool startsWords =
            first->spaced || first->is(",") || syntax::startsWithSyllable(text.substr(first->span.begin));
        const auto roll = readWritten(startsWords ? text.substr(0, first->span.begin) : "", options);
        if (!roll || roll->program().pools.empty()) {
            continue;
        }
        const std::string words =
            syntax::cleanProse(text.substr(first->is(",") ? first->span.end : first->span.begin));
        std::optional<Ambiguity> ambiguity = ambiguityOfWords(roll->script(), words, text, options.games);
        if (!ambiguity || ambiguity->readings.empty()) {
            break;
        }
        lang::Script commented = roll->script();
        commented.comment = words;
        ambiguity->readings.push_back(syntax::printOwn(commented));
        return ambiguity;
    }
    return std::nullopt;
}

std::optional<Ambiguity> firstOf(std::vector<Ambiguity> ambiguities) {
    return ambiguities.empty() ? std::nullopt : std::optional(std::move(ambiguities.front()));
}

/// Interprets the text as Astragal's own notation.
Interpretation interpretOurs(std::string_view text, PlainReading ours, const ReadOptions& options) {
    Interpretation found{{std::move(ours.plan), std::move(ours.plain)}, std::move(ours.ambiguity)};
    const auto& plan = found.reading.plan;
    if (!plan) {
        found.ambiguity = ambiguityOfRefused(text, plan.error(), options);
        return found;
    }
    if (!found.ambiguity) {
        found.ambiguity = ambiguityOfWords(plan->script(), ours.words, text, options.games);
    }
    if (!found.ambiguity) {
        found.ambiguity = firstOf(ambiguitiesIn({plan->program(), options.games, text}));
    }
    return found;
}

/// Adds the plain form's hints, unless there is an ambiguity, which says as much already.
Interpretation withOwnHints(Interpretation found, const GameSet& games) {
    if (found.reading.plan && !found.ambiguity) {
        std::ranges::move(hintsFor(*found.reading.plan, games), std::back_inserter(found.reading.hints));
    }
    return found;
}

Interpretation withOtherTools(std::string_view text, Interpretation found, const ReadOptions& options) {
    for (const dialects::DialectName& name : std::span(dialects::dialectNames).subspan(1)) {
        std::optional<ToolReading> theirs = readingOfTool(text, found.reading, name.dialect, options);
        if (!theirs) {
            continue;
        }
        if (found.reading.plan && theirs->isTypical && !found.ambiguity) {
            found.ambiguity = {Text::tr("{0} reads this as another roll.").with(std::string(name.tool))};
        }
        if (found.reading.plan && found.ambiguity) {
            found.ambiguity->readings.push_back(theirs->hint.firstFix());
        }
        offer(found.reading.hints, std::move(theirs->hint));
    }
    return found;
}

/// Whether the tool and the plain form read the start of a text as two different rolls.
bool startsAsToolsOwn(std::string_view start, const Translation& translation, const ReadOptions& options) {
    const auto theirs = readWritten(translation.text(), options);
    const auto ours = readPlain(start, options).plan;
    // No tool has a check with a verdict, so one of ours is only in doubt with the tool's typical forms.
    return theirs && ours && !rollAlike(*theirs, *ours) &&
           (translation.dialectHint || !ours->script().result(0).as<lang::Check>());
}

/// Interprets a text that the tool's notation covers only up to `stop`.
Interpretation interpretPastDialect(std::string_view text, Interpretation ours, const Diagnostic& stop,
                                    dialects::Dialect dialect, const ReadOptions& options) {
    const std::string tool(dialects::nameOf(dialect).tool);
    const std::string rest = syntax::cleanProse(text.substr(stop.span.begin));
    std::string_view before = text.substr(0, stop.span.begin);
    before = before.substr(0, before.find_last_not_of(" +-*/(") + 1);
    const auto start = translate(before, dialect, options);
    const bool isRule =
        !rest.empty() && (rest.front() == '!' || syntax::isWordy(syntax::foldChars(rest).front().plain));
    auto& plan = ours.reading.plan;
    if (plan && start && !ours.ambiguity && !rest.empty() && startsAsToolsOwn(before, *start, options)) {
        ours.ambiguity = {
            Text::tr("“{0}” is not {1}’s notation, and Astragal reads what comes before it otherwise.")
                .with(rest, tool),
            {},
            stop.span};
    } else if (plan && start && (start->dialectHint || (isRule && seemsToRoll(start->roll)))) {
        ours.reading.hints.push_back(Diagnostic::hint(
            Text::tr("“{0}” is not {1}’s notation, so the roll is read as Astragal’s.").with(rest, tool)));
    } else if (!plan && !rest.empty() && stop.span.begin > plan.error().span.end) {
        plan = tl::unexpected(
            Diagnostic{stop.code, stop.span, Text::tr("“{0}” is not dice notation.").with(rest)});
    } else if (!plan) {
        std::erase_if(plan.error().fixes, [&](const std::string& fix) {
            const auto translation = translate(fix, dialect, options);
            return translation ? !readWritten(translation->text(), options)
                               : translation.error().code != Diagnostic::UnknownText;
        });
    }
    return withOwnHints(std::move(ours), options.games);
}

Interpretation interpretTranslated(std::string_view text, Interpretation ours, Translation translation,
                                   dialects::Dialect dialect, const ReadOptions& options) {
    const auto plan = readWritten(translation.text(), options);
    if (!plan) {
        Diagnostic error = errorInTranslation(text, ours.reading, translation, plan.error(),
                                              std::string(dialects::nameOf(dialect).tool));
        return {{.plan = tl::unexpected(std::move(error)), .translated = true}};
    }
    std::optional<Ambiguity> ambiguity = translation.mismatch
                                             ? Ambiguity{*translation.mismatch}
                                             : ambiguityOfComment(text, *plan, ours, translation, options);
    std::erase_if(translation.caveats, [&options](const Diagnostic& hint) {
        return !hint.fixes.empty() && !readWritten(hint.firstFix(), options);
    });
    if (ours.reading.plan && rollAlike(*plan, *ours.reading.plan)) {
        ours.reading.hints = std::move(translation.caveats);
        return {std::move(ours.reading), ambiguity ? ambiguity : ours.ambiguity};
    }
    // The translation's arithmetic is the tool's own, however it is written.
    if (!ambiguity) {
        ambiguity = firstOf(ambiguitiesOfDice({plan->program(), options.games}));
        if (ambiguity && ours.reading.plan) {
            ambiguity->readings.insert(ambiguity->readings.begin(), ours.reading.plain);
        }
    }
    return {{plan, syntax::printOwn(plan->script()), true, std::move(translation.caveats)},
            std::move(ambiguity)};
}

Interpretation interpretInDialect(std::string_view text, Interpretation ours, dialects::Dialect dialect,
                                  const ReadOptions& options) {
    if (dialect == dialects::Dialect::Plain) {
        return withOtherTools(text, withOwnHints(std::move(ours), options.games), options);
    }
    auto translation = translate(text, dialect, options);
    if (translation) {
        return interpretTranslated(text, std::move(ours), std::move(*translation), dialect, options);
    }
    Diagnostic& error = translation.error();
    if (error.code == Diagnostic::UnknownText) {
        return interpretPastDialect(text, std::move(ours), error, dialect, options);
    }
    if (ours.reading.plan) {
        error.fixes = {withLiteralMark(syntax::printOwn(ours.reading.plan->script()))};
    }
    return {{tl::unexpected(std::move(error))}};
}

/// Removes the `=` at the start of `text`, after any chat command. Absent if there is none.
std::optional<std::string> withoutLiteralMark(std::string_view text) {
    const std::vector<syntax::Token> tokens =
        syntax::tokenize(text.substr(0, syntax::offsetAfterCharacters(text, lang::limits::characters)));
    const syntax::Token& first = tokens[tokens[0].is(syntax::hidingCommand) ? 1 : 0];
    return first.is("=") ? std::optional(syntax::spliced(text, first.span, "")) : std::nullopt;
}

} // namespace

std::optional<Ambiguity> ambiguityOfWords(const lang::Script& roll, std::string_view words,
                                          std::string_view text, const GameSet& games) {
    if (words.empty()) {
        return std::nullopt;
    }
    std::optional<Ambiguity> ambiguity = rulesInWords(roll, words, games);
    ambiguity = ambiguity ? ambiguity : ambiguityOfLetters(roll, words, games);
    if (const std::size_t begin = text.rfind(words); ambiguity && begin != std::string_view::npos) {
        ambiguity->span = {begin, begin + words.size()};
    }
    return ambiguity;
}

std::optional<Ambiguity> ambiguityOfComment(std::string_view text, const lang::Plan& theirs,
                                            const Interpretation& ours, const Translation& translation,
                                            const ReadOptions& options) {
    const std::string& words = translation.words;
    const bool oursRollsMore = ours.reading.plan && !rollAlike(theirs, *ours.reading.plan) &&
                               words.size() > ours.reading.plan->script().comment.size();
    if (!oursRollsMore && !seemsToRoll(words)) {
        return ambiguityOfWords(theirs.script(), words, text, options.games);
    }
    return Ambiguity{Text::tr("“{0}” could be part of the roll, or a comment.").with(words),
                     oursRollsMore ? Texts{ours.reading.plain} : Texts()};
}

Diagnostic errorInTranslation(std::string_view text, const Reading& ours, const Translation& translation,
                              const Diagnostic& error, Text source) {
    if (!ours.plan && ours.plan.error().message.render() == error.message.render()) {
        return {error.code, ours.plan.error().span, error.message};
    }
    return errorInMeaning(text, std::move(source), translation.roll, error);
}

dialects::PlainReader plainReaderFor(const ReadOptions& options) {
    return [&options](std::string_view part) {
        const auto plan = readWritten(part, options);
        return plan ? std::optional(*plan) : std::nullopt;
    };
}

Diagnostic errorInMeaning(std::string_view text, Text source, const std::string& meaning,
                          const Diagnostic& error) {
    return {error.code,
            {0, text.size()},
            Text::tr("In {0} this is {1}. {2}").with(std::move(source), meaning, error.message)};
}

std::string withLiteralMark(std::string_view plain) {
    const std::string command = std::string(syntax::hidingCommand) + " ";
    const std::size_t place = plain.starts_with(command) ? command.size() : 0;
    return withoutLiteralMark(plain) ? std::string(plain) : syntax::spliced(plain, {place, place}, "=");
}

Interpretation interpret(std::string_view text, dialects::Dialect dialect, const ReadOptions& options) {
    if (const std::optional<std::string> unmarked = withoutLiteralMark(text)) {
        // The mark is not kept, and so it counts towards no limit. An error points into the text as typed.
        PlainReading literal = readPlain(*unmarked, options);
        literal = literal.plan ? std::move(literal) : readPlain(text, options);
        return withOwnHints({{std::move(literal.plan), std::move(literal.plain)}}, options.games);
    }
    PlainReading plain = readPlain(text, options);
    dialect = plain.plan ? dialect : dialects::toolOfButton(text, dialect).value_or(dialect);
    const bool isLong = syntax::offsetAfterCharacters(text, lang::limits::characters) < text.size();
    if (isLong && !dialects::isButton(text, dialect)) {
        return {{std::move(plain.plan)}};
    }
    // The limit is on the roll of a button, so its own length is no fault.
    Interpretation ours = isLong ? Interpretation{{tl::unexpected(Diagnostic())}}
                                 : interpretOurs(text, std::move(plain), options);
    if (options.game.empty()) {
        return interpretInDialect(text, std::move(ours), dialect, options);
    }
    return interpretInGame(text, ours, interpretInDialect(text, ours, dialect, options), options);
}

} // namespace astragal::frontend
