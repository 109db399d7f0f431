#pragma once

#include "syntax/lex/folded_chars.h"
#include "syntax/lex/lexer.h"

namespace astragal::syntax {

/// Steps through the tokens for the parsers. Whatever fails throws `Diagnostic`.
class TokenStream {
public:
    explicit TokenStream(std::string_view text, LineBreaks lineBreaks = LineBreaks::AreSpaces,
                         Games games = {})
        : text_(text), games_(std::move(games)), tokens_(tokenize(text, lineBreaks, games_)) {}

    struct Place {
        std::size_t token = 0;
        int depth = 0;
    };

    /// The games that the text can call.
    const Games& games() const { return games_; }
    Place place() const { return {at_, depth_}; }
    void goTo(Place place) {
        at_ = place.token;
        depth_ = place.depth;
    }

    const Token& peek(std::size_t ahead = 0) const {
        return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
    }
    const Token& next();
    std::span<const Token> taken() const { return std::span(tokens_).first(at_); }
    /// The tokens that are not yet taken, including the `End`.
    std::span<const Token> remaining() const { return std::span(tokens_).subspan(at_); }

    bool sees(std::string_view symbol, std::size_t ahead = 0) const { return peek(ahead).is(symbol); }
    bool seesAnyOf(std::initializer_list<std::string_view> symbols) const { return peek().isAnyOf(symbols); }
    bool seesKind(Token::Kind kind, std::size_t ahead = 0) const { return peek(ahead).kind == kind; }
    /// Whether nothing but a comment is left.
    bool seesEnd(std::size_t ahead = 0) const;
    bool seesRelation() const;
    /// Whether `!=` comes next, which after dice is an explosion.
    bool seesBangEquals() const;
    /// Whether a comma and three digits come next.
    bool seesThousands() const { return sees(",") && peek(1).digits == 3; }
    bool accept(std::string_view symbol);
    /// How many tokens one of `phrases` takes up, or 0. Their words need not be keywords, and may be Korean.
    std::size_t lengthOf(std::initializer_list<std::string_view> phrases, std::size_t ahead = 0) const;
    bool acceptAnyOf(std::initializer_list<std::string_view> phrases);
    /// Whether a keyword that is not reserved stands there, with the bracket or the name that makes it one.
    bool seesKeyword(std::string_view word, std::size_t ahead = 0) const;
    /// Takes the next token, though it has an error.
    void skip() { ++at_; }
    /// How far ahead the token after the next one is, where brackets and all within them count as one.
    std::size_t pastBrackets(std::size_t ahead = 0) const;

    /// The span from `begin` to the end of the last token taken.
    Span since(std::size_t begin) const {
        return {begin, std::max(begin, at_ == 0 ? 0 : tokens_[at_ - 1].span.end)};
    }
    /// The space between the last token taken and the next.
    Span gap() const;
    std::string typed(Span span) const { return std::string(textAt(text_, span)); }
    /// The whole text with `span` replaced.
    std::string with(Span span, std::string_view replacement) const {
        return spliced(text_, span, replacement);
    }
    std::string withInserted(std::size_t place, std::string_view more) const {
        return with({place, place}, more);
    }

    /// Takes a + or a - if one comes next, and gives 1 or -1.
    int sign();
    /// Takes a number that may have a sign.
    lang::Total signedNumber();
    /// Takes a count of dice or sides. One too large for an int is cut, and stays past its limit.
    int count();
    /// Takes a relation if one comes next.
    std::optional<lang::Relation> relation();
    /// The letters and digits that come next with no space between them.
    Span wordAhead() const;
    /// Takes a word in quotes, or else all that was typed up to one of `stops`. Empty if there is none.
    std::string phrase(std::initializer_list<std::string_view> stops);
    /// Takes `wordAhead`.
    std::string word();

    /// Takes a token that starts something nested.
    const Token& descend();
    void ascend() { --depth_; }
    bool isNested() const { return depth_ > 0; }

    /// Throws `message` about what is missing here, or else the next token's own error if it has one.
    [[noreturn]] void failMissing(Text message, std::vector<std::string> fixes = {}) const;

private:
    std::string_view text_;
    Games games_;
    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    int depth_ = 0;
};

} // namespace astragal::syntax
