#include "odds/pool_composition.h"

#include "odds/sum.h"

#include <algorithm>

namespace astragal::odds {
namespace {

/// The kinds of the members of a chain that can grow.
struct Growth {
    const ExplosionChain* chain = nullptr;
    std::size_t firstGoesOn = 0;
    std::size_t extraGoesOn = 0;
    std::size_t firstStops = 0;
    std::size_t extraStops = 0;
};

class CompositionCounter {
public:
    explicit CompositionCounter(BudgetTracker& tracker) : tracker_(tracker) {}

    void add(const ExplosionChain& chain, std::size_t part) {
        if (chain.drawn) {
            kinds_.push_back({&chain.first.stops, part, std::nullopt, true});
            fixed_.emplace_back(kinds_.size() - 1, chain.copies);
        } else if (chain.extraDice == 0) {
            fixed_.emplace_back(memberKindOf(chain.first.stops, part), chain.copies);
        } else if (chain.first.stops.empty()) {
            fixed_.emplace_back(memberKindOf(chain.first.goesOn, part), chain.copies);
            fixed_.emplace_back(memberKindOf(chain.extra.goesOn, part), chain.copies * chain.extraDice);
        } else {
            growing_.push_back({&chain, memberKindOf(chain.first.goesOn, part),
                                memberKindOf(chain.extra.goesOn, part), memberKindOf(chain.first.stops, part),
                                memberKindOf(chain.extra.stops, part)});
        }
    }

    PoolComposition finish() && {
        std::vector<Total> size(std::max<std::size_t>(kinds_.size(), 1));
        for (const auto& [kind, count] : fixed_) {
            size[kind] += count;
        }
        States sizes(size.size(), tracker_);
        sizes.add(size, 1);
        for (const Growth& growth : growing_) {
            sizes = together(sizes, sizesOf(growth));
        }
        for (PoolComposition::MemberKind& kind : kinds_) {
            kind.mergesInto = mergeTargetOf(kind);
        }
        return {std::move(kinds_), std::move(sizes)};
    }

private:
    std::size_t memberKindOf(const Weights& faces, std::size_t part) {
        const auto like = std::ranges::find_if(kinds_, [&](const PoolComposition::MemberKind& kind) {
            return kind.part == part && !kind.drawn && areEqual(*kind.faces, faces, tracker_);
        });
        if (like != kinds_.end()) {
            return like - kinds_.begin();
        }
        kinds_.push_back({&faces, part});
        return kinds_.size() - 1;
    }

    /// Of the kinds that `kind` could merge into, gives the one with the most faces: a d12 for a d20.
    std::optional<std::size_t> mergeTargetOf(const PoolComposition::MemberKind& kind) const {
        std::optional<std::size_t> mergesInto;
        for (std::size_t other = 0; other < kinds_.size(); ++other) {
            const Weights& faces = *kinds_[other].faces;
            tracker_.spend(BudgetTracker::additionCost(0));
            if (kinds_[other].part == kind.part && !kind.drawn && !kinds_[other].drawn &&
                faces.size() < kind.faces->size() &&
                (!mergesInto || faces.size() > kinds_[*mergesInto].faces->size()) &&
                areEqual(faces, std::span(*kind.faces).first(faces.size()), tracker_)) {
                mergesInto = other;
            }
        }
        return mergesInto;
    }

    /// Each copy of the chain stops at once, stops later, or is cut off by the limit on extra dice. As in
    /// `expandChain`, one that stops early is weighted by the dice that it never threw.
    States sizesOf(const Growth& growth) const {
        const int copies = growth.chain->copies;
        const int limit = growth.chain->extraDice;
        // Where a first die is like an extra one, stopping at once is no case of its own.
        const bool alike = growth.firstStops == growth.extraStops && growth.firstGoesOn == growth.extraGoesOn;
        const int firstGoOn = alike ? 0 : 1;
        const std::vector<BigInt> unthrownWays = powersOfAThrow(*growth.chain);
        Weights goOnsOfOne;
        for (int goOns = 0; goOns <= limit - firstGoOn; ++goOns) {
            goOnsOfOne.push_back({goOns, 1});
        }

        States sizes(kinds_.size(), tracker_);
        std::vector<Total> size;
        for (int later = 0; later <= copies; ++later) {
            const Weights goOnsOfAll = sumOf({{goOnsOfOne, later}}, tracker_);
            for (int cutOff = alike ? copies - later : 0; cutOff <= copies - later; ++cutOff) {
                const BigInt choices = binomial(copies, later) * binomial(copies - later, cutOff);
                for (const auto& [goOns, orders] : goOnsOfAll) {
                    const Total extras = goOns + Total{later} * firstGoOn + Total{cutOff} * limit;
                    size.assign(kinds_.size(), 0);
                    size[growth.firstStops] += copies - later - cutOff;
                    size[growth.firstGoesOn] += later * firstGoOn + cutOff;
                    size[growth.extraGoesOn] += goOns + Total{cutOff} * limit;
                    size[growth.extraStops] += later;
                    const BigInt& unthrown = unthrownWays[Total{copies} * limit - extras];
                    tracker_.spend(2 * BudgetTracker::productCost(wordsIn(unthrown),
                                                                  wordsIn(choices) + wordsIn(orders)));
                    sizes.add(size, choices * orders * unthrown);
                }
            }
        }
        return sizes;
    }

    std::vector<BigInt> powersOfAThrow(const ExplosionChain& chain) const {
        const BigInt ways = massOf(chain.first.stops) + massOf(chain.first.goesOn);
        const int most = chain.copies * chain.extraDice;
        tracker_.allocate(most, bitsOf(ways) * most / 64);
        std::vector<BigInt> powers{1};
        while (std::ssize(powers) <= most) {
            powers.push_back(BigInt(powers.back() * ways));
        }
        return powers;
    }

    States together(const States& some, const States& others) const {
        States both(kinds_.size(), tracker_);
        std::vector<Total> size(kinds_.size());
        BigInt ways;
        for (std::size_t i = 0; i < some.size(); ++i) {
            for (std::size_t j = 0; j < others.size(); ++j) {
                tracker_.spend(2 *
                               BudgetTracker::productCost(wordsIn(some.ways(i)), wordsIn(others.ways(j))));
                std::ranges::transform(some.state(i), others.state(j), size.begin(), std::plus());
                multiply(ways, some.ways(i), others.ways(j));
                both.add(size, ways);
            }
        }
        return both;
    }

    BudgetTracker& tracker_;
    std::vector<PoolComposition::MemberKind> kinds_;
    std::vector<std::pair<std::size_t, Total>> fixed_; ///< A kind, and how many members are sure to be of it.
    std::vector<Growth> growing_;
};

} // namespace

PoolComposition compositionOf(const PoolParts& pool, BudgetTracker& tracker) {
    CompositionCounter counter(tracker);
    for (std::size_t part = 0; part < pool.size(); ++part) {
        for (const ExplosionChain& chain : pool[part].chains) {
            counter.add(chain, part);
        }
    }
    return std::move(counter).finish();
}

} // namespace astragal::odds
