#pragma once

#include "lang/plan.h"
#include "random/draws.h"

// The one record of a roll, which the tray, the breakdown, the history and the JSON all show.
namespace astragal::roll {

using lang::Total;

/// Why a die was thrown.
enum class Cause { First, Reroll, Explosion };
enum class DieStatus { Kept, Dropped, Rerolled };
/// A kept d20 that shows 20 or 1.
enum class Natural { None, Twenty, One };

/// One die as it fell.
struct ThrownDie {
    int pool = 0;   ///< An index into `Program::pools`.
    int slot = 0;   ///< Which of the pool's first dice it is, or follows from.
    int member = 0; ///< Which member of the pool it makes up. A compounding chain is one member.
    int side = 0;
    Total face = 0;
    /// Its share of the member's value, after penetration and clamping. The last die of a chain takes the
    /// clamp.
    Total value = 0;
    Total score = 0; ///< What it adds to its pool's subtotal.
    Cause cause = Cause::First;
    int wave = 0; ///< How many dice of its slot were thrown before it.
    DieStatus standing = DieStatus::Kept;
    bool exploded = false;
    bool held = false;
    int kind = 0;        ///< An index into `Round::kinds`.
    int delay = 0;       ///< The waves that must land before its first die is thrown.
    bool marked = false; ///< Whether it makes the answer to a question: the pair, the straight.

    bool kept() const { return standing == DieStatus::Kept; }
};

/// The dice from `first` up to `end`.
struct DieRange {
    int first = 0;
    int end = 0;
};

/// A node that was worked out. Its parts follow it, and a branch that was not taken has no step.
struct Step {
    int node = 0;
    lang::Value value = {};
    int end = 0; ///< The step after its last part.
    DieRange dice = {};
    bool kept = true;     ///< False within a member that its group dropped.
    int omittedTurns = 0; ///< For a very long loop: the turns before its last that have no steps.
};

/// Two members of opposed pools that met. Only those of a `wins` are `won`.
struct Pair {
    DieRange own;
    DieRange opposing;
    bool won = false;
};

/// One of the results of a round.
struct ResultRef {
    int answer = 0; ///< An index into `Program::answers`.
    int step = 0;   ///< The step of its statement.
};

/// The script, run once.
struct Round {
    std::vector<Step> steps;
    std::vector<ThrownDie> dice;
    std::vector<lang::Dice> kinds; ///< Each pool as it was thrown, with its computed numbers filled in.
    std::vector<ResultRef> results;
    std::vector<Pair> pairs;
    std::int64_t redraws = 0; ///< How often it was drawn again, unseen, until a `given` held.

    const lang::Dice& kindOf(const ThrownDie& die) const { return kinds[die.kind]; }
    Natural naturalOf(const ThrownDie& die) const;
    lang::Value valueOf(const ResultRef& resultRef) const { return steps[resultRef.step].value; }
    std::span<const ThrownDie> diceOf(const Step& step) const {
        return std::span(dice).subspan(step.dice.first, step.dice.end - step.dice.first);
    }
    /// The steps directly under `step`, in order.
    std::vector<int> partsOf(int step) const;
};

struct Record {
    lang::Plan plan;
    std::vector<Round> rounds; ///< One for each repeat.

    const lang::Program& program() const { return plan.program(); }
};

/// Absent only when `holds` make a `given` so rare that the redraws pass their limit.
std::optional<Record> recordRoll(const lang::Plan& plan, random::Draws& draws,
                                 std::span<const lang::Hold> holds = {});

/// Gives the hold that keeps the die in `slot` of `pool` as it fell in `round`.
lang::Hold holdOf(const Round& round, int pool, int slot);

} // namespace astragal::roll
