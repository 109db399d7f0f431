#include "odds/distribution.h"

#include "lang/limits.h"

#include "odds/summary.h"
#include "odds/weights.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace astragal::odds {
namespace {

constexpr std::size_t runningSumSpacing = 256;

/// Quick, and off by a rounding or two. Safe when either number is far past the range of a double.
double ratio(const BigInt& numerator, const BigInt& denominator) {
    long numeratorExponent = 0;
    long denominatorExponent = 0;
    const double quotient = mpz_get_d_2exp(&numeratorExponent, raw(numerator)) /
                            mpz_get_d_2exp(&denominatorExponent, raw(denominator));
    return std::ldexp(quotient, static_cast<int>(numeratorExponent - denominatorExponent));
}

} // namespace

double Fraction::toDouble() const {
    if (numerator.is_zero() || denominator.is_zero()) {
        return ratio(numerator, denominator);
    }
    // A quotient of 60 or 61 bits, made odd when it is not exact, rounds as the fraction itself does.
    const int shift = 60 - static_cast<int>(mpz_sizeinbase(raw(numerator), 2)) +
                      static_cast<int>(mpz_sizeinbase(raw(denominator), 2));
    BigInt quotient;
    BigInt remainder;
    divide_qr(abs(numerator) << std::max(shift, 0), abs(denominator) << std::max(-shift, 0), quotient,
              remainder);
    const auto bits = quotient.convert_to<std::int64_t>() | (remainder.is_zero() ? 0 : 1);
    return static_cast<double>(
        std::ldexp(static_cast<long double>(bits * numerator.sign() * denominator.sign()), -shift));
}

std::string Fraction::toString() const {
    const BigInt common = gcd(numerator, denominator);
    return (numerator / common).str() + (common == denominator ? "" : "/" + (denominator / common).str());
}

Distribution::Distribution(std::vector<Outcome> outcomes, std::optional<OpenEnd> openEnd)
    : outcomes_(std::move(outcomes)), openEnd_(std::move(openEnd)) {
    assert(!outcomes_.empty());
    assert(std::ranges::adjacent_find(outcomes_, std::greater_equal(), &Outcome::total) == outcomes_.end());
    assert(std::ranges::all_of(outcomes_, [](const Outcome& outcome) { return outcome.count > 0; }));
    for (std::size_t i = 0; i < outcomes_.size(); ++i) {
        if (i % runningSumSpacing == 0) {
            runningSums_.push_back(denominator_);
        }
        denominator_ += outcomes_[i].count;
    }
}

BigInt Distribution::countOfFirst(std::size_t size) const {
    if (size == outcomes_.size()) {
        return denominator_;
    }
    BigInt count = runningSums_[size / runningSumSpacing];
    for (std::size_t i = size - size % runningSumSpacing; i < size; ++i) {
        count += outcomes_[i].count;
    }
    return count;
}

lang::Bounds Distribution::possible() const {
    lang::Bounds totals = range();
    if (openEnd_) {
        (openEnd_->above ? totals.high : totals.low) =
            openEnd_->above ? lang::limits::total : -lang::limits::total;
    }
    return totals;
}

Fraction Distribution::chance(lang::Bounds totals) const {
    const auto first = std::ranges::lower_bound(outcomes_, totals.low, {}, &Outcome::total);
    const auto last = std::max(first, std::ranges::upper_bound(outcomes_, totals.high, {}, &Outcome::total));
    return {countOfFirst(last - outcomes_.begin()) - countOfFirst(first - outcomes_.begin()), denominator_};
}

std::vector<double> Distribution::probabilities() const {
    std::vector<double> chances(outcomes_.size());
    std::ranges::transform(outcomes_, chances.begin(),
                           [this](const Outcome& outcome) { return ratio(outcome.count, denominator_); });
    return chances;
}

Fraction Distribution::mean() const {
    if (openEnd_) {
        return openEnd_->mean;
    }
    BigInt sum;
    for (const Outcome& outcome : outcomes_) {
        addProduct(sum, outcome.count, outcome.total);
    }
    return {sum, denominator_};
}

double Distribution::standardDeviation() const {
    return std::sqrt(varianceOf(*this).toDouble());
}

Total Distribution::median() const {
    return percentileOf(*this, 50);
}

Fraction chanceToBeat(const Distribution& first, const Distribution& second) {
    BigInt wins;
    BigInt lower;
    auto next = second.outcomes().begin();
    for (const Outcome& outcome : first.outcomes()) {
        for (; next != second.outcomes().end() && next->total < outcome.total; ++next) {
            lower += next->count;
        }
        addProduct(wins, outcome.count, lower);
    }
    return {wins, first.denominator() * second.denominator()};
}

} // namespace astragal::odds
