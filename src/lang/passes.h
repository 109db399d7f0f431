#pragma once

#include "lang/program.h"

// The passes of `compile`, in order. Each throws the first `CompileError` that it meets.
namespace astragal::lang {

/// Gives every call under `block` its one child: the body of its game or function, with its arguments.
void expandCalls(Node& block);
/// Numbers the nodes, ties names to their values, and works out what is a number, a word, a pool or a
/// verdict.
void resolve(Program& program);
/// Works out which values each node can reach, and checks every rule and limit.
void validate(Program& program);

inline void require(bool holds, CompileError::Kind kind, Span span, Total asked = 0, Total available = 0) {
    if (!holds) {
        throw CompileError{kind, span, asked, available};
    }
}

/// Gives the totals on which a game's call succeeds. Absent unless the total alone decides that.
std::optional<SuccessSet> successSetOfGame(const Program& program, const Node& call);

} // namespace astragal::lang
