#include "lang/cards.h"
#include "lang/edits.h"
#include "lang/plan.h"
#include "lang/questions.h"
#include "syntax/describe/phrases.h"

namespace astragal::syntax {
namespace {

using lang::Node;
using lang::Operator;
using lang::Program;
using lang::Statement;
using lang::Total;

Text andThen(Text first, Text second) {
    //: Joins two statements, or two rows of a table.
    return Text::tr("{0}; {1}").with(std::move(first), std::move(second));
}

Text withLabel(Text text, const Node& node) {
    return node.label.empty() ? text : Text::tr("{0} [{1}]").with(std::move(text), node.label);
}

bool isSimple(const Node& node) {
    const auto* dice = node.as<lang::Dice>();
    return node.as<Total>() || node.as<lang::Name>() ||
           (dice && dice->isPlain() && !dice->drawn && !dice->binomial && dice->computed.empty() &&
            dice->order == lang::Dice::Order::AsThrown);
}

Text listOf(const Program& program, std::span<const Node> members) {
    Text list = mention(program, members.front());
    for (const Node& member : members.subspan(1)) {
        list = Text::tr("{0} and {1}").with(std::move(list), mention(program, member));
    }
    return list;
}

/// What a question, a repeat, a call or the like comes to, as a noun.
std::optional<Text> nounFor(const Program& program, const Node& node) {
    if (const auto* call = node.as<lang::Call>()) {
        if (call->isTries()) {
            return Text::tr("the number of tries until {0}")
                .with(clauseOf(program, node.first().children[1].first()));
        }
        return call->function->isDie ? Text("@" + call->name) : Text(print(Node{*call}));
    }
    if (const auto* opposed = node.as<lang::Opposed>()) {
        return (opposed->kind == lang::Opposed::Kind::Wins
                    ? Text::tr("the number of sorted pairs that {0} wins against {1}")
                    : Text::tr("what is left of {0} once {1} has cancelled equal faces"))
            .with(mention(program, node.first()), mention(program, node.children[1]));
    }
    if (node.as<lang::Suits>()) {
        return Text::tr("the suits of {0}").with(mention(program, node.first()));
    }
    if (const auto* dice = node.as<lang::Dice>(); dice && dice->drawn && dice->isPlain()) {
        return nounForDraw(program, node);
    }
    if (node.as<lang::Repeat>()) {
        return Text::tr("{0} separate rolls of {1}")
            .with(briefMention(program, node.first()), briefMention(program, node.children[1]));
    }
    if (const auto* group = node.as<lang::Group>(); group && group->asFunction) {
        return (group->selection->highest ? Text::tr("the largest of {0}") : Text::tr("the smallest of {0}"))
            .with(listOf(program, node.children));
    }
    const auto* question = node.as<lang::Question>();
    if (!question) {
        return std::nullopt;
    }
    const auto* group = node.first().as<lang::Group>();
    const lang::QuestionKind& kind = kindOf(question->ask);
    Text noun = Text(node.rest().empty() ? kind.noun : kind.nounWithArgument)
                    .with(group && !group->selection ? listOf(program, node.first().children)
                                                     : mention(program, node.first()));
    if (kind.takesTests) {
        return std::move(noun).with(passingOf(program, node.rest()));
    }
    return node.rest().empty() ? noun : std::move(noun).with(briefMention(program, node.children[1]));
}

/// Puts the steps of a node into plain words.
class Describer {
public:
    /// `isResult` says that a condition gives a verdict, and not 1 or 0.
    Describer(const Program& program, const Node& node, bool isResult)
        : program_(program), node_(node), isResult_(isResult) {}

    Text text() const { return withLabel(std::visit(*this, node_.form), node_); }

    /// The forms that have a noun need no overload of their own.
    template <class Form>
    Text operator()(const Form& /*form*/) const {
        return Text::tr("take {0}").with(*nounFor(program_, node_));
    }

    Text operator()(Total number) const { return Text::tr("take {0}").with(number); }
    Text operator()(const lang::Name& name) const { return Text::tr("take {0}").with("@" + name.text); }
    Text operator()(const lang::Word& word) const { return Text::tr("“{0}”").with(shownWord(word.text)); }
    Text operator()(const lang::Dice& /*dice*/) const { return diceSteps(program_, node_); }
    Text operator()(const lang::GameCall& /*call*/) const { return gameSteps(program_, node_); }

    Text operator()(const lang::Keep& keep) const {
        return then(stepsOf(program_, node_.first()),
                    selectionStep({keep.keep, keep.highest}).with(briefMention(program_, node_.children[1])));
    }
    Text operator()(const lang::Arithmetic& form) const { return operation(operatorStep(form.op)); }
    Text operator()(const lang::Remainder& /*form*/) const {
        return operation(Text::tr("take the remainder after dividing by {0}"));
    }

    Text operator()(const lang::Group& group) const {
        if (group.asFunction) {
            return Text::tr("take {0}").with(*nounFor(program_, node_));
        }
        Text members = Text::tr("roll {0}").with(listOf(program_, node_.members()));
        if (!group.selection) {
            return then(std::move(members), Text::tr("add them up"));
        }
        return then(std::move(members),
                    selectionStep(*group.selection)
                        .with(group.computed ? briefMention(program_, node_.children.back())
                                             : Text(group.selection->count)));
    }

    Text operator()(const lang::Check& /*form*/) const {
        if (!isResult_) {
            return conditionAsNumber();
        }
        CheckDescription check = describeCheck(program_, node_);
        const lang::NodeInfo& subject = program_.of(*check.subject);
        Text verdict = subject.showsWord || subject.game || check.subject->as<lang::Question>()
                           ? Text::tr("succeed if the result is {0}")
                           : Text::tr("succeed if the total is {0}");
        if (check.ofEachDie) {
            verdict = Text::tr("succeed if the dice are {0}");
        }
        return then(stepsOf(program_, *check.subject), std::move(verdict).with(std::move(check.passing)));
    }

    Text operator()(const lang::Logic& /*form*/) const {
        return isResult_ ? Text::tr("succeed if {0}").with(clauseOf(program_, node_)) : conditionAsNumber();
    }

    Text operator()(const lang::If& /*form*/) const {
        return Text::tr("if {0}, then {1}; otherwise {2}")
            .with(clauseOf(program_, node_.first()), branch(node_.children[1], true),
                  node_.children.size() == 3 ? branch(node_.children[2], false) : Text(Total{0}));
    }

    Text operator()(const lang::Match& /*form*/) const {
        Text text = stepsOf(program_, node_.first());
        for (const Node& row : node_.rest()) {
            Text value = branch(row.first(), true);
            text = andThen(std::move(text),
                           row.rest().empty() ? Text::tr("otherwise {0}").with(std::move(value))
                                              : Text::tr("if it is {0}, then {1}")
                                                    .with(passingOf(program_, row.rest()), std::move(value)));
        }
        return text;
    }

    Text operator()(const Statement& statement) const {
        const Node& value = node_.first();
        switch (statement.kind) {
        case Statement::Kind::Let:
            if (program_.of(value).constant) {
                return Text::tr("let {0} be {1}").with("@" + statement.name, briefMention(program_, value));
            }
            return then(stepsOf(program_, value), Text::tr("call it {0}").with("@" + statement.name));
        case Statement::Kind::Die:
            return Text::tr("let {0} be {1}").with("@" + statement.name, kindOfDie(*value.as<lang::Dice>()));
        case Statement::Kind::Bag:
            return Text::tr("let {0} hold {1}").with("@" + statement.name, contentsOfBag(program_, value));
        case Statement::Kind::Def: {
            const lang::Function& function = *value.as<lang::Function>();
            return function.isDie ? Text::tr("let {0} be a die that rolls {1}")
                                        .with("@" + statement.name, print(*function.body))
                                  : Text::tr("define {0}").with("@" + statement.name + print(value));
        }
        case Statement::Kind::Given:
            return Text::tr("draw again, unseen, until {0}").with(clauseOf(program_, value));
        case Statement::Kind::Result:
        case Statement::Kind::Further:
            break;
        }
        Text text = Describer(program_, value, isResult_).text();
        return statement.times == 1 ? text
                                    : Text::tr("{0} times: {1}").with(statement.times, std::move(text));
    }

    Text operator()(const lang::Block& /*form*/) const {
        Text text = Describer(program_, node_.first(), isResult_).text();
        for (const Node& statement : node_.rest()) {
            text = andThen(std::move(text), Describer(program_, statement, isResult_).text());
        }
        return text;
    }

private:
    Text operation(Text step) const {
        return then(stepsOf(program_, node_.first()),
                    node_.children.size() == 2 ? std::move(step).with(mention(program_, node_.children[1]))
                                               : std::move(step));
    }

    Text conditionAsNumber() const {
        return Text::tr("count 1 if {0} and 0 if not").with(clauseOf(program_, node_));
    }

    /// `moreFollows` says that another choice within it would run into the next branch.
    Text branch(const Node& value, bool moreFollows) const {
        if (value.as<Total>() || value.as<lang::Name>()) {
            return print(value);
        }
        Text steps = Describer(program_, value, isResult_ && program_.of(node_).judged()).text();
        const bool chooses = value.as<lang::If>() || value.as<lang::Match>() || value.as<lang::Block>();
        return chooses && moreFollows ? Text::tr("({0})").with(std::move(steps)) : steps;
    }

    static Text kindOfDie(const lang::Dice& die) {
        return die.die.listed.empty() ? Text(printDie(die))
                                      : Text::tr("a die with the faces {0}").with(listOfFaces(die));
    }

    const Program& program_;
    const Node& node_;
    bool isResult_;
};

} // namespace

Text then(Text first, Text second) {
    //: Joins two steps of a roll.
    return Text::tr("{0}, {1}").with(std::move(first), std::move(second));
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

Text stepsOf(const Program& program, const Node& node) {
    return Describer(program, node, false).text();
}

Text mention(const Program& program, const Node& node) {
    if (isSimple(node)) {
        const bool isCoin = node.as<lang::Dice>() && print(node) == "coin";
        return isCoin ? Text::tr("a coin") : Text(print(node));
    }
    if (std::optional<Text> noun = nounFor(program, node)) {
        return withLabel(std::move(*noun), node);
    }
    return node.as<lang::Word>() ? stepsOf(program, node) : Text::tr("({0})").with(stepsOf(program, node));
}

Text briefMention(const Program& program, const Node& node) {
    const auto needsWords = [](const Node& part) {
        return !isSimple(part) && !lang::isSum(part) && !part.is(Operator::Multiply);
    };
    return node.children.empty() || node.any(needsWords) ? mention(program, node) : Text(print(node));
}

Text shownWord(const std::string& word) {
    if (word == lang::heads || word == lang::tails) {
        return word == lang::heads ? Text::tr("Heads") : Text::tr("Tails");
    }
    const std::array suits{Text::tr("Spades"), Text::tr("Hearts"), Text::tr("Diamonds"), Text::tr("Clubs")};
    const auto* suit = std::ranges::find(lang::suitWords, word);
    return suit == lang::suitWords.end() ? Text(word) : suits.at(suit - lang::suitWords.begin());
}

Text describe(const lang::Plan& plan) {
    const Program& program = plan.program();
    Text text = Describer(program, program.script.block, true).text();
    const int repeats = program.script.repeats;
    return repeats == 1 ? text : Text::tr("{0} times: {1}").with(repeats, std::move(text));
}

} // namespace astragal::syntax
