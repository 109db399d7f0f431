#pragma once

#include "odds/fold_states.h"
#include "odds/pool_composition.h"
#include "odds/query_methods.h"

namespace astragal::odds {

/// The states of a pool whose faces are being given out from the highest down, and the moves between them. A
/// state is a tuple. It tells only what is still to come, and the kept members that show the current face.
class PoolStates {
public:
    using State = std::span<const Total>;
    /// Is told of a state that can follow, and in how many ways. It may change the state.
    using Visitor = std::function<void(std::span<Total> state, const BigInt& ways)>;

    /// One face of one kind.
    struct FaceStep {
        const Outcome* face = nullptr;
        std::size_t kind = 0;
        bool last = false; ///< The kind's remaining members then take this face, or join `mergesInto`.
    };

    PoolStates(const PoolParts& pool, const PoolComposition& composition, const SweepRules& rules,
               ToldApart toldApart, BudgetTracker& tracker);

    /// The state before any batch has joined is this many zeros.
    std::size_t width() const { return (rules_.opposition ? surplus() : showing()) + 1; }
    /// Lists the steps from the highest face down.
    std::vector<FaceStep> steps() const;
    /// What a batch can add to a state when it joins, and in how many ways. None of its faces may be out yet.
    States entriesOf(const PoolComposition::Batch& batch);

    /// Call this once for each step, before its moves.
    void begin(const FaceStep& step);
    /// Gives the face to each number of the kind's members that have none yet.
    void forEachMove(State from, const FaceStep& step, const Visitor& visit);
    /// Takes the kept members that show the current face out of `state`, and says how many count.
    Total takeShowing(std::span<Total> state) const;

    Total keptToCome(State state, bool opposing = false) const;
    /// Multiplies `ways` by all the ways for the members that have no face yet to fall.
    void multiplyByRest(BigInt& ways, State state);

private:
    // Where things lie in a state.
    /// The members of a kind that have no face yet.
    static std::size_t unassigned(std::size_t kind) { return kind; }
    /// How many members of a part are still to be passed over, and then to be kept.
    std::size_t toSkip(std::size_t part) const { return kinds_.size() + 2 * part; }
    std::size_t toKeep(std::size_t part) const { return toSkip(part) + 1; }
    /// The kept members that show the current face. They add up over all the kinds that have it.
    std::size_t showing() const { return toSkip(pool_.size()); }
    // These two are there only if the pool has opposing parts. See `lang::Meeting`.
    std::size_t opposing() const { return showing() + 1; }
    std::size_t surplus() const { return showing() + 2; }

    bool hasOneFace(std::size_t kind) const { return kinds_[kind].faces->size() == 1 && !kinds_[kind].drawn; }
    bool shrinkEntry(std::size_t part, std::span<const std::size_t> kindsByRank, BigInt& ways);
    void moveDice(State from, const FaceStep& step, const Visitor& visit);
    bool move(State from, const FaceStep& step, Total count, const Visitor& visit);
    /// Multiplies `ways` by the ways for `count` members of a kind to fall on the faces that are left.
    void multiplyByAny(BigInt& ways, std::size_t kind, Total count);

    const PoolParts& pool_;
    std::span<const PoolComposition::MemberKind> kinds_;
    SweepRules rules_;
    ToldApart toldApart_;
    BudgetTracker& tracker_;
    std::vector<BigInt> massLeft_; ///< For each kind, the weight of the faces that are still to come.
    std::vector<std::vector<BigInt>> powers_; ///< Those of `massLeft_`, by exponent. 0 until one is needed.

    // These are scratch space, kept to save allocations.
    std::vector<Total> state_;
    BigInt ways_;
    BigInt waysWithRest_;
    BigInt waysToFill_;
};

} // namespace astragal::odds
