#include "syntax/lex/token_stream.h"

#include "lang/dice.h"
#include "syntax/lex/keywords.h"
#include "syntax/lex/whole_number.h"
#include "syntax/print/spelling.h"

#include <algorithm>
#include <array>

namespace astragal::syntax {
namespace {

using lang::Relation;
using lang::Total;

constexpr std::array relations{Relation::Less, Relation::AtMost, Relation::Equal, Relation::AtLeast,
                               Relation::Greater};

} // namespace

const Token& TokenStream::next() {
    if (peek().error) {
        throw Diagnostic(*peek().error);
    }
    return tokens_[at_ + 1 < tokens_.size() ? at_++ : at_];
}

bool TokenStream::seesEnd(std::size_t ahead) const {
    return seesKind(Token::Kind::End, ahead) || seesKind(Token::Kind::Comment, ahead);
}

bool TokenStream::seesRelation() const {
    return std::ranges::any_of(relations, [this](Relation relation) { return sees(symbolOf(relation)); });
}

bool TokenStream::seesBangEquals() const {
    return sees("!") && !peek().lettered && sees("=", 1) && !peek(1).spaced;
}

bool TokenStream::accept(std::string_view symbol) {
    const bool seen = sees(symbol);
    at_ += seen ? 1 : 0;
    return seen;
}

std::size_t TokenStream::lengthOf(std::initializer_list<std::string_view> phrases, std::size_t ahead) const {
    if (!peek(ahead).lettered) {
        return 0;
    }
    const auto lengthOfKorean =
        [&](std::string_view phrase) { // The lexer may have taken its letters for keys.
            const std::size_t begin = peek(ahead).span.begin;
            std::size_t length = 0;
            while (text_.substr(begin).starts_with(phrase) && !seesEnd(ahead + length) &&
                   peek(ahead + length).span.begin < begin + phrase.size()) {
                ++length;
            }
            return length > 0 && peek(ahead + length - 1).span.end == begin + phrase.size() ? length : 0;
        };
    const auto lengthOfEnglish = [&](std::string_view phrase) {
        std::string words;
        std::size_t length = 0;
        for (; words.size() < phrase.size() && peek(ahead + length).lettered; ++length) {
            words += (length == 0 ? "" : " ") + peek(ahead + length).text;
        }
        return words == phrase ? length : 0;
    };
    for (const std::string_view phrase : phrases) {
        if (const std::size_t length =
                startsWithSyllable(phrase) ? lengthOfKorean(phrase) : lengthOfEnglish(phrase);
            length > 0) {
            return length;
        }
    }
    return 0;
}

bool TokenStream::acceptAnyOf(std::initializer_list<std::string_view> phrases) {
    const std::size_t length = lengthOf(phrases);
    at_ += length;
    return length > 0;
}

bool TokenStream::seesKeyword(std::string_view word, std::size_t ahead) const {
    return seesKind(Token::Kind::Word, ahead) && peek(ahead).text == word &&
           (keywordSpelled(word)->follower == "(" ? sees("(", ahead + 1)
                                                  : seesKind(Token::Kind::Name, ahead + 1));
}

std::size_t TokenStream::pastBrackets(std::size_t ahead) const {
    int open = 0;
    do {
        open += peek(ahead).depthChange();
    } while (!seesEnd(++ahead) && open > 0);
    return ahead;
}

Span TokenStream::gap() const {
    return {std::min(since(0).end, peek().span.begin), peek().span.begin};
}

int TokenStream::sign() {
    return !accept("+") && accept("-") ? -1 : 1;
}

Total TokenStream::signedNumber() {
    const int factor = sign();
    if (!seesKind(Token::Kind::Number)) {
        failMissing(Text::tr("A number is missing here."));
    }
    const Token& token = next();
    if (token.number > lang::limits::total) {
        throw Diagnostic{Diagnostic::PastLimit, token.span,
                         Text::tr("Numbers and totals must stay within ±10¹⁵.")};
    }
    return factor * token.number;
}

int TokenStream::count() {
    if (!seesKind(Token::Kind::Number)) {
        failMissing(Text::tr("A number is missing here."));
    }
    return lang::asCount(next().number);
}

std::optional<Relation> TokenStream::relation() {
    const auto* written =
        std::ranges::find_if(relations, [this](Relation relation) { return accept(symbolOf(relation)); });
    if (written == relations.end()) {
        return std::nullopt;
    }
    if ((*written == Relation::Less && seesAnyOf({"=", ">"})) ||
        (*written == Relation::Greater && sees("="))) {
        failMissing(Text::tr("A comparison is written without a space inside it."), {with(gap(), "")});
    }
    return *written;
}

Span TokenStream::wordAhead() const {
    std::size_t ahead = 1;
    while (!peek(ahead).spaced && (peek(ahead).lettered || seesKind(Token::Kind::Number, ahead))) {
        ++ahead;
    }
    return {peek().span.begin, peek(ahead - 1).span.end};
}

std::string TokenStream::word() {
    const Span span = wordAhead();
    while (peek().span.begin < span.end && !seesEnd()) {
        ++at_;
    }
    return cleanWord(typed(span));
}

std::string TokenStream::phrase(std::initializer_list<std::string_view> stops) {
    using enum Token::Kind;
    if (seesKind(Quoted)) {
        if (peek().text.empty() && !peek().error) {
            failMissing(Text::tr("A word is missing between these quotation marks."));
        }
        return next().text;
    }
    const std::size_t begin = peek().span.begin;
    while (!seesEnd() && !seesAnyOf(stops) && !seesKind(Quoted) && !seesKind(Label) && !seesKind(Name)) {
        ++at_;
    }
    return cleanWord(typed(since(begin)));
}

const Token& TokenStream::descend() {
    const Token& opening = next();
    if (++depth_ > lang::limits::nesting) {
        throw Diagnostic{Diagnostic::PastLimit, opening.span,
                         Text::tr("Brackets can be nested at most {0} deep.").with(lang::limits::nesting)};
    }
    return opening;
}

void TokenStream::failMissing(Text message, std::vector<std::string> fixes) const {
    if (peek().error) {
        throw Diagnostic(*peek().error);
    }
    const Span span = seesKind(Token::Kind::End) && at_ > 0 ? tokens_[at_ - 1].span : peek().span;
    throw Diagnostic{Diagnostic::Incomplete, span, std::move(message), std::move(fixes)};
}

std::optional<lang::Total> parseWholeNumber(std::string_view text) {
    try {
        TokenStream input(text);
        const lang::Total sign = input.sign();
        if (!input.seesKind(Token::Kind::Number)) {
            return std::nullopt;
        }
        lang::Total number = input.next().number;
        while (number <= lang::limits::total && input.seesThousands()) {
            input.next();
            number = number * 1000 + input.next().number;
        }
        return input.seesKind(Token::Kind::End) && number <= lang::limits::total
                   ? std::optional(sign * number)
                   : std::nullopt;
    } catch (const Diagnostic&) {
        return std::nullopt;
    }
}

} // namespace astragal::syntax
