#pragma once

#include "syntax/print/print.h"

// The parts of a roll in plain words. A part is a step ("roll 2d6"), a noun ("the highest in 3d20") or a
// clause ("@a is even"). In Korean, steps and clauses end in 기, which the pattern around them conjugates.
namespace astragal::syntax {

/// Joins one or more parts with a pattern for two.
Text joined(std::vector<Text> parts, const Text& pattern);
Text withCommas(std::vector<Text> parts);
/// "A, B and C".
Text listed(std::vector<Text> nouns);
Text inTurn(std::vector<Text> steps);
Text inBrackets(Text text);
Text withLabel(Text noun, const lang::Node& node);

/// False within the arguments of a call or the body of a function, as only their copies are compiled.
bool isCompiled(const lang::Program& program, const lang::Node& node);
/// Blank unless the node is compiled.
const lang::NodeInfo& infoOf(const lang::Program& program, const lang::Node& node);

/// A value as a whole result. `givesVerdict` says that a condition succeeds or fails, and is not 1 or 0.
Text sentenceOf(const lang::Program& program, const lang::Node& node, bool givesVerdict);
Text statementsOf(const lang::Program& program, std::span<const lang::Node> statements, bool givesVerdict);
/// An `if` or a `match`: "2d6 if 1d20 is at least 10, otherwise 0".
Text choiceOf(const lang::Program& program, const lang::Node& node, bool givesVerdict);

// Steps.

/// Whether it starts by throwing dice, and so is best told as steps.
bool startsWithThrow(const lang::Node& node);
Text stepsOf(const lang::Program& program, const lang::Node& node);
Text diceSteps(const lang::Program& program, const lang::Node& node);
Text gameSteps(const lang::Program& program, const lang::Node& node);
/// The pattern's argument is the operand.
Text operatorStep(lang::Operator op);
/// Throws, draws or picks, before any rule.
Text throwStep(const lang::Program& program, const lang::Node& node);

// Nouns.

/// Names a value or a pool. Words that would run into those around them are in brackets.
Text nounOf(const lang::Program& program, const lang::Node& node);
/// The same with no such brackets, for the end of a statement.
Text bareNounOf(const lang::Program& program, const lang::Node& node);
/// The same as a number: a pool is "the total of" it, unless it is written as dice are, like 2d6.
Text valueOf(const lang::Program& program, const lang::Node& node);
/// The same for a tight place, such as a list: in brackets unless it is a name, a number or a formula.
Text termOf(const lang::Program& program, const lang::Node& node);
/// Arithmetic: "10×@a+@b", "the difference between two d6".
Text formulaOf(const lang::Program& program, const lang::Node& node);
/// Whether it is a sum, a product or the like that is written with signs alone.
bool isFormula(const lang::Node& node);
/// Whether it is arithmetic that has a name of its own, such as the difference between two dice.
bool isNamedArithmetic(const lang::Node& node);
/// Whether it is a number, a word, a name, a call or dice such as 2d6.
bool isAtom(const lang::Node& node);

/// Dice before any rule: "2d6", "3 coins", "5 cards drawn from a deck of 52".
Text nounForThrow(const lang::Program& program, const lang::Node& node);
/// Whether that noun is their notation.
bool isWrittenAsDice(const lang::Dice& dice);
/// What a `bag` statement names: "4 White, 3 Black", "1 to 45".
Text contentsOfBag(const lang::Program& program, const lang::Node& bag);
/// What a `die` statement names.
Text kindOfDie(const lang::Dice& die);
/// A number in the rules of some dice: the value that computes it, or else `written`.
Text numberIn(const lang::Program& program, const lang::Node& dice, lang::Parameter parameter,
              lang::Total written);
/// The node that computes a number in the rules of some dice, or null.
const lang::Node* computing(const lang::Node& dice, lang::Parameter parameter);

/// What is kept or dropped.
struct Selected {
    lang::Selection selection;
    const lang::Node* computedCount = nullptr;
    bool amongTotals = false; ///< Whether the members are whole rolls, and not single dice.

    bool keepsOne() const { return selection.keep && selection.count == 1 && !computedCount; }
    /// "keep the highest 3".
    Text step(const lang::Program& program) const;
    /// "the highest 3 of 4d6".
    Text among(const lang::Program& program, Text pool) const;
};

/// Absent unless `node` is dice, a group or a `Keep` that keeps or drops.
std::optional<Selected> selectedIn(const lang::Node& node);

// Conditions.

/// The pattern's arguments are the value and, for a range, its upper end.
Text relationPattern(lang::Relation relation);
/// What passes the tests: "at least 5", "7 or 11".
Text passingOf(const lang::Program& program, const lang::Node& subject, std::span<const lang::Node> tests);
/// The members of `pool` that pass the tests: "the number 6", "5 or more".
Text membersPassing(const lang::Program& program, const lang::Node& pool, std::span<const lang::Node> tests);
/// That `subject`, which is called `name`, passes the tests. With `denied`, that it does not.
Text clauseOfTests(const lang::Program& program, const lang::Node& subject, Text name,
                   std::span<const lang::Node> tests, bool denied = false);
/// What a clause calls the value that it is about.
Text subjectOf(const lang::Program& program, const lang::Node& node);
/// What is so when `condition` holds: "1d20 is at least 10".
Text clauseOf(const lang::Program& program, const lang::Node& condition);
/// A condition as a whole result: "roll 2d6, succeed if the total is 7".
Text verdictOf(const lang::Program& program, const lang::Node& condition);

} // namespace astragal::syntax
