#include "lang/questions.h"
#include "syntax/describe/phrases.h"

namespace astragal::syntax {
namespace {

using lang::Node;
using lang::Program;
using lang::Total;
using Part = lang::Parameter::Part;

/// Whether their one rule is to explode in the usual way.
bool onlyExplodes(const lang::Dice& dice) {
    return dice.explosion == lang::Explosion{} &&
           !(dice.reroll || dice.minimum || dice.maximum || dice.selection || dice.counting);
}

/// Whether no noun would say all their rules.
bool needsSteps(const lang::Dice& dice) {
    return !onlyExplodes(dice) && (dice.reroll || dice.explosion || dice.minimum || dice.maximum ||
                                   dice.secondDrop || dice.counting);
}

/// Whether its noun has commas or clauses of its own.
bool runsOn(const Node& node) {
    const auto* dice = node.as<lang::Dice>();
    return (dice && needsSteps(*dice)) || node.as<lang::If>() || node.as<lang::Match>() ||
           node.as<lang::Check>() || node.as<lang::Logic>() || node.as<lang::Block>() ||
           node.as<lang::GameCall>();
}

/// Whether its noun names several things, and not their total.
bool namesSeveral(const Node& node) {
    if (runsOn(node) || isAtom(node)) {
        return false;
    }
    if (const std::optional<Selected> selected = selectedIn(node)) {
        return !selected->keepsOne();
    }
    if (const auto* dice = node.as<lang::Dice>()) {
        return !dice->binomial && !onlyExplodes(*dice) && (dice->count != 1 || dice->computes(Part::Count));
    }
    return node.as<lang::Group>() || node.as<lang::Repeat>() || node.is(lang::Opposed::Kind::Without);
}

class NounWriter {
public:
    NounWriter(const Program& program, const Node& node) : program_(program), node_(node) {}

    /// The other forms are parts of those below, or come only from the expansion of a call.
    template <class Form>
    Text operator()(const Form& /*form*/) const {
        return print(node_);
    }

    Text operator()(Total number) const { return number; }
    Text operator()(const lang::Name& name) const { return "@" + lang::shownName(name.text); }
    Text operator()(const lang::Word& word) const { return Text::tr("“{0}”").with(shownWord(word.text)); }
    Text operator()(const lang::Arithmetic& /*form*/) const { return formulaOf(program_, node_); }
    Text operator()(const lang::Remainder& /*form*/) const { return formulaOf(program_, node_); }
    Text operator()(const lang::GameCall& /*form*/) const { return gameSteps(program_, node_); }
    Text operator()(const lang::If& /*form*/) const { return choiceOf(program_, node_, false); }
    Text operator()(const lang::Match& /*form*/) const { return choiceOf(program_, node_, false); }
    Text operator()(const lang::Check& /*form*/) const { return oneOrZero(); }
    Text operator()(const lang::Logic& /*form*/) const { return oneOrZero(); }
    Text operator()(const lang::Keep& /*form*/) const { return selectedAmong(noun(0)); }
    Text operator()(const lang::Suits& /*form*/) const { return Text::tr("the suits of {0}").with(noun(0)); }

    Text operator()(const lang::Block& /*form*/) const {
        return Text::tr("as follows: {0}").with(statementsOf(program_, node_.children, false));
    }

    Text operator()(const lang::Dice& dice) const {
        if (needsSteps(dice)) {
            return Text::tr("what you get if you {0}").with(diceSteps(program_, node_));
        }
        Text thrown = nounForThrow(program_, node_);
        return dice.explosion ? Text::tr("exploding {0}").with(std::move(thrown))
                              : selectedAmong(std::move(thrown));
    }

    Text operator()(const lang::Group& group) const {
        std::vector<Text> members;
        for (const Node& member : node_.members()) {
            members.push_back(termOf(program_, member));
        }
        Text list = listed(std::move(members));
        if (!group.asFunction) {
            return selectedAmong(std::move(list));
        }
        if (node_.children.size() == 2) {
            return (group.selection->highest ? Text::tr("the larger of {0}") : Text::tr("the smaller of {0}"))
                .with(std::move(list));
        }
        return (group.selection->highest ? Text::tr("the largest of {0}") : Text::tr("the smallest of {0}"))
            .with(std::move(list));
    }

    Text operator()(const lang::Repeat& /*form*/) const {
        return Text::tr("{0} separate rolls of {1}").with(term(0), term(1));
    }

    Text operator()(const lang::Opposed& opposed) const {
        const auto side = [this](std::size_t index) {
            return isAtom(node_.children[index]) || runsOn(node_.children[index]) ? noun(index)
                                                                                  : inBrackets(noun(index));
        };
        return (opposed.kind == lang::Opposed::Kind::Wins
                    ? Text::tr("the number of wins for {0} against {1} when paired from the highest down")
                    : Text::tr("what is left of {0} once {1} has cancelled equal faces"))
            .with(side(0), side(1));
    }

    Text operator()(const lang::Question& question) const {
        const lang::QuestionKind& kind = kindOf(question.ask);
        if (node_.rest().empty()) {
            return Text(kind.noun).with(noun(0));
        }
        return Text(kind.nounWithArgument)
            .with(noun(0), kind.takesTests ? membersPassing(program_, node_.first(), node_.rest()) : term(1));
    }

    Text operator()(const lang::Call& call) const {
        if (call.isTries()) {
            // More is known of the copy in the loop, where there is one.
            const Node& condition =
                node_.children.empty() ? call.arguments.front() : node_.first().children[1].first();
            return Text::tr("the number of tries until {0}").with(clauseOf(program_, condition));
        }
        if (call.function && call.function->isDie) {
            return "@" + call.name;
        }
        std::vector<Text> arguments;
        arguments.reserve(call.arguments.size());
        for (const Node& argument : call.arguments) {
            arguments.push_back(call.arguments.size() == 1 ? bareNounOf(program_, argument)
                                                           : nounOf(program_, argument));
        }
        //: A call of a function, and its arguments.
        return Text::tr("@{0}({1})")
            .with(call.name, arguments.empty() ? Text() : withCommas(std::move(arguments)));
    }

private:
    Text noun(std::size_t index) const { return nounOf(program_, node_.children[index]); }
    Text term(std::size_t index) const { return termOf(program_, node_.children[index]); }

    Text oneOrZero() const { return Text::tr("1 if {0}, otherwise 0").with(clauseOf(program_, node_)); }

    Text selectedAmong(Text pool) const {
        const std::optional<Selected> selected = selectedIn(node_);
        return selected ? selected->among(program_, std::move(pool)) : pool;
    }

    const Program& program_;
    const Node& node_;
};

} // namespace

bool isAtom(const Node& node) {
    if (const auto* dice = node.as<lang::Dice>()) {
        return dice->isPlain() && isWrittenAsDice(*dice);
    }
    const auto* call = node.as<lang::Call>();
    return node.as<Total>() || node.as<lang::Word>() || node.as<lang::Name>() || (call && !call->isTries());
}

Text bareNounOf(const Program& program, const Node& node) {
    // The steps of a block or a game would run into those around them.
    const bool isBare = node.label.empty() && !node.as<lang::Block>() && !node.as<lang::GameCall>();
    return isBare ? std::visit(NounWriter(program, node), node.form) : nounOf(program, node);
}

Text nounOf(const Program& program, const Node& node) {
    Text noun = std::visit(NounWriter(program, node), node.form);
    if (const auto* dice = node.as<lang::Dice>(); dice && needsSteps(*dice)) {
        return inBrackets(std::move(noun)); // The steps have the label.
    }
    const bool enclosed = runsOn(node) || (!node.label.empty() && !isAtom(node));
    return withLabel(enclosed ? inBrackets(std::move(noun)) : std::move(noun), node);
}

Text valueOf(const Program& program, const Node& node) {
    Text noun = nounOf(program, node);
    if (!namesSeveral(node)) {
        return noun;
    }
    const auto* dice = node.as<lang::Dice>();
    return (dice && dice->isCoin() ? Text::tr("the number of heads in {0}") : Text::tr("the total of {0}"))
        .with(std::move(noun));
}

Text termOf(const Program& program, const Node& node) {
    const bool isEnclosed = runsOn(node) || (!node.label.empty() && !namesSeveral(node));
    Text value = valueOf(program, node);
    return isAtom(node) || isFormula(node) || isEnclosed ? value : inBrackets(std::move(value));
}

} // namespace astragal::syntax
