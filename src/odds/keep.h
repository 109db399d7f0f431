#pragma once

#include "odds/explosion_chain.h"

namespace astragal::odds {

using Score = std::function<Total(Total)>;

/// The weights of the sum of `score` over the members that `selection` keeps, among all that `chains` give.
Weights keptSum(const std::vector<ExplosionChain>& chains, lang::Selection selection, const Score& score,
                BudgetTracker& tracker);

/// The same for a rule that drops at both ends. Absent where only the sweep over the faces serves.
std::optional<Weights> keptMiddle(const std::vector<ExplosionChain>& chains, const lang::KeepRule& rule,
                                  const Score& score, BudgetTracker& tracker);

/// Every value that a member can have, in order from the highest or from the lowest.
std::vector<Total> rankedValues(std::span<const ExplosionChain> chains, bool highestFirst,
                                BudgetTracker& tracker);

/// A fast path: the sum of the highest `kept` of `count` dice, on which 0 to `sides - 1` are equally likely.
Weights highestOfFairDice(int count, int sides, int kept, BudgetTracker& tracker);

/// The same for a `window` that leaves out some at each end. Absent where the sweep does better.
std::optional<Weights> middleOfFairDice(int count, int sides, lang::KeptRange window, BudgetTracker& tracker);

/// A fast path for `count` copies of any one die. Absent where the general method does better.
std::optional<Weights> keptAmongLikeDice(const Weights& values, int count, lang::Selection keep,
                                         const Score& score, BudgetTracker& tracker);

/// A fast path for dice that explode on their highest face alone. Absent for any others.
std::optional<Weights> keptAmongExplodingDice(const ExplosionChain& chain, lang::Selection selection,
                                              const Score& score, BudgetTracker& tracker);

/// The same where extra dice count less than first ones, and the lowest `dropped` members are left out.
std::optional<Weights> penetratingLessLowest(const ExplosionChain& chain, int dropped, const Score& score,
                                             BudgetTracker& tracker);

} // namespace astragal::odds
