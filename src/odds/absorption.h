#pragma once

#include "odds/markov_chain.h"

namespace astragal::odds {

/// Totals that have no end are listed until less than this chance is left.
inline constexpr double restChance = 1e-9;

/// What else the list must do.
struct Listing {
    Total reach = 0;     ///< It has every total that is less far from 0 than this.
    Total period = 1;    ///< The rest is right for each remainder by this.
    bool isShown = true; ///< If not, its rest may have any chance.
};

struct Absorption {
    /// From `cut` on, a few totals stand in for all. They have the true chance, mean and variance of the
    /// rest.
    Weights totals;
    std::optional<Total> cut = std::nullopt;
};

/// The totals with which the chain ends. Throws `OddsError::NoEnd` if they have neither a lowest nor a
/// highest.
Absorption absorptionOf(MarkovChain chain, Listing listing, BudgetTracker& tracker);

} // namespace astragal::odds
