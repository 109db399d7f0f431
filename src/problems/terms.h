#pragma once

#include "lang/dice.h"
#include "problems/problem.h"

namespace astragal::problems {

/// A word that textbooks often use, and that is therefore known in both languages.
struct Term {
    std::string_view key; ///< Its English name.
    std::string_view korean;
    std::string_view one; ///< What follows "is".
    std::string_view many = one;
    std::string_view beforeBall = {}; ///< A colour has another Korean form before a noun.
};

/// Null for a user's own word.
const Term* termOf(std::string_view name);
/// The key of the term that `typed` names in either language, or else `typed`.
std::string keyFor(const std::string& typed);
/// The first colour, or the first letter for people, that `part` lacks.
std::string unusedNameIn(const Part& part);

/// What an item of that name is called in a part of this kind.
lang::Phrase shownName(const std::string& name, Kind kind);
bool hasOnlyColours(const Part& part);
/// Whether it is one person with a name, such as A.
bool isIndividual(const Part& part, const std::string& name);

} // namespace astragal::problems
