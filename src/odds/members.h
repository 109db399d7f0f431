#pragma once

#include "lang/script.h"
#include "odds/explosion_chain.h"
#include "odds/joint_query.h"
#include "odds/sum.h"

#include <algorithm>

namespace astragal::odds {

/// Independent members, among which one rule keeps some.
struct Members {
    std::vector<ExplosionChain> chains;
    lang::KeepRule keepRule = {};
    bool opposing = false; ///< Whether they only meet the others, and are not asked about.

    bool keepsAll() const { return !keepRule.secondDrop && (!keepRule.first || keepRule.first->count == 0); }
    bool hasDraws() const { return std::ranges::any_of(chains, &ExplosionChain::drawn); }
};

/// The kept members of all its parts together, as in `{4d6kh3, 1d8}`.
using PoolParts = std::vector<Members>;

/// Unlike a list in braces, this does not copy `members`.
inline PoolParts poolOf(Members members) {
    PoolParts pool;
    pool.push_back(std::move(members));
    return pool;
}

/// The sum of `score` over the kept members, as independent parts to be added up.
std::vector<Copies> partsOfSum(Members members, const std::function<Total(Total)>& score,
                               BudgetTracker& tracker);

/// The weights of the keys of `query`, by the quickest method that fits.
Weights evaluateQuery(PoolParts pool, JointQuery& query, BudgetTracker& tracker);
/// The same for the members of `own` that win their pair, or that are not cancelled. No fold may ask how many
/// members are still to come.
Weights evaluateOpposed(PoolParts own, PoolParts opposing, lang::Opposed::Kind kind, JointQuery& query,
                        BudgetTracker& tracker);

Members copyOf(const Members& members, BudgetTracker& tracker);
/// All the members as one part, or nothing if a part keeps only some of its own.
std::optional<Members> merged(PoolParts& pool);
/// Members whose values are known.
Members membersWith(std::span<const Total> values);

} // namespace astragal::odds
