#include "odds/members.h"

#include "lang/questions.h"
#include "odds/draw.h"
#include "odds/keep.h"
#include "odds/keys.h"
#include "odds/query_methods.h"

#include <algorithm>

namespace astragal::odds {
namespace {

using lang::QueryKind;

/// Members that are all kept go in one part, and like members in one chain.
PoolParts consolidated(PoolParts pool, BudgetTracker& tracker) {
    PoolParts parts;
    std::ranges::stable_partition(pool, &Members::keepsAll);
    for (Members& part : pool) {
        if (parts.empty() || !part.keepsAll()) {
            parts.push_back({{}, part.keepRule});
        }
        std::vector<ExplosionChain>& chains = parts.back().chains;
        for (ExplosionChain& chain : part.chains) {
            const auto like = std::ranges::find_if(chains, [&](const ExplosionChain& other) {
                return chain.extraDice == 0 && other.extraDice == 0 && !chain.drawn && !other.drawn &&
                       areEqual(chain.first.stops, other.first.stops, tracker);
            });
            if (like == chains.end()) {
                chains.push_back(std::move(chain));
            } else {
                like->copies += chain.copies;
            }
        }
    }
    return parts;
}

/// Whether they are copies of one die whose faces are equally likely.
bool areFairDice(std::span<const ExplosionChain> chains) {
    const Weights& faces = chains.front().first.stops;
    return chains.size() == 1 && chains.front().extraDice == 0 &&
           std::ranges::all_of(faces, [&](const Outcome& face) { return face.count == faces.front().count; });
}

/// The fast paths count each face once, though it may stand on several sides.
Weights amongFairDice(const ExplosionChain& dice, JointQuery& query, BudgetTracker& tracker) {
    const Weights& faces = dice.first.stops;
    const Weights byFaces =
        asksOnlyWhatIsAlike(query)
            ? alikeAmongFairDice(dice.copies, static_cast<int>(faces.size()), query, tracker)
            : presenceAmongFairDice(dice.copies, faces, query, tracker);
    const double words = bitsOf(faces.front().count) * dice.copies / 64 + 1;
    tracker.spend(BudgetTracker::productCost(words, words));
    Weights bySides;
    addScaled(bySides, byFaces, pow(faces.front().count, static_cast<unsigned>(dice.copies)), 0, tracker);
    return bySides;
}

/// The sweep finds a rank from the top far sooner than one from the bottom, so the faces are turned over.
Weights rankFromTheBottom(PoolParts pool, Total rank, BudgetTracker& tracker) {
    for (ExplosionChain& chain : pool.front().chains) {
        chain.first.stops = mapped(std::move(chain.first.stops), std::negate(), tracker);
    }
    JointQuery query({{QueryKind::Highest, rank}}, tracker);
    const auto turnedBack = [](Total face) { return face == noValue ? noValue : -face; };
    return mapped(countFaceByFace(pool, query, tracker), turnedBack, tracker);
}

} // namespace

std::vector<Copies> partsOfSum(Members members, const std::function<Total(Total)>& score,
                               BudgetTracker& tracker) {
    std::vector<Copies> parts;
    if (std::optional<Weights> middle = keptMiddle(members.chains, members.keepRule, score, tracker)) {
        parts.push_back({std::move(*middle), 1});
    } else if (members.keepRule.secondDrop || (members.hasDraws() && !members.keepsAll())) {
        JointQuery sum({{QueryKind::Sum, 1, score}}, tracker);
        parts.push_back({countFaceByFace(poolOf(std::move(members)), sum, tracker), 1});
    } else if (!members.keepsAll()) {
        parts.push_back({keptSum(members.chains, *members.keepRule.first, score, tracker), 1});
    } else {
        for (ExplosionChain& chain : members.chains) {
            if (chain.drawn) {
                parts.push_back(
                    {sumOfDraw(mapped(std::move(chain.first.stops), score, tracker), chain.copies, tracker),
                     1});
                continue;
            }
            parts.push_back({chain.extraDice == 0 ? mapped(std::move(chain.first.stops), score, tracker)
                                                  : sumOfChain(chain, score, tracker),
                             chain.copies});
        }
    }
    return parts;
}

Weights evaluateQuery(PoolParts pool, JointQuery& query, BudgetTracker& tracker) {
    if (std::optional<Weights> answers = additiveAnswers(pool, query, tracker)) {
        return std::move(*answers);
    }
    const std::span<const lang::Fold> folds = query.folds();
    pool = consolidated(std::move(pool), tracker);
    if (pool.size() == 1 && pool.front().keepsAll() && !pool.front().chains.empty() &&
        !pool.front().hasDraws()) {
        const std::vector<ExplosionChain>& chains = pool.front().chains;
        if (folds.size() == 1 && kindOf(folds[0].ask).takesRank && folds[0].rank == 1) {
            return keptSum(chains, {true, folds[0].ask == QueryKind::Highest, 1}, std::identity(), tracker);
        }
        if (folds.size() == 1 && folds[0].ask == QueryKind::Lowest &&
            std::ranges::count(chains, 0, &ExplosionChain::extraDice) == std::ssize(chains)) {
            return rankFromTheBottom(std::move(pool), folds[0].rank, tracker);
        }
        if (areFairDice(chains) && (asksOnlyWhatIsAlike(query) || asksOnlyWhatIsPresent(query))) {
            return amongFairDice(chains.front(), query, tracker);
        }
    }
    for (const auto method : {extremeAnswers, answersByComplement}) {
        if (std::optional<Weights> answers = method(pool, query, tracker)) {
            return std::move(*answers);
        }
    }
    return countFaceByFace(pool, query, tracker);
}

Weights evaluateOpposed(PoolParts own, PoolParts opposing, lang::Opposed::Kind kind, JointQuery& query,
                        BudgetTracker& tracker) {
    const auto plainDiceOf = [](const PoolParts& pool) {
        const bool isOneChain =
            pool.size() == 1 && pool.front().keepsAll() && pool.front().chains.size() == 1;
        const ExplosionChain* chain = isOneChain ? pool.front().chains.data() : nullptr;
        return chain && chain->extraDice == 0 && !chain->drawn ? chain : nullptr;
    };
    own = consolidated(std::move(own), tracker);
    opposing = consolidated(std::move(opposing), tracker);
    if (plainDiceOf(own) && plainDiceOf(opposing) && query.folds().size() == 1) {
        return opposedPlainDice(*plainDiceOf(own), *plainDiceOf(opposing), kind, query.folds().front(),
                                tracker);
    }
    for (Members& part : opposing) {
        own.push_back({std::move(part.chains), part.keepRule, true});
    }
    return countFaceByFace(own, query, tracker, {.opposition = kind});
}

Members copyOf(const Members& members, BudgetTracker& tracker) {
    Members copy{{}, members.keepRule};
    for (const ExplosionChain& chain : members.chains) {
        copy.chains.push_back(copyOf(chain, tracker));
    }
    return copy;
}

std::optional<Members> merged(PoolParts& pool) {
    if (!std::ranges::all_of(pool, &Members::keepsAll)) {
        return std::nullopt;
    }
    Members all;
    for (Members& part : pool) {
        std::ranges::move(part.chains, std::back_inserter(all.chains));
    }
    return all;
}

Members membersWith(std::span<const Total> values) {
    Members members;
    for (const Total value : values) {
        members.chains.push_back(ExplosionChain::single(certain(value)));
    }
    return members;
}

} // namespace astragal::odds
