#include "syntax/parse/syntax_errors.h"

#include "syntax/lex/folded_chars.h"
#include "syntax/lex/keywords.h"
#include "syntax/parse/grammar.h"
#include "syntax/parse/names.h"
#include "syntax/parse/trailing_comment.h"

namespace astragal::syntax {
namespace {

/// Suggests a keyword that is one typo away. Short keywords are left out, as too many words are like them.
Diagnostic unknownWord(const ParseContext& input) {
    constexpr std::size_t shortest = 4;
    const Token& word = input.peek();
    const std::string typed = cleanProse(input.typed(word.span));
    const auto near = std::ranges::find_if(keywords(), [&](const Keyword& keyword) {
        return keyword.place != Keyword::Place::FollowsValue && keyword.word.size() >= shortest &&
               (keyword.reserved || input.sees("(", 1)) && isOneTypoFrom(word.text, keyword.word);
    });
    if (near == keywords().end()) {
        return {Diagnostic::UnknownText, word.span, Text::tr("“{0}” is not dice notation.").with(typed)};
    }
    return {Diagnostic::UnknownText,
            word.span,
            Text::tr("“{0}” is not dice notation. Is it “{1}”?").with(typed, std::string(near->word)),
            {input.with(word.span, near->word)}};
}

/// A keyword such as `run` or `in` may only be the start of a comment.
bool seesProse(const ParseContext& input) {
    const Token& token = input.peek();
    const bool isSpelledOut = token.kind == Token::Kind::Symbol && keywordSpelled(token.text);
    return token.kind == Token::Kind::Word || (token.spaced && token.isAnyOf({"dc", "in"})) ||
           (token.spaced && isSpelledOut && !input.peek(1).opens() && !seesValue(input, 1));
}

Diagnostic missingOperator(const ParseContext& input) {
    const Span span = input.peek().span;
    Diagnostic error{Diagnostic::MissingOperator, span,
                     Text::tr("An operator such as + is missing before “{0}”.").with(input.typed(span))};
    const bool followsNumber = input.taken().back().kind == Token::Kind::Number;
    const bool startsText = followsNumber && input.taken().size() == 1;
    if (input.sees("(")) {
        // After a space, brackets are more often an aside than a factor.
        if (!input.peek().spaced) {
            error.fixes = {input.with(input.gap(), "*")};
        }
    } else if (startsText && seesDice(input)) {
        error.fixes = {input.with(input.gap(), "x "), input.with(input.gap(), "+")};
    } else if (input.peek().spaced && !(followsNumber && input.typed(span).starts_with('0'))) {
        error.fixes = {input.with(input.gap(), "+")}; // Not in `1d2 0`, which is one number.
    }
    return error;
}

/// Without the bracket, `2d6+3)*2` would double the 3 alone.
Diagnostic neverOpened(const ParseContext& input) {
    const Span span = input.peek().span;
    Diagnostic error{Diagnostic::Incomplete, span, Text::tr("This bracket was never opened.")};
    if (input.seesEnd(1) || input.peek(1).isAnyOf({"+", "-", ";", "=", "<", "<=", ">", ">="})) {
        error.fixes = {input.with(span, "")};
    } else if (!input.sees("]")) {
        error.fixes = {input.withInserted(input.firstStatement, input.sees(")") ? "(" : "{")};
    }
    return error;
}

Diagnostic strayToken(const ParseContext& input) {
    const Span span = input.peek().span;
    if (input.seesThousands() && !input.peek(1).spaced) {
        // `1d20,100` is no die of 20,100 sides.
        const bool separatesDice =
            input.taken().size() > 1 && input.taken().end()[-2].is("d") && input.peek(1).number > 0;
        return {Diagnostic::NotWhole, span, Text::tr("Write numbers without separators."),
                separatesDice ? std::vector<std::string>() : std::vector{input.with(span, "")}};
    }
    if (input.seesKind(Token::Kind::Label)) {
        return input.taken().back().kind == Token::Kind::Label || input.taken().back().is(")")
                   ? Diagnostic{Diagnostic::Repeated, span, Text::tr("This term already has a label.")}
                   : Diagnostic{Diagnostic::OutOfOrder, span,
                                Text::tr("A label goes after a term, or at the end of a result.")};
    }
    if (input.seesAnyOf({"let", "die", "given"})) {
        return {Diagnostic::MissingOperator,
                span,
                Text::tr("A semicolon must part the statements here."),
                {input.with(input.gap(), "; ")}};
    }
    if (input.sees("|") && input.sees("|", 1)) {
        const Span bars{span.begin, input.peek(1).span.end};
        return {Diagnostic::UnknownText,
                bars,
                Text::tr("“{0}” is not dice notation.").with(input.typed(bars)),
                {input.with(bars, input.peek().spaced ? "or" : " or ")}};
    }
    if (input.peek().closes()) {
        return neverOpened(input);
    }
    if (input.seesRelation() || input.sees("<>")) {
        return {Diagnostic::OutOfOrder, span,
                Text::tr("Comparisons cannot be chained. Join them with “and”.")};
    }
    if (seesValue(input) && !input.sees("-")) {
        return missingOperator(input);
    }
    return {Diagnostic::OutOfOrder, span, Text::tr("“{0}” cannot stand here.").with(input.typed(span))};
}

} // namespace

void failUnexpected(const ParseContext& input) {
    if (input.peek().error) {
        throw Diagnostic(*input.peek().error);
    }
    throw seesProse(input) ? errorForTrailingWords(input) : strayToken(input);
}

void failNoValue(const ParseContext& input) {
    if (input.peek().lettered) {
        const Span word = input.wordAhead();
        if (const auto name = plainName(input.typed(word)); name && isKnown(input, *name)) {
            throw Diagnostic{Diagnostic::UnknownText,
                             word,
                             Text::tr("A name is written with @ before it."),
                             {input.withInserted(word.begin, "@")}};
        }
    }
    if (const Keyword* keyword =
            input.seesKind(Token::Kind::Word) ? keywordSpelled(input.peek().text) : nullptr;
        keyword && keyword->follower == "(") {
        throw Diagnostic{
            Diagnostic::UnknownText, input.peek().span,
            Text::tr("{0} needs brackets: {1}.").with(std::string(keyword->word), keyword->meaning)};
    }
    if (input.seesKind(Token::Kind::Word)) {
        Diagnostic error = unknownWord(input);
        if (error.fixes.empty() && input.sees("(", 1)) {
            error.message =
                Text::tr("No game or function is called “{0}”.").with(cleanProse(input.typed(error.span)));
        }
        throw std::move(error);
    }
    const bool ended = input.seesKind(Token::Kind::End) && !input.taken().empty();
    input.failMissing(ended ? Text::tr("Dice or a number must follow this.")
                            : Text::tr("Dice or a number must come here."));
}

void closeBracket(ParseContext& input, const Token& opening, std::string_view closer,
                  std::optional<std::size_t> likelyPlace) {
    if (input.accept(closer)) {
        return;
    }
    const bool endsAtRelation =
        input.seesRelation() && std::ranges::none_of(input.remaining(), &Token::closes);
    if (!endsAtRelation && !input.seesEnd() && !input.peek().closes() &&
        !input.seesAnyOf({";", "then", "else"})) {
        failUnexpected(input);
    }
    throw Diagnostic{Diagnostic::Incomplete, opening.span, Text::tr("This bracket is never closed."),
                     likelyPlace ? std::vector{input.withInserted(*likelyPlace, closer)}
                                 : std::vector<std::string>()};
}

bool isOneTypoFrom(std::string_view typed, std::string_view meant) {
    while (!typed.empty() && !meant.empty() && typed.front() == meant.front()) {
        typed.remove_prefix(1);
        meant.remove_prefix(1);
    }
    while (!typed.empty() && !meant.empty() && typed.back() == meant.back()) {
        typed.remove_suffix(1);
        meant.remove_suffix(1);
    }
    const bool swapped =
        typed.size() == 2 && meant.size() == 2 && typed[0] == meant[1] && typed[1] == meant[0];
    return swapped || std::max(typed.size(), meant.size()) == 1;
}

} // namespace astragal::syntax
