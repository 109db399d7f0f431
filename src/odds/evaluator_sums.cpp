// The evaluator's work on arithmetic. A whole sum is evaluated at once, so that its dice can share one
// recurrence.

#include "lang/edits.h"
#include "odds/combine.h"
#include "odds/evaluator.h"

namespace astragal::odds {

using lang::Operator;

bool OddsEvaluator::isSum(const Node& node) {
    const auto* group = node.as<lang::Group>();
    const auto* question = node.as<lang::Question>();
    return lang::isSum(node) || (group && !group->selection) ||
           (question && question->ask == lang::QueryKind::Sum);
}

void OddsEvaluator::collectAddends(const Node& node, bool negative, std::vector<Addend>& addends) {
    if (!isSum(node)) {
        addends.push_back({&node, negative});
    } else if (node.as<lang::Group>()) {
        for (const Node& member : node.children) {
            addends.push_back({&member, negative, true});
        }
    } else {
        collectAddends(node.first(), negative != node.is(Operator::Negate), addends);
        if (node.children.size() == 2) {
            collectAddends(node.children[1], negative != node.is(Operator::Subtract), addends);
        }
    }
}

Weights OddsEvaluator::sum(std::span<const Addend> addends) {
    constexpr double addendCost = 60;
    spendPerCase(addendCost * static_cast<double>(addends.size() + 1));
    Total settled = 0;
    std::vector<Addend> unsettled;
    std::vector<Total> task;
    Names uses;
    for (const Addend& addend : addends) {
        if (const std::optional<Total> number = scope_.settleNumber(*addend.node)) {
            settled += addend.negative ? -*number : *number;
        } else {
            unsettled.push_back(addend);
            task.insert(task.end(), {addend.node->id, Total{addend.negative}});
            uses |= program_.of(*addend.node).uses;
        }
    }
    if (unsettled.empty()) {
        return certain(settled);
    }
    Weights weights = memoized(std::move(task), uses, [&] { return sumOfUnsettled(unsettled); });
    for (Outcome& outcome : weights) {
        outcome.total += settled;
    }
    return weights;
}

Weights OddsEvaluator::sumOfUnsettled(std::span<const Addend> addends) {
    constexpr double partCost = 500;
    std::vector<Copies> parts;
    for (const std::vector<Addend>& set : independentSets(addends)) {
        spendPerCase(partCost);
        if (set.size() > 1) {
            std::vector<Names> owners;
            owners.reserve(set.size());
            for (const Addend& addend : set) {
                owners.push_back(program_.of(*addend.node).uses);
            }
            parts.push_back({overName(*scope_.sharedAmong(owners), [&] { return sum(set); }), 1});
            continue;
        }
        for (Copies& part : partsOf(set.front())) {
            if (set.front().negative) {
                part.each = mapped(std::move(part.each), std::negate(), tracker_);
            }
            parts.push_back(std::move(part));
        }
    }
    return sumOf(std::move(parts), tracker_);
}

/// The smallest sets between which no free name is shared.
std::vector<std::vector<OddsEvaluator::Addend>>
OddsEvaluator::independentSets(std::span<const Addend> addends) const {
    std::vector<std::vector<Addend>> sets;
    std::vector<Names> freeInSet;
    for (const Addend& addend : addends) {
        std::vector<Addend> set{addend};
        Names free = scope_.reachOf(program_.of(*addend.node).uses) & ~scope_.known();
        for (auto other = free.any() ? std::ssize(sets) : 0; other-- > 0;) {
            if ((freeInSet[other] & free).any()) {
                set.insert(set.begin(), sets[other].begin(), sets[other].end());
                free |= freeInSet[other];
                sets.erase(sets.begin() + other);
                freeInSet.erase(freeInSet.begin() + other);
            }
        }
        sets.push_back(std::move(set));
        freeInSet.push_back(free);
    }
    return sets;
}

std::vector<Copies> OddsEvaluator::partsOf(const Addend& addend) {
    const auto* dice = addend.node->as<lang::Dice>();
    if (dice && dice->computed.empty() && !dice->drawn && !addend.apart) {
        return partsOf(*dice, program_.of(*addend.node).index);
    }
    std::vector<Copies> parts;
    parts.push_back({numbers(*addend.node), 1});
    return parts;
}

Weights OddsEvaluator::rightOperands(const Node& operation) {
    using enum lang::CompileError::Kind;
    const Node& operand = operation.children.back();
    Weights weights = numbers(operand);
    if (operation.is(Operator::Power) ? weights.front().total < 0 : countOf(weights, 0) != nullptr) {
        throw lang::CompileError{operation.is(Operator::Power) ? NegativeExponent : DivisorMayBeZero,
                                 operand.span};
    }
    return weights;
}

Weights OddsEvaluator::evaluateForm(const Node& node, const lang::Arithmetic& arithmetic) {
    if (program_.of(node).takesNextTurn) {
        return movesWithAddend(node);
    }
    Weights left = numbers(node.first());
    Weights right = certain(0);
    if (node.children.size() == 2) {
        right = arithmetic.op == Operator::Multiply ? numbers(node.children[1]) : rightOperands(node);
    }
    if (right.size() == 1 && right.front().count == 1) {
        const auto apply = [&](Total value) {
            return lang::apply(arithmetic.op, value, right.front().total);
        };
        return mapped(std::move(left), apply, tracker_);
    }
    return combine(left, right, arithmetic.op, tracker_);
}

Weights OddsEvaluator::evaluateForm(const Node& node, const lang::Remainder& /*remainder*/) {
    const Weights dividends = numbers(node.first());
    return remainders(dividends, rightOperands(node), tracker_);
}

} // namespace astragal::odds
