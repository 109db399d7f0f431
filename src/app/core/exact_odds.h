#pragma once

#include "odds/result_odds.h"

#include <stop_token>

namespace astragal::app {

/// The odds of a result, with those of their figures that are too slow to work out on the GUI thread.
struct ExactOdds : odds::ResultOdds {
    explicit ExactOdds(odds::ResultOdds counted);

    using OrError = tl::expected<std::shared_ptr<const ExactOdds>, odds::OddsError>;
    static OrError of(const lang::Plan& plan, int answer, std::span<const lang::Hold> holds,
                      const std::stop_token& stop);

    /// The chance of a success with a total in `range`, for a result whose total does not decide its verdict.
    double successWithin(lang::Bounds range) const;

    double mean;
    double standardDeviation;
    double median; ///< It is midway between two totals if half the rolls lie on each side.
    lang::Bounds visible;
    std::vector<double> successBefore{0}; ///< Prefix sums of each outcome's chance of success.
};

} // namespace astragal::app
