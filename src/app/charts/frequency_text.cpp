#include "app/charts/frequency_text.h"

#include "app/core/words.h"

#include <cmath>

namespace astragal::app {

// The error falls with the square root of the trials, so a hundred times as many earn one more digit.
int placesAfter(std::int64_t trials) {
    int places = 1;
    for (std::int64_t reach = 100; reach < trials; reach *= 100) {
        ++places;
    }
    return places;
}

QString frequencyText(double share, std::int64_t trials) {
    constexpr int mostPlaces = 9;
    const double fromEnd = 100 * std::min(share, 1 - share);
    const int twoDigits = fromEnd > 0 ? 1 - static_cast<int>(std::floor(std::log10(fromEnd))) : 0;
    return QString::number(100 * share, 'f', std::min(mostPlaces, std::max(placesAfter(trials), twoDigits))) +
           '%';
}

QString meanText(double mean, std::int64_t trials) {
    return decimalText(mean, placesAfter(trials) + 1);
}

} // namespace astragal::app
