#pragma once

#include "base/text.h"
#include "problems/problem.h"

// What follows from a trial alone.
namespace astragal::problems {

/// One die, ball or card of a trial.
struct Pick {
    int part = 0;
    /// It is -1 for what comes before the part's draws: the bag or the group, or the ball that is moved.
    int index = 0;

    bool leads() const { return index < 0; }
    bool operator==(const Pick&) const = default;
};

/// Whether its picks are numbers, and not words.
bool isNumeric(const Part& part);
/// Whether its picks come out of something, and may be put back.
bool isDrawn(const Part& part);
/// The manners in which it can be done several times.
std::vector<Manner> mannersOf(Kind kind);
int mostPicksOf(const Part& part);
int pickCountOf(const Part& part);
/// How many things it has to draw from, in the bag at `source`.
int sizeOf(const Part& part, int source = 0);
bool hasEqualShares(const Part& part);

std::vector<Pick> picksOf(const Trial& trial);
/// "A" or "B" if the trial has several parts of this kind, or else nothing.
std::string letterOf(const Trial& trial, int part);
/// Whether it is only lots, which A, B and so on draw one after another.
bool isDrawnByTurns(const Trial& trial);

/// Why it cannot be done, if it cannot.
std::optional<Text> faultOf(const Part& part);

} // namespace astragal::problems
