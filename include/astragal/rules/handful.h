#pragma once

#include "astragal/rules/term.h"

#include <map>

namespace astragal::rules {

/// The simplest kind of roll: plain numbered dice added up, and a modifier.
struct Handful {
    std::map<int, int> countBySides;
    Total modifier = 0;

    /// Written by rising sides, with the modifier last.
    Term term() const;
};

/// How many numbered dice of `sides` are added at the top level of `term`. That takes in sums that are
/// labelled or in brackets.
int countAdded(const Term& term, int sides);
/// The sum of the plain numbers at the top level of `term`.
Total modifierOf(const Term& term);

/// `term` with one die of `sides` more or fewer. All else stays as it was, as far as it can.
Term withDieAdded(const Term& term, int sides);
Term withDieRemoved(const Term& term, int sides);
Term withModifier(const Term& term, Total modifier);

} // namespace astragal::rules
