#pragma once

#include "syntax/lex/token_stream.h"
#include "syntax/outer_names.h"

#include <map>

namespace astragal::syntax {

/// A name that a statement or a parameter has bound.
struct BoundName {
    enum class Kind { Value, Cards, Die, Bag, Function };

    std::string name;
    Kind kind = Kind::Value;
    std::optional<lang::Dice> dice = std::nullopt; ///< The faces of a kind of die, or the contents of a bag.
    /// Null within the function itself.
    std::shared_ptr<const lang::Function> function = nullptr;
    std::size_t parameters = 0;
    bool external = false;

    /// Whether a `d` before it rolls it.
    bool isDie() const { return kind == Kind::Die || (function && function->isDie); }
};

/// Thrown at the first use of an outer definition. The text is read again once that is bound.
struct ExternalUse {
    const Definition* definition = nullptr;
    Span use;
    bool asDie = false; ///< Whether it stands after a `d`.
};

/// A label at the very end of a result, which may name the result and not its last term.
struct ClosingLabel {
    const Token* token = nullptr;
    bool standsApart = false; ///< Whether it alone among the result's labels has a space before it.
    bool namesResult = false;
};

/// What came of reading a game's call at some place.
struct CallAttempt {
    std::optional<lang::Node> call;
    TokenStream::Place end;
    std::optional<Diagnostic> error;
};

/// A text that is being read, and all that its parsers share.
struct ParseContext : TokenStream {
    using TokenStream::TokenStream;

    std::vector<BoundName> scope;
    std::span<const Definition> outer;
    bool inFunction = false;
    std::size_t firstStatement = 0; ///< Where a fix may put another statement.
    ClosingLabel closingLabel;
    std::map<std::size_t, CallAttempt> calls; ///< Keyed by the index of their first token.
    const Token* poolStart = nullptr;         ///< The first token of the latest value that is read as a pool.
    /// Whether the value just read is a division whose rounding a function around it may still choose.
    bool openQuotient = false;
};

} // namespace astragal::syntax
