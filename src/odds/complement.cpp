// A condition such as `same(@p) >= 2` holds for nearly all rolls of a large pool. The few with no such set
// are swept, and the others are what that leaves of all the rolls.

#include "odds/query_methods.h"

#include <algorithm>

namespace astragal::odds {

std::optional<Weights> answersByComplement(PoolParts& pool, JointQuery& query, BudgetTracker& tracker) {
    const std::span<const lang::Fold> folds = query.folds();
    if (folds.size() != 2 || folds[0].ask != lang::QueryKind::Same ||
        folds[0].ceiling == lang::Fold().ceiling || folds[1].ask != lang::QueryKind::Sum) {
        return std::nullopt;
    }
    if (std::ranges::any_of(pool, &Members::hasDraws)) { // Their sum is counted without regard to order.
        return std::nullopt;
    }
    const Total ceiling = folds[0].ceiling;
    Weights weights = countFaceByFace(pool, query, tracker, {.mostAlike = ceiling - 1});
    Weights sums; // Those that were swept are taken away from all.
    for (const auto& [key, count] : weights) {
        sums.push_back({query.answer(key, 1), -count});
    }
    tracker.allocate(static_cast<double>(sums.size()), wordsOf(sums));
    sortByTotal(sums, tracker);
    sums = normalized(std::move(sums));

    JointQuery sum({folds[1]}, tracker);
    addScaled(sums, evaluateQuery(std::move(pool), sum, tracker), 1, 0, tracker);
    for (auto& [total, count] : sums) {
        weights.push_back({query.keyOf(std::array{ceiling, total}), std::move(count)});
    }
    return normalized(std::move(weights));
}

} // namespace astragal::odds
