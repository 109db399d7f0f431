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
    std::span<const Parameter> parameters;

    bool computes(Parameter parameter) const {
        return std::ranges::find(parameters, parameter) != parameters.end();
    }

    Text of(Parameter parameter, Total written) const {
        const auto found = std::ranges::find(parameters, parameter);
        return found == parameters.end() ? Text(written)
                                         : briefMention(program, node.children[found - parameters.begin()]);
    }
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

Text throwStep(const lang::Dice& dice, const RuleNumbers& numbers) {
    const bool isOne = dice.count == 1 && !numbers.computes({Part::Count});
    Text count = numbers.of({Part::Count}, dice.count);
    if (dice.drawn) {
        Text from = contentsOfBag(numbers.program, numbers.node);
        return isOne ? Text::tr("draw one from {0}").with(std::move(from))
                     : Text::tr("draw {0} from {1} without putting any back")
                           .with(std::move(count), std::move(from));
    }
    if (dice.binomial) {
        return Text::tr("count the successes in {0} trials, each with the chance {1}")
            .with(std::move(count), printChance(dice));
    }
    if (numbers.computes({Part::Sides})) {
        Text sides = numbers.of({Part::Sides}, 0);
        return isOne ? Text::tr("roll a die with {0} sides").with(std::move(sides))
                     : Text::tr("roll {0} dice with {1} sides").with(std::move(count), std::move(sides));
    }
    if (dice.isCoin()) {
        return isOne ? Text::tr("toss a coin (heads is 1 and tails 0)")
                     : Text::tr("toss {0} coins (heads is 1 and tails 0)").with(std::move(count));
    }
    if (numbers.computes({Part::Count})) {
        return Text::tr("roll as many {0} as {1}").with(printDie(dice), std::move(count));
    }
    if (!dice.faces.empty() && dice.kind.empty()) {
        return isOne ? Text::tr("pick one of {0}").with(listOfFaces(dice))
                     : Text::tr("roll {0} dice with the faces {1}").with(std::move(count), listOfFaces(dice));
    }
    return (dice.die.kind == lang::Die::Kind::Fate ? Text::tr("roll {0} (Fate dice: −, blank or +)")
                                                   : Text::tr("roll {0}"))
        .with(std::to_string(dice.count) + printDie(dice));
}

Text rerollStep(const lang::Reroll& reroll, const RuleNumbers& numbers) {
    Text faces = facesPassing(reroll.conditions.front(), numbers, {Part::Reroll});
    for (int i = 1; i < std::ssize(reroll.conditions); ++i) {
        faces = Text::tr("{0} and {1}")
                    .with(std::move(faces), facesPassing(reroll.conditions[i], numbers, {Part::Reroll, i}));
    }
    return (reroll.once ? Text::tr("reroll {0} once") : Text::tr("reroll {0} until none is left"))
        .with(std::move(faces));
}

Text explosionPattern(const lang::Dice& dice) {
    if (dice.compounds()) {
        return dice.explosion->penetrates ? Text::tr("on {0} roll again and add 1 less to the same die")
                                          : Text::tr("on {0} roll again and add to the same die");
    }
    return dice.explosion->penetrates ? Text::tr("on {0} add another die that counts 1 less")
                                      : Text::tr("on {0} add another die");
}

Text explosionStep(const lang::Dice& dice, const RuleNumbers& numbers) {
    const bool onUnknownTop = !dice.explosion->condition && numbers.computes({Part::Sides});
    Text step = explosionPattern(dice).with(
        onUnknownTop ? Text::tr("the top face")
                     : facesPassing(dice.explodesOn(), numbers, {Part::Explosion}));
    return dice.explodesOnce() ? Text::tr("{0} (only once)").with(std::move(step)) : step;
}

} // namespace

Text selectionStep(const lang::Selection& selection) {
    if (selection.keep) {
        return selection.highest ? Text::tr("keep the highest {0}") : Text::tr("keep the lowest {0}");
    }
    return selection.highest ? Text::tr("drop the highest {0}") : Text::tr("drop the lowest {0}");
}

Text listOfFaces(const lang::Dice& dice) {
    std::optional<Text> list;
    for (int side = 0; side < dice.die.sides; ++side) {
        Text face = dice.caption(side);
        if (!dice.numberless && !dice.faces.empty() && !dice.faces[side].words.empty()) {
            face = dice.caption(side) + "=" + std::to_string(dice.die.face(side));
        }
        if (dice.weightOf(side) != 1) {
            face = Text::tr("{0} ({1} times as likely)").with(std::move(face), dice.weightOf(side));
        }
        list = list ? then(std::move(*list), std::move(face)) : std::move(face);
    }
    return Text::tr("({0})").with(std::move(*list));
}

Text contentsOfBag(const lang::Program& program, const Node& node) {
    const lang::Dice& bag = *node.as<lang::Dice>();
    const RuleNumbers numbers{program, node, bag.computed};
    if (!bag.bag.empty()) {
        return "@" + bag.bag;
    }
    Text contents = Text::tr("a deck of 52 cards");
    if (bag.die.kind == lang::Die::Kind::Numbered) {
        contents =
            Text::tr("the numbers {0} to {1}").with(Total{1}, numbers.of({Part::Sides}, bag.die.sides));
    } else if (const std::optional<lang::Bounds> range = rangeOfFaces(bag)) {
        contents = Text::tr("the numbers {0} to {1}").with(range->low, range->high);
    } else if (!bag.isCards()) {
        std::optional<Text> list;
        for (int side = 0; side < bag.die.sides; ++side) {
            const bool isOne = bag.weightOf(side) == 1 && !numbers.computes({Part::Copies, side});
            //: A thing in a bag, and how many there are.
            Text thing = isOne ? shownWord(bag.caption(side))
                               : Text::tr("{0} × {1}")
                                     .with(shownWord(bag.caption(side)),
                                           numbers.of({Part::Copies, side}, bag.weightOf(side)));
            list = list ? then(std::move(*list), std::move(thing)) : std::move(thing);
        }
        contents = Text::tr("({0})").with(std::move(*list));
    }
    return bag.gone.empty() ? contents
                            : Text::tr("{0} ({1} taken out)").with(std::move(contents), std::ssize(bag.gone));
}

Text nounForDraw(const lang::Program& program, const Node& node) {
    const lang::Dice& dice = *node.as<lang::Dice>();
    return Text::tr("{0} drawn from {1}")
        .with(RuleNumbers{program, node, dice.computed}.of({Part::Count}, dice.count),
              contentsOfBag(program, node));
}

Text diceSteps(const lang::Program& program, const Node& node) {
    const lang::Dice& dice = *node.as<lang::Dice>();
    const RuleNumbers numbers{program, node, dice.computed};
    Text text = throwStep(dice, numbers);
    const auto add = [&text](Text step) { text = then(std::move(text), std::move(step)); };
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
    if (dice.selection) {
        add(selectionStep(*dice.selection).with(numbers.of({Part::Selection}, dice.selection->count)));
    }
    if (dice.secondDrop) {
        add(selectionStep(*dice.secondDrop).with(numbers.of({Part::SecondDrop}, dice.secondDrop->count)));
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
    return text;
}

} // namespace astragal::syntax
