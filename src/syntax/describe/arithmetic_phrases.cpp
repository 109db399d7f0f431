// Arithmetic, as steps after a throw or as a formula.

#include "syntax/describe/phrases.h"

namespace astragal::syntax {
namespace {

using lang::Node;
using lang::Operator;
using lang::Program;

bool isArithmetic(const Node& node) {
    return node.as<lang::Arithmetic>() || node.as<lang::Remainder>();
}

bool isDifference(const Node& node) {
    return node.is(Operator::Absolute) && node.first().is(Operator::Subtract) && node.first().label.empty();
}

/// The die, if the two operands are each one of it.
const lang::Dice* pairOfDiceIn(const Node& operation) {
    const Node& first = operation.first();
    const auto* dice = first.as<lang::Dice>();
    return dice && dice->count == 1 && isAtom(first) && first.label.empty() && first == operation.children[1]
               ? dice
               : nullptr;
}

Text namedArithmetic(const Program& program, const Node& node) {
    if (node.is(Operator::Multiply)) {
        return Text::tr("the product of two {0}").with(printDie(*pairOfDiceIn(node)));
    }
    const Node& difference = node.first();
    if (const lang::Dice* die = pairOfDiceIn(difference)) {
        return Text::tr("the difference between two {0}").with(printDie(*die));
    }
    return Text::tr("the difference between {0} and {1}")
        .with(termOf(program, difference.first()), termOf(program, difference.children[1]));
}

Text formulaPattern(Operator op) {
    switch (op) {
    case Operator::Add:
        return Text::tr("{0}+{1}");
    case Operator::Subtract:
        return Text::tr("{0}−{1}");
    case Operator::Multiply:
        return Text::tr("{0}×{1}");
    case Operator::DivideDown:
        return Text::tr("{0}÷{1} rounded down");
    case Operator::DivideUp:
        return Text::tr("{0}÷{1} rounded up");
    case Operator::DivideNearest:
        return Text::tr("{0}÷{1} rounded to the nearest");
    case Operator::Power:
        return Text::tr("{0}^{1}");
    case Operator::Negate:
        return Text::tr("−{0}");
    case Operator::Absolute:
        break;
    }
    return Text::tr("|{0}|");
}

Text operandOf(const Program& program, const Node& node, std::size_t index) {
    Text term = termOf(program, node.children[index]);
    return isFormula(node.children[index]) && needsBrackets(node, index) ? inBrackets(std::move(term)) : term;
}

/// Lays a chain such as 1+2−3 out flat, since a text that is nested as deep as a long sum is slow to show.
void addOperations(const Program& program, const Node& node, std::vector<Text>& parts) {
    const Node& left = node.first();
    if (isFormula(left) && left.children.size() == 2 && left.label.empty() && !needsBrackets(node, 0)) {
        addOperations(program, left, parts);
    } else {
        parts.push_back(operandOf(program, node, 0));
    }
    parts.push_back(
        formulaPattern(node.as<lang::Arithmetic>()->op).with(Text(), operandOf(program, node, 1)));
}

void addSteps(const Program& program, const Node& node, std::vector<Text>& steps) {
    if (node.as<lang::Dice>()) {
        steps.push_back(diceSteps(program, node));
        return;
    }
    if (node.as<lang::Group>()) {
        std::vector<Text> members;
        for (const Node& member : node.members()) {
            members.push_back(termOf(program, member));
        }
        const std::optional<Selected> selected = selectedIn(node);
        steps.push_back(Text::tr("roll {0}").with(listed(std::move(members))));
        steps.push_back(selected ? selected->step(program) : Text::tr("add them up"));
        return;
    }
    addSteps(program, node.first(), steps);
    const auto* arithmetic = node.as<lang::Arithmetic>();
    Text step =
        arithmetic ? operatorStep(arithmetic->op) : Text::tr("take the remainder after dividing by {0}");
    for (const Node& operand : node.rest()) {
        const bool isBare = isFormula(operand) && operand.label.empty();
        step =
            std::move(step).with(isBare ? inBrackets(valueOf(program, operand)) : valueOf(program, operand));
    }
    steps.push_back(std::move(step));
}

} // namespace

bool isNamedArithmetic(const Node& node) {
    return isDifference(node) || (node.is(Operator::Multiply) && pairOfDiceIn(node));
}

bool isFormula(const Node& node) {
    const bool divides =
        node.is(Operator::DivideDown) || node.is(Operator::DivideUp) || node.is(Operator::DivideNearest);
    return node.as<lang::Arithmetic>() && !divides && !isNamedArithmetic(node);
}

Text formulaOf(const Program& program, const Node& node) {
    if (isNamedArithmetic(node)) {
        return namedArithmetic(program, node);
    }
    if (isFormula(node) && node.children.size() == 2) {
        std::vector<Text> parts;
        addOperations(program, node, parts);
        return joined(std::move(parts), Text::tr("{0}{1}"));
    }
    const auto* arithmetic = node.as<lang::Arithmetic>();
    Text formula = arithmetic ? formulaPattern(arithmetic->op) : Text::tr("the remainder of {0}÷{1}");
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        formula = std::move(formula).with(operandOf(program, node, i));
    }
    return formula;
}

bool startsWithThrow(const Node& node) {
    if (const auto* dice = node.as<lang::Dice>()) {
        return !dice->binomial;
    }
    if (!node.label.empty()) {
        return false;
    }
    if (const auto* group = node.as<lang::Group>()) {
        return !group->asFunction && std::ranges::all_of(node.members(), startsWithThrow);
    }
    return isArithmetic(node) && !isNamedArithmetic(node) && startsWithThrow(node.first());
}

Text stepsOf(const Program& program, const Node& node) {
    std::vector<Text> steps;
    addSteps(program, node, steps);
    return inTurn(std::move(steps));
}

Text operatorStep(Operator op) {
    switch (op) {
    case Operator::Add:
        return Text::tr("add {0}");
    case Operator::Subtract:
        return Text::tr("subtract {0}");
    case Operator::Multiply:
        return Text::tr("multiply by {0}");
    case Operator::DivideDown:
        return Text::tr("divide by {0} and round down");
    case Operator::DivideUp:
        return Text::tr("divide by {0} and round up");
    case Operator::DivideNearest:
        return Text::tr("divide by {0} and round to the nearest");
    case Operator::Power:
        return Text::tr("raise to the power {0}");
    case Operator::Negate:
        return Text::tr("change the sign");
    case Operator::Absolute:
        break;
    }
    return Text::tr("take the absolute value");
}

} // namespace astragal::syntax
