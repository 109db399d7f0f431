#pragma once

#include "lang/plan.h"
#include "syntax/game_file/games.h"

#include <initializer_list>

namespace astragal::syntax {

inline constexpr std::string_view hidingCommand = "/gmroll";

struct Token {
    enum class Kind {
        Number,
        Symbol, ///< A keyword or punctuation.
        Word,   ///< Letters that are no keyword.
        Name,
        Quoted,
        Label,
        Comment,
        Bad, ///< It is an error only where the parser does not take it as part of a face's words.
        End,
    };

    Kind kind = Kind::End;
    /// A symbol, a word or a name in its plain spelling, or the prose between quotes, of a label or of a
    /// comment.
    std::string text;
    lang::Total number = 0; ///< Stops growing just past the limit of totals.
    Span span;
    bool spaced = false;                               ///< Whether a space comes before it.
    bool lettered = false;                             ///< Whether it is made of letters.
    std::size_t digits = 0;                            ///< How many digits a number was typed with.
    std::shared_ptr<const Diagnostic> error = nullptr; ///< Set for a bad token, or an unclosed one.

    bool is(std::string_view symbol) const { return kind == Kind::Symbol && text == symbol; }
    bool isAnyOf(std::initializer_list<std::string_view> symbols) const;
    /// Whether a value can be complete with it.
    bool endsValue() const;
    /// Whether it starts a statement that binds the name after it.
    bool bindsName() const;
    bool opens() const { return isAnyOf({"(", "{", "["}); }
    bool closes() const { return isAnyOf({")", "}", "]"}); }
    int depthChange() const { return (opens() ? 1 : 0) - (closes() ? 1 : 0); }
};

enum class LineBreaks {
    AreSpaces,
    EndStatements, ///< They act as `;`, unless the line plainly goes on. They end a comment too.
};

/// The tokens of `text`, closed by an `End`. A comment comes just before that. Throws `Diagnostic` if it is
/// too long.
std::vector<Token> tokenize(std::string_view text, LineBreaks lineBreaks = LineBreaks::AreSpaces,
                            const Games& games = {});

/// `text` with `span` replaced.
std::string spliced(std::string_view text, Span span, std::string_view replacement);

} // namespace astragal::syntax
