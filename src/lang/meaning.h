#pragma once

#include "lang/program.h"

// What the forms come to once their operands are known. The roller and the odds share all of it.
namespace astragal::lang {

/// The remainder has the divisor's sign.
Total remainderOf(Total dividend, Total divisor);
bool holds(Logic::Kind kind, bool left, bool right);
/// `count` is the value of a computed count.
KeepRule keepRuleOf(const Group& group, Total count);

/// Dice that are thrown several times in one roll have a copy number for each turn, so that each can be held.
int copyWithin(const Program& program, const Node& repeat, int outerCopy, int turn);
inline int slotOf(int copy, int die) {
    return copy * limits::dice + die;
}

/// The values that `test` passes, or fails if it is negated. It takes its operands off the front.
Bounds rangeOf(const Node& test, std::span<const Total>& operands);
/// The values that pass one of `tests`, unless those name a verdict, ask for a property or have rolled
/// operands.
std::optional<SuccessSet> successSetOf(const Program& program, std::span<const Node> tests);

// `operands` are the values of `operandsOf(node)`.
bool passes(const Program& program, const Node& check, Value subject, std::span<const Total> operands);
/// The first row that fits, or null.
const Node* rowFor(const Program& program, const Node& match, Value subject, std::span<const Total> operands);
Fold foldFor(const Program& program, const Node& question, std::span<const Total> operands);
Value gameValueOf(const GameOutcome& outcome, std::span<const Total> operands);

/// How many members of two opposed pools show some face, and how many show a lower one.
struct Meeting {
    Total own = 0;
    Total opposing = 0;
    Total lowerOwn = 0;
    Total lowerOpposing = 0;
    Total surplus = 0; ///< How many more members the own pool has in all.
};
/// How many of the own members that show the face win their pair, or are not cancelled.
Total survivorsOf(Opposed::Kind kind, const Meeting& meeting);

/// Converts the value of a branch to that of the `if`, `match` or block around it, which may lose a verdict.
Value passedOn(const NodeInfo& from, Value value, const NodeInfo& to);

/// Gives what is known of a name, or of a question.
using Lookup = std::function<std::optional<Value>(const Node&)>;
/// The value of `node`, if it needs no dice, and no name that `lookup` lacks.
std::optional<Value> settle(const Program& program, const Node& node, const Lookup& lookup);

} // namespace astragal::lang
