#pragma once

#include "problems/trial.h"

// What can be asked of a trial.
namespace astragal::problems {

/// Whether it counts the picks that pass `Clause::each`.
bool counts(Measure measure);
/// Whether it works out a number from several picks, for `Clause::test`.
bool worksOutNumber(Measure measure);
/// Whether it needs to tell the picks apart.
bool needsOrder(Measure measure);

/// The test that decides a clause about one pick, or about a number that is worked out.
const Test& decidingTest(const Clause& clause);
/// Whether they differ in no more than that test.
bool measureAlike(const Clause& first, const Clause& second);

/// The picks that a clause looks at.
std::vector<Pick> scopeOf(const Trial& trial, const Clause& clause);
/// The names that `Clause::each` can ask for.
std::vector<std::string> wordsOf(const Trial& trial, const Clause& clause);
std::string wordOf(const Trial& trial, const Clause& clause);
/// Whether `Clause::each` can ask about a number.
bool takesNumbers(const Trial& trial, const Clause& clause);

/// A clause for each measure that suits the trial, and for each pick that can be asked about.
/// `asNumber` leaves only those that can be a random variable.
std::vector<Clause> measuresOf(const Trial& trial, bool asNumber);

/// Replaces whatever the event and the condition ask that does not suit the trial.
Problem fitted(Problem problem);

} // namespace astragal::problems
