#include "lang/validator.h"

#include "lang/meaning.h"

#include <cmath>
#include <utility>

namespace astragal::lang {
namespace {

using enum CompileError::Kind;

/// A node reads the names that its parts read, and throws their dice.
void addDependencies(NodeInfo& info, const NodeInfo& part) {
    info.uses |= part.uses;
    info.throwsDice = info.throwsDice || part.throwsDice;
    info.takesNextTurn = info.takesNextTurn || part.takesNextTurn;
    info.readsEndless = info.readsEndless || part.readsEndless;
}

Total cutToLimit(Total value) {
    return std::clamp(value, -limits::total, limits::total);
}

} // namespace

const NodeInfo& Validator::check(const Node& node) {
    NodeInfo& info = program_.of(node);
    load_.steps += static_cast<double>(path_.mostCopies);
    require(load_.steps * program_.script.repeats <= limits::steps, TooManySteps, {});
    std::visit([&](const auto& form) { checkForm(node, form, info); }, node.form);
    if (loose_) {
        info.totals = {cutToLimit(info.totals.low), cutToLimit(info.totals.high)};
    }
    require(withinLimit(info.totals.low) && withinLimit(info.totals.high), TotalTooLarge, node.span);
    // These two settle their own dependencies.
    for (const Node& child : node.as<Loop>() || node.as<Suits>() ? std::span<const Node>() : node.children) {
        addDependencies(info, program_.of(child));
    }
    if (!info.throwsDice && info.uses.none() && !info.constant) {
        info.constant = settle(program_, node, [](const Node&) { return std::nullopt; });
    }
    if (info.constant) {
        info.totals = {info.constant->total, info.constant->total};
    }
    return info;
}

std::vector<Bounds> Validator::checkAll(std::span<const Node> nodes) {
    std::vector<Bounds> ranges;
    for (const Node& node : nodes) {
        ranges.push_back(check(node).numbers());
    }
    return ranges;
}

const NodeInfo& Validator::checkWithin(const Node& node, Total times, Total atFirst) {
    const Path outer =
        std::exchange(path_, {path_.mostCopies * times, path_.firstCopies * atFirst, path_.inLoop});
    const NodeInfo& info = check(node);
    path_ = outer;
    return info;
}

// The survey of a loop meets every error that its body can have.
void Validator::checkLater(const Node& node, CompileError error) {
    if (!path_.inLoop) {
        program_.pendingChecks.push_back({node.id, std::move(error)});
    }
}

void Validator::checkForm(const Node& /*node*/, const Total& total, NodeInfo& info) {
    info.totals = {total, total};
}

void Validator::checkForm(const Node& /*node*/, const Name& /*form*/, NodeInfo& info) {
    const int index = info.index;
    info = program_.of(*program_.names[index]);
    info.index = index;
    info.bag = -1;
    info.uses = info.constant ? Names() : Names().set(index);
    info.throwsDice = false;
    info.expectedDice = 0;
}

void Validator::checkForm(const Node& node, const GameCall& /*form*/, NodeInfo& info) {
    info.totals = check(node.first()).totals;
}

void Validator::checkForm(const Node& node, const GameOutcome& /*form*/, NodeInfo& info) {
    info.totals = checkAll(node.children).front();
}

void Validator::checkForm(const Node& node, const Call& /*form*/, NodeInfo& info) {
    info.totals = check(node.first()).totals;
}

void Validator::checkForm(const Node& node, const Loop& /*form*/, NodeInfo& info) {
    addDependencies(info, check(node.first()));
    const LoopFacts facts = program_.factsOf(node);
    Names own;
    for (std::size_t i = 0; const Node& variable : node.rest().subspan(1)) {
        program_.of(variable).totals = facts.arguments[i++];
        own.set(program_.of(variable).index);
    }
    const bool wasInLoop = std::exchange(path_.inLoop, true);
    const NodeInfo& body = check(node.children[1]);
    path_.inLoop = wasInLoop;
    addDependencies(info, body);
    info.uses &= ~own;
    info.takesNextTurn = false;
    info.readsEndless = info.readsEndless || facts.rises || facts.falls;
    info.totals = facts.totals;
    if (body.readsEndless) { // The survey saw only the likelier totals of the loop within.
        const Bounds most =
            operationBounds(Operator::Multiply, {0, static_cast<Total>(facts.mostTurns())}, body.totals);
        info.totals = {most.low < 0 ? most.low : info.totals.low, std::max(most.high, info.totals.high)};
    }
}

void Validator::checkForm(const Node& node, const NextTurn& /*form*/, NodeInfo& info) {
    checkAll(node.children);
    info.throwsDice = true;
    info.takesNextTurn = true;
}

void Validator::checkForm(const Node& node, const Arithmetic& form, NodeInfo& info) {
    const bool unary = form.op == Operator::Negate || form.op == Operator::Absolute;
    require(node.children.size() == (unary ? 1U : 2U), Malformed, node.span);
    const std::vector<Bounds> ranges = checkAll(node.children);
    if (isDivision(form.op) && ranges.back().contains(0)) {
        checkLater(node, {DivisorMayBeZero, node.children.back().span});
    } else if (form.op == Operator::Power && ranges.back().low < 0) {
        checkLater(node, {NegativeExponent, node.children.back().span});
    }
    info.totals = operationBounds(form.op, ranges.front(), unary ? Bounds{} : ranges.back());
}

void Validator::checkForm(const Node& node, const Remainder& /*form*/, NodeInfo& info) {
    const Bounds divisor = checkAll(node.children).back();
    info.totals = remainderBounds(divisor);
    if (divisor.contains(0)) {
        checkLater(node, {DivisorMayBeZero, node.children.back().span});
    }
}

void Validator::checkForm(const Node& node, const Check& /*form*/, NodeInfo& info) {
    checkAll(node.children);
    info.totals = program_.of(node.first()).tested();
}

void Validator::checkForm(const Node& node, const Logic& logic, NodeInfo& info) {
    for (const Node& operand : node.children) {
        const NodeInfo& own = check(operand);
        const bool isCondition = own.judged() || (own.totals.low >= 0 && own.totals.high <= 1);
        require(isCondition || logic.kind == Logic::Kind::Not || loose_, NotACondition, operand.span);
    }
    info.totals = {0, 1};
}

/// Only one branch is thrown, after the dice that choose it, so the load is that of the worst.
void Validator::checkBranches(std::span<const Node* const> branches, NodeInfo& info) {
    const Load before = load_;
    Load worst = before;
    std::optional<Bounds> totals;
    for (const Node* branch : branches) {
        load_ = before;
        const NodeInfo& own = checkWithin(*branch, 1, 0);
        widen(totals, info.judged() ? own.totals : own.numbers());
        worst.dice = std::max(worst.dice, load_.dice);
        worst.parameterDice = std::max(worst.parameterDice, load_.parameterDice);
        worst.expectedDice = std::max(worst.expectedDice, load_.expectedDice);
        worst.steps = std::max(worst.steps, load_.steps);
        for (const auto& [bag, count] : load_.drawn) {
            worst.drawn[bag] = std::max(worst.drawn[bag], count);
        }
    }
    load_ = worst;
    info.totals = *totals;
}

void Validator::checkForm(const Node& node, const If& /*form*/, NodeInfo& info) {
    check(node.first());
    if (node.children.size() == 3) {
        checkBranches(std::array{&node.children[1], &node.children[2]}, info);
    } else {
        checkBranches(std::array{&node.children[1]}, info);
        info.totals = {std::min<Total>(info.totals.low, 0), std::max<Total>(info.totals.high, 0)};
    }
}

void Validator::checkForm(const Node& node, const Match& /*form*/, NodeInfo& info) {
    const Bounds subject = check(node.first()).tested();
    std::vector<const Node*> branches;
    std::vector<Bounds> covered;
    for (const Node& row : node.rest()) {
        checkAll(row.rest());
        branches.push_back(&row.first());
        const auto passing = row.rest().empty() ? SuccessSet{{subject}} : successSetOf(program_, row.rest());
        std::ranges::copy(passing.value_or(SuccessSet{}).ranges, std::back_inserter(covered));
    }
    checkBranches(branches, info);
    for (const Node& row : node.rest()) {
        for (const Node& child : row.children) {
            addDependencies(info, program_.of(child));
        }
    }
    if (std::ranges::none_of(SuccessSet::of(covered).ranges, [subject](Bounds range) {
            return range.contains(subject.low) && range.contains(subject.high);
        })) {
        checkLater(node, {NoRow, node.span, subject.low, subject.high});
    }
}

void Validator::checkForm(const Node& node, const Block& /*form*/, NodeInfo& info) {
    Names own;
    for (const Node& statement : node.children) {
        if (statement.is(Statement::Kind::Die)) {
            throwIfAny(compileErrorOf(*statement.first().as<Dice>(), program_.extraDice),
                       statement.first().span);
        } else if (statement.is(Statement::Kind::Bag)) {
            checkBag(statement);
            addDependencies(info, program_.of(statement.first()));
            own.set(program_.of(statement).index);
        } else if (!statement.is(Statement::Kind::Def)) {
            checkStatement(statement, own, info);
        }
    }
    info.uses &= ~own;
}

void Validator::checkStatement(const Node& statement, Names& own, NodeInfo& block) {
    const int times = statement.as<Statement>()->times;
    require(times >= 1 && times <= limits::repeats, TooManyRepeats, statement.span);
    const NodeInfo& value = checkWithin(statement.first(), times, times);
    program_.of(statement).memberCount = {times, times};
    addDependencies(block, value);
    if (statement.is(Statement::Kind::Let)) {
        own.set(program_.of(statement).index);
        checkArgument(statement, value.numbers());
        if (value.bag >= 0 && !value.uses[value.bag]) { // Its ranks and its suits are now read apart.
            program_.of(statement.first()).uses.set(value.bag);
            own.set(value.bag);
        }
    } else if (statement.is(Statement::Kind::Given)) {
        // Brackets are drawn again by themselves, so nothing outside them may decide when they hold.
        require((program_.closureOf(value.uses) & ~own).none(), GivenLooksOutside, statement.span);
    } else if (statement.is(Statement::Kind::Result)) {
        block.totals = block.judged() ? value.totals : value.numbers();
    }
}

void Validator::checkArgument(const Node& binding, Bounds values) const {
    const GameParameter* parameter = binding.as<Statement>()->parameter;
    if (parameter && !loose_ &&
        !(parameter->limits.contains(values.low) && parameter->limits.contains(values.high))) {
        throw CompileError{ArgumentOutside,        binding.first().span, parameter->limits.low,
                           parameter->limits.high, parameter->name,      values.low != values.high};
    }
}

void validate(Program& program) {
    const int repeats = program.script.repeats;
    require(program.extraDice >= 0 && program.extraDice <= limits::extraDice, Malformed, {});
    require(repeats >= 1 && repeats <= limits::repeats, TooManyRepeats, {});
    Validator validator(program);
    validator.check(program.script.block);
    program.expectedDice = validator.expectedDice();
    const double expected = std::round(program.expectedDice * repeats);
    require(expected <= limits::expectedDice || program.needsSurvey(), TooManyExpectedDice, {},
            static_cast<Total>(expected));
}

} // namespace astragal::lang
