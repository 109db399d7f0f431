#pragma once

#include "base/text.h"
#include "lang/condition.h"

#include <optional>

namespace astragal::odds {
struct Fraction;
class Distribution;
enum class OddsError;
} // namespace astragal::odds

namespace astragal::analysis {
struct Fit;
}

/// Results and odds put for people, the same in the window and in the terminal.
namespace astragal::report {

/// One decimal, rounded half up from the exact fraction, and never "0.0%" or "100.0%" unless it is so.
Text percent(const odds::Fraction& chance);
/// "4 of 36", when there are at most a million combinations.
std::optional<Text> combinations(const odds::Fraction& chance);
/// "11.1% (4 of 36)".
Text percentWithCombinations(const odds::Fraction& chance);

/// At most `places` decimals, without trailing zeros, and with thousands separators.
std::string decimal(double value, int places = 2);
/// "7", "11 to 20" or, where totals have no end, "50 or more". `number` writes each.
Text totalsIn(
    lang::Bounds totals, Text (*number)(lang::Total) = [](lang::Total total) { return Text(total); });
/// "mean 10 · sd 2.42 · 5 to 15".
Text summary(const odds::Distribution& distribution);

Text whyUncounted(odds::OddsError error);

Text nameOfVerdict(bool success);

/// "χ² = 24.73 · degrees of freedom 5 · p = 0.000157".
Text statistics(const analysis::Fit& fit);
/// What the test does and does not show.
Text meaning(const analysis::Fit& fit);

} // namespace astragal::report
