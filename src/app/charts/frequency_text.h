#pragma once

#include <QString>

// Figures with as many digits as it takes to see them close in on their exact values.
namespace astragal::app {

/// The decimals that show how far a percentage may still stray after so many `trials`.
int placesAfter(std::int64_t trials);
/// A relative frequency, or the chance that it is set beside: "16.3%" after 100 trials, and "16.628%" after a
/// million. It has more digits where it would otherwise look like none or all.
QString frequencyText(double share, std::int64_t trials);
QString meanText(double mean, std::int64_t trials);

} // namespace astragal::app
