#include "odds/keep.h"

#include "odds/sum.h"

#include <algorithm>

namespace astragal::odds {
namespace {

using lang::Selection;

// These are charged for each value that a member can have.
constexpr double mergingCost = 5;
constexpr double rankingCost = 30;
constexpr double massCost = 150;
constexpr double splittingCost = 110;

/// Whether these are plain dice that score their faces.
bool areNumberedDice(const std::vector<ExplosionChain>& chains, const Score& score) {
    const auto scoresItself = [&](const Outcome& face) { return score(face.total) == face.total; };
    return chains.size() == 1 && chains.front().extraDice == 0 && !chains.front().drawn &&
           isFairRun(chains.front().first.stops) &&
           std::ranges::all_of(chains.front().first.stops, scoresItself);
}

/// The best of single members is no better than v exactly when none of them is.
Weights bestOfSingles(const std::vector<ExplosionChain>& chains, bool highest, BudgetTracker& tracker) {
    const std::vector<Total> worstFirst = rankedValues(chains, !highest, tracker);
    double words = 0;
    for (const ExplosionChain& chain : chains) {
        words += bitsOf(massOf(chain.first.stops)) * chain.copies / 64;
    }
    const auto size = static_cast<double>(worstFirst.size());
    tracker.allocate(size, words);
    tracker.spend(size * static_cast<double>(chains.size()) *
                  (massCost + BudgetTracker::productCost(words, words) / 2));

    std::vector<BigInt> noBetter(chains.size());
    BigInt allNoBetterBefore;
    Weights best;
    best.reserve(worstFirst.size());
    for (const Total value : worstFirst) {
        tracker.checkStop();
        BigInt allNoBetter = 1;
        for (std::size_t i = 0; i < chains.size(); ++i) {
            if (const BigInt* count = countOf(chains[i].first.stops, value)) {
                noBetter[i] += *count;
            }
            allNoBetter *= pow(noBetter[i], chains[i].copies);
        }
        best.push_back({value, allNoBetter - allNoBetterBefore});
        allNoBetterBefore = std::move(allNoBetter);
    }
    return best;
}

/// Marks the members that rank no later than `cut`. Those that `selection` keeps add their score.
WeightsByCount splitAtCut(const Weights& values, std::optional<Total> cut, const Selection& selection,
                          const Score& score, BudgetTracker& tracker) {
    tracker.spend(splittingCost * static_cast<double>(values.size()));
    WeightsByCount split(2);
    for (const auto& [value, count] : values) {
        tracker.checkStop();
        const bool marked = cut && (selection.highest ? value >= *cut : value <= *cut);
        split[marked ? 1 : 0].push_back({marked == selection.keep ? score(value) : 0, count});
    }
    return {normalized(std::move(split[0])), normalized(std::move(split[1]))};
}

/// Works for any pool, also one whose size varies.
///
/// Let k members be kept or dropped, and let v be the value of the k-th. Marking the members that rank before
/// a cut, the k-th has value v exactly when fewer than k are marked by the cut just before v, but not by the
/// cut just after it. In both cases the k - n places that n marked members leave open are filled with v.
Weights keptSumByCuts(const std::vector<ExplosionChain>& chains, const Selection& selection,
                      const Score& score, BudgetTracker& tracker) {
    const auto limit = static_cast<std::size_t>(selection.count);
    const auto markedUpTo = [&](std::optional<Total> cut) {
        const Marker mark = [&](const Weights& values) {
            return splitAtCut(values, cut, selection, score, tracker);
        };
        WeightsByCount pool;
        for (const ExplosionChain& chain : chains) {
            WeightsByCount copies =
                powerOfMarked(expandChain(chain, mark, limit, tracker), chain.copies, limit, tracker);
            pool = pool.empty() ? std::move(copies) : multiplyMarked(pool, copies, limit, tracker);
        }
        return pool;
    };

    Weights sum;
    const auto add = [&](const WeightsByCount& pool, int sign, Total filler) {
        for (int n = 0; n < std::ssize(pool); ++n) {
            addScaled(sum, pool[n], sign, (selection.keep ? filler : -filler) * (selection.count - n),
                      tracker);
        }
    };
    WeightsByCount before = markedUpTo(std::nullopt);
    for (const Total value : rankedValues(chains, selection.highest, tracker)) {
        WeightsByCount after = markedUpTo(value);
        add(before, 1, score(value));
        add(after, -1, score(value));
        before = std::move(after);
    }
    add(before, 1, 0); // Pools that never grew to k members, and so are kept whole.
    return sum;
}

} // namespace

std::vector<Total> rankedValues(std::span<const ExplosionChain> chains, bool highestFirst,
                                BudgetTracker& tracker) {
    std::vector<Total> values;
    for (const ExplosionChain& chain : chains) {
        for (const Weights* weights : chain.allFaces()) {
            const auto before = std::ssize(values);
            tracker.spend(mergingCost * static_cast<double>(before) +
                          rankingCost * static_cast<double>(weights->size()));
            std::ranges::transform(*weights, std::back_inserter(values), &Outcome::total);
            std::ranges::inplace_merge(values, values.begin() + before);
            values.erase(std::ranges::unique(values).begin(), values.end());
        }
    }
    if (highestFirst) {
        std::ranges::reverse(values);
    }
    return values;
}

std::optional<Weights> keptMiddle(const std::vector<ExplosionChain>& chains, const lang::KeepRule& rule,
                                  const Score& score, BudgetTracker& tracker) {
    if (!rule.secondDrop || !areNumberedDice(chains, score)) {
        return std::nullopt;
    }
    const Weights& faces = chains.front().first.stops;
    const int count = chains.front().copies;
    const lang::KeptRange window = rule.among(count);
    if (window.kept == 0) {
        return std::nullopt;
    }
    if (window.skipped == 0 || window.skipped + window.kept == count) {
        return keptSum(chains, {true, window.skipped == 0, window.kept}, score, tracker);
    }
    std::optional<Weights> sums = middleOfFairDice(count, static_cast<int>(faces.size()), window, tracker);
    const auto fromZero = [&](Total sum) { return sum + window.kept * faces.front().total; };
    return sums ? std::optional(mapped(std::move(*sums), fromZero, tracker)) : std::nullopt;
}

Weights keptSum(const std::vector<ExplosionChain>& chains, Selection selection, const Score& score,
                BudgetTracker& tracker) {
    if (!std::ranges::all_of(chains, [](const ExplosionChain& chain) { return chain.extraDice == 0; })) {
        // Among more dice than these, there are too many ways for the chains to grow.
        constexpr int mostExploding = 40;
        const bool cutsAreQuicker = selection.keep && selection.highest && selection.count <= 4;
        const bool suits = chains.size() == 1 && chains.front().copies <= mostExploding && !cutsAreQuicker;
        std::optional<Weights> sum =
            suits ? keptAmongExplodingDice(chains.front(), selection, score, tracker) : std::nullopt;
        if (!sum && suits && !selection.keep && !selection.highest) {
            sum = penetratingLessLowest(chains.front(), selection.count, score, tracker);
        }
        return sum ? std::move(*sum) : keptSumByCuts(chains, selection, score, tracker);
    }
    int size = 0;
    for (const ExplosionChain& chain : chains) {
        size += chain.copies;
    }
    Selection keep = selection.asKeep(size);
    keep.count = std::min(keep.count, size); // Held dice that could have exploded may not have.
    if (keep.count == 1) {
        return mapped(bestOfSingles(chains, keep.highest, tracker), score, tracker);
    }
    const Weights& values = chains.front().first.stops;
    if (chains.size() == 1 && keep.count == size) {
        return sumOf({{mapped(copyOf(values, tracker), score, tracker), size}}, tracker);
    }
    if (areNumberedDice(chains, score)) {
        // Keeping the lowest is keeping the highest, upside down.
        const Total origin = keep.count * (keep.highest ? values.front().total : values.back().total);
        return mapped(
            highestOfFairDice(size, static_cast<int>(values.size()), keep.count, tracker),
            [&](Total sum) { return keep.highest ? origin + sum : origin - sum; }, tracker);
    }
    std::optional<Weights> sum =
        chains.size() == 1 ? keptAmongLikeDice(values, size, keep, score, tracker) : std::nullopt;
    return sum ? std::move(*sum) : keptSumByCuts(chains, keep, score, tracker);
}

} // namespace astragal::odds
