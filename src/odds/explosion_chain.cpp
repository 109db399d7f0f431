#include "odds/explosion_chain.h"

#include "odds/combine.h"
#include "odds/sum.h"

#include <algorithm>
#include <utility>

namespace astragal::odds {
namespace {

void addMarked(WeightsByCount& sum, const WeightsByCount& more, const BigInt& factor, std::size_t limit,
               BudgetTracker& tracker) {
    sum.resize(std::min(limit, std::max(sum.size(), more.size())));
    for (std::size_t n = 0; n < std::min(limit, more.size()); ++n) {
        addScaled(sum[n], more[n], factor, 0, tracker);
    }
}

/// The binomial theorem, for a base whose unmarked weights are one term: (u + y m)^n.
WeightsByCount binomialPower(const Outcome& unmarked, const Weights& marked, int exponent, std::size_t limit,
                             BudgetTracker& tracker) {
    WeightsByCount power(std::min<std::size_t>(limit, exponent + 1));
    Weights markedPower = certain(0);
    BigInt choices = 1;
    for (int n = 0; n < std::ssize(power); ++n) {
        if (n > 0) {
            markedPower = convolve(markedPower, marked, tracker);
            choices = choices * (exponent - n + 1) / n;
        }
        addScaled(power[n], markedPower, choices * pow(unmarked.count, exponent - n),
                  unmarked.total * (exponent - n), tracker);
    }
    return power;
}

/// Miller's recurrence, as in `Recurrence`, but in the number of marked members. It multiplies and divides
/// long tables only by short ones.
WeightsByCount powerByRecurrence(const WeightsByCount& base, int exponent, std::size_t limit,
                                 BudgetTracker& tracker) {
    WeightsByCount power(std::min(limit, (base.size() - 1) * exponent + 1));
    power.front() = sumOf({{base.front(), exponent}}, tracker);
    for (Total n = 1; n < std::ssize(power); ++n) {
        Weights sum;
        for (Total lag = 1; lag <= n && lag < std::ssize(base); ++lag) {
            addScaled(sum, convolve(power[n - lag], base[lag], tracker), (exponent + 1) * lag - n, 0,
                      tracker);
        }
        Weights divisor;
        addScaled(divisor, base.front(), n, 0, tracker);
        power[n] = exactQuotient(std::move(sum), std::move(divisor), tracker);
    }
    return power;
}

/// Whether `base` has unmarked weights that are cheap to divide by.
bool suitsRecurrence(const WeightsByCount& base) {
    constexpr double mostPlacesForATotal = 4; // The division needs a place for every total.
    const auto isCompact = [](const Weights& weights) {
        return extentOf(weights) <= mostPlacesForATotal * static_cast<double>(weights.size());
    };
    return base.size() > 2 && !base[0].empty() &&
           (base[0].size() == 1 ||
            (base[0].size() <= base[1].size() && std::ranges::all_of(base, isCompact)));
}

/// The binomial theorem for any base, (u + r)^n. Every term of r has a marked member, so only its first few
/// powers are within `limit`.
WeightsByCount powerByUnmarked(const WeightsByCount& base, int exponent, std::size_t limit,
                               BudgetTracker& tracker) {
    WeightsByCount rest = base;
    const Weights unmarked = std::exchange(rest.front(), {});
    WeightsByCount power;
    WeightsByCount restPower{certain(0)};
    for (int n = 0; n <= exponent && std::cmp_less(n, limit); ++n) {
        restPower = n == 0 ? restPower : multiplyMarked(restPower, rest, limit, tracker);
        if (std::ranges::all_of(restPower, &Weights::empty)) {
            break;
        }
        WeightsByCount term(1);
        term.front() = sumOf({{unmarked, exponent - n}}, tracker);
        if (n == 0) {
            power = std::move(term);
        } else {
            addMarked(power, multiplyMarked(term, restPower, limit, tracker), binomial(exponent, n), limit,
                      tracker);
        }
    }
    return power;
}

/// A chain with its faces marked.
struct MarkedChain {
    WeightsByCount firstStops;
    WeightsByCount firstGoesOn;
    WeightsByCount extraStops;
    WeightsByCount extraGoesOn;
    BigInt waysPerThrow;
    int extraDice = 0;
};

/// Lists the chains of each length in turn.
WeightsByCount expandDieByDie(const MarkedChain& chain, std::size_t limit, BudgetTracker& tracker) {
    WeightsByCount ended;
    BigInt unthrownWays = pow(chain.waysPerThrow, chain.extraDice);
    const auto end = [&](WeightsByCount ending) {
        ended.resize(std::min(limit, std::max(ended.size(), ending.size())));
        for (std::size_t n = 0; n < std::min(limit, ending.size()); ++n) {
            const double words = wordsOf(ending[n]) + wordsIn(unthrownWays);
            tracker.requireRoom(static_cast<double>(ended[n].size() + ending[n].size()), words);
            tracker.spend(static_cast<double>(ending[n].size()) *
                          (BudgetTracker::visitCost + BudgetTracker::productCost(words, 1)));
            for (Outcome& term : ending[n]) {
                tracker.checkStop();
                term.count *= unthrownWays;
                ended[n].push_back(std::move(term));
            }
        }
    };
    end(chain.firstStops);
    WeightsByCount going = chain.firstGoesOn;
    for (int extra = 0; extra < chain.extraDice; ++extra) {
        unthrownWays /= chain.waysPerThrow;
        end(multiplyMarked(going, chain.extraStops, limit, tracker));
        going = multiplyMarked(going, chain.extraGoesOn, limit, tracker);
    }
    end(std::move(going));
    for (Weights& terms : ended) {
        sortByTotal(terms, tracker);
        terms = normalized(std::move(terms));
    }
    return ended;
}

/// Sums the chains of all lengths at once. With w ways for a throw, g for the extra dice that explode and n
/// for their limit, the runs of such dice that end early make the geometric series (w^n - g^n) / (w - g).
WeightsByCount expandAsSeries(const MarkedChain& chain, std::size_t limit, BudgetTracker& tracker) {
    const WeightsByCount& goesOn = chain.extraGoesOn;
    const BigInt allWays = pow(chain.waysPerThrow, chain.extraDice);
    WeightsByCount extras = powerOfMarked(goesOn, chain.extraDice, limit, tracker);

    Weights divisor{{0, chain.waysPerThrow}};
    addScaled(divisor, goesOn.front(), -1, 0, tracker);
    WeightsByCount runs(extras.size());
    runs.front() = {{0, allWays}};
    for (std::size_t n = 0; n < runs.size(); ++n) { // Long division, from the fewest marked members up.
        addScaled(runs[n], extras[n], -1, 0, tracker);
        for (std::size_t marked = 1; marked <= std::min(n, goesOn.size() - 1); ++marked) {
            addScaled(runs[n], convolve(runs[n - marked], goesOn[marked], tracker), 1, 0, tracker);
        }
        runs[n] = exactQuotient(std::move(runs[n]), divisor, tracker);
    }
    addMarked(extras, multiplyMarked(runs, chain.extraStops, limit, tracker), 1, limit, tracker);
    WeightsByCount ended = multiplyMarked(chain.firstGoesOn, extras, limit, tracker);
    addMarked(ended, chain.firstStops, allWays, limit, tracker);
    return ended;
}

} // namespace

ExplosionChain copyOf(const ExplosionChain& chain, BudgetTracker& tracker) {
    return {{copyOf(chain.first.stops, tracker), copyOf(chain.first.goesOn, tracker)},
            {copyOf(chain.extra.stops, tracker), copyOf(chain.extra.goesOn, tracker)},
            chain.extraDice,
            chain.copies,
            chain.drawn};
}

WeightsByCount multiplyMarked(const WeightsByCount& a, const WeightsByCount& b, std::size_t limit,
                              BudgetTracker& tracker) {
    constexpr double callCost = 300;
    constexpr double pairCost = 30;
    tracker.spend(callCost + pairCost * static_cast<double>(a.size() * b.size()));
    WeightsByCount product(std::min(limit, a.size() + b.size() - 1));
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size() && i + j < limit; ++j) {
            Weights term = convolve(a[i], b[j], tracker);
            if (product[i + j].empty()) {
                product[i + j] = std::move(term);
            } else {
                addScaled(product[i + j], term, 1, 0, tracker);
            }
        }
    }
    return product;
}

WeightsByCount powerOfMarked(const WeightsByCount& base, int exponent, std::size_t limit,
                             BudgetTracker& tracker) {
    if (exponent == 1) {
        return base;
    }
    if (base.size() == 2 && base[0].size() == 1) {
        return binomialPower(base[0].front(), base[1], exponent, limit, tracker);
    }
    if (exponent > 2 && suitsRecurrence(base)) {
        return powerByRecurrence(base, exponent, limit, tracker);
    }
    if (base[0].size() > 1) {
        return powerByUnmarked(base, exponent, limit, tracker);
    }
    const WeightsByCount half = powerOfMarked(base, exponent / 2, limit, tracker);
    const WeightsByCount square = multiplyMarked(half, half, limit, tracker);
    return exponent % 2 == 0 ? square : multiplyMarked(square, base, limit, tracker);
}

// A chain that stops early is weighted by every way that the dice it never threw could have fallen, so that
// all chains share one denominator.
WeightsByCount expandChain(const ExplosionChain& chain, const Marker& mark, std::size_t limit,
                           BudgetTracker& tracker) {
    if (chain.extraDice == 0) {
        WeightsByCount single;
        addMarked(single, mark(chain.first.stops), 1, limit, tracker);
        return single;
    }
    const MarkedChain marked{mark(chain.first.stops),
                             mark(chain.first.goesOn),
                             mark(chain.extra.stops),
                             mark(chain.extra.goesOn),
                             massOf(chain.first.stops) + massOf(chain.first.goesOn),
                             chain.extraDice};
    // Sums of chains of different lengths overlap when the exploding faces are many and close to 0.
    const Weights& faces = marked.extraGoesOn.front();
    const double reach = faces.empty() ? 0
                                       : static_cast<double>(std::max<Total>(faces.back().total, 0) -
                                                             std::min<Total>(faces.front().total, 0));
    const bool overlap =
        faces.size() > 1 && 2 * reach <= chain.extraDice * static_cast<double>(faces.size() - 1);
    tracker.requireRoom(chain.extraDice * (overlap ? reach : 1),
                        bitsOf(marked.waysPerThrow) * chain.extraDice / 64);
    return overlap ? expandAsSeries(marked, limit, tracker) : expandDieByDie(marked, limit, tracker);
}

Weights sumOfChain(const ExplosionChain& chain, const std::function<Total(Total)>& score,
                   BudgetTracker& tracker) {
    const Marker markNone = [&](const Weights& values) {
        return WeightsByCount{mapped(values, score, tracker)};
    };
    return std::move(expandChain(chain, markNone, 1, tracker).front());
}

} // namespace astragal::odds
