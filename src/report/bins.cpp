#include "report/bins.h"

#include "lang/arithmetic.h"
#include "odds/distribution.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>

namespace astragal::report {

using lang::Bounds;
using lang::Total;

namespace {

/// One of the bins starts at `origin`.
Binning binsOfWidth(Total width, Total origin, Bounds visible, Bounds whole) {
    Binning binning{{}, width};
    const Total first = lang::apply(lang::Operator::DivideDown, visible.low - origin, width) * width + origin;
    for (Total low = first; low <= visible.high; low += width) {
        binning.bins.push_back({low, low + width - 1});
    }
    binning.foldedLow = whole.low < binning.bins.front().low;
    binning.foldedHigh = whole.high > binning.bins.back().high;
    binning.bins.front().low = whole.low;
    binning.bins.back().high = whole.high;
    return binning;
}

} // namespace

Bounds visibleRange(const odds::Distribution& distribution) {
    constexpr Total widestUnfolded = 40;
    const Bounds whole = distribution.range();
    if (whole.high - whole.low < widestUnfolded && !distribution.openEnd()) {
        return whole;
    }
    const odds::BigInt negligible = distribution.denominator() / 10'000;
    const auto firstWorthDrawing = [&](auto outcome) {
        for (odds::BigInt tail = outcome->count; tail < negligible; tail += outcome->count) {
            ++outcome;
        }
        return outcome->total;
    };
    const Bounds core{firstWorthDrawing(distribution.outcomes().begin()),
                      firstWorthDrawing(distribution.outcomes().rbegin())};
    // Folding a sliver gains no room, and costs a label.
    const Total sliver = (whole.high - whole.low) / 16;
    return {core.low - whole.low <= sliver ? whole.low : core.low,
            whole.high - core.high <= sliver ? whole.high : core.high};
}

double roundStep(double least) {
    const double magnitude = std::pow(10, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5}) {
        if (multiple * magnitude >= least) {
            return multiple * magnitude;
        }
    }
    return 10 * magnitude;
}

Binning binRange(Bounds visible, Bounds whole, int mostBins) {
    const double least = std::max(1.0, static_cast<double>(visible.high - visible.low + 1) / mostBins);
    // Bins run 1 to 10, 11 to 20, as faces do, so that a flat die has equal bars.
    return binsOfWidth(std::llround(roundStep(least)), 1, visible, whole);
}

Binning listedIfFew(Binning binning, std::span<const Total> totals, int mostBins) {
    assert(std::ranges::is_sorted(totals));
    const bool joins = binning.width > 1 || binning.foldedLow || binning.foldedHigh;
    // A long tail of neighbours is better folded.
    const bool farApart =
        !totals.empty() && (binning.width > 1 || totals.back() - totals.front() > 4 * std::ssize(totals));
    if (joins && farApart && std::ssize(totals) <= mostBins) {
        binning = {.bins = {}, .listed = true};
        for (const Total total : totals) {
            binning.bins.push_back({total, total});
        }
    }
    return binning;
}

Binning listedIfFew(Binning binning, const odds::Distribution& distribution, int mostBins) {
    std::vector<Total> totals;
    if (std::ssize(distribution.outcomes()) <= mostBins && !distribution.openEnd()) {
        std::ranges::transform(distribution.outcomes(), std::back_inserter(totals), &odds::Outcome::total);
    }
    return listedIfFew(std::move(binning), totals, mostBins);
}

Binning binRangeFor(const analysis::Tally& tally, Bounds visible, Bounds whole, int mostBins) {
    const Total grain = tally.binWidth();
    if (grain == 1) {
        return binRange(visible, whole, mostBins);
    }
    assert(std::has_single_bit(static_cast<std::uint64_t>(grain)));
    const auto least =
        static_cast<std::uint64_t>(std::max(grain, (visible.high - visible.low) / mostBins + 1));
    return binsOfWidth(static_cast<Total>(std::bit_ceil(least)), 0, visible,
                       {whole.low & -grain, whole.high | (grain - 1)});
}

Binning binsOfRolled(const analysis::Tally& tally, int mostBins) {
    assert(tally.rolls() > 0);
    std::vector<Total> totals;
    if (tally.binWidth() == 1 && std::ssize(tally.counts()) <= mostBins) {
        std::ranges::transform(tally.counts(), std::back_inserter(totals), &analysis::Tally::Count::total);
    }
    const Bounds seen{tally.counts().front().total, tally.counts().back().total + tally.binWidth() - 1};
    return listedIfFew(binRangeFor(tally, seen, seen, mostBins), totals, mostBins);
}

} // namespace astragal::report
