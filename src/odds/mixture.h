#pragma once

#include "odds/weights.h"

namespace astragal::odds {

/// Adds up the cases of an earlier roll, each of which leads on to weights of its own. Those are brought to
/// the least mass that they all divide, so that a case counts only by its `ways`.
class Mixture {
public:
    explicit Mixture(BudgetTracker& tracker) : tracker_(tracker) {}

    void add(const Weights& weights, const BigInt& ways);
    /// Adds a case that is sure to give `key`.
    void add(Total key, const BigInt& ways);
    /// Adds `count * factor` to the count of `key` as it stands.
    void addTerm(Total key, const BigInt& count, const BigInt& factor);

    Weights finish() &&;

private:
    void makeDivisibleBy(const BigInt& mass);
    void mergePending();

    BudgetTracker& tracker_;
    Weights sum_;
    Weights pending_;      ///< Terms whose keys `sum_` lacks, in no order.
    std::size_t next_ = 0; ///< Where in `sum_` the next key is likely to be.
    BigInt massOfEach_ = 1;
    double words_ = 1; ///< The size of the largest count.
};

/// The weights of `change(key)`. Prefer it to `mapped` for few results, or to leave `weights` uncopied.
template <class Change>
Weights regrouped(const Weights& weights, const Change& change, BudgetTracker& tracker) {
    Mixture mixture(tracker);
    for (const auto& [key, count] : weights) {
        mixture.add(change(key), count);
    }
    return std::move(mixture).finish();
}

} // namespace astragal::odds
