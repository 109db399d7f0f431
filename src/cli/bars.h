#pragma once

#include "astragal/report/bins.h"

#include <functional>
#include <iosfwd>
#include <string>

namespace astragal::cli {

inline constexpr int mostBars = 60;

struct Bar {
    double share = 0;
    std::string figures;
};

/// `binning`, unless the `entries` are a few totals far apart, which then get a bar each.
template <class Entry>
report::Binning barsFor(std::span<const Entry> entries, report::Binning binning) {
    if (binning.width > 1 && entries.size() <= mostBars) {
        binning = {};
        for (const Entry& entry : entries) {
            binning.bins.push_back({entry.total, entry.total});
        }
    }
    return binning;
}

/// One line for each bin, and a note if tails are folded.
void drawBars(std::ostream& out, const report::Binning& binning,
              const std::function<Bar(rules::Bounds)>& barFor);

} // namespace astragal::cli
