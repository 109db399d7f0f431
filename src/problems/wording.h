#pragma once

#include "lang/dice.h"
#include "problems/trial.h"

// A `fitted` problem as a textbook would say it. Articles, plurals, particles and counters depend on the
// words around them, so each language has a grammar of its own in place of patterns in the catalogue.
namespace astragal::problems {

std::string englishOf(const Problem& problem);
std::string koreanOf(const Problem& problem);

/// "the first ball".
std::string englishOf(const Trial& trial, Pick pick);
std::string koreanOf(const Trial& trial, Pick pick);

/// With thousands separators.
inline std::string digits(Total number) {
    return Text(number).render();
}

inline lang::Phrase wordingOf(const Problem& problem) {
    return {englishOf(problem), koreanOf(problem)};
}

} // namespace astragal::problems
