// All the members of a pool lie within a range just when those of each part do. So for every range the parts'
// counts multiply, and inclusion and exclusion gives the rolls that reach both its ends.

#include "odds/keep.h"
#include "odds/query_methods.h"

#include <algorithm>

namespace astragal::odds {
namespace {

/// At `[high][low]`, the ways for all kept members to lie from the face of index `low` to that of `high`.
using WaysByRange = std::vector<std::vector<BigInt>>;

WaysByRange emptyRanges(std::size_t faces, double words, BudgetTracker& tracker) {
    tracker.allocate(static_cast<double>(faces * (faces + 1)) / 2, words);
    WaysByRange ranges;
    while (ranges.size() < faces) {
        ranges.emplace_back(ranges.size() + 1);
    }
    return ranges;
}

/// For like dice that lose some at one end at most. Up to that many may lie beyond that end of the range.
WaysByRange rangesOfLikeDice(const ExplosionChain& dice, lang::KeptRange window, std::span<const Total> faces,
                             BudgetTracker& tracker) {
    std::vector<BigInt> under(1);
    for (const Total face : faces) {
        const BigInt* count = countOf(dice.first.stops, face);
        under.push_back(count ? under.back() + *count : under.back());
    }
    const int dropped = dice.copies - window.kept;
    const double dieWords = bitsOf(under.back()) / 64;
    WaysByRange ranges = emptyRanges(faces.size(), dice.copies * dieWords, tracker);
    std::vector<BigInt> waysBeyond(dropped + 1);
    BigInt within;
    BigInt power;
    for (std::size_t end = 0; end < faces.size(); ++end) {
        const bool dropsHighest = window.skipped > 0;
        const BigInt beyond = dropsHighest ? under.back() - under[end + 1] : under[end];
        waysBeyond.front() = 1;
        for (int n = 1; n <= dropped; ++n) {
            tracker.spend(4 * BudgetTracker::productCost(wordsIn(waysBeyond[n - 1]), dieWords + 1));
            waysBeyond[n] = waysBeyond[n - 1] * beyond * (dice.copies - n + 1) / n;
        }
        for (std::size_t other = dropsHighest ? 0 : end; other <= (dropsHighest ? end : faces.size() - 1);
             ++other) {
            const auto [low, high] = std::minmax(end, other);
            subtract(within, under[high + 1], under[low]);
            const double words = within.is_zero() ? 0 : bitsOf(within) / 64;
            const double powerWords = window.kept * words;
            tracker.spend(BudgetTracker::productCost(powerWords, powerWords / 3 + dropped * dieWords) +
                          (dropped + 5) * BudgetTracker::productCost(dropped * dieWords, wordsIn(within)));
            BigInt& ways = ranges[high][low];
            for (const BigInt& term : waysBeyond) { // Horner's rule.
                ways *= within;
                ways += term;
            }
            mpz_pow_ui(raw(power), raw(within), window.kept);
            ways *= power;
        }
    }
    return ranges;
}

WaysByRange rangesBySweep(const PoolParts& part, std::span<const Total> faces, BudgetTracker& tracker) {
    JointQuery query({{lang::QueryKind::Highest}, {lang::QueryKind::Lowest}}, tracker);
    Weights extremes = countFaceByFace(part, query, tracker);
    WaysByRange ranges = emptyRanges(faces.size(), wordsOf(extremes), tracker);
    for (auto& [key, count] : extremes) {
        const auto indexOf = [&](std::size_t fold) {
            return std::ranges::lower_bound(faces, query.answer(key, fold)) - faces.begin();
        };
        ranges[indexOf(0)][indexOf(1)] = std::move(count);
    }
    for (std::size_t high = 1; high < faces.size(); ++high) {
        tracker.checkStop();
        for (std::size_t low = high; low-- > 0;) {
            ranges[high][low] += ranges[high][low + 1];
        }
        for (std::size_t low = 0; low < high; ++low) {
            ranges[high][low] += ranges[high - 1][low];
        }
    }
    return ranges;
}

WaysByRange rangesOf(Members part, std::span<const Total> faces, BudgetTracker& tracker) {
    const ExplosionChain& dice = part.chains.front();
    const lang::KeptRange window = part.keepRule.among(dice.copies);
    const bool areLike = part.chains.size() == 1 && dice.extraDice == 0 && !dice.drawn;
    return areLike && !part.keepRule.secondDrop ? rangesOfLikeDice(dice, window, faces, tracker)
                                                : rangesBySweep(poolOf(std::move(part)), faces, tracker);
}

void multiplyRanges(WaysByRange& ranges, const WaysByRange& others, BudgetTracker& tracker) {
    for (std::size_t high = 0; high < ranges.size(); ++high) {
        for (std::size_t low = 0; low <= high; ++low) {
            tracker.spend(BudgetTracker::visitCost +
                          BudgetTracker::productCost(wordsIn(ranges[high][low]), wordsIn(others[high][low])));
            ranges[high][low] *= others[high][low];
        }
    }
}

Weights answersFromRanges(WaysByRange ranges, std::span<const Total> faces, JointQuery& query,
                          BudgetTracker& tracker) {
    Weights weights;
    std::vector<Total> answers(query.folds().size());
    for (std::size_t high = faces.size(); high-- > 0;) {
        std::vector<BigInt>& row = ranges[high];
        tracker.spend(2 * static_cast<double>(row.size()) *
                      BudgetTracker::additionCost(wordsIn(row.front())));
        for (std::size_t low = 0; low < high; ++low) {
            row[low] -= ranges[high - 1][low];
        }
        for (std::size_t low = 0; low <= high; ++low) {
            if (low < high) {
                row[low] -= row[low + 1];
            }
            if (!row[low].is_zero()) {
                std::ranges::transform(query.folds(), answers.begin(), [&](const lang::Fold& fold) {
                    return faces[fold.ask == lang::QueryKind::Highest ? high : low];
                });
                weights.push_back({query.keyOf(answers), std::move(row[low])});
            }
        }
    }
    return normalized(std::move(weights));
}

bool asksForBothEnds(const JointQuery& query) {
    const auto asks = [&](lang::QueryKind end) {
        return std::ranges::count_if(
            query.folds(), [&](const lang::Fold& fold) { return fold.ask == end && fold.rank == 1; });
    };
    const auto highest = asks(lang::QueryKind::Highest);
    const auto lowest = asks(lang::QueryKind::Lowest);
    return highest > 0 && lowest > 0 && highest + lowest == std::ssize(query.folds());
}

/// Explosions can only add to them.
int fewestKept(const Members& part) {
    int size = 0;
    for (const ExplosionChain& chain : part.chains) {
        size += chain.copies;
    }
    return part.keepRule.among(size).kept;
}

} // namespace

std::optional<Weights> extremeAnswers(PoolParts& pool, JointQuery& query, BudgetTracker& tracker) {
    constexpr std::size_t mostFaces = 500; // The tables grow with their square.
    if (!asksForBothEnds(query) || pool.empty() || std::ranges::count(pool, 0, fewestKept) > 0 ||
        (pool.size() == 1 && fewestKept(pool.front()) == 1 && pool.front().chains.front().extraDice == 0)) {
        return std::nullopt;
    }
    std::vector<Total> faces;
    for (const Members& part : pool) {
        std::ranges::copy(rankedValues(part.chains, false, tracker), std::back_inserter(faces));
    }
    std::ranges::sort(faces);
    faces.erase(std::ranges::unique(faces).begin(), faces.end());
    if (faces.size() > mostFaces) {
        return std::nullopt;
    }

    WaysByRange ranges;
    const auto include = [&](Members part) {
        WaysByRange own = rangesOf(std::move(part), faces, tracker);
        if (!ranges.empty()) {
            multiplyRanges(own, ranges, tracker);
        }
        ranges = std::move(own);
    };
    for (Members& part : pool) {
        if (!part.keepsAll()) {
            include(std::move(part));
            continue;
        }
        for (ExplosionChain& chain : part.chains) {
            include({{std::move(chain)}});
        }
    }
    return answersFromRanges(std::move(ranges), faces, query, tracker);
}

} // namespace astragal::odds
