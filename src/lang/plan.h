#pragma once

#include "lang/program.h"

#include <cassert>

namespace astragal::lang {

/// A program that is known to end, and to stay within the limits. It is immutable and cheap to copy.
class Plan {
public:
    /// `program` has no pending checks.
    explicit Plan(std::shared_ptr<const Program> program) : program_(std::move(program)) {
        assert(program_->pendingChecks.empty() && !program_->needsSurvey());
    }

    const Program& program() const { return *program_; }
    const Script& script() const { return program_->script; }

    /// Whether both give their totals by the same dice, whatever their check, repeats and comment.
    bool rollsLike(const Plan& other) const { return lang::rollsLike(program(), other.program()); }
    bool operator==(const Plan& other) const { return script() == other.script(); }

private:
    std::shared_ptr<const Program> program_;
};

/// A die that stays as it fell, with its rerolls and extra dice, while the others are thrown again.
struct Hold {
    int pool = 0;              ///< An index into `Program::pools`.
    int slot = 0;              ///< Which of the pool's first dice.
    std::vector<int> sides;    ///< The sides it drew, in order.
    std::vector<Total> values; ///< The members it gave its pool, after clamping.

    bool operator==(const Hold&) const = default;
};

} // namespace astragal::lang
