#include "odds/combine.h"
#include "odds/keep.h"
#include "odds/pool_composition.h"

#include <algorithm>
#include <map>

namespace astragal::odds {
namespace {

/// The members that end their chains, and which of them are kept.
struct Stoppers {
    int count = 0;
    int skipped = 0;
    int kept = 0;

    auto operator<=>(const Stoppers&) const = default;
};

bool explodesOnlyOnTop(const ExplosionChain& chain, BudgetTracker& tracker) {
    const auto& [stops, goesOn] = chain.first;
    return goesOn.size() == 1 && stops.size() > 1 && goesOn.front().total >= stops.back().total &&
           areEqual(stops, chain.extra.stops, tracker) && areEqual(goesOn, chain.extra.goesOn, tracker);
}

Weights keptAmong(const Weights& faces, Stoppers stoppers, const Score& score, BudgetTracker& tracker) {
    if (stoppers.kept == 0) {
        return {{0, pow(massOf(faces), stoppers.count)}};
    }
    return keptSum({ExplosionChain::single(faces, stoppers.count)},
                   {true, stoppers.skipped == 0, stoppers.kept}, score, tracker);
}

} // namespace

// The members that explode are all alike and rank first, so only their number matters. The rest are plain
// dice, whose counts are short.
std::optional<Weights> keptAmongExplodingDice(const ExplosionChain& chain, lang::Selection selection,
                                              const Score& score, BudgetTracker& tracker) {
    if (!explodesOnlyOnTop(chain, tracker)) {
        return std::nullopt;
    }
    const PoolParts pool{{{chain}, {selection}}};
    const PoolComposition composition = compositionOf(pool, tracker);
    const States& sizes = composition.batches.front().sizes;
    const std::size_t top = composition.kinds.front().faces->size() == 1 ? 0 : 1;
    const auto& [topFace, topWeight] = chain.first.goesOn.front();

    std::map<Stoppers, Weights> sumsOfTops;
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        const auto tops = static_cast<int>(sizes.state(i)[top]);
        const auto others = static_cast<int>(sizes.state(i)[1 - top]);
        const lang::KeptRange window = pool.front().keepRule.among(tops + others);
        const int skipped = std::min(tops, window.skipped);
        const int kept = std::min(tops - skipped, window.kept);
        const BigInt& ways = sizes.ways(i);
        const double powerWords = bitsOf(topWeight) * tops / 64 + 1;
        tracker.allocate(2, wordsIn(ways) + powerWords);
        tracker.spend(BudgetTracker::productCost(wordsIn(ways) + powerWords, powerWords));
        sumsOfTops[{others, window.skipped - skipped, window.kept - kept}].push_back(
            {kept * score(topFace), ways * pow(topWeight, tops)});
    }

    Weights sum;
    for (auto& [stoppers, tops] : sumsOfTops) {
        const Weights others = keptAmong(chain.first.stops, stoppers, score, tracker);
        addScaled(sum, convolve(normalized(std::move(tops)), others, tracker), 1, 0, tracker);
    }
    return sum;
}

} // namespace astragal::odds
