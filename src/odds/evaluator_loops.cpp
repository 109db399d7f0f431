// The evaluator's work on loops. Where a node can take another turn, its keys are not totals, but stand for
// moves: what the turn adds, and the arguments that it leads to.

#include "lang/pool_range.h"
#include "odds/evaluator.h"
#include "odds/mixture.h"

namespace astragal::odds {
namespace {

constexpr Total noNextTurn = -1;

} // namespace

Total OddsEvaluator::keyOfMove(Total gain, Total arguments) {
    if (moves_.size() == 0) { // An `if` with no `else` gives the key 0.
        moves_.intern(std::array{Total{0}, noNextTurn});
    }
    return static_cast<Total>(moves_.intern(
        std::array{std::clamp(gain, -lang::limits::total - 1, lang::limits::total + 1), arguments}));
}

Weights OddsEvaluator::moves(const Node& node) {
    if (program_.of(node).takesNextTurn) {
        return evaluate(node);
    }
    return regrouped(numbers(node), [this](Total total) { return keyOfMove(total, noNextTurn); }, tracker_);
}

Weights OddsEvaluator::evaluateForm(const Node& node, const lang::NextTurn& /*turn*/) {
    TupleInterner& states =
        states_.try_emplace(program_.of(node).index, node.children.size() + 1, tracker_).first->second;
    return withValues(program_.operands[node.id], [&](std::span<const Total> arguments) {
        std::vector<Total> state(arguments.size() + 1); // A tuple cannot be empty.
        std::ranges::copy(arguments, state.begin());
        return certain(keyOfMove(0, static_cast<Total>(states.intern(state))));
    });
}

Weights OddsEvaluator::movesWithAddend(const Node& sum) {
    const bool isFirst = program_.of(sum.first()).takesNextTurn;
    const Weights turns = evaluate(sum.children[isFirst ? 0 : 1]);
    return mixOver(numbers(sum.children[isFirst ? 1 : 0]), [&](Total addend) {
        const auto added = [&](Total key) {
            const std::span<const Total> move = moves_[key];
            return keyOfMove(move[0] + (sum.is(lang::Operator::Subtract) ? -addend : addend), move[1]);
        };
        return regrouped(turns, added, tracker_);
    });
}

OddsEvaluator::ExploredLoop OddsEvaluator::explore(const Node& loop) {
    constexpr double stateCost = 500;
    const std::span<const Node> variables = loop.rest().subspan(1);
    ExploredLoop explored{MarkovChain(2), std::vector<std::optional<lang::Bounds>>(variables.size())};
    std::map<Total, int> indexOf{{noNextTurn, endState}};
    std::vector<Total> reached; // The arguments of each state after the start.
    double size = 0;
    const auto addMoves = [&](std::size_t from, Weights keys) {
        tracker_.spend(stateCost);
        tracker_.allocate(static_cast<double>(keys.size()), 1);
        tracker_.requireRoom(size += static_cast<double>(keys.size()) + 4, 4);
        for (auto& [key, ways] : keys) {
            const auto [to, isNew] =
                indexOf.try_emplace(moves_[key][1], static_cast<int>(explored.chain.size()));
            if (isNew) {
                reached.push_back(to->first);
                explored.chain.emplace_back();
            }
            explored.chain[from].push_back({to->second, moves_[key][0], std::move(ways)});
        }
    };
    addMoves(startState, evaluate(loop.first()));
    ++openCases_;
    ++openLoops_;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (std::size_t i = 0; i < variables.size(); ++i) {
            const Total argument = states_.at(loop.id)[reached[next]][i];
            if (std::abs(argument) > lang::limits::total) {
                throw lang::CompileError{lang::CompileError::Kind::TotalTooLarge, loop.span};
            }
            scope_.bind(program_.of(variables[i]).index, argument);
            lang::widen(explored.arguments[i], {argument, argument});
        }
        addMoves(startState + 1 + next, evaluate(loop.children[1]));
    }
    --openLoops_;
    --openCases_;
    for (const Node& variable : variables) {
        scope_.forget(program_.of(variable).index);
    }
    return explored;
}

Weights OddsEvaluator::evaluateForm(const Node& node, const lang::Loop& /*loop*/) {
    ExploredLoop explored = explore(node);
    if (survey_) {
        lang::LoopFacts facts = factsOf(explored.chain, node.span, tracker_);
        std::ranges::transform(explored.arguments, std::back_inserter(facts.arguments),
                               [](const auto& each) { return *each; });
        survey_->try_emplace(node.id, facts).first->second.add(facts);
    }
    if (&node == surveyed_) { // Its totals are not needed.
        return certain(0);
    }
    Absorption absorption = absorptionOf(std::move(explored.chain), tails_.listing(), tracker_);
    if (absorption.cut) {
        tails_.noteCut(node, *absorption.cut);
    }
    return std::move(absorption.totals);
}

void OddsEvaluator::survey(const Node& loop, lang::LoopSurvey& facts) {
    survey_ = &facts;
    surveyed_ = &loop;
    evaluate(loop);
}

bool OddsEvaluator::addInputsOf(const Node& node, std::vector<Total>& inputs) const {
    const lang::NodeInfo& info = program_.of(node);
    if (info.uses.none() && !node.as<lang::Test>()) {
        return true;
    }
    if (const auto number =
            info.pool || info.judged() || node.as<lang::Test>() ? std::nullopt : scope_.settleNumber(node)) {
        inputs.push_back(*number);
        return true;
    }
    const bool hasOnlyOperands = node.as<lang::Dice>() || node.as<lang::Question>() ||
                                 node.as<lang::Opposed>() || node.as<lang::Test>();
    return hasOnlyOperands && info.bag < 0 &&
           std::ranges::all_of(node.children, [&](const Node& child) { return addInputsOf(child, inputs); });
}

} // namespace astragal::odds
