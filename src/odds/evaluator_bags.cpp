// The evaluator's work on draws, and on the pools that are made of other pools.

#include "lang/cards.h"
#include "odds/evaluator.h"
#include "odds/pool.h"

namespace astragal::odds {
namespace {

constexpr double membersCost = 1500; ///< To lay out some members.

} // namespace

Weights OddsEvaluator::withContents(int bag, const DiceCase& body) {
    const Node& contents = *program_.names[bag];
    if (const std::optional<int> name = sharedWithin(contents)) {
        return overName(*name, [&] { return withContents(bag, body); });
    }
    return withParameters(contents, [&](std::span<const Total> values) {
        return body(contents.as<lang::Dice>()->given(values));
    });
}

Weights OddsEvaluator::overBag(int bag, const Body& body) {
    return withContents(bag, [&](const lang::Dice& contents) {
        return mixOver(scope_.bags().deal(bag, contents), [&](Total key) {
            const Names bound = scope_.bindBag(bag, key);
            Weights weights = body();
            scope_.forget(bound);
            return weights;
        });
    });
}

Weights OddsEvaluator::withDrawn(const Node& draw, const PoolCase& body) {
    return withParameters(draw, [&](std::span<const Total> values) {
        spendPerCase(membersCost);
        const lang::Dice dice = draw.as<lang::Dice>()->given(values);
        const auto fromFull = [&](const lang::Dice& contents) {
            if (dice.count > contents.left()) {
                throw lang::CompileError{lang::CompileError::Kind::DrawsTooMany, draw.span, dice.count,
                                         contents.left()};
            }
            return body(poolOf(membersOf(dice.from(contents), {}, 0, tracker_)));
        };
        if (!scope_.isDealt(draw)) {
            return dice.bag.empty() ? fromFull(dice) : withContents(program_.of(draw).bag, fromFull);
        }
        Members members = membersWith(scope_.bags().membersOf(draw, dice.count, copy_));
        members.keepRule = dice.keepRule();
        return body(poolOf(std::move(members)));
    });
}

Weights OddsEvaluator::withSuits(const Node& suits, const PoolCase& body) {
    std::array<int, lang::suitCount> counts{};
    for (const Node* draw : program_.cardDrawsOf(suits.first())) {
        if (!scope_.isDealt(*draw)) {
            return overBag(program_.of(*draw).bag, [&] { return withSuits(suits, body); });
        }
        for (int suit = 0; suit < lang::suitCount; ++suit) {
            counts.at(suit) += static_cast<int>(cardsOfSuit(scope_.bags().suitsOf(*draw, copy_), suit));
        }
    }
    spendPerCase(membersCost);
    Members members;
    for (int suit = 0; suit < lang::suitCount; ++suit) {
        if (counts.at(suit) > 0) {
            members.chains.push_back(
                ExplosionChain::single(certain(program_.of(suits).vocabulary[suit].value), counts.at(suit)));
        }
    }
    return body(poolOf(std::move(members)));
}

Weights OddsEvaluator::withListed(const std::function<Weights(JointQuery&)>& lists, const PoolCase& body) {
    JointQuery list = JointQuery::listing(tracker_);
    return mixOver(lists(list), [&](Total key) {
        spendPerCase(membersCost);
        return body(poolOf(membersWith(list.members(key))));
    });
}

Weights OddsEvaluator::withKept(const Node& keep, const PoolCase& body) {
    return withParameters(keep, [&](std::span<const Total> count) {
        const PoolCase keepAmong = [&](PoolParts pool) {
            std::optional<Members> members = merged(pool);
            if (!members) {
                return withListed(
                    [&](JointQuery& list) { return evaluateQuery(std::move(pool), list, tracker_); },
                    keepAmong);
            }
            int size = 0;
            for (const ExplosionChain& chain : members->chains) {
                size += chain.copies;
            }
            members->keepRule = keep.as<lang::Keep>()->ruleFor(count.front());
            // The fast paths take it that some are kept, and that there are enough. A second rule avoids
            // them.
            if (count.front() == 0 || count.front() >= size) {
                members->keepRule.secondDrop = lang::Selection{false, false, 0};
            }
            return body(poolOf(std::move(*members)));
        };
        return withPool(keep.first(), keepAmong);
    });
}

Weights OddsEvaluator::queryOpposed(const Node& opposed, JointQuery& query) {
    if (const std::optional<int> name = sharedWithin(opposed)) {
        return overName(*name, [&] { return queryOpposed(opposed, query); });
    }
    PoolParts gathered;
    return withPools({&opposed.first(), 1}, gathered, [&](const PoolParts& own) {
        PoolParts others;
        return withPools(opposed.rest(), others, [&](PoolParts opposing) {
            spendPerCase(4 * membersCost);
            PoolParts copy;
            std::ranges::transform(own, std::back_inserter(copy),
                                   [this](const Members& part) { return copyOf(part, tracker_); });
            return evaluateOpposed(std::move(copy), std::move(opposing), opposed.as<lang::Opposed>()->kind,
                                   query, tracker_);
        });
    });
}

Weights OddsEvaluator::evaluateForm(const Node& node, const lang::Opposed& opposed) {
    const lang::Fold number{lang::QueryKind::Count, 1, [](Total /*face*/) { return Total{1}; }};
    JointQuery query({opposed.kind == lang::Opposed::Kind::Wins ? number : lang::Fold{lang::QueryKind::Sum}},
                     tracker_);
    return queryOpposed(node, query);
}

} // namespace astragal::odds
