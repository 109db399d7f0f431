#pragma once

#include "syntax/print/print.h"

// The parts of a roll in plain words.
namespace astragal::syntax {

/// Joins two steps.
Text then(Text first, Text second);
Text operatorStep(lang::Operator op);
/// The pattern's argument is the count.
Text selectionStep(const lang::Selection& selection);

/// Gives a list such as "(Wolves (2 times as likely), Bandits)".
Text listOfFaces(const lang::Dice& dice);
/// What a bag or a draw is from: "White × 4, Black × 3", "the numbers 1 to 45".
Text contentsOfBag(const lang::Program& program, const lang::Node& node);
/// "2 drawn from (White × 4, Black × 3)".
Text nounForDraw(const lang::Program& program, const lang::Node& node);

/// How to get the value of `node`.
Text stepsOf(const lang::Program& program, const lang::Node& node);
Text diceSteps(const lang::Program& program, const lang::Node& node);
Text gameSteps(const lang::Program& program, const lang::Node& node);
/// A value within another's step: short if it is simple, and in brackets if it has steps of its own.
Text mention(const lang::Program& program, const lang::Node& node);
/// The same, but a sum of plain dice, names and numbers stands as it is written.
Text briefMention(const lang::Program& program, const lang::Node& node);

/// What a check is about, and what passes it.
struct CheckDescription {
    const lang::Node* subject = nullptr;
    Text passing;
    bool ofEachDie = false; ///< Whether it is about the subject's dice, and not its total.
};

CheckDescription describeCheck(const lang::Program& program, const lang::Node& check);
/// Says what passes the tests: "at least 5", "7 or 11".
Text passingOf(const lang::Program& program, std::span<const lang::Node> tests);
/// What is so when `condition` holds: "1d20 is at least 10".
Text clauseOf(const lang::Program& program, const lang::Node& condition);

} // namespace astragal::syntax
