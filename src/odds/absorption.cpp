#include "odds/absorption.h"

#include "odds/sparse_system.h"

#include <algorithm>

namespace astragal::odds {
namespace {

using Rational =
    boost::multiprecision::number<boost::multiprecision::gmp_rational, boost::multiprecision::et_off>;
/// The chance that comes into each state of one part from outside it, by the state's place.
using Inflow = std::map<int, Fraction>;

/// Makes `common` a multiple of `other`, and gives the factor by which it grew. Fractions here are never
/// reduced, as that is slow. Their denominators share nearly all their factors, and so this is quick.
BigInt includeFactorsOf(BigInt& common, const BigInt& other, BudgetTracker& tracker) {
    constexpr double gcdCostPerWord = 20;
    tracker.spend(gcdCostPerWord * (wordsIn(common) + wordsIn(other) + 4));
    const BigInt factor = common == other ? 1 : other / gcd(common, other);
    tracker.spend(6 * BudgetTracker::productCost(wordsIn(common), wordsIn(factor)));
    common *= factor;
    return factor;
}

void addTo(Fraction& sum, const Fraction& more, const BigInt& times, BudgetTracker& tracker) {
    tracker.allocate(2, wordsIn(more.denominator));
    if (sum.numerator.is_zero()) {
        sum = {more.numerator * times, more.denominator};
        return;
    }
    sum.numerator *= includeFactorsOf(sum.denominator, more.denominator, tracker);
    addProduct(sum.numerator, more.numerator, sum.denominator / more.denominator * times);
}

/// Follows chance through the parts of a chain.
class Flow {
public:
    Flow(const MarkovChain& chain, bool onlyWithoutGain, BudgetTracker& tracker)
        : chain_(chain), parts_(chain, tracker, onlyWithoutGain), tracker_(tracker) {}

    const Components& parts() const { return parts_; }

    /// Calls `use` with each move from the states of `part`, and with how often each of its ways is taken on
    /// average. The part is not an end.
    template <class Use>
    void follow(int part, const Inflow& inflow, const Use& use) {
        const std::vector<int>& states = parts_.states[part];
        for (std::size_t i = 0; const Fraction& perWay : solve(part, inflow)) {
            for (const int state = states[i++]; const Move& move : chain_[state]) {
                if (!perWay.numerator.is_zero()) {
                    use(move, parts_.isWithin(state, move), perWay);
                }
            }
        }
    }

private:
    std::vector<Fraction> solve(int part, const Inflow& inflow) {
        const std::vector<int>& states = parts_.states[part];
        if (states.size() == 1) {
            BigInt leaving;
            for (const Move& move : chain_[states.front()]) {
                leaving += parts_.isWithin(states.front(), move) ? 0 : move.ways;
            }
            return {{inflow.at(0).numerator, inflow.at(0).denominator * leaving}};
        }
        if (!systems_.contains(part)) {
            systems_.try_emplace(part, matrixOf<BigInt>(chain_, parts_, states, true), tracker_);
        }
        BigInt denominator = 1;
        for (const auto& [place, chance] : inflow) {
            includeFactorsOf(denominator, chance.denominator, tracker_);
        }
        std::vector<BigInt> sides(states.size());
        for (const auto& [place, chance] : inflow) {
            sides[place] = chance.numerator * (denominator / chance.denominator);
        }
        denominator *= systems_.at(part).determinant();
        std::vector<Fraction> perWay;
        for (BigInt& each : systems_.at(part).solve(std::move(sides), tracker_)) {
            perWay.push_back({std::move(each), denominator});
        }
        return perWay;
    }

    const MarkovChain& chain_;
    Components parts_;
    BudgetTracker& tracker_;
    std::map<int, SparseSystem<BigInt>> systems_;
};

/// Some chance that is in a state, with the least total that it can end on.
struct Underway {
    int state = 0;
    Total total = 0;
    Fraction chance;
};

/// The chain in which each state also knows the remainder of the total by `period`.
MarkovChain withRemainders(const MarkovChain& chain, Total period, BudgetTracker& tracker) {
    MarkovChain wider;
    for (const std::vector<Move>& moves : chain) {
        tracker.allocate(static_cast<double>(period) * static_cast<double>(moves.size() + 1), 1);
        tracker.requireRoom(static_cast<double>(period) * static_cast<double>(chain.size()), 8);
        for (Total remainder = 0; remainder < period; ++remainder) {
            for (Move& move : wider.emplace_back(moves)) {
                move.to = static_cast<int>(move.to * period + (remainder + move.gain) % period);
            }
        }
    }
    return wider;
}

/// For each remainder by `period`: the sums of the powers 0, 1 and 2 of the totals that end so, each times
/// its chance. Each power flows as chance does, and is fed by the lower ones wherever a move has a gain.
std::vector<std::array<Rational, 3>> momentsOf(const MarkovChain& narrow, std::span<const Underway> underway,
                                               Total period, BudgetTracker& tracker) {
    const MarkovChain chain = withRemainders(narrow, period, tracker);
    Flow flow(chain, false, tracker);
    const Components& parts = flow.parts();
    std::array<std::map<int, Inflow>, 3> inflows;
    const auto add = [&](unsigned power, Total state, const Fraction& chance, const BigInt& times) {
        if (!times.is_zero()) {
            addTo(inflows.at(power)[parts.partOf[state]][parts.placeOf[state]], chance, times, tracker);
        }
    };
    std::vector<std::array<Rational, 3>> moments(period);
    for (unsigned power = 0; power < 3; ++power) {
        for (const auto& [state, total, chance] : underway) {
            add(power, state * period + total % period, chance, pow(BigInt(total), power));
        }
        for (const auto& [part, inflow] : inflows.at(power)) {
            if (const int state = parts.states[part].front(); chain[state].empty()) {
                tracker.spend(20 * BudgetTracker::productCost(wordsIn(inflow.at(0).denominator),
                                                              wordsIn(inflow.at(0).denominator)));
                moments[state].at(power) = Rational(inflow.at(0).numerator, inflow.at(0).denominator);
                continue;
            }
            flow.follow(part, inflow, [&](const Move& move, bool isWithin, const Fraction& perWay) {
                add(power, move.to, perWay, isWithin ? 0 : move.ways);
                for (unsigned higher = power + 1; higher < 3; ++higher) {
                    add(higher, move.to, perWay,
                        move.ways * pow(BigInt(move.gain), higher - power) * (power + 1));
                }
            });
        }
    }
    return moments;
}

/// Three of the numbers 0, 1, 2, … with chances that have these moments.
std::array<std::pair<Total, Rational>, 3> standInsFor(const Rational& chance, const Rational& sum,
                                                      const Rational& squares) {
    const Rational ratio = sum.is_zero() ? Rational(1) : squares / sum;
    const auto middle = (numerator(ratio) / denominator(ratio)).convert_to<Total>();
    const Rational atMiddle = (sum * (middle + 1) - squares) / middle;
    const Rational above = (squares - sum * middle) / (middle + 1);
    return {{{0, chance - atMiddle - above}, {middle, atMiddle}, {middle + 1, above}}};
}

/// Lists the totals of a chain from the lowest up. No move of it may lose, and each state must have a way to
/// the end that gains nothing. The total so far is then the least that can come of it.
class Lister {
public:
    Lister(const MarkovChain& chain, Total lowest, BudgetTracker& tracker)
        : chain_(chain), flow_(chain, true, tracker), tracker_(tracker) {
        pending_[{lowest, flow_.parts().partOf[startState]}][0] = {1, 1};
    }

    /// Without a `listing` it lists them all.
    Absorption run(std::optional<Listing> listing) && {
        while (!pending_.empty()) {
            const Total total = pending_.begin()->first.first;
            if (listing && total >= listing->reach && (!listing->isShown || 1 - listedChance_ < restChance)) {
                standInForRest(total, listing->period);
                return {weights(), total};
            }
            while (!pending_.empty() && pending_.begin()->first.first == total) {
                advance();
            }
        }
        return {weights()};
    }

private:
    void advance() {
        auto next = pending_.extract(pending_.begin());
        const Total total = next.key().first;
        const int part = next.key().second;
        const Components& parts = flow_.parts();
        if (part == parts.partOf[endState]) {
            listedChance_ += next.mapped().at(0).toDouble();
            listed_.emplace_back(total, std::move(next.mapped().at(0)));
            tracker_.requireRoom(static_cast<double>(listed_.size()),
                                 wordsIn(listed_.back().second.denominator));
            return;
        }
        flow_.follow(part, next.mapped(), [&](const Move& move, bool isWithin, const Fraction& perWay) {
            if (!isWithin) {
                addTo(pending_[{total + move.gain, parts.partOf[move.to]}][parts.placeOf[move.to]], perWay,
                      move.ways, tracker_);
            }
        });
    }

    void standInForRest(Total cut, Total period) {
        std::vector<Underway> underway;
        for (auto& [key, inflow] : pending_) {
            for (auto& [place, chance] : inflow) {
                underway.push_back(
                    {flow_.parts().states[key.second][place], key.first - cut, std::move(chance)});
            }
        }
        for (Total remainder = 0;
             const auto& [chance, sum, squares] : momentsOf(chain_, underway, period, tracker_)) {
            // These are the moments of how many periods lie between the first such total and the real one.
            const Rational periods = (sum - chance * remainder) / period;
            const Rational squared =
                (squares - 2 * sum * remainder + chance * remainder * remainder) / period / period;
            for (const auto& [steps, share] : standInsFor(chance, periods, squared)) {
                listed_.emplace_back(cut + remainder + steps * period,
                                     Fraction{numerator(share), denominator(share)});
            }
            ++remainder;
        }
    }

    /// In lowest terms.
    Weights weights() const {
        BigInt denominator = 1;
        for (const auto& [total, chance] : listed_) {
            includeFactorsOf(denominator, chance.denominator, tracker_);
        }
        const double words = wordsIn(denominator);
        tracker_.allocate(static_cast<double>(listed_.size()), words);
        Weights counts;
        BigInt common = denominator;
        // One denominator mostly divides the next, and a small factor then spares a long division.
        BigInt scale = 1;
        const BigInt* scaled = &denominator;
        for (const auto& [total, chance] : std::views::reverse(listed_)) {
            BigInt factor;
            BigInt remainder;
            divide_qr(*scaled, chance.denominator, factor, remainder);
            scale = remainder.is_zero() ? scale * factor : denominator / chance.denominator;
            scaled = &chance.denominator;
            tracker_.spend((remainder.is_zero() ? 1 : 3) *
                               BudgetTracker::productCost(wordsIn(*scaled), wordsIn(scale)) +
                           4 * BudgetTracker::productCost(words, wordsIn(factor)));
            counts.push_back({total, chance.numerator * scale});
        }
        std::ranges::reverse(counts);
        // The last counts have the fewest factors in common with the denominator.
        for (auto count = counts.rbegin(); count != counts.rend() && common != 1; ++count) {
            tracker_.spend(4 * BudgetTracker::productCost(words, wordsIn(common)));
            common = gcd(common, count->count);
        }
        for (Outcome& outcome : counts) {
            divideExactly(outcome.count, common);
        }
        return normalized(std::move(counts));
    }

    const MarkovChain& chain_;
    Flow flow_;
    BudgetTracker& tracker_;
    std::map<std::pair<Total, int>, Inflow> pending_; ///< By total, and then by part.
    std::vector<std::pair<Total, Fraction>> listed_;
    double listedChance_ = 0;
};

} // namespace

Absorption absorptionOf(MarkovChain chain, Listing listing, BudgetTracker& tracker) {
    const Components parts(chain, tracker);
    auto least = leastTotals(chain, parts, 1, tracker);
    auto most = leastTotals(chain, parts, -1, tracker);
    if (!least && !most) {
        throw OddsError::NoEnd;
    }
    const bool isEndless = !least || !most;
    // Totals that fall without end are listed from the highest down, as their negatives.
    const int sign = least ? 1 : -1;
    const std::vector<Total>& toCome = least ? *least : *most;
    // Gains are moved to the front, as in Johnson's reweighting of shortest paths.
    for (int state = 0; state < std::ssize(chain); ++state) {
        for (Move& move : chain[state]) {
            move.gain = sign * move.gain + toCome[move.to] - toCome[state];
        }
    }
    Absorption absorption =
        Lister(chain, toCome[startState], tracker).run(isEndless ? std::optional(listing) : std::nullopt);
    if (sign < 0) {
        return {mapped(std::move(absorption.totals), std::negate(), tracker), -absorption.cut.value()};
    }
    return absorption;
}

} // namespace astragal::odds
