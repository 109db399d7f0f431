#include "odds/fold_states.h"

#include "lang/questions.h"
#include "odds/keys.h"

#include <algorithm>

namespace astragal::odds {
namespace {

std::size_t widthOfFolds(const JointQuery& query) {
    return query.lists() ? 1 : foldWidth * query.folds().size();
}

} // namespace

FoldStates::FoldStates(JointQuery& query, BudgetTracker& tracker)
    : query_(query), tracker_(tracker), states_(widthOfFolds(query), tracker),
      next_(widthOfFolds(query), tracker), state_(widthOfFolds(query)), answers_(query.folds().size()) {
    states_.intern(state_);
}

FoldStates::Id FoldStates::idOf(const lang::Fold::Showing& showing) {
    if (showing.count >= std::ssize(showingIds_)) {
        showingIds_.resize(showing.count + 1);
    }
    std::vector<Id>& byLower = showingIds_[showing.count];
    if (showing.lower >= std::ssize(byLower)) {
        tracker_.spend(static_cast<double>(showing.lower - std::ssize(byLower)));
        byLower.resize(showing.lower + 1, none);
    }
    Id& id = byLower[showing.lower];
    if (id == none) {
        id = static_cast<Id>(showings_.size());
        showings_.push_back(showing);
        tracker_.requireRoom(1, static_cast<double>(showings_.size() * states_.size()) / 2);
        tracker_.spend(static_cast<double>(states_.size()) / 2);
        successors_.resize(showings_.size() * states_.size(), none);
    }
    return id;
}

FoldStates::Id FoldStates::fold(Id state, Id showing) {
    const lang::Fold::Showing& shown = showings_[showing];
    if (query_.lists()) {
        state_.front() = query_.extended(states_[state].front(), shown.face, shown.count);
    }
    tracker_.spend(foldCost * static_cast<double>(answers_.size()));
    for (std::size_t i = 0; i < answers_.size(); ++i) {
        setFold(state_, i, query_.folds()[i].next(foldIn(states_[state], i), shown));
    }
    return static_cast<Id>(next_.intern(state_));
}

void FoldStates::closeFace() {
    std::swap(states_, next_);
    next_.clear();
    for (const lang::Fold::Showing& showing : showings_) {
        showingIds_[showing.count][showing.lower] = none;
    }
    showings_.clear();
    successors_.clear();
}

bool FoldStates::isSettled(Id state, const lang::Fold::Left& left) const {
    bool settled = !query_.lists();
    for (std::size_t i = answers_.size(); settled && i-- > 0;) { // A sum comes last, and is never settled.
        settled = query_.folds()[i].isSettled(foldIn(states_[state], i), left);
    }
    return settled || left.members == 0;
}

Total FoldStates::keyOf(Id state) {
    for (std::size_t i = 0; i < answers_.size(); ++i) {
        answers_[i] = query_.folds()[i].answer(foldIn(states_[state], i)).value_or(noValue);
    }
    return query_.lists() ? states_[state].front() : query_.keyOf(answers_);
}

ToldApart toldApartBy(const JointQuery& query) {
    using enum lang::QueryKind;
    constexpr Total any = ToldApart::any;
    const auto byFold = [](const lang::Fold& fold) -> ToldApart {
        switch (fold.ask) {
        case Count:
        case Sum:
        case SumOfSome:
            return {};
        case Highest:
            return {.count = fold.rank, .members = fold.rank};
        case Lowest:
            return {.lower = fold.rank};
        case Same:
            return {.count = fold.ceiling};
        default:
            return kindOf(fold.ask).ignoresRepeats ? ToldApart{.count = 1} : ToldApart{.lower = any};
        }
    };
    ToldApart most = query.lists() ? ToldApart() : ToldApart{1, 0, 1};
    for (const lang::Fold& fold : query.folds()) {
        const ToldApart own = byFold(fold);
        most = {std::max(most.count, own.count), std::max(most.lower, own.lower),
                std::max(most.members, own.members)};
    }
    return most;
}

} // namespace astragal::odds
