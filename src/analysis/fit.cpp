#include "analysis/fit.h"

#include "odds/distribution.h"

#include <boost/math/special_functions/gamma.hpp>
#include <boost/random/binomial_distribution.hpp>
#include <boost/random/discrete_distribution.hpp>

#include <cassert>
#include <random>

namespace astragal::analysis {
namespace {

constexpr double enoughExpected = 5 - 1e-9; // 30 rolls of a d6 expect five each, whatever the rounding.

struct Bin {
    double expected = 0;
    double observed = 0;
};

/// One bin for each bin of the tally that the dice can reach.
tl::expected<std::vector<Bin>, Text> binsOf(const odds::Distribution& distribution, const Tally& tally) {
    std::vector<Bin> bins;
    const std::vector<BinChance> chances = chancesOfBins(distribution, tally);
    bins.reserve(chances.size());
    for (const BinChance& bin : chances) {
        bins.push_back({bin.chance * static_cast<double>(tally.rolls()), 0});
    }
    for (const auto& [rolled, observed] : tally.counts()) {
        const Total total = distribution.possible().contains(rolled)
                                ? std::clamp(rolled, chances.front().total, chances.back().total)
                                : rolled;
        const auto bin = std::ranges::lower_bound(chances, total, {}, &BinChance::total);
        if (bin == chances.end() || bin->total != total) {
            return tl::unexpected(
                Text::tr(
                    "These dice cannot give {0}. Check that the expression is the dice that were rolled.")
                    .with(rolled));
        }
        bins[bin - chances.begin()].observed += static_cast<double>(observed);
    }
    return bins;
}

/// Joins neighbours until each bin expects `least`. One that came up far too often stays alone.
std::vector<Bin> pooled(const std::vector<Bin>& bins, double least) {
    const double byChance = 1e-4 / static_cast<double>(bins.size());
    std::vector<Bin> pools(1);
    std::vector<Bin> alone;
    for (const Bin& bin : bins) {
        if (bin.expected < least && bin.observed > bin.expected &&
            boost::math::gamma_p(bin.observed, bin.expected) < byChance) {
            alone.push_back(bin);
            continue;
        }
        if (pools.back().expected >= least) {
            pools.emplace_back();
        }
        pools.back().expected += bin.expected;
        pools.back().observed += bin.observed;
    }
    if (pools.size() > 1 && pools.back().expected < least) {
        const Bin tail = pools.back();
        pools.pop_back();
        pools.back().expected += tail.expected;
        pools.back().observed += tail.observed;
    }
    pools.insert(pools.end(), alone.begin(), alone.end());
    std::erase_if(pools, [](const Bin& bin) { return bin.expected == 0 && bin.observed == 0; });
    for (Bin& bin : pools) { // A chance may be too small for a double.
        bin.expected = std::max(bin.expected, 1e-100);
    }
    return pools;
}

/// Pearson's statistic for sets of fair rolls, as many as were observed.
class FairRolls {
public:
    FairRolls(const std::vector<Bin>& bins, std::int64_t rolls) : rolls_(rolls), counts_(bins.size()) {
        std::ranges::transform(bins, std::back_inserter(expected_), &Bin::expected);
        draw_ = boost::random::discrete_distribution<>(expected_.begin(), expected_.end());
    }

    /// About how many draws a set costs.
    static std::int64_t costOf(std::size_t bins, std::int64_t rolls) {
        return std::min(rolls, 8 * static_cast<std::int64_t>(bins));
    }

    double next() {
        const double squares = costOf(expected_.size(), rolls_) == rolls_ ? rollByRoll() : binByBin();
        return squares - static_cast<double>(rolls_);
    }

private:
    // Both give the sum of observed² / expected.
    double rollByRoll() {
        double squares = 0;
        drawn_.resize(rolls_);
        for (int& bin : drawn_) {
            bin = draw_(engine_);
            squares += (2 * counts_[bin]++ + 1) / expected_[bin];
        }
        for (const int bin : drawn_) {
            counts_[bin] = 0;
        }
        return squares;
    }

    double binByBin() {
        double squares = 0;
        std::int64_t left = rolls_;
        auto expectedLeft = static_cast<double>(rolls_);
        for (const double expected : expected_) {
            const std::int64_t count = expected < expectedLeft
                                           ? boost::random::binomial_distribution<std::int64_t>(
                                                 left, expected / expectedLeft)(engine_)
                                           : left;
            squares += static_cast<double>(count) * static_cast<double>(count) / expected;
            left -= count;
            expectedLeft -= expected;
        }
        return squares;
    }

    std::int64_t rolls_;
    std::vector<double> expected_;
    std::vector<int> counts_;
    std::vector<int> drawn_;
    // Boost's distributions, unlike the standard's, draw alike on every system.
    boost::random::discrete_distribution<> draw_;
    std::mt19937_64 engine_;
};

/// Besag and Clifford's sequential Monte Carlo test. It stops early once so many sets have strayed as far
/// that p is known closely.
void simulate(Fit& result, FairRolls fair, int most, const std::stop_token& stop) {
    constexpr int enoughStrays = 4000;
    int strays = 0;
    for (; result.simulations < most && strays < enoughStrays && !stop.stop_requested();
         ++result.simulations) {
        strays += fair.next() >= result.chiSquare * (1 - 1e-9) - 1e-9 ? 1 : 0;
    }
    const int own = strays < enoughStrays ? 1 : 0;
    result.p = static_cast<double>(strays + own) / (result.simulations + own);
}

Fit testOf(const std::vector<Bin>& bins, std::int64_t rolls, const std::stop_token& stop) {
    constexpr std::int64_t mostDraws = 20'000'000;
    constexpr std::int64_t fewestSets = 1999;
    constexpr std::int64_t mostSets = 19'999;
    Fit result{0, static_cast<int>(bins.size()) - 1};
    double reciprocals = 0;
    for (const auto& [expected, observed] : bins) {
        result.chiSquare += (observed - expected) * (observed - expected) / expected;
        reciprocals += 1 / expected;
    }
    const double freedom = result.degreesOfFreedom;
    double scale = 1;
    if (std::ranges::min(bins, {}, &Bin::expected).expected < enoughExpected) {
        const std::int64_t sets = std::min(mostSets, mostDraws / FairRolls::costOf(bins.size(), rolls));
        if (sets >= fewestSets) {
            simulate(result, {bins, rolls}, static_cast<int>(sets), stop);
            return result;
        }
        // Among thousands of bins the curve holds again, once it has the statistic's exact variance.
        const double size = freedom + 1;
        scale = 1 + (reciprocals - (size * size + 2 * freedom) / static_cast<double>(rolls)) / (2 * freedom);
    }
    result.p = freedom > 0 ? boost::math::gamma_q(freedom / scale / 2, result.chiSquare / scale / 2) : 1;
    return result;
}

} // namespace

std::vector<BinChance> chancesOfBins(const odds::Distribution& distribution, const Tally& tally) {
    const std::vector<double> chances = distribution.probabilities();
    std::vector<BinChance> bins;
    for (std::size_t i = 0; i < chances.size(); ++i) {
        const Total start = distribution.outcomes()[i].total & -tally.binWidth();
        if (bins.empty() || bins.back().total != start) {
            bins.push_back({start, 0});
        }
        bins.back().chance += chances[i];
    }
    return bins;
}

tl::expected<Fit, Text> fit(const odds::Distribution& distribution, const Tally& tally,
                            const std::stop_token& stop) {
    const auto bins = binsOf(distribution, tally);
    if (!bins) {
        return tl::unexpected(bins.error());
    }
    if (bins->size() < 2) {
        return tl::unexpected(Text::tr("These dice have only one total, so there is nothing to test."));
    }
    if (tally.rolls() < 4) {
        return tl::unexpected(Text::tr("Too few rolls to test: it takes at least four."));
    }
    constexpr double farRarer = 50;
    const double most = std::ranges::max(*bins, {}, &Bin::expected).expected;
    const std::vector<Bin> pools = pooled(*bins, std::min(enoughExpected, most / farRarer));
    Fit result = testOf(pools.size() > 1 ? pools : pooled(*bins, 1e-100), tally.rolls(), stop);
    result.pooled = result.degreesOfFreedom + 1 < std::ssize(*bins);
    // Where no total expects a roll, that test sees only repeats. A second looks for a lean to high or low.
    // Doubling the smaller p is the Bonferroni correction for two tests.
    const std::vector<Bin> ranges =
        pooled(*bins, std::max(enoughExpected, static_cast<double>(tally.rolls()) / 20));
    if (most < 1 - 1e-9 && ranges.size() > 1) {
        result.p = std::min(1.0, 2 * std::min(result.p, testOf(ranges, tally.rolls(), stop).p));
    }
    constexpr std::int64_t fewestConclusiveRolls = 30;
    result.scant = result.simulations > 0 && tally.rolls() < fewestConclusiveRolls && result.p >= 0.05;
    if (stop.stop_requested()) {
        return tl::unexpected(Text::tr("Cancelled."));
    }
    return result;
}

Text howSimulated(const Fit& fit) {
    assert(fit.simulations > 0);
    return Text::tr("Some totals expect under five rolls, so p is simulated, from {0} sets of fair rolls.")
        .with(fit.simulations);
}

} // namespace astragal::analysis
