#include "odds/summary.h"

#include "odds/weights.h"

#include <cassert>
#include <numbers>
#include <numeric>

namespace astragal::odds {

Fraction varianceOf(const Distribution& distribution) {
    if (distribution.openEnd()) {
        return distribution.openEnd()->variance;
    }
    BigInt sum;
    BigInt squares;
    BigInt weighted;
    for (const auto& [total, count] : distribution.outcomes()) {
        weighted = 0;
        addProduct(weighted, count, total);
        sum += weighted;
        addProduct(squares, weighted, total);
    }
    const BigInt& all = distribution.denominator();
    return {squares * all - sum * sum, all * all};
}

Total percentileOf(const Distribution& distribution, int percent) {
    assert(percent <= 100);
    const auto fallsShort = [&](const Outcome& outcome) {
        const Fraction upTo = distribution.chance(lang::Bounds{distribution.range().low, outcome.total});
        return upTo.numerator * 100 < upTo.denominator * percent;
    };
    return std::ranges::partition_point(distribution.outcomes(), fallsShort)->total;
}

double middleOf(const Distribution& distribution) {
    const Total lower = percentileOf(distribution, 50);
    const bool halves = distribution.chance(lang::Bounds{distribution.range().low, lower}) == Fraction{1, 2};
    const Total upper =
        halves ? std::ranges::upper_bound(distribution.outcomes(), lower, {}, &Outcome::total)->total : lower;
    return std::midpoint(static_cast<double>(lower), static_cast<double>(upper));
}

NormalCurve::NormalCurve(const Distribution& distribution, double exactMean, double exactDeviation)
    : mean(exactMean), deviation(exactDeviation), range(distribution.range()) {
    for (const Outcome& outcome : distribution.outcomes()) {
        step = std::gcd(step, outcome.total - range.low);
        if (step == 1) {
            break;
        }
    }
    step = std::max<Total>(step, 1);
}

double NormalCurve::chance(lang::Bounds totals) const {
    const auto below = [this](Total total) { // The chance of less than it.
        const double steps = std::ceil((static_cast<double>(total) - static_cast<double>(range.low)) /
                                       static_cast<double>(step));
        const double edge = static_cast<double>(range.low) + (steps - 0.5) * static_cast<double>(step);
        return std::erfc((mean - edge) / deviation / std::numbers::sqrt2) / 2;
    };
    return below(totals.high + 1) - below(totals.low);
}

double NormalCurve::density(double total) const {
    const double z = (total - mean) / deviation;
    return std::exp(-z * z / 2) / deviation / std::sqrt(2 * std::numbers::pi);
}

} // namespace astragal::odds
