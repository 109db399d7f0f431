#include "odds/keep.h"

#include <cmath>

namespace astragal::odds {
namespace {

/// Applies the cuts of `keptSumByCuts` at both ends. Between two cuts lie the faces from `low` to `high`, and
/// the p dice on them give (x^low (1 - x^width) / (1 - x))^p. Only the numerators are added to the table.
/// Horner's rule turns the divisions into one running sum for each p.
class MiddleDice {
public:
    MiddleDice(int count, int sides, lang::KeptRange window, BudgetTracker& tracker)
        : count_(count), sides_(sides), kept_(window.kept), dropsHigh_(window.skipped),
          dropsLow_(count - window.skipped - window.kept), words_(count * std::log2(sides) / 64),
          tracker_(tracker) {}

    double cost() const {
        constexpr double rangeCost = 500;
        const double ranges = sides_ * (sides_ + 1.0) / 2 * dropsLow_ * dropsHigh_;
        const double weightWords = 1 + words_ * (dropsLow_ + dropsHigh_ - 2) / count_;
        return ranges *
                   (rangeCost + 4.0 * count_ * BudgetTracker::productCost(weightWords, 1 + count_ / 80.0)) +
               size() * count_ * BudgetTracker::additionCost(words_);
    }

    Weights count() && {
        tracker_.spend(cost());
        table_ = denseTable(-reachBelowZero(), size(), words_, tracker_);
        for (int between = count_; between > 0; --between) {
            if (count_ - between <= dropsLow_ + dropsHigh_ - 2) {
                addNumerators(between);
            }
            accumulate(table_, tracker_);
        }
        dropZeros(table_);
        return std::move(table_);
    }

private:
    /// Terms that cancel in the end lie this far below the least sum.
    Total reachBelowZero() const { return Total{sides_} * dropsHigh_; }
    double size() const { return static_cast<double>(reachBelowZero()) + kept_ * (sides_ - 1.0) + 1; }

    void addNumerators(int between) {
        coefficients_.clear();
        for (int j = 0; j <= between; ++j) {
            coefficients_.push_back(binomial(between, j) * (j % 2 == 0 ? 1 : -1));
        }
        const int outside = count_ - between;
        for (int under = std::max(0, outside - dropsHigh_ + 1); under <= std::min(outside, dropsLow_ - 1);
             ++under) {
            const int over = outside - under;
            const BigInt choices = binomial(count_, outside) * binomial(outside, under);
            for (int low = 0; low < sides_; ++low) {
                const BigInt waysUnder = choices * pow(BigInt(low), under);
                for (int high = low; high < sides_; ++high) {
                    tracker_.checkStop();
                    addRange({low, high}, dropsLow_ - under, dropsHigh_ - over,
                             waysUnder * pow(BigInt(sides_ - 1 - high), over));
                }
            }
        }
    }

    /// The drops that are still open at an end are filled with the face just inside its cut. The same with
    /// the face just outside is taken away.
    void addRange(lang::Bounds faces, int openLow, int openHigh, const BigInt& ways) {
        const Total first = faces.low * (kept_ + openHigh) - faces.high * openHigh + reachBelowZero();
        for (int lowOutside = 0; lowOutside <= (faces.low > 0 ? 1 : 0); ++lowOutside) {
            for (int highOutside = 0; highOutside <= (faces.high < sides_ - 1 ? 1 : 0); ++highOutside) {
                const auto add = lowOutside == highOutside ? mpz_addmul : mpz_submul;
                Total index = first + Total{lowOutside} * openLow - Total{highOutside} * openHigh;
                for (std::size_t j = 0; j < coefficients_.size() && index < std::ssize(table_); ++j) {
                    add(raw(table_[index].count), raw(coefficients_[j]), raw(ways));
                    index += faces.high - faces.low + 1;
                }
            }
        }
    }

    int count_;
    int sides_;
    int kept_;
    int dropsHigh_;
    int dropsLow_;
    double words_;
    BudgetTracker& tracker_;
    Weights table_;
    std::vector<BigInt> coefficients_; ///< Those of (1 - y)^p.
};

} // namespace

std::optional<Weights> middleOfFairDice(int count, int sides, lang::KeptRange window,
                                        BudgetTracker& tracker) {
    MiddleDice dice(count, sides, window, tracker);
    // For each face, the sweep takes about every pair of numbers of dice through a third of the sums.
    const double sweepCost = 0.5 * sides * count * (count + 1) * (100 + 10.0 * window.kept * sides / 3);
    return dice.cost() <= sweepCost ? std::optional(std::move(dice).count()) : std::nullopt;
}

} // namespace astragal::odds
