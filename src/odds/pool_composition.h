#pragma once

#include "odds/members.h"

namespace astragal::odds {

/// A pool as kinds of members, where those of one kind are drawn from the same faces. A die that explodes
/// gives members of two kinds or more, in numbers that vary.
struct PoolComposition {
    struct MemberKind {
        const Weights* faces = nullptr; ///< It points into the pool.
        std::size_t part = 0;           ///< An index into the pool.
        /// A kind whose faces are just the lowest of these. Once the higher faces are counted, the two
        /// are alike.
        std::optional<std::size_t> mergesInto = std::nullopt;
        bool drawn = false; ///< See `ExplosionChain`.
    };

    /// The most dice that some chains can throw, and all the ways in which those can fall.
    struct Throws {
        int most = 0;
        BigInt ways;
    };
    /// Members that are independent of all others: a part with a keep rule, or some chains of one without.
    struct Batch {
        std::size_t part = 0;
        std::vector<std::size_t> kinds;
        States sizes; ///< How many members are of each kind, and in how many ways, leaving their faces aside.
        std::optional<Throws> throws; ///< Given if the batch is just the copies of one exploding die.
    };

    std::vector<MemberKind> kinds;
    std::vector<Batch> batches;
};

PoolComposition compositionOf(const PoolParts& pool, BudgetTracker& tracker);

} // namespace astragal::odds
