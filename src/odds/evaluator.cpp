// The evaluator's work on names and operands: going through their cases, and storing results that recur.

#include "odds/evaluator.h"

#include "odds/keys.h"
#include "odds/mixture.h"

#include <bit>
#include <stdexcept>

namespace astragal::odds {

OddsEvaluator::OddsEvaluator(const lang::Program& program, std::span<const Node* const> roots,
                             std::span<const lang::Hold> holds, BudgetTracker& tracker, Total reach)
    : program_(program), holds_(holds), tracker_(tracker), scope_(program, roots, tracker),
      tails_(program, roots, reach) {}

/// Numbers and words are settled, and the other forms are only parts of their parents.
template <class Form>
Weights OddsEvaluator::evaluateForm(const Node& /*node*/, const Form& /*form*/) {
    throw std::logic_error("this form has no odds of its own");
}

Weights OddsEvaluator::evaluateForm(const Node& node, const lang::Name& /*name*/) {
    return evaluate(*program_.names[program_.of(node).index]);
}

Weights OddsEvaluator::evaluate(const Node& node) {
    constexpr double valueCost = 70;
    constexpr double formCost = 500;
    const lang::NodeInfo& info = program_.of(node);
    spendPerCase(valueCost);
    if (const std::optional<lang::Value> value = scope_.settle(node)) {
        return certain(keyOf(info, *value));
    }
    spendPerCase(formCost);
    if (isSum(node) && !info.takesNextTurn) {
        std::vector<Addend> addends;
        collectAddends(node, false, addends);
        return sum(addends);
    }
    const Body body = [&] {
        if (const std::optional<int> name = sharedWithin(node)) {
            return overName(*name, [&] { return evaluate(node); });
        }
        return std::visit([&](const auto& form) { return evaluateForm(node, form); }, node.form);
    };
    // Many states of a loop throw the same dice.
    if (std::vector<Total> task{noValue, noValue, node.id};
        openLoops_ > 0 && info.uses.any() && addInputsOf(node, task)) {
        return stored(std::move(task), body);
    }
    return memoized({node.id}, info.uses, body);
}

Weights OddsEvaluator::numbers(const Node& node) {
    const lang::NodeInfo& info = program_.of(node);
    if (!info.judged()) {
        return evaluate(node);
    }
    return regrouped(evaluate(node), [&](Total key) { return info.numberOf(valueOf(info, key)); }, tracker_);
}

Weights OddsEvaluator::truths(const Node& node) {
    const lang::NodeInfo& info = program_.of(node);
    if (const std::optional<lang::Value> value = scope_.settle(node)) {
        return certain(Total{info.truthOf(*value)});
    }
    return regrouped(
        evaluate(node), [&](Total key) { return Total{info.truthOf(valueOf(info, key))}; }, tracker_);
}

std::optional<int> OddsEvaluator::sharedWithin(const Node& node) const {
    if ((program_.of(node).uses & ~scope_.known()).none() || node.as<lang::Block>()) {
        return std::nullopt;
    }
    std::vector<Names> owners;
    const auto usesOf = [this](const Node& part) { return program_.of(part).uses; };
    if (node.as<lang::If>()) { // Only one branch is thrown, so together they are one owner.
        owners = {usesOf(node.first()), usesOf(node.children[1]) | usesOf(node.children.back())};
    } else if (node.as<lang::Repeat>()) {
        owners = {usesOf(node.first()), usesOf(node.children[1]), usesOf(node.children[1])};
    } else if (node.as<lang::Loop>()) {
        const Names ofBody = usesOf(node.children[1]) & usesOf(node);
        owners = {usesOf(node.first()), ofBody, ofBody};
    } else if (!node.as<lang::Suits>()) {
        if (const int bag = program_.of(node).bag; bag >= 0 && program_.names[bag] != &node) {
            owners.push_back(Names().set(bag));
        }
        for (const Node* operand : program_.operands[node.id]) {
            owners.push_back(usesOf(*operand));
        }
        if (node.as<lang::Check>() || node.as<lang::Question>() || node.as<lang::Match>()) {
            owners.push_back(usesOf(node.first()));
        }
        if (node.as<lang::Match>()) {
            Names& branches = owners.emplace_back();
            for (const Node& row : node.rest()) {
                branches |= usesOf(row.first());
            }
        }
    }
    return scope_.sharedAmong(owners);
}

Weights OddsEvaluator::mixOver(const Weights& options, const std::function<Weights(Total)>& body) {
    if (options.size() == 1) {
        return body(options.front().total);
    }
    constexpr double caseCost = 60;
    tracker_.spend(caseCost * static_cast<double>(options.size()));
    Mixture mixture(tracker_);
    ++openCases_;
    for (const auto& [key, ways] : options) {
        mixture.add(body(key), ways);
    }
    --openCases_;
    return std::move(mixture).finish();
}

Weights OddsEvaluator::overName(int name, const Body& body) {
    if (program_.bags[name]) {
        return overBag(name, body);
    }
    const Node& definition = *program_.names[name];
    JointQuery* query = scope_.jointQueryOf(name);
    const auto queryOnce = [&] {
        return memoized({noValue, name}, program_.of(definition).uses,
                        [&] { return queryPool(definition, *query); });
    };
    Weights mixed = mixOver(query ? queryOnce() : evaluate(definition), [&](Total key) {
        scope_.bind(name, key);
        return body();
    });
    scope_.forget(name);
    return mixed;
}

Weights OddsEvaluator::withValues(std::span<const Node* const> nodes, const Case& body) {
    std::vector<Weights> options;
    options.reserve(nodes.size());
    for (const Node* node : nodes) {
        options.push_back(numbers(*node));
    }
    std::vector<Total> values(nodes.size());
    const std::function<Weights(std::size_t)> from = [&](std::size_t next) {
        for (; next < options.size() && options[next].size() == 1; ++next) {
            values[next] = options[next].front().total;
        }
        if (next == options.size()) {
            return body(values);
        }
        return mixOver(options[next], [&](Total value) {
            values[next] = value;
            return from(next + 1);
        });
    };
    return from(0);
}

// This is what drops a name after its last use: cases that differ only in names that `body` does not read
// share one result.
Weights OddsEvaluator::memoized(std::vector<Total> task, const Names& uses, const Body& body) {
    const Names read = scope_.reachOf(uses) & scope_.known();
    if (read == scope_.known()) {
        return body();
    }
    task.push_back(noValue);
    task.push_back(copy_);
    for (int name = 0; name < std::ssize(program_.names); ++name) {
        if (read[name]) {
            task.insert(task.end(), {name, scope_.keyOf(name)});
        }
    }
    return stored(std::move(task), body);
}

Weights OddsEvaluator::stored(std::vector<Total> task, const Body& body) {
    constexpr double lookUpCost = 150;
    constexpr double comparisonCost = 30;
    const auto depth = static_cast<double>(std::bit_width(memo_.size()));
    tracker_.spend(lookUpCost + depth * (comparisonCost + static_cast<double>(task.size())));
    if (const auto found = memo_.find(task); found != memo_.end()) {
        return copyOf(found->second, tracker_);
    }
    Weights weights = body();
    const double bytes = BudgetTracker::bytesOf(static_cast<double>(weights.size()), wordsOf(weights)) +
                         BudgetTracker::bytesOf(3, static_cast<double>(task.size()));
    if (tracker_.hasRoom(memoBytes_ + bytes)) {
        memoBytes_ += bytes;
        tracker_.spend(2 * lookUpCost + depth * comparisonCost);
        memo_.emplace(std::move(task), copyOf(weights, tracker_));
    }
    return weights;
}

} // namespace astragal::odds
