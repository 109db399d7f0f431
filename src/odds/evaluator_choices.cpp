// The evaluator's work on conditions: checks, branches and `given`s.

#include "odds/evaluator.h"
#include "odds/keys.h"
#include "odds/mixture.h"

namespace astragal::odds {
namespace {

/// The relation that the right side of `relation` has to the left.
lang::Relation mirrored(lang::Relation relation) {
    using enum lang::Relation;
    switch (relation) {
    case Less:
        return Greater;
    case AtMost:
        return AtLeast;
    case AtLeast:
        return AtMost;
    case Greater:
        return Less;
    default:
        return relation;
    }
}

/// Counts a check against one rolled number. The opponents that a subject passes against form a range, so
/// running sums count them.
Weights opposedCheck(const Weights& subjects, const lang::NodeInfo& info, const lang::Test& test,
                     Weights opponents, BudgetTracker& tracker) {
    constexpr double searchCost = 150;
    accumulate(opponents, tracker);
    const BigInt& all = opponents.back().count;
    tracker.spend(static_cast<double>(opponents.size()) * BudgetTracker::additionCost(wordsIn(all)) +
                  static_cast<double>(subjects.size()) *
                      (searchCost + 2 * BudgetTracker::productCost(wordsOf(subjects), wordsIn(all))));
    const auto before = [&](Weights::const_iterator end) {
        return end == opponents.begin() ? BigInt() : std::prev(end)->count;
    };
    Mixture mixture(tracker);
    for (const auto& [key, count] : subjects) {
        const Total tested = info.testedOf(valueOf(info, key));
        const lang::Bounds range = lang::Condition{mirrored(test.relation), tested}.passing();
        const BigInt within = before(std::ranges::upper_bound(opponents, range.high, {}, &Outcome::total)) -
                              before(std::ranges::lower_bound(opponents, range.low, {}, &Outcome::total));
        for (const bool passed : {false, true}) {
            if (const BigInt ways = passed != test.negated ? within : all - within; !ways.is_zero()) {
                mixture.add(judgedKey(lang::Value::checked(tested, passed)), count * ways);
            }
        }
    }
    return std::move(mixture).finish();
}

/// Gives the error for the first stretch of `subjects` that have no row.
lang::CompileError missingRow(const lang::Program& program, const Node& match, const Weights& subjects,
                              const std::function<bool(Total)>& lacksRow) {
    const lang::NodeInfo& info = program.of(match.first());
    auto subject = std::ranges::find_if(subjects, lacksRow, &Outcome::total);
    const lang::Value first = valueOf(info, subject->total);
    lang::CompileError error{lang::CompileError::Kind::NoRow, match.span, info.testedOf(first),
                             info.testedOf(first)};
    for (; subject != subjects.end() && lacksRow(subject->total); ++subject) {
        error.available = info.testedOf(valueOf(info, subject->total));
    }
    const bool onVerdict = std::ranges::any_of(match.rest(), [&](const Node& row) {
        return std::ranges::any_of(row.rest(), [&](const Node& test) { return program.of(test).onVerdict; });
    });
    error.word = onVerdict ? first.verdict->id : info.wordFor(first.total);
    return error;
}

} // namespace

Weights OddsEvaluator::evaluateForm(const Node& node, const lang::Check& /*check*/) {
    const lang::NodeInfo& info = program_.of(node.first());
    const Weights subjects = evaluate(node.first());
    const std::vector<const Node*>& operands = program_.operands[node.id];
    if (operands.size() == 1 && !scope_.settle(*operands.front())) {
        return opposedCheck(subjects, info, *node.children[1].as<lang::Test>(), numbers(*operands.front()),
                            tracker_);
    }
    return withValues(operands, [&](std::span<const Total> values) {
        tracker_.spend(costOfTests(program_, node) * static_cast<double>(subjects.size()));
        const auto keyOfCheck = [&](Total key) {
            const lang::Value subject = valueOf(info, key);
            return judgedKey(
                lang::Value::checked(info.testedOf(subject), lang::passes(program_, node, subject, values)));
        };
        return regrouped(subjects, keyOfCheck, tracker_);
    });
}

Weights OddsEvaluator::evaluateForm(const Node& node, const lang::Logic& logic) {
    const Weights lefts = truths(node.first());
    const Weights rights = node.children.size() == 2 ? truths(node.children[1]) : certain(0);
    Mixture mixture(tracker_);
    for (const Outcome& left : lefts) {
        for (const Outcome& right : rights) {
            tracker_.spend(BudgetTracker::productCost(wordsIn(left.count), wordsIn(right.count)));
            const bool held = lang::holds(logic.kind, left.total != 0, right.total != 0);
            mixture.add(judgedKey(lang::Value::checked(Total{held}, held)), left.count * right.count);
        }
    }
    return std::move(mixture).finish();
}

Weights OddsEvaluator::evaluateForm(const Node& node, const lang::GameOutcome& outcome) {
    return withValues(program_.operands[node.id], [&](std::span<const Total> operands) {
        return certain(judgedKey(lang::gameValueOf(outcome, operands)));
    });
}

/// See `lang::passedOn`.
Weights OddsEvaluator::branch(const Node& taken, const Node& chooser) {
    if (program_.of(chooser).takesNextTurn) {
        return moves(taken);
    }
    return program_.of(chooser).judged() ? evaluate(taken) : numbers(taken);
}

Weights OddsEvaluator::evaluateForm(const Node& node, const lang::If& /*choice*/) {
    return mixOver(truths(node.first()), [&](Total held) {
        const std::size_t taken = held != 0 ? 1 : 2;
        return taken < node.children.size() ? branch(node.children[taken], node) : certain(0);
    });
}

Weights OddsEvaluator::rows(const Node& match) {
    const lang::NodeInfo& info = program_.of(match.first());
    const Weights subjects = evaluate(match.first());
    return withValues(program_.operands[match.id], [&](std::span<const Total> values) {
        tracker_.spend(costOfTests(program_, match) * static_cast<double>(subjects.size()));
        const auto placeOfRow = [&](Total key) {
            const Node* row = lang::rowFor(program_, match, valueOf(info, key), values);
            return row ? Total{row - match.children.data()} : noValue;
        };
        Weights places = regrouped(subjects, placeOfRow, tracker_);
        if (places.front().total == noValue) {
            throw missingRow(program_, match, subjects,
                             [&](Total key) { return placeOfRow(key) == noValue; });
        }
        return places;
    });
}

Weights OddsEvaluator::evaluateForm(const Node& node, const lang::Match& /*match*/) {
    return mixOver(rows(node), [&](Total place) { return branch(node.children[place].first(), node); });
}

Weights OddsEvaluator::evaluateForm(const Node& node, const lang::Block& /*block*/) {
    const auto isResult = [](const Node& statement) { return statement.is(lang::Statement::Kind::Result); };
    const Node& result = std::ranges::find_if(node.children, isResult)->first();
    return conditional(node, result); // A block is judged exactly when its result is.
}

Weights OddsEvaluator::conditional(const Node& block, const Node& result) {
    Weights weights = guarded(givensOf(block), program_.of(result).uses, [&] { return evaluate(result); });
    if (weights.front().total == noValue) {
        weights.erase(weights.begin());
    }
    if (weights.empty()) {
        throw lang::CompileError{lang::CompileError::Kind::GivenNeverHolds, conditionsOf(block).back()->span};
    }
    return weights;
}

std::vector<const Node*> conditionsOf(const Node& block) {
    std::vector<const Node*> conditions;
    for (const Node& statement : block.children) {
        if (statement.is(lang::Statement::Kind::Given)) {
            conditions.push_back(&statement.first());
        }
    }
    return conditions;
}

std::vector<OddsEvaluator::Guard> OddsEvaluator::givensOf(const Node& block) {
    std::vector<Guard> guards;
    for (const Node* condition : conditionsOf(block)) {
        guards.push_back({{condition}, [this, condition] { return truths(*condition); }});
    }
    return guards;
}

// The guards are taken one at a time, so that nothing is evaluated that the roller would never reach.
Weights OddsEvaluator::guarded(std::span<const Guard> guards, const Names& uses, const Body& body) {
    if (guards.empty()) {
        return body();
    }
    constexpr double guardCost = 200;
    constexpr double readCost = 10;
    spendPerCase(guardCost + readCost * static_cast<double>(guards.size()));
    std::vector<Names> owners{uses};
    for (const Guard& guard : guards) {
        for (const Node* read : guard.reads) {
            (&guard == &guards.front() ? owners.emplace_back() : owners.front()) |= program_.of(*read).uses;
        }
    }
    if (const std::optional<int> name = scope_.sharedAmong(owners)) {
        return overName(*name, [&] { return guarded(guards, uses, body); });
    }
    return mixOver(guards.front().passes(), [&](Total passed) {
        return passed != 0 ? guarded(guards.subspan(1), uses, body) : certain(noValue);
    });
}

} // namespace astragal::odds
