#include "odds/pool_states.h"

#include "lang/meaning.h"
#include "odds/draw.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace astragal::odds {
namespace {

void raiseTo(BigInt& power, const BigInt& base, Total exponent, BudgetTracker& tracker) {
    constexpr double callCost = 80;
    const double words = bitsOf(base) * static_cast<double>(exponent) / 64 + 1;
    tracker.spend(callCost + BudgetTracker::productCost(words, words / 2));
    mpz_pow_ui(raw(power), raw(base), exponent);
}

} // namespace

PoolStates::PoolStates(const PoolParts& pool, const PoolComposition& composition, const SweepRules& rules,
                       ToldApart toldApart, BudgetTracker& tracker)
    : pool_(pool), kinds_(composition.kinds), rules_(rules),
      toldApart_(rules.opposition ? ToldApart() : toldApart), tracker_(tracker), powers_(kinds_.size()),
      state_(width()) {
    for (const PoolComposition::MemberKind& kind : kinds_) {
        massLeft_.push_back(massOf(*kind.faces));
    }
}

std::vector<PoolStates::FaceStep> PoolStates::steps() const {
    constexpr double mergeCost = 10;
    std::vector<FaceStep> steps;
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
        const Weights& faces = *kinds_[kind].faces;
        const std::optional<std::size_t> mergesInto = kinds_[kind].mergesInto;
        const std::size_t lowest = mergesInto ? kinds_[*mergesInto].faces->size() : 0;
        const auto before = std::ssize(steps);
        tracker_.spend(mergeCost * static_cast<double>(steps.size() + faces.size()));
        for (std::size_t face = faces.size(); face-- > lowest;) {
            steps.push_back({&faces[face], kind, face == lowest});
        }
        // Within a face, the kinds that end on it go first, since that leaves fewer states.
        std::ranges::inplace_merge(steps, steps.begin() + before, std::greater(), [](const FaceStep& step) {
            return std::pair(step.face->total, step.last);
        });
    }
    return steps;
}

States PoolStates::entriesOf(const PoolComposition::Batch& batch) {
    std::vector<std::size_t> byRank = batch.kinds;
    std::ranges::sort(byRank, std::greater(), [this](std::size_t kind) {
        return std::pair(kinds_[kind].faces->back().total, hasOneFace(kind));
    });
    const Members& part = pool_[batch.part];
    States entries(width(), tracker_);
    for (std::size_t i = 0; i < batch.sizes.size(); ++i) {
        const State sizes = batch.sizes.state(i);
        std::fill(std::ranges::copy(sizes, state_.begin()).out, state_.end(), 0);
        const lang::KeptRange window =
            part.keepRule.among(static_cast<int>(std::reduce(sizes.begin(), sizes.end())));
        state_[toSkip(batch.part)] = window.skipped;
        state_[toKeep(batch.part)] = std::min<Total>(window.kept, toldApart_.members);
        if (rules_.opposition == lang::Opposed::Kind::Wins) {
            state_[surplus()] = part.opposing ? -window.kept : window.kept;
        }
        ways_ = batch.sizes.ways(i);
        if (shrinkEntry(batch.part, byRank, ways_)) {
            entries.add(state_, ways_);
        }
    }
    return entries;
}

/// The dice that explode mostly have one face and rank first, so it is known at once which of them are kept.
/// Leaves in `state_` only the members that can matter. False if the entry is not allowed.
bool PoolStates::shrinkEntry(std::size_t part, std::span<const std::size_t> kindsByRank, BigInt& ways) {
    Total& skip = state_[toSkip(part)];
    Total keep = std::exchange(state_[toKeep(part)], 0);
    for (const std::size_t kind : kindsByRank) {
        Total& count = state_[unassigned(kind)];
        if (count > 0 && keep > 0 && !hasOneFace(kind)) {
            break;
        }
        const Total skipped = std::min(count, skip);
        const Total kept = std::min(count - skipped, keep);
        const Total told = std::min(kept, toldApart_.count);
        if (kept > rules_.mostAlike) {
            return false;
        }
        skip -= skipped;
        keep -= kept;
        state_[toKeep(part)] += told;
        multiplyByAny(ways, kind, std::exchange(count, told) - told);
    }
    state_[toKeep(part)] += keep;
    return true;
}

void PoolStates::begin(const FaceStep& step) {
    massLeft_[step.kind] -= step.face->count;
    for (BigInt& power : powers_[step.kind]) {
        power = 0;
    }
}

void PoolStates::forEachMove(State from, const FaceStep& step, const Visitor& visit) {
    const Total left = from[unassigned(step.kind)];
    const BigInt& weight = step.face->count;
    ways_ = 1;
    if (kinds_[step.kind].drawn) {
        const Share share{left, weight.convert_to<Total>(), massLeft_[step.kind].convert_to<Total>()};
        forEachShare(share, ways_, ways_, tracker_, [&](Total count) { move(from, step, count, visit); });
    } else if (step.last && !kinds_[step.kind].mergesInto) {
        if (weight != 1) {
            raiseTo(ways_, weight, left, tracker_);
        }
        move(from, step, left, visit);
    } else {
        moveDice(from, step, visit);
    }
}

/// Every count that fills the part leads to one state. Where most counts do, their ways are found together,
/// as what the other counts leave of all ways.
void PoolStates::moveDice(State from, const FaceStep& step, const Visitor& visit) {
    const Total left = from[unassigned(step.kind)];
    const BigInt& weight = step.face->count;
    const std::size_t part = kinds_[step.kind].part;
    const Total filling = from[toSkip(part)] + from[toKeep(part)];
    const bool fillsAtOnce = 2 * filling < left;
    if (fillsAtOnce) {
        raiseTo(waysToFill_, massLeft_[step.kind] + weight, left, tracker_);
    }
    for (Total count = 0; !fillsAtOnce || count < filling; ++count) {
        if (!move(from, step, count, visit) || count == left) {
            return;
        }
        if (fillsAtOnce) {
            waysWithRest_ = ways_;
            multiplyByAny(waysWithRest_, step.kind, left - count);
            waysToFill_ -= waysWithRest_;
        }
        constexpr double binomialCostPerWord = 8;
        tracker_.spend(2 * BudgetTracker::productCost(wordsIn(ways_), wordsIn(weight)) +
                       binomialCostPerWord * wordsIn(ways_));
        mpz_mul_ui(raw(ways_), raw(ways_), left - count);
        mpz_divexact_ui(raw(ways_), raw(ways_), count + 1);
        if (weight != 1) {
            ways_ *= weight;
        }
    }
    ways_ = waysToFill_;
    move(from, step, left, visit);
}

/// `count` more members show the face, in `ways_` ways. False if that is more than are allowed.
bool PoolStates::move(State from, const FaceStep& step, Total count, const Visitor& visit) {
    const auto& [faces, part, mergesInto, drawn] = kinds_[step.kind];
    const Total skipped = std::min(count, from[toSkip(part)]);
    const Total kept = std::min(count - skipped, from[toKeep(part)]);
    std::ranges::copy(from, state_.begin());
    Total& alike = state_[pool_[part].opposing ? opposing() : showing()];
    if (alike + kept > rules_.mostAlike) {
        return false;
    }
    alike = std::min(alike + kept, toldApart_.count);
    state_[unassigned(step.kind)] -= count;
    state_[toSkip(part)] -= skipped;
    state_[toKeep(part)] -= kept;
    if (step.last && mergesInto) {
        state_[unassigned(*mergesInto)] += std::exchange(state_[unassigned(step.kind)], 0);
    }
    if (kept == 0 || state_[toKeep(part)] > 0) {
        visit(state_, ways_);
        return true;
    }
    // The part has all that it keeps, so its other members may fall as they like.
    waysWithRest_ = ways_;
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
        if (kinds_[kind].part == part) {
            multiplyByAny(waysWithRest_, kind, std::exchange(state_[unassigned(kind)], 0));
        }
    }
    visit(state_, waysWithRest_);
    return true;
}

Total PoolStates::takeShowing(std::span<Total> state) const {
    const Total count = std::exchange(state[showing()], 0);
    return rules_.opposition
               ? lang::survivorsOf(*rules_.opposition,
                                   {count, std::exchange(state[opposing()], 0), keptToCome(state),
                                    keptToCome(state, true), state[surplus()]})
               : count;
}

Total PoolStates::keptToCome(State state, bool opposing) const {
    Total kept = 0;
    for (std::size_t part = 0; part < pool_.size(); ++part) {
        kept += pool_[part].opposing == opposing ? state[toKeep(part)] : 0;
    }
    return kept;
}

void PoolStates::multiplyByRest(BigInt& ways, State state) {
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
        multiplyByAny(ways, kind, state[unassigned(kind)]);
    }
}

void PoolStates::multiplyByAny(BigInt& ways, std::size_t kind, Total count) {
    const BigInt& mass = massLeft_[kind];
    if (count == 0) {
        return;
    }
    if (kinds_[kind].drawn) {
        multiplyByFalling(ways, mass.convert_to<Total>(), count, tracker_);
        return;
    }
    std::vector<BigInt>& powers = powers_[kind];
    if (count >= std::ssize(powers)) {
        powers.resize(count + 1);
    }
    if (powers[count].is_zero()) {
        raiseTo(powers[count], mass, count, tracker_);
    }
    tracker_.spend(BudgetTracker::productCost(wordsIn(ways), wordsIn(powers[count])));
    ways *= powers[count];
}

} // namespace astragal::odds
