#include "lang/questions.h"
#include "odds/query_methods.h"

#include <algorithm>

namespace astragal::odds {
namespace {

/// Past this many, most sums cannot come up, and `countFaceByFace` does better.
constexpr Total mostSums = 500'000;

/// One fold's answer within the larger sum.
struct Digit {
    Total least = 0;
    Total base = 1; ///< How many values it can have.
    Total place = 1;
};

bool isAdditive(const lang::Fold& fold) {
    return fold.ask == lang::QueryKind::Sum || lang::kindOf(fold.ask).takesTests;
}

/// The bounds hold whichever of the members are kept.
lang::Bounds boundsOfAnswer(const PoolParts& pool, const lang::Fold& fold, BudgetTracker& tracker) {
    constexpr double faceCost = 10;
    double low = 0;
    double high = 0;
    for (const Members& members : pool) {
        for (const ExplosionChain& chain : members.chains) {
            lang::Bounds each;
            for (const Weights* faces : chain.allFaces()) {
                tracker.spend(faceCost * static_cast<double>(faces->size()));
                for (const Outcome& face : *faces) {
                    const Total worth = fold.worth(face.total);
                    each = {std::min(each.low, worth), std::max(each.high, worth)};
                }
            }
            low += static_cast<double>(each.low) * chain.copies * (chain.extraDice + 1);
            high += static_cast<double>(each.high) * chain.copies * (chain.extraDice + 1);
        }
    }
    constexpr auto limit = static_cast<double>(lang::limits::total);
    return {static_cast<Total>(std::max(low, -limit)), static_cast<Total>(std::min(high, limit))};
}

Weights sumOver(PoolParts& pool, const std::function<Total(Total)>& score, BudgetTracker& tracker) {
    std::vector<Copies> parts;
    for (Members& members : pool) {
        std::ranges::move(partsOfSum(std::move(members), score, tracker), std::back_inserter(parts));
    }
    return sumOf(std::move(parts), tracker);
}

} // namespace

std::optional<Weights> additiveAnswers(PoolParts& pool, JointQuery& query, BudgetTracker& tracker) {
    const std::span<const lang::Fold> folds = query.folds();
    if (query.lists() || !std::ranges::all_of(folds, isAdditive)) {
        return std::nullopt;
    }
    if (folds.size() == 1) {
        return sumOver(pool, folds.front().worth, tracker);
    }
    std::vector<Digit> digits;
    Total place = 1;
    Total least = 0;
    for (const lang::Fold& fold : folds) {
        const lang::Bounds bounds = boundsOfAnswer(pool, fold, tracker);
        const Digit& digit = digits.emplace_back(Digit{bounds.low, bounds.high - bounds.low + 1, place});
        if (digit.base > mostSums / place) {
            return std::nullopt;
        }
        least += digit.least * place;
        place *= digit.base;
    }
    const auto score = [&](Total face) {
        Total sum = 0;
        for (std::size_t i = 0; i < folds.size(); ++i) {
            sum += folds[i].worth(face) * digits[i].place;
        }
        return sum;
    };
    std::vector<Total> answers(folds.size());
    const auto keyFor = [&](Total sum) {
        std::ranges::transform(digits, answers.begin(), [&](const Digit& digit) {
            return digit.least + (sum - least) / digit.place % digit.base;
        });
        return query.keyOf(answers);
    };
    return mapped(sumOver(pool, score, tracker), keyFor, tracker);
}

} // namespace astragal::odds
