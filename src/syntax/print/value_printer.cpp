#include "lang/plan.h"
#include "lang/questions.h"
#include "syntax/parse/grammar.h"
#include "syntax/print/printer.h"
#include "syntax/print/spelling.h"

#include <fmt/format.h>

namespace astragal::syntax {
namespace {

using lang::Node;
using lang::Operator;
using lang::Relation;
using lang::Statement;
using lang::Total;

std::string bracketed(const std::string& text) {
    return "(" + text + ")";
}

const char* patternOf(Operator op) {
    using enum Operator;
    switch (op) {
    case Add:
        return "{}+{}";
    case Subtract:
        return "{}-{}";
    case Multiply:
        return "{}*{}";
    case DivideDown:
        return "{}/{}";
    case DivideUp:
        return "ceil({}/{})";
    case DivideNearest:
        return "round({}/{})";
    case Power:
        return "{}^{}";
    case Negate:
        return "-{}";
    case Absolute:
        break;
    }
    return "abs({})";
}

/// How deep brackets are nested in a printed sum.
int nestingOf(const Node& node) {
    int deepest = 0;
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        deepest = std::max(deepest, nestingOf(node.children[i]) + (needsBrackets(node, i) ? 1 : 0));
    }
    const bool encloses =
        !node.children.empty() && (precedenceOf(node) == Precedence::Whole || !node.label.empty());
    return deepest + (encloses ? 1 : 0);
}

const Node& lastDiceOf(const Node& node) {
    const Node* last = &node;
    while (!last->as<lang::Dice>() && !last->children.empty()) {
        last = &last->children.back();
    }
    return *last;
}

bool isBare(const Node& node) {
    return node.label.empty() && (node.as<Total>() || node.as<lang::Word>() || node.as<lang::Name>());
}

class ValuePrinter {
public:
    explicit ValuePrinter(const Node& node) : node_(node) {}

    std::string operator()(Total number) const { return std::to_string(number); }
    std::string operator()(const lang::Word& word) const { return '"' + word.text + '"'; }
    std::string operator()(const lang::Name& name) const { return "@" + lang::shownName(name.text); }
    std::string operator()(const lang::Dice& /*dice*/) const { return printDice(node_); }
    std::string operator()(const lang::GameCall& /*call*/) const { return printGame(node_); }
    std::string operator()(const lang::GameOutcome& /*form*/) const { return child(0); }

    std::string operator()(const lang::Arithmetic& form) const {
        const auto operand = [this](std::size_t index) {
            return index < node_.children.size() ? child(index) : "";
        };
        return fmt::format(fmt::runtime(patternOf(form.op)), operand(0), operand(1));
    }

    std::string operator()(const lang::Remainder& /*form*/) const { return child(0) + " mod " + child(1); }

    std::string operator()(const lang::Group& group) const {
        const std::size_t size = node_.members().size();
        if (group.asFunction) {
            return (group.selection->highest ? "max" : "min") + bracketed(children(0, size, ", "));
        }
        const bool opensUp = size == 1 && group.selection && hasSeveralDice(node_.first());
        const std::string members = "{" + (opensUp ? bracketed(child(0)) : children(0, size, ",")) + "}";
        return group.selection ? members + printSelection(*group.selection, group.computed ? child(size) : "")
                               : members;
    }

    std::string operator()(const lang::Repeat& repeat) const {
        return child(0) + (repeat.asDice ? "d@" + node_.children[1].as<lang::Call>()->name : "x " + child(1));
    }

    std::string operator()(const lang::Keep& keep) const {
        const Node& pool = node_.first();
        const Node& count = node_.children[1];
        const std::string rule = printSelection(
            {keep.keep, keep.highest}, count.isPlainNumber() ? print(count) : bracketed(print(count)));
        const auto* repeat = pool.as<lang::Repeat>();
        if (repeat && repeat->asDice) { // Or the rule would be part of the name.
            return printChild(pool, 0) + "d(@" + pool.children[1].as<lang::Call>()->name + ")" + rule;
        }
        return (repeat ? "{" + print(pool) + "}" : print(pool) + " ") + rule;
    }

    std::string operator()(const lang::Opposed& opposed) const {
        return (opposed.kind == lang::Opposed::Kind::Wins ? "wins" : "without") +
               bracketed(children(0, 2, ", "));
    }

    std::string operator()(const lang::Suits& /*form*/) const { return "suits" + bracketed(child(0)); }

    std::string operator()(const lang::Call& call) const {
        std::string arguments;
        for (const Node& argument : call.arguments) {
            arguments += (arguments.empty() ? "" : ", ") + print(argument);
        }
        return (call.isTries() ? "tries" : "@" + call.name) + bracketed(arguments);
    }

    /// Prints what follows the function's name.
    std::string operator()(const lang::Function& function) const {
        const Node& body = *function.body;
        if (function.isDie) { // Without brackets, these two would be faces.
            const bool isLikeFaces = (body.as<lang::Group>() && !body.as<lang::Group>()->selection) ||
                                     (body.as<lang::Dice>() && body.as<lang::Dice>()->count == 1);
            return " = " + (isLikeFaces ? bracketed(print(body)) : print(body));
        }
        const std::string parameters = fmt::format("{}", fmt::join(function.parameters, ", @"));
        return bracketed(parameters.empty() ? "" : "@" + parameters) + " = " + print(body);
    }

    // These come only from the expansion of a call, which is printed in their place.
    std::string operator()(const lang::Loop& /*form*/) const { return child(1); }
    std::string operator()(const lang::NextTurn& /*form*/) const {
        return bracketed(children(0, node_.children.size(), ", "));
    }
    std::string operator()(const lang::LoopVariable& variable) const { return "@" + variable.name; }

    std::string operator()(const lang::Question& question) const {
        const std::string rest =
            lang::kindOf(question.ask).takesTests ? listedTests() : children(1, node_.children.size(), "");
        return std::string(lang::kindOf(question.ask).keyword) +
               bracketed(child(0) + (rest.empty() ? "" : ", ") + rest);
    }

    std::string operator()(const lang::Test& test) const {
        switch (test.property) {
        case lang::Test::Property::Multiple:
            return operands() != "2" ? " is a multiple of " + operands()
                                     : (test.negated ? " is odd" : " is even");
        case lang::Test::Property::Divisor:
            return " divides " + operands();
        case lang::Test::Property::Prime:
            return test.negated ? " is not prime" : " is prime";
        case lang::Test::Property::None:
            break;
        }
        return comparison(test) + operands();
    }

    std::string operator()(const lang::Check& /*form*/) const {
        if (node_.children.size() > 2) {
            return child(0) + " in {" + listedTests() + "}";
        }
        const Node& test = node_.children[1];
        const ValuePrinter printer(test);
        if (!test.as<lang::Test>()->compares()) {
            return child(0) + printer(*test.as<lang::Test>());
        }
        const auto isNumber = [](const Node& operand) { return isBare(operand) && operand.as<Total>(); };
        const bool isPlain = std::ranges::all_of(test.children, isNumber) && lang::isPlainSum(node_.first());
        const char* space = isPlain ? "" : " ";
        return subjectBeforeRelation() + space + printer.comparison(*test.as<lang::Test>()) + space +
               printer.operands();
    }

    std::string operator()(const lang::Logic& logic) const {
        if (logic.kind == lang::Logic::Kind::Not) {
            return "not " + child(0);
        }
        return child(0) + (logic.kind == lang::Logic::Kind::And ? " and " : " or ") + child(1);
    }

    std::string operator()(const lang::If& /*form*/) const {
        return "if " + child(0) + " then " + children(1, node_.children.size(), " else ");
    }

    std::string operator()(const lang::Match& /*form*/) const {
        return "match " + child(0) + " {" + children(1, node_.children.size(), ", ") + "}";
    }

    std::string operator()(const lang::Row& /*form*/) const {
        return (node_.rest().empty() ? "else" : listedTests()) + ": " + child(0);
    }

    std::string operator()(const Statement& statement) const {
        const std::string binding = "@" + statement.name + " = ";
        switch (statement.kind) {
        case Statement::Kind::Let:
            return "let " + binding + child(0);
        case Statement::Kind::Die: {
            const lang::Dice& die = *node_.first().as<lang::Dice>();
            return "die " + binding +
                   (die.die.listed.empty() || !die.kind.empty() ? printDie(die) : printFaces(node_.first()));
        }
        case Statement::Kind::Bag:
            return "bag " + binding + printBag(node_.first());
        case Statement::Kind::Def:
            return (node_.first().as<lang::Function>()->isDie ? "die @" : "def @") + statement.name +
                   child(0);
        case Statement::Kind::Given:
            return "given " + child(0);
        case Statement::Kind::Result:
        case Statement::Kind::Further:
            break;
        }
        return (statement.times == 1 ? "" : std::to_string(statement.times) + "x ") + child(0);
    }

    std::string operator()(const lang::Block& /*form*/) const {
        return bracketed(children(0, node_.children.size(), "; "));
    }

private:
    std::string child(std::size_t index) const { return printChild(node_, index); }

    std::string children(std::size_t first, std::size_t end, std::string_view between) const {
        std::string text;
        for (std::size_t i = first; i < end; ++i) {
            text.append(i == first ? "" : between).append(child(i));
        }
        return text;
    }

    /// Brackets go around the whole subject, or around its last dice where that would nest too deep.
    std::string subjectBeforeRelation() const {
        std::string text = child(0);
        if (!wouldCapture(text)) {
            return text;
        }
        const Node& subject = node_.first();
        const std::size_t opening =
            nestingOf(subject) < lang::limits::nesting ? 0 : text.size() - print(lastDiceOf(subject)).size();
        return text.insert(opening, "(") + ")";
    }

    std::string comparison(const lang::Test& test) const {
        return test.negated ? "<>" : std::string(symbolOf(test.relation));
    }

    /// Prints the operands of this node, which is a test.
    std::string operands() const {
        const Node& first = node_.first();
        if (node_.children.size() == 2) {
            // A rule at the end of the lower bound would take the range as its own.
            const std::string low = isBare(first) ? child(0) : bracketed(print(first));
            return low + ".." + printComparand(node_, 1);
        }
        const auto* word = isBare(first) ? first.as<lang::Word>() : nullptr;
        return word && node_.as<lang::Test>()->relation == Relation::Equal ? printWord(word->text)
                                                                           : printComparand(node_, 0);
    }

    /// Prints the children after the first, with `=` left out where nothing else could be meant.
    std::string listedTests() const {
        std::string text;
        for (const Node& test : node_.rest()) {
            const ValuePrinter printer(test);
            const std::string comparison = printer.comparison(*test.as<lang::Test>());
            const bool implied =
                comparison == "=" && isBare(test.first()) &&
                (!node_.as<lang::Question>() || test.first().as<lang::Word>() || test.children.size() == 2);
            text += text.empty() ? "" : ", ";
            text += test.as<lang::Test>()->compares() ? (implied ? "" : comparison) + printer.operands()
                                                      : print(test).substr(1);
        }
        return text;
    }

    const Node& node_;
};

} // namespace

std::string print(const Node& node) {
    if (node.as<Statement>()) {
        return printStatement(node, true);
    }
    std::string text = std::visit(ValuePrinter(node), node.form);
    if (node.label.empty()) {
        return text;
    }
    return fmt::format("{}[{}]", precedenceOf(node) == Precedence::Whole ? text : bracketed(text),
                       node.label);
}

std::string printChild(const Node& parent, std::size_t index) {
    const std::string text = print(parent.children[index]);
    return needsBrackets(parent, index) ? bracketed(text) : text;
}

std::string printComparand(const Node& parent, std::size_t index) {
    const Node& operand = parent.children[index];
    const Node& magnitude = operand.is(Operator::Negate) && operand.label.empty() ? operand.first() : operand;
    const std::string text = printChild(parent, index);
    // The label after a bare target would name the result.
    return magnitude.as<Total>() && !magnitude.label.empty() ? bracketed(text) : text;
}

std::string printStatement(const Node& statement, bool amongOthers) {
    std::string text = ValuePrinter(statement)(*statement.as<Statement>());
    if (statement.label.empty()) {
        return text;
    }
    // An empty label keeps the last term from taking the result's.
    const bool reachesResult = amongOthers || text.ends_with(']') || leavesLabelToResult(statement.first());
    return fmt::format("{}{} [{}]", text, reachesResult ? "" : "[]", statement.label);
}

} // namespace astragal::syntax
