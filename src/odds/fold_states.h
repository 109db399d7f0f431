#pragma once

#include "odds/joint_query.h"

#include <limits>

namespace astragal::odds {

/// Numbers the states that the folds of a query can be in after some faces, and remembers where the next face
/// takes each. A query that lists its members has the list so far as its state.
class FoldStates {
public:
    using Id = std::uint32_t;
    static constexpr Id start = 0;
    static constexpr Id none = std::numeric_limits<Id>::max();

    FoldStates(JointQuery& query, BudgetTracker& tracker);

    /// Numbers a way for the next face to be shown.
    Id idOf(const lang::Fold::Showing& showing);
    /// Gives the state that follows. It can be read once the face is closed.
    Id after(Id state, Id showing) {
        Id& next = successors_[showing * states_.size() + state];
        return next != none ? next : next = fold(state, showing);
    }
    void closeFace();

    bool isSettled(Id state, const lang::Fold::Left& left) const;
    /// The query's key for the answers in `state`.
    Total keyOf(Id state);

private:
    Id fold(Id state, Id showing);

    JointQuery& query_;
    BudgetTracker& tracker_;
    TupleInterner states_;
    TupleInterner next_;
    std::vector<lang::Fold::Showing> showings_;
    std::vector<std::vector<Id>> showingIds_; ///< By their count, and then by how many are lower.
    std::vector<Id> successors_;              ///< For each showing in turn, that of every state.

    // These are scratch space, kept to save allocations.
    std::vector<Total> state_;
    std::vector<Total> answers_;
};

/// Each of these is the value past which a larger one gives the same answers.
struct ToldApart {
    static constexpr Total any = std::numeric_limits<Total>::max();

    Total count = any;   ///< Of the members that show one face.
    Total lower = 0;     ///< See `Fold::Showing`.
    Total members = any; ///< Of the whole pool, from the highest down.
};
ToldApart toldApartBy(const JointQuery& query);

} // namespace astragal::odds
