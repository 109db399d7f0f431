#pragma once

#include "odds/members.h"

// The methods among which `evaluateQuery` chooses. Each gives the weights of the keys of `query`.
namespace astragal::odds {

struct SweepRules {
    /// If given, the query is about the members that are left after meeting the opposing ones.
    std::optional<lang::Opposed::Kind> opposition = std::nullopt;
    /// Rolls in which more kept members show one face are left out.
    Total mostAlike = std::numeric_limits<Total>::max();
};

/// The general method. It goes through the faces from the highest down, and tries every number of members
/// that could show each. Rolls that leave the folds in one state are counted as one from there on.
///
/// This is the dynamic programming of Albert Julius Liu's Icepool. Its paper is "Icepool: Efficient
/// Computation of Dice Pool Probabilities" (AIIDE 2022).
Weights countFaceByFace(const PoolParts& pool, JointQuery& query, BudgetTracker& tracker,
                        const SweepRules& rules = {});

/// A fast path for one fold over two opposed pools, each of like dice that are all kept and do not explode.
Weights opposedPlainDice(const ExplosionChain& own, const ExplosionChain& opposing, lang::Opposed::Kind kind,
                         const lang::Fold& fold, BudgetTracker& tracker);

/// A fast path for a query that has only counts and sums. Their answers are the digits of one larger sum.
/// Absent when it has any other fold, or when that sum would be too wide. Otherwise it uses up `pool`.
std::optional<Weights> additiveAnswers(PoolParts& pool, JointQuery& query, BudgetTracker& tracker);

/// A fast path for the highest and the lowest member together. Absent for any other query, or for too many
/// faces. Otherwise it uses up `pool`.
std::optional<Weights> extremeAnswers(PoolParts& pool, JointQuery& query, BudgetTracker& tracker);

/// A fast path for the sum together with a condition on `same`. Absent for any other query. Otherwise it uses
/// up `pool`.
std::optional<Weights> answersByComplement(PoolParts& pool, JointQuery& query, BudgetTracker& tracker);

/// Whether it asks only `same` and `distinct`, which cannot tell one face from another.
bool asksOnlyWhatIsAlike(const JointQuery& query);
/// A fast path for such a query, on one or more dice whose sides are equally likely.
Weights alikeAmongFairDice(int dice, int sides, JointQuery& query, BudgetTracker& tracker);

/// Whether it asks only which faces are shown, and never by how many dice.
bool asksOnlyWhatIsPresent(const JointQuery& query);
/// A fast path for such a query, on one or more dice whose `faces` are equally likely.
Weights presenceAmongFairDice(int dice, const Weights& faces, JointQuery& query, BudgetTracker& tracker);

} // namespace astragal::odds
