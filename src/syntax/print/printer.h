#pragma once

#include "syntax/print/print.h"

namespace astragal::syntax {

/// The name under which the parser splits a draw of several words into results.
inline constexpr std::string_view unnamedBag = "bag";
/// Joins such results into the one draw that was written, if `statements` are nothing else.
std::optional<lang::Node> joinedDrawOf(const lang::Script& script, std::span<const lang::Node> statements);

/// Prints a script with its external statements.
std::string printWhole(const lang::Script& script);
/// Prints a child, in brackets where it needs them.
std::string printChild(const lang::Node& parent, std::size_t index);
/// Prints an operand after a relation.
std::string printComparand(const lang::Node& parent, std::size_t index);
/// `amongOthers` says whether the text has other statements.
std::string printStatement(const lang::Node& statement, bool amongOthers);

// The forms that throw dice, without their labels.
std::string printDice(const lang::Node& node);
std::string printGame(const lang::Node& node);
/// Prints the faces of dice that list them: "{1,2,3:2}".
std::string printFaces(const lang::Node& node);
/// Prints what a draw is from, or what a `bag` statement names: "1..45", "cards", "@b".
std::string printBag(const lang::Node& node);
/// `count` is the text of a computed count, or empty.
std::string printSelection(const lang::Selection& selection, const std::string& count = {});

/// Adds quotes, unless it reads as one word without them.
std::string printWord(const std::string& word);

} // namespace astragal::syntax
