#pragma once

#include "lang/condition.h"

#include <boost/multiprecision/gmp.hpp>

#include <optional>
#include <span>

namespace astragal::odds {

using lang::Total;
/// Without expression templates, so that `auto` is safe.
using BigInt = boost::multiprecision::number<boost::multiprecision::gmp_int, boost::multiprecision::et_off>;

/// An exact ratio. It is not reduced, so a chance keeps its count: 4 of 36.
struct Fraction {
    BigInt numerator;
    BigInt denominator = 1;

    /// The nearest double.
    double toDouble() const;
    /// In lowest terms: "1/9", or "7" when whole.
    std::string toString() const;
    bool operator==(const Fraction& other) const {
        return numerator * other.denominator == other.numerator * denominator;
    }
};

/// A total, and in how many of the equally likely combinations it comes up.
struct Outcome {
    Total total = 0;
    BigInt count;
};

/// The exact odds of every total.
class Distribution {
public:
    /// Where the totals have no end, one outcome stands for its own total and all that lie beyond it.
    struct OpenEnd {
        bool above = true; ///< Whether that is the last outcome, or the first.
        Fraction mean;
        Fraction variance;
    };

    /// `outcomes` rise by total, and have positive counts. There is at least one.
    explicit Distribution(std::vector<Outcome> outcomes, std::optional<OpenEnd> openEnd = std::nullopt);

    std::span<const Outcome> outcomes() const { return outcomes_; }
    const BigInt& denominator() const { return denominator_; }
    lang::Bounds range() const { return {outcomes_.front().total, outcomes_.back().total}; }
    /// `range`, with an open end stretched to the limit of all totals.
    lang::Bounds possible() const;
    const std::optional<OpenEnd>& openEnd() const { return openEnd_; }
    /// The outcome that stands for the rest, or null.
    const Outcome* rest() const {
        return openEnd_ ? &(openEnd_->above ? outcomes_.back() : outcomes_.front()) : nullptr;
    }

    /// Quick even among a million outcomes.
    Fraction chance(lang::Bounds totals) const;
    Fraction chance(const lang::Condition& check) const { return chance(check.passing()); }
    /// The chance of each outcome, rounded: for drawing and for statistics.
    std::vector<double> probabilities() const;

    Fraction mean() const;
    double standardDeviation() const;
    /// The least total that is reached or undercut at least half the time.
    Total median() const;

private:
    /// The sum of the counts of the first `size` outcomes.
    BigInt countOfFirst(std::size_t size) const;

    std::vector<Outcome> outcomes_;
    std::vector<BigInt> runningSums_; ///< Running sums, one for every few hundred outcomes.
    BigInt denominator_;
    std::optional<OpenEnd> openEnd_;
};

/// The chance that a roll of `first` is higher than an independent roll of `second`.
Fraction chanceToBeat(const Distribution& first, const Distribution& second);

} // namespace astragal::odds
