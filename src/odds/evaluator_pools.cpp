// The evaluator's work on dice, games and the pools that they make.

#include "odds/evaluator.h"
#include "odds/keys.h"
#include "odds/pool.h"

#include <utility>

namespace astragal::odds {
namespace {

constexpr double poolCost = 1500;       ///< To lay out some members, and to choose a method for them.
constexpr double recurrenceCost = 4000; ///< To prepare the sum of several like members.

/// What is wrong with `node`, when its parameters have these values.
std::optional<lang::CompileError> errorWith(const lang::Program& program, const Node& node,
                                            std::span<const Total> values) {
    using enum lang::CompileError::Kind;
    if (values.empty()) {
        return std::nullopt;
    }
    if (const auto* dice = node.as<lang::Dice>()) {
        const lang::Dice known = dice->given(values);
        return lang::compileErrorOf(
            dice->bag.empty() ? known : known.from(program.pools[program.of(node).index].dice),
            program.extraDice);
    }
    if (const auto* group = node.as<lang::Group>()) {
        const auto size = static_cast<int>(node.members().size());
        return lang::compileErrorOf(lang::keepRuleOf(*group, values.front()), size, size);
    }
    if (node.as<lang::Repeat>() && values.front() > lang::limits::repeats) {
        return lang::CompileError{TooManyRepeats};
    }
    return values.front() < 0 ? std::optional(lang::CompileError{NegativeCount}) : std::nullopt;
}

void requireValid(const lang::Program& program, const Node& node, std::span<const Total> values) {
    if (std::optional<lang::CompileError> error = errorWith(program, node, values)) {
        error->span = node.as<lang::Repeat>() ? node.first().span : node.span;
        throw std::move(*error);
    }
}

Members oneMember(Weights values) {
    Members members;
    members.chains.push_back(ExplosionChain::single(std::move(values)));
    return members;
}

} // namespace

std::vector<const Node*> parametersOf(const Node& node) {
    if (const auto* group = node.as<lang::Group>()) {
        return group->computed ? std::vector{&node.children.back()} : std::vector<const Node*>();
    }
    if (node.as<lang::Keep>()) {
        return {&node.children.back()};
    }
    return node.as<lang::Repeat>() ? std::vector{&node.first()} : lang::operandsOf(node);
}

Weights OddsEvaluator::withParameters(const Node& node, const Case& body) {
    constexpr double checkingCost = 400;
    constexpr double listedFaceCost = 150;
    const auto* dice = node.as<lang::Dice>();
    const double faces = dice ? static_cast<double>(dice->die.listed.size()) : 0;
    return withValues(parametersOf(node), [&](std::span<const Total> values) {
        spendPerCase(values.empty() ? 0 : checkingCost + listedFaceCost * faces);
        requireValid(program_, node, values);
        return body(values);
    });
}

std::vector<lang::Hold> OddsEvaluator::holdsOn(int pool, int count) {
    constexpr double holdCost = 150;
    std::vector<lang::Hold> own;
    std::ranges::copy_if(holds_, std::back_inserter(own), [&](const lang::Hold& hold) {
        return hold.pool == pool && hold.slot >= lang::slotOf(copy_, 0) &&
               hold.slot < lang::slotOf(copy_, count);
    });
    spendPerCase(static_cast<double>(holds_.size()) + holdCost * static_cast<double>(own.size()));
    return own;
}

std::vector<Copies> OddsEvaluator::partsOf(const lang::Dice& dice, int pool) {
    spendPerCase(dice.count > 1 ? poolCost + recurrenceCost : poolCost);
    return partsOfDice(dice, holdsOn(pool, dice.count), program_.extraDice, tracker_);
}

Weights OddsEvaluator::evaluateForm(const Node& node, const lang::Dice& dice) {
    if (dice.drawn) {
        const JointQuery* dealt = scope_.isDealt(node) ? scope_.bags().queryOf(node) : nullptr;
        if (dealt && !dealt->lists()) {
            return certain(*scope_.bags().keyOf(node));
        }
        return totalOfPool(node);
    }
    const auto totalWith = [&](std::span<const Total> values) {
        return sumOf(partsOf(dice.given(values), program_.of(node).index), tracker_);
    };
    const bool rollsOnlyItsCount = node.children.size() == 1 && dice.computes(lang::Parameter::Part::Count) &&
                                   !scope_.settle(node.first());
    if (!rollsOnlyItsCount || dice.selection || !holds_.empty()) {
        return withParameters(node, totalWith);
    }
    const Weights counts = numbers(node.first());
    for (const Total count : {counts.front().total, counts.back().total}) {
        requireValid(program_, node, {&count, 1});
    }
    return sumOfRolledCount(counts, totalWith(std::array{Total{1}}), tracker_);
}

Weights OddsEvaluator::evaluateForm(const Node& node, const lang::Question& /*question*/) {
    return withValues(program_.operands[node.id], [&](std::span<const Total> operands) {
        const auto evaluateJointly = [&] {
            JointQuery query({pricedFold(program_, node, operands, tracker_)}, tracker_);
            return queryPool(node.first(), query);
        };
        const std::optional<Total> known = scope_.answerTo(node, operands);
        Weights answers = known ? certain(*known) : evaluateJointly();
        if (answers.front().total == noValue) {
            throw lang::CompileError{lang::CompileError::Kind::NoSuchRank, node.span,
                                     lang::foldFor(program_, node, operands).rank,
                                     program_.of(node.first()).memberCount.low};
        }
        return answers;
    });
}

Weights OddsEvaluator::totalOfPool(const Node& node) {
    return withPool(node, [this](PoolParts pool) {
        spendPerCase(recurrenceCost);
        return sumOf(partsOfSum(std::move(pool.front()), std::identity(), tracker_), tracker_);
    });
}

Weights OddsEvaluator::queryPool(const Node& pool, JointQuery& query) {
    if (const int name = program_.of(pool).index; pool.as<lang::Name>() && !scope_.known()[name]) {
        return queryPool(*program_.names[name], query);
    }
    if (const JointQuery* dealt = scope_.isDealt(pool) ? scope_.bags().queryOf(pool) : nullptr;
        dealt && !dealt->lists()) {
        return certain(*scope_.bags().keyOf(pool));
    }
    // The lowest needs to know how many members are to come, and that depends on the opposing pool.
    if (pool.as<lang::Opposed>() &&
        std::ranges::count(query.folds(), lang::QueryKind::Lowest, &lang::Fold::ask) == 0) {
        return queryOpposed(pool, query);
    }
    return withPool(pool, [&](PoolParts members) {
        spendPerCase(recurrenceCost);
        return evaluateQuery(std::move(members), query, tracker_);
    });
}

Weights OddsEvaluator::withPool(const Node& node, const PoolCase& body) {
    if (const std::optional<int> name = sharedWithin(node)) {
        return overName(*name, [&] { return withPool(node, body); });
    }
    const int index = program_.of(node).index;
    if (node.as<lang::Name>()) {
        return withNamedPool(index, body);
    }
    if (node.as<lang::Suits>() || node.as<lang::Keep>()) {
        return node.as<lang::Keep>() ? withKept(node, body) : withSuits(node, body);
    }
    if (node.as<lang::Opposed>()) {
        return withListed([&](JointQuery& list) { return queryOpposed(node, list); }, body);
    }
    if (const auto* dice = node.as<lang::Dice>()) {
        if (dice->drawn) {
            return withDrawn(node, body);
        }
        return withParameters(node, [&](std::span<const Total> values) {
            spendPerCase(poolCost);
            const lang::Dice known = dice->given(values);
            return body(poolOf(membersOf(known, holdsOn(index, known.count), program_.extraDice, tracker_)));
        });
    }
    if (node.as<lang::Repeat>()) {
        return withTurns(node, body);
    }
    PoolParts gathered;
    return node.as<lang::Group>()->selection ? withSelection(node, body)
                                             : withPools(node.children, gathered, body);
}

Weights OddsEvaluator::withNamedPool(int name, const PoolCase& body) {
    if (!scope_.known()[name]) {
        return withPool(*program_.names[name], body);
    }
    tracker_.allocate(2 * static_cast<double>(scope_.membersOf(name).size()), 1);
    return body(poolOf(membersWith(scope_.membersOf(name))));
}

/// Adds the members of `nodes` to `gathered`, and leaves it as it was.
Weights OddsEvaluator::withPools(std::span<const Node> nodes, PoolParts& gathered, const PoolCase& body) {
    if (nodes.empty()) {
        spendPerCase(poolCost);
        PoolParts pool;
        for (const Members& members : gathered) {
            pool.push_back(copyOf(members, tracker_));
        }
        return body(std::move(pool));
    }
    const auto withRest = [&](PoolParts first) {
        const std::size_t before = gathered.size();
        std::ranges::move(first, std::back_inserter(gathered));
        Weights weights = withPools(nodes.subspan(1), gathered, body);
        gathered.resize(before);
        return weights;
    };
    return program_.of(nodes.front()).pool ? withPool(nodes.front(), withRest)
                                           : withRest(poolOf(oneMember(numbers(nodes.front()))));
}

Weights OddsEvaluator::withSelection(const Node& group, const PoolCase& body) {
    const lang::Group& form = *group.as<lang::Group>();
    Members members{{}, {form.selection}};
    for (const Node& member : group.members()) {
        members.chains.push_back(ExplosionChain::single(numbers(member)));
    }
    spendPerCase(poolCost * static_cast<double>(members.chains.size()));
    if (!form.computed) {
        return body(poolOf(std::move(members)));
    }
    return withParameters(group, [&](std::span<const Total> count) {
        members.keepRule = lang::keepRuleOf(form, count.front());
        return body(poolOf(copyOf(members, tracker_)));
    });
}

Weights OddsEvaluator::withTurns(const Node& repeat, const PoolCase& body) {
    const Node& each = repeat.children[1];
    const bool turnsDiffer =
        (!holds_.empty() && program_.of(each).throwsDice) || (program_.of(each).uses & program_.bags).any();
    std::vector<Weights> turns; // Only turns that are thrown are evaluated: others may be invalid.
    const auto weightsOfTurn = [&](int turn) {
        if (turn == std::ssize(turns)) {
            const int outer = std::exchange(copy_, lang::copyWithin(program_, repeat, copy_, turn));
            turns.push_back(numbers(each));
            copy_ = outer;
        }
        return copyOf(turns[turn], tracker_);
    };
    return withParameters(repeat, [&](std::span<const Total> values) {
        spendPerCase(poolCost);
        const auto times = static_cast<int>(values.front());
        Members members;
        for (int turn = 0; turn < (turnsDiffer ? times : std::min(times, 1)); ++turn) {
            members.chains.push_back(ExplosionChain::single(weightsOfTurn(turn), turnsDiffer ? 1 : times));
        }
        return body(poolOf(std::move(members)));
    });
}

} // namespace astragal::odds
