#pragma once

#include "lang/plan.h"
#include "odds/distribution.h"

#include <stop_token>

namespace astragal::odds {

enum class OddsError {
    TooLarge,
    Cancelled,
    NoEnd, ///< The answer depends on all the totals of a loop that has infinitely many.
};

/// How much counting may cost. Each step is priced before it runs, so the answer is the same on every
/// machine.
struct Budget {
    double work = 5e8;    ///< One unit is about one operation on a 64-bit word: a nanosecond or two.
    double bytes = 100e6; ///< The limit for any one table of counts.
};

/// The exact distribution of one result of `plan`, given the dice in `holds`.
/// A stop makes it return at once. What it had counted is freed on another thread.
tl::expected<Distribution, OddsError> distributionOf(const lang::Plan& plan,
                                                     std::span<const lang::Hold> holds = {},
                                                     const std::stop_token& stop = {}, Budget budget = {});

} // namespace astragal::odds
