#pragma once

#include "odds/weights.h"

#include <algorithm>

namespace astragal::odds {

/// Adds up the pairs of two tables, where their totals lie too far apart for one dense table. The masses of
/// the two must have a product that fits in a limb.
///
/// As in a segmented sieve, the range is taken in blocks that stay in the processor's cache. The pairs are
/// cut into runs whose totals never fall, and each block takes from every run as far as it reaches.
template <class Apply>
class ScatteredSums {
public:
    /// `apply` takes a total of `shorter`, and then one of `longer`.
    ScatteredSums(const Weights& shorter, const Weights& longer, const Apply& apply, BudgetTracker& tracker)
        : apply_(apply), tracker_(tracker), longer_(termsOf(longer)) {
        for (const Term& term : termsOf(shorter)) {
            tracker_.checkStop();
            addRuns(term);
        }
    }

    Weights within(lang::Bounds range) && {
        constexpr Total cachedBlock = 1 << 15;
        constexpr Total placesForARun = 4; // Each block visits every run.
        const Total blockSize = std::min(std::max<Total>(cachedBlock, placesForARun * std::ssize(runs_)),
                                         range.high - range.low + 1);
        constexpr double runCost = 5;
        std::vector<mp_limb_t> block(blockSize);
        std::vector<Term> sums;
        for (Total first = range.low; first <= range.high; first += blockSize) {
            tracker_.spend(runCost * static_cast<double>(runs_.size()));
            for (Run& run : runs_) {
                addToBlock(run, first, block);
            }
            for (Total place = 0; place < blockSize; ++place) {
                if (block[place] != 0) {
                    sums.push_back({first + place, std::exchange(block[place], 0)});
                }
            }
            tracker_.requireRoom(static_cast<double>(sums.size()), 1);
        }
        tracker_.allocate(static_cast<double>(sums.size()), 1);
        Weights result;
        result.reserve(sums.size());
        for (const auto& [total, count] : sums) {
            tracker_.checkStop();
            result.push_back({total, count});
        }
        return result;
    }

private:
    struct Term {
        Total total = 0;
        mp_limb_t count = 0;
    };
    /// The pairs of `fixed` with the terms of `longer_` from `next` on, and short of `end`.
    struct Run {
        Term fixed;
        std::ptrdiff_t next = 0;
        std::ptrdiff_t end = 0;
    };

    static std::vector<Term> termsOf(const Weights& weights) {
        std::vector<Term> terms;
        terms.reserve(weights.size());
        for (const auto& [total, count] : weights) {
            terms.push_back({total, mpz_getlimbn(raw(count), 0)});
        }
        return terms;
    }

    void addRuns(const Term& fixed) {
        const auto totalOf = [&](const Term& term) { return apply_(fixed.total, term.total); };
        for (auto first = longer_.begin(); first != longer_.end();) {
            const auto rising = std::ranges::is_sorted_until(first, longer_.end(), std::less(), totalOf);
            const auto falling = std::ranges::is_sorted_until(first, longer_.end(), std::greater(), totalOf);
            const std::ptrdiff_t from = first - longer_.begin();
            first = std::max(rising, falling);
            const std::ptrdiff_t to = first - longer_.begin();
            runs_.push_back(rising >= falling ? Run{fixed, from, to} : Run{fixed, to - 1, from - 1});
        }
        tracker_.requireRoom(static_cast<double>(runs_.size()), 0);
    }

    void addToBlock(Run& run, Total first, std::span<mp_limb_t> block) const {
        const std::ptrdiff_t step = run.next < run.end ? 1 : -1;
        auto [fixed, next, end] = run;
        for (; next != end; next += step) {
            const Total place = apply_(fixed.total, longer_[next].total) - first;
            if (place >= std::ssize(block)) {
                break;
            }
            block[place] += fixed.count * longer_[next].count;
        }
        run.next = next;
    }

    const Apply& apply_;
    BudgetTracker& tracker_;
    std::vector<Term> longer_;
    std::vector<Run> runs_;
};

} // namespace astragal::odds
