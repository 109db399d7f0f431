#include "report/breakdown.h"

#include "lang/questions.h"
#include "syntax/print/print.h"

#include <fmt/format.h>

#include <map>
#include <numeric>
#include <utility>

namespace astragal::report {
namespace {

using lang::Node;
using lang::Operator;

/// What stands before the operands, and what between them.
std::pair<std::string_view, std::string_view> symbolsOf(Operator op) {
    switch (op) {
    case Operator::Add:
        return {"", " + "};
    case Operator::Subtract:
        return {"", " - "};
    case Operator::Multiply:
        return {"", " × "};
    case Operator::DivideDown:
        return {"", " / "};
    case Operator::DivideUp:
        return {"ceil(", " / "};
    case Operator::DivideNearest:
        return {"round(", " / "};
    case Operator::Power:
        return {"", "^"};
    case Operator::Negate:
        return {"-", ""};
    case Operator::Absolute:
        break;
    }
    return {"abs(", ""};
}

std::string_view symbolOf(const lang::Test& test) {
    using enum lang::Relation;
    if (test.property == lang::Test::Property::Multiple) {
        return test.negated ? "is no multiple of " : "is a multiple of ";
    }
    if (!test.compares()) {
        return test.property == lang::Test::Property::Divisor ? "divides "
                                                              : (test.negated ? "is not prime" : "is prime");
    }
    switch (test.relation) {
    case AtLeast:
        return "≥ ";
    case AtMost:
        return "≤ ";
    case Greater:
        return "> ";
    case Less:
        return "< ";
    default:
        return test.negated ? "≠ " : "= ";
    }
}

std::string tickFor(bool holds) {
    return holds ? " ✓" : " ✗";
}

/// Gives indices into `Round::dice`. Sorting keeps each die with those that it replaced or compounded.
std::vector<int> readingOrder(const roll::Round& round, roll::DieRange dice, lang::Dice::Order order) {
    std::vector<int> indices(dice.end - dice.first);
    std::iota(indices.begin(), indices.end(), dice.first);
    // Percentile dice are read tens first, though the units die is drawn first.
    std::ranges::stable_partition(indices, [&](int index) {
        return round.kindOf(round.dice[index]).die.kind != lang::Die::Kind::Units;
    });
    if (order != lang::Dice::Order::AsThrown) {
        std::map<int, lang::Total> members;
        for (const int index : indices) {
            members[round.dice[index].member] += round.dice[index].value;
        }
        const lang::Total sign = order == lang::Dice::Order::Rising ? 1 : -1;
        std::ranges::stable_sort(indices, {},
                                 [&](int index) { return sign * members.at(round.dice[index].member); });
    }
    return indices;
}

/// The die's face and its marks: "6!", "1→3", "5✓".
std::string dieText(const roll::Round& round, const roll::ThrownDie& die) {
    const lang::Dice& kind = round.kindOf(die);
    std::string text = kind.caption(die.side) + (die.exploded ? "!" : "");
    if (die.standing != roll::DieStatus::Rerolled && die.value != die.face) {
        text += "→" + std::to_string(die.value);
    }
    if (kind.counting && die.score != 0) {
        return text + (die.score > 0 ? "✓" : "✗");
    }
    return die.marked ? text + "✓" : text;
}

/// Follows the steps of a round, and so writes only the branches that were taken.
class LineWriter {
public:
    LineWriter(const lang::Program& program, const roll::Round& round) : program_(program), round_(round) {}

    std::vector<BreakdownLine> run() && {
        std::vector<BreakdownLine> lines;
        for (const int step : round_.partsOf(0)) {
            const bool isResult = nodeAt(step).is(lang::Statement::Kind::Result);
            if (isShown(step)) {
                write(step, isResult ? Place::Result : Place::Alone);
                lines.push_back({step, isResult ? resultIndexAt(step) : -1, std::exchange(tokens_, {})});
            }
        }
        return lines;
    }

    BreakdownLine unlabelled(int step) && {
        const Visit visit{step, nodeAt(step), round_.partsOf(step), Place::Result};
        std::visit([&](const auto& form) { writeForm(visit, form); }, visit.node.form);
        return {step, -1, std::move(tokens_)};
    }

private:
    enum class Place {
        Result,    ///< Its value and its verdict are shown after it.
        Alone,     ///< Nothing stands beside it that could bind to a part of it.
        Operand,   ///< Within something else.
        Bracketed, ///< Within something that binds tighter.
    };

    struct Visit {
        int step = 0;
        const Node& node;
        std::vector<int> parts;
        Place place = Place::Alone;
    };

    const Node& nodeAt(int step) const { return *program_.nodes[round_.steps[step].node]; }
    const lang::NodeInfo& infoAt(int step) const { return program_.of(nodeAt(step)); }
    lang::Value valueAt(int step) const { return round_.steps[step].value; }
    int resultIndexAt(int step) const {
        return static_cast<int>(std::ranges::find(round_.results, step, &roll::ResultRef::step) -
                                round_.results.begin());
    }
    /// Whether it follows from the arguments of a loop's turn alone, which the turn before has told.
    bool isForegone(int step) const { return round_.steps[step].dice.end == firstDieOfTurn_; }
    bool isShown(int statement) const {
        if (nodeAt(statement).is(lang::Statement::Kind::Bag)) {
            return !round_.diceOf(round_.steps[statement]).empty();
        }
        return !nodeAt(statement).is(lang::Statement::Kind::Let) ||
               !(infoAt(statement + 1).constant || isForegone(statement));
    }

    void add(BreakdownToken::Kind kind, std::string text) {
        tokens_.push_back({kind, std::move(text), -1, label_, struck_});
    }
    void symbol(std::string_view text) { add(BreakdownToken::Kind::Symbol, std::string(text)); }

    int indexOfLabel(const std::string& label) {
        const auto index = static_cast<int>(std::ranges::find(labels_, label) - labels_.begin());
        if (index == std::ssize(labels_)) {
            labels_.push_back(label);
        }
        return index;
    }

    std::string valueText(int step) const {
        const std::string word = infoAt(step).wordFor(valueAt(step).total);
        return word.empty() ? std::to_string(infoAt(step).testedOf(valueAt(step))) : word;
    }

    void write(int step, Place place) {
        const Node& node = nodeAt(step);
        const bool labelled = !node.label.empty();
        const int outerLabel = std::exchange(label_, labelled ? indexOfLabel(node.label) : label_);
        const bool outerStruck = std::exchange(struck_, !round_.steps[step].kept);
        const bool bracketed = place == Place::Bracketed || (labelled && node.as<lang::Arithmetic>()) ||
                               (place == Place::Operand && node.as<lang::Block>());
        if (bracketed) {
            symbol("(");
        }
        const Visit visit{step, node, round_.partsOf(step), bracketed ? Place::Alone : place};
        std::visit([&](const auto& form) { writeForm(visit, form); }, node.form);
        if (bracketed) {
            symbol(")");
        }
        if (labelled) {
            const bool needsValue = !node.as<lang::Total>() && !node.as<lang::Statement>();
            add(BreakdownToken::Kind::Label, needsValue ? node.label + ' ' + valueText(step) : node.label);
        }
        label_ = outerLabel;
        struck_ = outerStruck;
    }

    void writeOperand(const Visit& visit, std::size_t index) {
        // A call is written as a sum, of its dice and its bonus.
        const auto* call = nodeAt(visit.parts[index]).as<lang::GameCall>();
        const bool isSum = call && call->rules->parameterWith(&lang::GameParameter::added) >= 0 &&
                           !infoAt(visit.parts[index]).condition;
        const bool bracketed =
            syntax::needsBrackets(visit.node, index) || (isSum && !visit.node.is(Operator::Add));
        write(visit.parts[index], bracketed ? Place::Bracketed : Place::Operand);
    }

    /// Whether one number or one word has been written for it, or its value is written already.
    bool isValueEvident(int step) const {
        const Node& node = nodeAt(step);
        const auto* dice = node.as<lang::Dice>();
        const bool oneDie = dice && round_.diceOf(round_.steps[step]).size() == 1 && !dice->counting;
        return oneDie || node.as<lang::Total>() || node.as<lang::Word>() || node.as<lang::Question>() ||
               node.as<lang::Call>() || node.is(lang::Opposed::Kind::Wins) || node.as<lang::Name>() ||
               infoAt(step).condition || !node.label.empty() ||
               infoAt(step).type != lang::NodeInfo::Type::Number;
    }

    bool standsAsValue(int name) const { return isForegone(name) && !infoAt(name).pool; }

    /// Writes the step and then its value, for a parent that uses only the value.
    void writeWithValue(int step) {
        const bool isChoice = nodeAt(step).as<lang::If>() || nodeAt(step).as<lang::Match>();
        write(step, isChoice ? Place::Bracketed : Place::Operand);
        const bool rolledName =
            nodeAt(step).as<lang::Name>() && !infoAt(step).constant && !standsAsValue(step);
        if (!isValueEvident(step) || rolledName) {
            symbol((rolledName ? "→" : " → ") + valueText(step));
        }
    }

    void writeCondition(int step, Place place) {
        if (infoAt(step).condition) {
            write(step, place);
        } else {
            writeWithValue(step);
            symbol(tickFor(infoAt(step).truthOf(valueAt(step))));
        }
    }

    void writeList(std::span<const int> steps, std::string_view separator = ", ") {
        for (const int step : steps) {
            if (step != steps.front()) {
                symbol(separator);
            }
            write(step, Place::Alone);
        }
    }

    /// Writes, in angle brackets, rolled parameters such as a number of dice.
    void writeAside(std::span<const int> steps) {
        for (const int step : steps) {
            const bool rollsNothingInTurn = firstDieOfTurn_ >= 0 && round_.diceOf(round_.steps[step]).empty();
            if (!infoAt(step).constant && !rollsNothingInTurn) {
                symbol("⟨");
                writeWithValue(step);
                symbol("⟩ ");
            }
        }
    }

    /// `operands` are the steps of the tests' operands, in order.
    void writeTests(std::span<const Node> tests, std::span<const int> operands) {
        const bool isSet = tests.size() > 1;
        for (const Node& test : tests) {
            symbol(&test != tests.data() ? ", " : (isSet ? "in {" : symbolOf(*test.as<lang::Test>())));
            for (const Node& operand : test.children) {
                if (&operand != test.children.data()) {
                    symbol("..");
                }
                if (test.as<lang::Test>()->property != lang::Test::Property::Prime) {
                    writeWithValue(operands.front());
                }
                operands = operands.subspan(1);
            }
        }
        if (isSet) {
            symbol("}");
        }
    }

    /// Tests and rows have no steps of their own, and a `GameOutcome` lies within its game.
    template <class Form>
    void writeForm(const Visit& /*visit*/, const Form& /*form*/) {}

    void writeForm(const Visit& /*visit*/, const lang::Total& number) { symbol(std::to_string(number)); }
    void writeForm(const Visit& /*visit*/, const lang::Word& word) { symbol(word.text); }

    void writeForm(const Visit& visit, const lang::Name& name) {
        if (infoAt(visit.step).constant) {
            add(BreakdownToken::Kind::Name, '@' + lang::shownName(name.text));
            symbol(valueText(visit.step));
        } else if (standsAsValue(visit.step)) {
            symbol(valueText(visit.step));
        } else {
            symbol('@' + lang::shownName(name.text));
        }
    }

    void writeForm(const Visit& visit, const lang::Dice& dice) {
        writeAside(visit.parts);
        add(BreakdownToken::Kind::Name, syntax::print(Node{dice.given(numbersOf(visit.parts))}));
        roll::DieRange own = round_.steps[visit.step].dice; // They come after those of its operands.
        own.first = visit.parts.empty() ? own.first : round_.steps[visit.parts.back()].dice.end;
        writeDice(own, dice.order);
    }

    /// Writes the game's dice and its bonus, but not how the game reads them.
    void writeForm(const Visit& visit, const lang::GameCall& call) {
        std::optional<int> added;
        for (const int step : round_.partsOf(visit.parts.front())) {
            if (const lang::GameParameter* parameter = nodeAt(step).as<lang::Statement>()->parameter) {
                added = parameter->added && !added ? step + 1 : added;
                writeAside(added == step + 1 ? std::vector<int>() : std::vector{step + 1});
            }
        }
        writeDice(ownDiceOf(program_, round_, visit.step), lang::Dice::Order::AsThrown);
        const int bonus = call.rules->parameterWith(&lang::GameParameter::added);
        const auto* number = bonus < 0 ? nullptr : call.arguments[bonus].as<lang::Total>();
        if (added) {
            symbol(" + ");
            write(*added, nodeAt(*added).is(Operator::Add) || isValueEvident(*added) ? Place::Operand
                                                                                     : Place::Bracketed);
        } else if (number && *number != 0) {
            symbol(fmt::format(" {} {}", *number > 0 ? "+" : "-", std::abs(*number)));
        }
        if (visit.place != Place::Result && infoAt(visit.step).condition) {
            symbol(tickFor(valueAt(visit.step).succeeded()));
        }
    }

    void writeForm(const Visit& visit, const lang::Arithmetic& arithmetic) {
        const auto [opening, infix] = symbolsOf(arithmetic.op);
        if (!opening.empty()) {
            symbol(opening);
        }
        for (std::size_t i = 0; i < visit.parts.size(); ++i) {
            if (i > 0) {
                symbol(infix);
            }
            writeOperand(visit, i);
        }
        if (opening.ends_with('(')) {
            symbol(")");
        }
    }

    void writeForm(const Visit& visit, const lang::Remainder& /*form*/) {
        writeWithValue(visit.parts[0]);
        symbol(" mod ");
        writeOperand(visit, 1);
    }

    void writeForm(const Visit& visit, const lang::Group& group) {
        const std::size_t members = visit.node.members().size();
        std::optional<lang::Selection> selection = group.selection;
        if (group.computed) {
            writeAside(std::span(visit.parts).subspan(members));
            selection->count = lang::asCount(numbersOf(visit.parts).back());
        }
        symbol(!group.asFunction ? "{" : (selection->highest ? "max(" : "min("));
        writeList(std::span(visit.parts).first(members));
        symbol(group.asFunction ? ")" : "}" + (selection ? syntax::print(*selection) : ""));
    }

    void writeForm(const Visit& visit, const lang::Repeat& /*form*/) {
        writeAside(std::span(visit.parts).first(1));
        symbol("{");
        writeList(std::span(visit.parts).subspan(1));
        symbol("}");
    }

    void writeForm(const Visit& visit, const lang::Question& question) {
        const std::span<const int> operands = std::span(visit.parts).subspan(1);
        symbol(std::string(lang::kindOf(question.ask).keyword) + '(');
        write(visit.parts.front(), Place::Alone);
        if (!operands.empty()) {
            symbol(", ");
        }
        if (lang::kindOf(question.ask).takesTests) {
            writeTests(visit.node.rest(), operands);
        } else {
            writeList(operands);
        }
        symbol(")");
        writeAnswer(visit);
    }

    void writeAnswer(const Visit& visit) {
        if (visit.place != Place::Result) {
            symbol("→" + valueText(visit.step));
        }
    }

    void writeForm(const Visit& visit, const lang::Keep& keep) {
        writeAside(std::span(visit.parts).subspan(1));
        write(visit.parts.front(), Place::Alone);
        symbol(' ' + syntax::print(*keep.ruleFor(numbersOf(visit.parts).back()).first));
    }

    void writeForm(const Visit& visit, const lang::Opposed& opposed) {
        symbol(opposed.kind == lang::Opposed::Kind::Wins ? "wins(" : "without(");
        writeList(visit.parts);
        symbol(")");
        if (opposed.kind == lang::Opposed::Kind::Wins) {
            writeAnswer(visit);
        }
    }

    void writeForm(const Visit& visit, const lang::Suits& /*form*/) {
        symbol("suits(");
        writeList(visit.parts);
        symbol(")");
    }

    void writeForm(const Visit& visit, const lang::Call& call) {
        const lang::Call* outer = std::exchange(call_, &call);
        const int body = visit.parts.front();
        if (!call.isTries() && !call.function->isDie && !nodeAt(body).as<lang::Loop>()) {
            symbol('@' + call.name);
        }
        write(body, nodeAt(body).as<lang::Loop>() && visit.place == Place::Result ? Place::Alone
                                                                                  : Place::Bracketed);
        call_ = outer;
        writeAnswer(visit);
    }

    void writeForm(const Visit& visit, const lang::Loop& /*form*/) {
        const bool isTries = call_->isTries();
        if (!isTries) {
            write(visit.parts.front(), Place::Alone);
        }
        for (const int turn : std::span(visit.parts).subspan(1)) {
            if (const int omitted = round_.steps[visit.step].omittedTurns;
                omitted > 0 && turn == visit.parts.back()) {
                add(BreakdownToken::Kind::Turn, std::string(betweenTurns));
                symbol(fmt::format("… ×{}", omitted));
            }
            if (!isTries || turn != visit.parts[1]) {
                add(BreakdownToken::Kind::Turn, std::string(betweenTurns));
            }
            const int outer = std::exchange(firstDieOfTurn_, isTries ? -1 : round_.steps[turn].dice.first);
            isTries ? writeCondition(turn + 1, Place::Alone) : write(turn, Place::Alone);
            firstDieOfTurn_ = outer;
        }
    }

    void writeForm(const Visit& visit, const lang::NextTurn& /*form*/) {
        symbol('@' + call_->name + '(');
        for (const int step : visit.parts) {
            symbol(step == visit.parts.front() ? "" : ", ");
            round_.diceOf(round_.steps[step]).empty()
                ? symbol(std::to_string(infoAt(step).numberOf(valueAt(step))))
                : writeWithValue(step);
        }
        symbol(")");
    }

    void writeForm(const Visit& visit, const lang::Check& /*form*/) {
        const std::span<const int> operands = std::span(visit.parts).subspan(1);
        if (visit.place != Place::Result) {
            writeWithValue(visit.parts.front());
            symbol(" ");
            writeTests(visit.node.rest(), operands);
            symbol(tickFor(valueAt(visit.step).succeeded()));
            return;
        }
        write(visit.parts.front(), Place::Result);
        if (std::ranges::any_of(operands, [this](int step) { return !infoAt(step).constant; })) {
            symbol(" ⟨");
            writeTests(visit.node.rest(), operands);
            symbol("⟩");
        }
    }

    void writeForm(const Visit& visit, const lang::Logic& logic) {
        using enum lang::Logic::Kind;
        for (std::size_t i = 0; i < visit.parts.size(); ++i) {
            if (i > 0 || logic.kind == Not) {
                symbol(logic.kind == Not ? "not " : (logic.kind == And ? " and " : " or "));
            }
            writeCondition(visit.parts[i],
                           syntax::needsBrackets(visit.node, i) ? Place::Bracketed : Place::Operand);
        }
    }

    /// A word that is the result is shown after the working, so it is left out here.
    void writeBranch(const Visit& visit, int branch) {
        if (visit.place != Place::Result || !nodeAt(branch).as<lang::Word>()) {
            symbol(" ⇒ ");
            write(branch,
                  visit.place == Place::Result && infoAt(visit.step).judged() == infoAt(branch).judged()
                      ? Place::Result
                      : Place::Alone);
        }
    }

    void writeForm(const Visit& visit, const lang::If& /*form*/) {
        if (visit.parts.size() > 1 && isForegone(visit.parts.front())) {
            write(visit.parts.back(), visit.place == Place::Operand ? Place::Bracketed : Place::Alone);
            return;
        }
        writeCondition(visit.parts.front(), Place::Operand);
        if (visit.parts.size() > 1) {
            writeBranch(visit, visit.parts.back());
        } else {
            symbol(" ⇒ 0");
        }
    }

    void writeForm(const Visit& visit, const lang::Match& /*form*/) {
        writeAside(std::span(visit.parts).subspan(1, visit.parts.size() - 2));
        writeWithValue(visit.parts.front());
        writeBranch(visit, visit.parts.back());
    }

    void writeForm(const Visit& visit, const lang::Statement& statement) {
        const int value = visit.parts.empty() ? 0 : visit.parts.front();
        if (statement.kind == lang::Statement::Kind::Given) {
            symbol("given ");
            writeCondition(value, Place::Operand);
        } else if (statement.kind == lang::Statement::Kind::Let) {
            symbol('@' + lang::shownName(statement.name) + " = ");
            write(value, Place::Alone);
        } else if (statement.kind == lang::Statement::Kind::Bag) {
            writeAside(visit.parts);
            symbol('@' + statement.name);
        } else {
            write(value, visit.place);
        }
    }

    void writeForm(const Visit& visit, const lang::Block& /*form*/) {
        std::vector<int> shown;
        std::ranges::copy_if(visit.parts, std::back_inserter(shown),
                             [this](int step) { return isShown(step); });
        writeList(shown, "; ");
    }

    std::vector<lang::Total> numbersOf(std::span<const int> steps) const {
        std::vector<lang::Total> numbers;
        for (const int step : steps) {
            numbers.push_back(infoAt(step).numberOf(valueAt(step)));
        }
        return numbers;
    }

    void writeDice(roll::DieRange own, lang::Dice::Order order) {
        add(BreakdownToken::Kind::Framing, "(");
        const std::vector<int> indices = readingOrder(round_, own, order);
        for (const int index : indices) {
            if (index != indices.front()) {
                add(BreakdownToken::Kind::Framing, ", ");
            }
            tokens_.push_back({BreakdownToken::Kind::Die, dieText(round_, round_.dice[index]), index, label_,
                               !round_.dice[index].kept()});
        }
        add(BreakdownToken::Kind::Framing, ")");
    }

    const lang::Program& program_;
    const roll::Round& round_;
    std::vector<BreakdownToken> tokens_;
    std::vector<std::string> labels_;
    const lang::Call* call_ = nullptr; ///< The innermost.
    int firstDieOfTurn_ = -1;          ///< It is -1 outside a loop.
    int label_ = -1;
    bool struck_ = false;
};

} // namespace

roll::DieRange ownDiceOf(const lang::Program& program, const roll::Round& round, int step) {
    roll::DieRange own = round.steps[step].dice;
    for (const int statement : round.partsOf(step + 1)) {
        if (program.nodes[round.steps[statement].node]->as<lang::Statement>()->parameter) {
            own.first = round.steps[statement].dice.end;
        }
    }
    return own;
}

BreakdownLine breakdownAt(const lang::Program& program, const roll::Round& round, int step) {
    return LineWriter(program, round).unlabelled(step);
}

std::vector<BreakdownLine> breakdownOf(const lang::Program& program, const roll::Round& round) {
    return LineWriter(program, round).run();
}

} // namespace astragal::report
