#pragma once

#include "base/text.h"
#include "lang/plan.h"

namespace astragal::syntax {

/// The one plain way to write it. Parsing the text gives an equal plan.
std::string print(const lang::Plan& plan);
std::string print(const lang::Selection& selection);
std::string print(const lang::Condition& condition);

/// The plan in plain words: "roll 4d6, reroll 1s once, keep the highest 3".
Text describe(const lang::Plan& plan);
/// The condition in plain words: "at least 15".
Text describe(const lang::Condition& condition);

/// Prints a script without its external statements, as it belongs in the text field.
std::string printOwn(const lang::Script& script);
/// Prints a value, a test or a statement.
std::string print(const lang::Node& node);
/// The die alone: "d6", "dc", "d@loaded", "d{Wolves:2,Bandits}".
std::string printDie(const lang::Dice& dice);
/// The chance of a `binomial`: "0.8" or "1/6".
std::string printChance(const lang::Dice& dice);
/// Absent unless its listed faces are plain numbers that count up by one.
std::optional<lang::Bounds> rangeOfFaces(const lang::Dice& dice);

/// Whether child `index` of `parent` must stand in brackets.
bool needsBrackets(const lang::Node& parent, std::size_t index);

/// What succeeds, in plain words: "at least 15", "even", "all the same". `answer` must have a verdict.
Text describeSuccess(const lang::Program& program, const lang::ResultSpec& answer);
/// What tells an answer from the others: its label, or else its own text.
std::string titleOf(const lang::ResultSpec& answer);
/// A word as it is shown. Only those of coins and suits are translated.
Text shownWord(const std::string& word);

} // namespace astragal::syntax
