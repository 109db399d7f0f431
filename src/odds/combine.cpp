#include "odds/combine.h"

#include "lang/meaning.h"
#include "odds/scattered_sums.h"

#include <algorithm>
#include <cmath>

namespace astragal::odds {
namespace {

/// This is charged for each word of the product, times the logarithm of their number.
constexpr double packedProductCost = 11;
constexpr double unpackingCost = 40; ///< For each count.
constexpr double operationCost = 10; ///< For each pair of totals.
constexpr double scatteredCost = 10; ///< More for each pair, where their totals lie far apart.

// A table with a place for every total is worth its gaps up to this many places for each pair.
constexpr double mostPlacesForASum = 8;
constexpr double mostPlacesForAnyOperation = 2;
constexpr double mostPlacesInBlocks = 16; ///< The same for a table that is made a block at a time.

constexpr double fewestCountsForADivisor = 200; ///< A shorter table does not repay the search for one.

/// An empty table for the product of `a` and `b`.
Weights productTable(const Weights& a, const Weights& b, double words, BudgetTracker& tracker) {
    return denseTable(a.front().total + b.front().total, extentOf(a) + extentOf(b) - 1, words, tracker);
}

/// Adds `a * b` to `table`, as far as the table reaches.
void addSchoolbookProduct(Weights& table, const Weights& a, const Weights& b, const BudgetTracker& tracker) {
    const Total lowest = table.front().total;
    for (const Outcome& right : b) {
        for (const Outcome& left : a) {
            tracker.checkStop();
            const auto index = static_cast<std::size_t>(left.total + right.total - lowest);
            if (index < table.size()) {
                addProduct(table[index].count, left.count, right.count);
            }
        }
    }
}

/// Divides the counts of a dense table by `divisor`, shifted to start at x^0. That must leave no remainder.
void divideInPlace(Weights& table, const Weights& divisor, const BudgetTracker& tracker) {
    for (std::size_t i = 0; i < table.size(); ++i) {
        tracker.checkStop();
        for (const Outcome& term : std::span(divisor).subspan(1)) {
            if (const auto lag = static_cast<std::size_t>(term.total - divisor.front().total); lag <= i) {
                mpz_submul(raw(table[i].count), raw(table[i - lag].count), raw(term.count));
            }
        }
        mpz_divexact(raw(table[i].count), raw(table[i].count), raw(divisor.front().count));
    }
}

/// One huge integer with a slot of `slotLimbs` for each count.
BigInt packed(const Weights& weights, std::size_t slotLimbs) {
    BigInt number;
    const auto size = static_cast<mp_size_t>(extentOf(weights)) * static_cast<mp_size_t>(slotLimbs);
    mp_limb_t* limbs = mpz_limbs_write(raw(number), size);
    std::fill_n(limbs, size, 0);
    for (const auto& [total, count] : weights) {
        std::copy_n(mpz_limbs_read(raw(count)), mpz_size(raw(count)),
                    limbs + (total - weights.front().total) * slotLimbs);
    }
    mpz_limbs_finish(raw(number), size);
    return number;
}

/// Kronecker substitution: with slots too wide to carry, one integer product is the polynomial product.
/// See https://en.wikipedia.org/wiki/Kronecker_substitution.
void fillByPacking(Weights& table, const Weights& a, const Weights& b, std::size_t slotLimbs,
                   const BudgetTracker& tracker) {
    const BigInt product = packed(a, slotLimbs) * packed(b, slotLimbs);
    const std::span limbs(mpz_limbs_read(raw(product)), mpz_size(raw(product)));
    for (std::size_t i = 0; i < table.size(); ++i) {
        tracker.checkStop();
        const auto slot = limbs.subspan(i * slotLimbs, std::min(slotLimbs, limbs.size() - i * slotLimbs));
        mpz_import(raw(table[i].count), slot.size(), -1, sizeof(mp_limb_t), 0, 0, slot.data());
    }
}

template <class Apply>
Weights pairByPair(const Weights& a, const Weights& b, const Apply& apply, BudgetTracker& tracker) {
    const double pairs = static_cast<double>(a.size()) * static_cast<double>(b.size());
    const double words = wordsOf(a) + wordsOf(b);
    tracker.spend(pairs *
                  (operationCost + BudgetTracker::productCost(std::ceil(wordsOf(a)), std::ceil(wordsOf(b)))));
    // The longer table runs fastest, so that the totals come close together.
    const bool swapped = a.size() > b.size();
    const Weights& shorter = swapped ? b : a;
    const Weights& longer = swapped ? a : b;
    const auto totalOf = [&apply, swapped](Total slow, Total fast) {
        return swapped ? apply(fast, slow) : apply(slow, fast);
    };
    const auto forEachPair = [&](auto visit) {
        for (const Outcome& slow : shorter) {
            for (const Outcome& fast : longer) {
                tracker.checkStop();
                visit(totalOf(slow.total, fast.total), slow.count, fast.count);
            }
        }
    };

    const Total any = apply(a.front().total, b.front().total);
    lang::Bounds range{any, any};
    forEachPair([&](Total total, const BigInt&, const BigInt&) {
        range = {std::min(range.low, total), std::max(range.high, total)};
    });
    const double extent = static_cast<double>(range.high - range.low) + 1;

    Weights result;
    if (extent <= mostPlacesForAnyOperation * pairs) {
        result = denseTable(range.low, extent, words, tracker);
        forEachPair([&](Total total, const BigInt& x, const BigInt& y) {
            addProduct(result[total - range.low].count, x, y);
        });
    } else if (extent <= mostPlacesInBlocks * pairs &&
               bitsOf(massOf(a)) + bitsOf(massOf(b)) < GMP_NUMB_BITS - 1) {
        tracker.spend(pairs * scatteredCost + extent);
        return ScatteredSums(shorter, longer, totalOf, tracker).within(range);
    } else {
        tracker.allocate(pairs, words);
        result.reserve(static_cast<std::size_t>(pairs));
        forEachPair([&](Total total, const BigInt& x, const BigInt& y) { result.push_back({total, x * y}); });
        sortByTotal(result, tracker);
    }
    return normalized(std::move(result));
}

} // namespace

Weights shortProduct(const Weights& a, const Weights& b) {
    Weights terms;
    for (const Outcome& left : a) {
        for (const Outcome& right : b) {
            terms.push_back({left.total + right.total, left.count * right.count});
        }
    }
    return normalized(std::move(terms));
}

Weights geometricDivisorOf(const Weights& terms) {
    constexpr std::size_t longestPeriod = 6;
    constexpr std::size_t fewestTerms = 16;
    constexpr std::size_t mostTerms = 200;
    if (terms.size() < fewestTerms || terms.size() > mostTerms) {
        return certain(0);
    }
    const Outcome& middle = terms[terms.size() / 2];
    for (const Outcome& later : std::span(terms).subspan(terms.size() / 2 + 1, longestPeriod)) {
        const BigInt common = gcd(middle.count, later.count) * middle.count.sign();
        Weights divisor{{0, middle.count / common}, {later.total - middle.total, -later.count / common}};
        if (wordsOf(divisor) < 0.5 && 3 * shortProduct(terms, divisor).size() < terms.size()) {
            return divisor;
        }
    }
    return certain(0);
}

Weights convolve(const Weights& a, const Weights& b, BudgetTracker& tracker) {
    if (a.size() < b.size()) {
        return convolve(b, a, tracker);
    }
    if (b.size() <= 1) {
        Weights product;
        if (!b.empty()) {
            addScaled(product, a, b.front().count, b.front().total, tracker);
        }
        return product;
    }
    const auto longer = static_cast<double>(a.size());
    const auto shorter = static_cast<double>(b.size());
    const double extent = extentOf(a) + extentOf(b) - 1;
    if (extent > mostPlacesForASum * longer * shorter) {
        return combine(a, b, lang::Operator::Add, tracker);
    }

    const double words = wordsOf(a) + wordsOf(b) + std::log2(shorter + 1) / 64;
    const double perPair = BudgetTracker::productCost(std::ceil(wordsOf(a)), std::ceil(wordsOf(b)));
    Weights steps = differences(b);
    const Weights divisor = longer >= fewestCountsForADivisor ? geometricDivisorOf(steps) : certain(0);
    const bool divides = divisor.size() > 1;
    if (divides) {
        steps = shortProduct(steps, divisor);
    }
    const double schoolbook = longer * shorter * perPair;
    const double windowed = longer * static_cast<double>(steps.size()) * perPair +
                            extent * (BudgetTracker::additionCost(words) +
                                      (divides ? 3 * BudgetTracker::productCost(words, 1) : 0));
    const double packedWords = extent * std::ceil(words);
    const double packing =
        packedProductCost * packedWords * std::log2(packedWords + 2) + unpackingCost * extent;
    const double cheapest = std::min({schoolbook, windowed, packing});
    tracker.spend(cheapest);

    Weights table = productTable(a, b, words, tracker);
    if (cheapest == schoolbook) {
        addSchoolbookProduct(table, a, b, tracker);
    } else if (cheapest == windowed) {
        // a * b = a * ((1 - x) b) / (1 - x), and that division is a running sum.
        addSchoolbookProduct(table, a, steps, tracker);
        if (divides) {
            divideInPlace(table, divisor, tracker);
        }
        accumulate(table, tracker);
    } else {
        fillByPacking(table, a, b, static_cast<std::size_t>(std::ceil(words * 64 / GMP_NUMB_BITS)), tracker);
    }
    dropZeros(table);
    return table;
}

Weights exactQuotient(Weights dividend, Weights divisor, BudgetTracker& tracker) {
    if (dividend.empty()) {
        return dividend;
    }
    const double words = wordsOf(dividend);
    if (divisor.size() == 1) {
        tracker.spend(2 * static_cast<double>(dividend.size()) *
                      BudgetTracker::productCost(words, std::ceil(wordsOf(divisor))));
        for (auto& [total, count] : dividend) {
            tracker.checkStop();
            total -= divisor.front().total;
            mpz_divexact(raw(count), raw(count), raw(divisor.front().count));
        }
        return dividend;
    }
    if (Weights steps = differences(divisor); steps.size() < divisor.size()) {
        tracker.allocate(static_cast<double>(dividend.size()), words);
        dividend = differences(dividend);
        divisor = std::move(steps);
    }
    const double size = extentOf(dividend) - extentOf(divisor) + 1;
    tracker.spend(size * static_cast<double>(divisor.size() + 2) *
                  BudgetTracker::productCost(words, std::ceil(wordsOf(divisor))));
    const Total lowest = dividend.front().total;
    Weights table = denseTable(lowest - divisor.front().total, size, words, tracker);
    for (auto& [total, count] : dividend) {
        if (total - lowest < std::ssize(table)) {
            table[total - lowest].count = std::move(count);
        }
    }
    divideInPlace(table, divisor, tracker);
    dropZeros(table);
    return table;
}

Weights combine(const Weights& a, const Weights& b, lang::Operator op, BudgetTracker& tracker) {
    return pairByPair(a, b, [op](Total left, Total right) { return lang::apply(op, left, right); }, tracker);
}

Weights remainders(const Weights& dividends, const Weights& divisors, BudgetTracker& tracker) {
    constexpr double divisionCost = 10;
    tracker.spend(divisionCost * static_cast<double>(dividends.size()) *
                  static_cast<double>(divisors.size()));
    return pairByPair(dividends, divisors, lang::remainderOf, tracker);
}

} // namespace astragal::odds
