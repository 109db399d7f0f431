#include "odds/combine.h"
#include "odds/keep.h"

#include <algorithm>

namespace astragal::odds {
namespace {

/// At `[firsts][extras]`, the sum of so many first dice and extra dice that did not explode, less the lowest.
using StopperSums = std::vector<std::vector<Weights>>;

/// Goes through the faces from the lowest up. Which dice are dropped then never depends on those to come, so
/// one table serves every number of dice.
StopperSums sumsOfStoppers(const ExplosionChain& chain, int dropped, const Score& score,
                           BudgetTracker& tracker) {
    StopperSums sums;
    for (int firsts = 0; firsts <= chain.copies; ++firsts) {
        sums.emplace_back(chain.copies - firsts + 1);
    }
    sums[0][0] = certain(0);
    const auto addFace = [&](Total face, const BigInt* weight, bool ofFirsts) {
        constexpr double stepCost = 200;
        for (int size = weight ? chain.copies : 0; size > 0; --size) {
            for (int firsts = 0; firsts <= size; ++firsts) {
                const int extras = size - firsts;
                const int ofKind = ofFirsts ? firsts : extras;
                tracker.spend(stepCost * ofKind);
                BigInt ways = 1;
                for (int showing = 1; showing <= ofKind; ++showing) {
                    ways = ways * *weight * (ofKind - showing + 1) / showing;
                    addScaled(sums[firsts][extras],
                              ofFirsts ? sums[firsts - showing][extras] : sums[firsts][extras - showing],
                              ways, score(face) * std::clamp(size - dropped, 0, showing), tracker);
                }
            }
        }
    };
    for (const Total face : rankedValues({&chain, 1}, false, tracker)) {
        addFace(face, countOf(chain.first.stops, face), true);
        addFace(face, countOf(chain.extra.stops, face), false);
    }
    return sums;
}

bool explodedDiceRankFirst(const ExplosionChain& chain) {
    const ExplosionChain::Throw& first = chain.first;
    const ExplosionChain::Throw& extra = chain.extra;
    return first.goesOn.size() == 1 && extra.goesOn.size() == 1 && !first.stops.empty() &&
           first.goesOn.front().total >= extra.goesOn.front().total &&
           extra.goesOn.front().total >= std::max(first.stops.back().total, extra.stops.back().total);
}

} // namespace

// A chain stops at once, stops later, or is cut off. Given how many do each, the dice that exploded are
// independent of those that did not. They enter by Horner's rule, once for each chain that stops later.
std::optional<Weights> penetratingLessLowest(const ExplosionChain& chain, int dropped, const Score& score,
                                             BudgetTracker& tracker) {
    constexpr int mostCopies = 24; // The work grows with their fourth power.
    if (chain.copies > mostCopies || dropped > chain.copies || !explodedDiceRankFirst(chain)) {
        return std::nullopt;
    }
    const BigInt waysPerThrow = massOf(chain.first.stops) + massOf(chain.first.goesOn);
    const Outcome& extraTop = chain.extra.goesOn.front();
    Outcome exploded{score(chain.first.goesOn.front().total), chain.first.goesOn.front().count};
    tracker.allocate(chain.extraDice, bitsOf(waysPerThrow) * chain.extraDice / 64);
    Weights beforeAStop;
    for (int unthrown = chain.extraDice; unthrown-- > 0;) {
        beforeAStop.push_back({exploded.total, exploded.count * pow(waysPerThrow, unthrown)});
        exploded = {exploded.total + score(extraTop.total), exploded.count * extraTop.count};
    }
    beforeAStop = normalized(std::move(beforeAStop));

    const StopperSums stoppers = sumsOfStoppers(chain, dropped, score, tracker);
    Weights sum;
    for (int later = chain.copies; later >= 0; --later) {
        sum = convolve(sum, beforeAStop, tracker);
        for (int atOnce = 0; atOnce <= chain.copies - later; ++atOnce) {
            const int cutOff = chain.copies - later - atOnce;
            const int explodedDropped = std::max(dropped - atOnce - later, 0);
            addScaled(sum, stoppers[atOnce][later],
                      binomial(chain.copies, later) * binomial(chain.copies - later, atOnce) *
                          pow(waysPerThrow, atOnce * chain.extraDice) * pow(exploded.count, cutOff),
                      cutOff * exploded.total - explodedDropped * score(extraTop.total), tracker);
        }
    }
    return sum;
}

} // namespace astragal::odds
