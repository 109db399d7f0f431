#pragma once

#include "odds/weights.h"

#include <array>

namespace astragal::odds {

/// Weights that also track how many members of a pool are marked: entry n is for exactly n marked members.
/// Entries past a limit are left out, which is what makes keeping a few among many cheap.
using WeightsByCount = std::vector<Weights>;

WeightsByCount multiplyMarked(const WeightsByCount& a, const WeightsByCount& b, std::size_t limit,
                              BudgetTracker& tracker);
WeightsByCount powerOfMarked(const WeightsByCount& base, int exponent, std::size_t limit,
                             BudgetTracker& tracker);

/// The members that one first die gives its pool. Each throw gives one, whose value is drawn from the weights
/// that stop the chain or from those that let it go on.
struct ExplosionChain {
    struct Throw {
        Weights stops;
        Weights goesOn;
    };

    Throw first;
    Throw extra;
    int extraDice = 0; ///< 0 for a single member, whose weights are `first.stops`.
    int copies = 1;
    bool drawn = false; ///< Whether the copies are not put back. Their weights are then numbers of things.

    static ExplosionChain single(Weights values, int copies = 1) {
        return {{std::move(values), {}}, {}, 0, copies};
    }
    std::array<const Weights*, 4> allFaces() const {
        return {&first.stops, &first.goesOn, &extra.stops, &extra.goesOn};
    }
};

ExplosionChain copyOf(const ExplosionChain& chain, BudgetTracker& tracker);

/// Says what members add to the total, and which of them are marked.
using Marker = std::function<WeightsByCount(const Weights& values)>;

/// The weights of one copy of `chain`, for under `limit` marked members.
WeightsByCount expandChain(const ExplosionChain& chain, const Marker& mark, std::size_t limit,
                           BudgetTracker& tracker);

/// The weights of the sum of `score` over the members of one copy of `chain`.
Weights sumOfChain(const ExplosionChain& chain, const std::function<Total(Total)>& score,
                   BudgetTracker& tracker);

} // namespace astragal::odds
