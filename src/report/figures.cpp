#include "report/figures.h"

#include "analysis/fit.h"
#include "lang/limits.h"
#include "odds/odds.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace astragal::report {

Text percent(const odds::Fraction& chance) {
    const auto& [ways, all] = chance;
    if (ways > 0 && 1000 * ways < all) {
        return Text::tr("<0.1%");
    }
    if (ways < all && 1000 * ways > 999 * all) {
        return Text::tr(">99.9%");
    }
    const auto tenths = ((2000 * ways + all) / (2 * all)).convert_to<int>();
    return fmt::format("{}.{}%", tenths / 10, tenths % 10);
}

std::optional<Text> combinations(const odds::Fraction& chance) {
    if (chance.denominator > 1'000'000) {
        return std::nullopt;
    }
    return Text::tr("{0} of {1}")
        .with(chance.numerator.convert_to<int>(), chance.denominator.convert_to<int>());
}

Text percentWithCombinations(const odds::Fraction& chance) {
    std::optional<Text> count = combinations(chance);
    return count ? Text::tr("{0} ({1})").with(percent(chance), std::move(*count)) : percent(chance);
}

std::string decimal(double value, int places) {
    const double scale = std::pow(10, places);
    const double magnitude =
        std::abs(value) < 1e12 ? std::round(std::abs(value) * scale) / scale : std::abs(value);
    std::string fraction = fmt::format("{:.{}f}", magnitude - std::floor(magnitude), places);
    const std::int64_t whole = static_cast<std::int64_t>(magnitude) + (fraction.front() == '1' ? 1 : 0);
    fraction.erase(0, 1);
    fraction.erase(fraction.find_last_not_of(".0") + 1);
    return (value < 0 && magnitude > 0 ? "-" : "") + Text(whole).render() + fraction;
}

Text totalsIn(lang::Bounds totals, Text (*number)(lang::Total)) {
    if (totals.low == totals.high) {
        return number(totals.low);
    }
    if (totals.high >= lang::limits::total) {
        return Text::tr("{0} or more").with(number(totals.low));
    }
    if (totals.low <= -lang::limits::total) {
        return Text::tr("{0} or less").with(number(totals.high));
    }
    return Text::tr("{0} to {1}").with(number(totals.low), number(totals.high));
}

Text summary(const odds::Distribution& distribution) {
    const auto [low, high] = distribution.range();
    return Text::tr("mean {0} · sd {1} · {2}")
        .with(decimal(distribution.mean().toDouble()), decimal(distribution.standardDeviation()),
              distribution.openEnd() ? totalsIn(distribution.possible())
                                     : Text::tr("{0} to {1}").with(low, high));
}

Text whyUncounted(odds::OddsError error) {
    return error == odds::OddsError::NoEnd ? Text::tr("This loop’s totals have no end, and the answer "
                                                      "depends on them all. To count it exactly, "
                                                      "give it a limit with min or max.")
                                           : Text::tr("These odds are too large to count exactly.");
}

Text nameOfVerdict(bool success) {
    return success ? Text::tr("Success") : Text::tr("Failure");
}

Text statistics(const analysis::Fit& fit) {
    const std::string p =
        fit.p < 1e-6 ? "< 0.000001"
                     : fmt::format("= {:.{}f}", fit.p,
                                   std::clamp(2 - static_cast<int>(std::floor(std::log10(fit.p))), 3, 8));
    return Text::tr("χ² = {0} · degrees of freedom {1} · p {2}")
        .with(fmt::format("{:.2f}", fit.chiSquare), fit.degreesOfFreedom, p);
}

Text meaning(const analysis::Fit& fit) {
    if (fit.scant) {
        return Text::tr("So few rolls can show almost nothing. Roll many more.");
    }
    if (fit.p >= 0.05) {
        return Text::tr(
            "These rolls pass: fair dice often stray this far, though passing does not prove the dice fair.");
    }
    if (fit.p >= 0.001) {
        return Text::tr("These rolls fail at the 5% level, but so do fair dice one time in twenty: roll more "
                        "before you judge.");
    }
    return Text::tr("These rolls fail clearly: fair dice fail one time in twenty, but this badly less than "
                    "once in a thousand.");
}

} // namespace astragal::report
