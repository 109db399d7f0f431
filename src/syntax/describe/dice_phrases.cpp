// The rules of dice, as steps.

#include "syntax/describe/phrases.h"

namespace astragal::syntax {
namespace {

using lang::Node;
using lang::Parameter;
using lang::Total;
using Part = Parameter::Part;

/// The numbers in the rules of some dice, whether written or computed.
struct RuleNumbers {
    const lang::Program& program;
    const Node& node;

    bool computes(Parameter parameter) const { return computing(node, parameter) != nullptr; }
    Text of(Parameter parameter, Total written) const { return numberIn(program, node, parameter, written); }
};

Text facesPassing(const lang::Condition& condition, const RuleNumbers& numbers, Parameter parameter) {
    using enum lang::Relation;
    Text value = numbers.of(parameter, condition.value);
    switch (condition.relation) {
    case Less:
        return Text::tr("faces under {0}").with(std::move(value));
    case AtMost:
        return Text::tr("faces of {0} or less").with(std::move(value));
    case AtLeast:
        return Text::tr("faces of {0} or more").with(std::move(value));
    case Greater:
        return Text::tr("faces over {0}").with(std::move(value));
    case Between:
        parameter.upper = true;
        return Text::tr("faces from {0} to {1}")
            .with(std::move(value), numbers.of(parameter, condition.upper));
    case Equal:
        break;
    }
    if (numbers.computes(parameter)) {
        return Text::tr("faces equal to {0}").with(std::move(value));
    }
    //: Faces that show this number, as in "reroll 1s".
    return Text::tr("{0}s").with(std::move(value));
}

Text rerollStep(const lang::Reroll& reroll, const RuleNumbers& numbers) {
    std::vector<Text> faces;
    faces.reserve(reroll.conditions.size());
    for (int i = 0; const lang::Condition& condition : reroll.conditions) {
        faces.push_back(facesPassing(condition, numbers, {Part::Reroll, i++}));
    }
    return (reroll.once ? Text::tr("reroll {0} once") : Text::tr("reroll {0} until none is left"))
        .with(listed(std::move(faces)));
}

Text explosionPattern(const lang::Dice& dice) {
    if (dice.compounds()) {
        return dice.explosion->penetrates ? Text::tr("roll again on {0} and add 1 less to the same die")
                                          : Text::tr("roll again on {0} and add to the same die");
    }
    return dice.explosion->penetrates ? Text::tr("add another die on {0} that counts 1 less")
                                      : Text::tr("add another die on {0}");
}

Text explosionStep(const lang::Dice& dice, const RuleNumbers& numbers) {
    const bool onUnknownTop = !dice.explosion->condition && numbers.computes({Part::Sides});
    Text step = explosionPattern(dice).with(
        onUnknownTop ? Text::tr("the top face")
                     : facesPassing(dice.explodesOn(), numbers, {Part::Explosion}));
    return dice.explodesOnce() ? Text::tr("{0} (only once)").with(std::move(step)) : step;
}

Text extremesOf(const lang::Program& program, const Selected& selected) {
    const auto& [selection, computedCount, amongTotals] = selected;
    const bool isOne = selection.count == 1 && !computedCount;
    Text count = computedCount ? termOf(program, *computedCount) : Text(selection.count);
    if (amongTotals && isOne) {
        return selection.highest ? Text::tr("the highest total") : Text::tr("the lowest total");
    }
    if (amongTotals) {
        return (selection.highest ? Text::tr("the highest {0} results") : Text::tr("the lowest {0} results"))
            .with(std::move(count));
    }
    if (isOne) {
        return selection.highest ? Text::tr("the highest") : Text::tr("the lowest");
    }
    return (selection.highest ? Text::tr("the highest {0}") : Text::tr("the lowest {0}"))
        .with(std::move(count));
}

bool isOneDie(const Node& node) {
    return node.as<lang::Dice>() && node.as<lang::Dice>()->count == 1;
}

} // namespace

const Node* computing(const Node& dice, Parameter parameter) {
    const std::vector<Parameter>& computed = dice.as<lang::Dice>()->computed;
    const auto found = std::ranges::find(computed, parameter);
    return found == computed.end() ? nullptr : &dice.children[found - computed.begin()];
}

Text numberIn(const lang::Program& program, const Node& dice, Parameter parameter, Total written) {
    const Node* value = computing(dice, parameter);
    if (!value) {
        return written;
    }
    return isFormula(*value) ? inBrackets(termOf(program, *value)) : termOf(program, *value);
}

Text Selected::step(const lang::Program& program) const {
    return (selection.keep ? Text::tr("keep {0}") : Text::tr("drop {0}")).with(extremesOf(program, *this));
}

Text Selected::among(const lang::Program& program, Text pool) const {
    //: {0} is some dice, and {1} is such as "the highest 3".
    Text pattern = selection.keep ? Text::tr("{1} of {0}") : Text::tr("all but {1} of {0}");
    return std::move(pattern).with(std::move(pool), extremesOf(program, *this));
}

std::optional<Selected> selectedIn(const Node& node) {
    if (const auto* dice = node.as<lang::Dice>(); dice && dice->selection) {
        return Selected{*dice->selection, computing(node, {Part::Selection})};
    }
    if (const auto* group = node.as<lang::Group>(); group && group->selection) {
        return Selected{*group->selection, group->computed ? &node.children.back() : nullptr,
                        !std::ranges::all_of(node.members(), isOneDie)};
    }
    const auto* keep = node.as<lang::Keep>();
    if (!keep) {
        return std::nullopt;
    }
    const Node& count = node.children[1];
    const int written = count.isPlainNumber() ? lang::asCount(*count.as<Total>()) : 0;
    return Selected{{keep->keep, keep->highest, written},
                    count.isPlainNumber() ? nullptr : &count,
                    node.first().as<lang::Repeat>() != nullptr};
}

Text diceSteps(const lang::Program& program, const Node& node) {
    const lang::Dice& dice = *node.as<lang::Dice>();
    const RuleNumbers numbers{program, node};
    std::vector<Text> steps{throwStep(program, node)};
    const auto add = [&steps](Text step) { steps.push_back(std::move(step)); };
    if (dice.reroll && !dice.reroll->conditions.empty()) {
        add(rerollStep(*dice.reroll, numbers));
    }
    if (dice.explosion) {
        add(explosionStep(dice, numbers));
    }
    if (dice.minimum) {
        add(Text::tr("count each die as at least {0}").with(numbers.of({Part::Minimum}, *dice.minimum)));
    }
    if (dice.maximum) {
        add(Text::tr("count each die as at most {0}").with(numbers.of({Part::Maximum}, *dice.maximum)));
    }
    if (const std::optional<Selected> selected = selectedIn(node)) {
        add(selected->step(program));
    }
    if (dice.secondDrop) {
        add(Selected{*dice.secondDrop, computing(node, {Part::SecondDrop})}.step(program));
    }
    if (dice.counting) {
        add(Text::tr("count {0} as successes")
                .with(facesPassing(dice.counting->success, numbers, {Part::Success})));
    }
    if (dice.counting && dice.counting->failure) {
        add(Text::tr("take one off for {0}")
                .with(facesPassing(*dice.counting->failure, numbers, {Part::Failure})));
    }
    if (dice.order != lang::Dice::Order::AsThrown) {
        add(dice.order == lang::Dice::Order::Rising ? Text::tr("show them from the lowest up")
                                                    : Text::tr("show them from the highest down"));
    }
    return inTurn(std::move(steps));
}

} // namespace astragal::syntax
