#include "odds/pool_composition.h"

#include "odds/sum.h"

#include <algorithm>
#include <utility>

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

/// The chains of one batch.
struct Chains {
    std::size_t part = 0;
    std::vector<std::pair<std::size_t, Total>> fixed = {}; ///< A kind, and how many are sure to be of it.
    std::vector<Growth> growing = {};
};

class CompositionCounter {
public:
    explicit CompositionCounter(BudgetTracker& tracker) : tracker_(tracker) {}

    void add(const Members& members, std::size_t part) {
        Chains chains{part};
        for (const ExplosionChain& chain : members.chains) {
            add(chain, chains);
        }
        if (members.keepsAll()) {
            for (const Growth& growth : std::exchange(chains.growing, {})) {
                batches_.push_back({part, {}, {growth}});
            }
        }
        if (!chains.fixed.empty() || !chains.growing.empty()) {
            batches_.push_back(std::move(chains));
        }
    }

    PoolComposition finish() && {
        std::vector<PoolComposition::Batch> batches;
        batches.reserve(batches_.size());
        for (const Chains& chains : batches_) {
            batches.push_back(batchOf(chains));
        }
        for (PoolComposition::MemberKind& kind : kinds_) {
            kind.mergesInto = mergeTargetOf(kind);
        }
        return {std::move(kinds_), std::move(batches)};
    }

private:
    void add(const ExplosionChain& chain, Chains& chains) {
        const auto kindOf = [&](const Weights& faces) { return memberKindOf(faces, chains.part); };
        if (chain.drawn) {
            kinds_.push_back({&chain.first.stops, chains.part, std::nullopt, true});
            chains.fixed.emplace_back(kinds_.size() - 1, chain.copies);
        } else if (chain.extraDice == 0) {
            chains.fixed.emplace_back(kindOf(chain.first.stops), chain.copies);
        } else if (chain.first.stops.empty()) {
            chains.fixed.emplace_back(kindOf(chain.first.goesOn), chain.copies);
            chains.fixed.emplace_back(kindOf(chain.extra.goesOn), chain.copies * chain.extraDice);
        } else {
            chains.growing.push_back({&chain, kindOf(chain.first.goesOn), kindOf(chain.extra.goesOn),
                                      kindOf(chain.first.stops), kindOf(chain.extra.stops)});
        }
    }

    PoolComposition::Batch batchOf(const Chains& chains) const {
        std::vector<std::size_t> kinds;
        std::vector<Total> fixed(kinds_.size());
        for (const auto& [kind, count] : chains.fixed) {
            kinds.push_back(kind);
            fixed[kind] += count;
        }
        States sizes(fixed.size(), tracker_);
        sizes.add(fixed, 1);
        for (const Growth& growth : chains.growing) {
            const bool isFirst = kinds.empty();
            kinds.insert(kinds.end(),
                         {growth.firstGoesOn, growth.extraGoesOn, growth.firstStops, growth.extraStops});
            sizes = isFirst ? sizesOf(growth) : together(sizes, sizesOf(growth));
        }
        std::ranges::sort(kinds);
        kinds.erase(std::ranges::unique(kinds).begin(), kinds.end());
        return {chains.part, std::move(kinds), std::move(sizes), throwsOf(chains)};
    }

    static std::optional<PoolComposition::Throws> throwsOf(const Chains& chains) {
        if (chains.growing.size() != 1 || !chains.fixed.empty()) {
            return std::nullopt;
        }
        const ExplosionChain& chain = *chains.growing.front().chain;
        const int throws = chain.copies * (chain.extraDice + 1);
        return {{throws, pow(massOf(chain.first.stops) + massOf(chain.first.goesOn), throws)}};
    }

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
    std::vector<Chains> batches_;
};

} // namespace

PoolComposition compositionOf(const PoolParts& pool, BudgetTracker& tracker) {
    CompositionCounter counter(tracker);
    for (std::size_t part = 0; part < pool.size(); ++part) {
        counter.add(pool[part], part);
    }
    return std::move(counter).finish();
}

} // namespace astragal::odds
