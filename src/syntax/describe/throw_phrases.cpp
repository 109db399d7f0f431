// What is thrown, drawn or picked.

#include "syntax/describe/phrases.h"

namespace astragal::syntax {
namespace {

using lang::Dice;
using lang::Node;
using lang::Program;
using Part = lang::Parameter::Part;

bool isSingle(const Dice& dice) {
    return dice.count == 1 && !dice.computes(Part::Count);
}

bool listsItsFaces(const Dice& dice) {
    return !dice.die.listed.empty() && dice.kind.empty() && !dice.isCoin();
}

bool isPick(const Dice& dice) {
    return isSingle(dice) && dice.numberless && listsItsFaces(dice);
}

template <class TextOfSide>
std::vector<Text> forEachSide(const Dice& dice, TextOfSide textOf) {
    std::vector<Text> texts;
    texts.reserve(dice.die.sides);
    for (int side = 0; side < dice.die.sides; ++side) {
        texts.push_back(textOf(side));
    }
    return texts;
}

Text nameOfSide(const Dice& dice, int side) {
    const bool hasBoth = !dice.numberless && !dice.faces.empty() && !dice.faces[side].words.empty();
    return hasBoth ? Text(dice.caption(side) + "=" + std::to_string(dice.die.face(side)))
                   : shownWord(dice.caption(side));
}

std::vector<Text> namesOfSides(const Dice& dice) {
    return forEachSide(dice, [&dice](int side) { return nameOfSide(dice, side); });
}

Text listOfSides(const Dice& dice) {
    if (const std::optional<lang::Bounds> range = rangeOfFaces(dice)) {
        return Text::tr("{0} to {1}").with(range->low, range->high);
    }
    return withCommas(namesOfSides(dice));
}

/// "Wolves 2 : Bandits 1". Faces with numbers are left out, as those would run into the weights.
Text ratioOf(const Dice& dice) {
    const auto share = [&dice](int side) {
        const Text weight = dice.weightOf(side);
        return dice.numberless ? Text::tr("{0} {1}").with(nameOfSide(dice, side), weight) : weight;
    };
    return joined(forEachSide(dice, share), Text::tr("{0} : {1}"));
}

Text facesOf(const Dice& dice) {
    if (!dice.isWeighted()) {
        return Text::tr("faces {0}").with(listOfSides(dice));
    }
    return dice.numberless ? Text::tr("faces in the ratio {0}").with(ratioOf(dice))
                           : Text::tr("faces {0} in the ratio {1}").with(listOfSides(dice), ratioOf(dice));
}

bool holdsRange(const Dice& bag) {
    return bag.die.kind == lang::Die::Kind::Numbered || rangeOfFaces(bag);
}

bool drawsNumbers(const Dice& dice) {
    return dice.bag.empty() && holdsRange(dice);
}

Text thingsIn(const Program& program, const Node& node) {
    const Dice& bag = *node.as<Dice>();
    if (bag.isCards()) {
        return Text::tr("a deck of 52");
    }
    if (bag.die.kind == lang::Die::Kind::Numbered) {
        return Text::tr("{0} to {1}").with(1, numberIn(program, node, {Part::Sides}, bag.die.sides));
    }
    if (!bag.isWeighted() && !bag.computes(Part::Copies)) {
        return listOfSides(bag);
    }
    return withCommas(forEachSide(bag, [&](int side) {
        //: {0} is a thing in a bag, and {1} is how many there are.
        Text pattern = bag.numberless ? Text::tr("{1} {0}") : Text::tr("{1} marked {0}");
        return std::move(pattern).with(nameOfSide(bag, side),
                                       numberIn(program, node, {Part::Copies, side}, bag.weightOf(side)));
    }));
}

Text sourceOfDraw(const Program& program, const Node& node) {
    const Dice& dice = *node.as<Dice>();
    if (!dice.bag.empty()) {
        return "@" + lang::shownName(dice.bag);
    }
    Text contents = contentsOfBag(program, node);
    return dice.isCards() || holdsRange(dice) ? contents : Text::tr("a bag ({0})").with(std::move(contents));
}

Text thingsDrawn(const Program& program, const Node& node) {
    const Dice& dice = *node.as<Dice>();
    const bool areNumbers = drawsNumbers(dice);
    if (isSingle(dice)) {
        if (dice.isCards()) {
            return Text::tr("a card");
        }
        return areNumbers ? Text::tr("a number") : Text::tr("one");
    }
    Text pattern = areNumbers ? Text::tr("{0} numbers") : Text::tr("{0} things");
    return (dice.isCards() ? Text::tr("{0} cards") : std::move(pattern))
        .with(numberIn(program, node, {Part::Count}, dice.count));
}

} // namespace

bool isWrittenAsDice(const Dice& dice) {
    return !dice.drawn && !dice.binomial && !dice.isCoin() && !listsItsFaces(dice) &&
           !dice.computes(Part::Count) && !dice.computes(Part::Sides);
}

Text contentsOfBag(const Program& program, const Node& bag) {
    const std::vector<int>& gone = bag.as<Dice>()->gone;
    Text things = thingsIn(program, bag);
    return gone.empty() ? things
                        : Text::tr("{0} with {1} taken out").with(std::move(things), std::ssize(gone));
}

Text kindOfDie(const Dice& die) {
    return listsItsFaces(die) ? Text::tr("a die ({0})").with(facesOf(die)) : Text(printDie(die));
}

Text nounForThrow(const Program& program, const Node& node) {
    const Dice& dice = *node.as<Dice>();
    if (isWrittenAsDice(dice)) {
        return std::to_string(dice.count) + printDie(dice);
    }
    if (dice.drawn && isSingle(dice) && !dice.isCards() && !drawsNumbers(dice)) {
        return Text::tr("one drawn from {0}").with(sourceOfDraw(program, node));
    }
    if (dice.drawn) {
        return Text::tr("{0} drawn from {1}").with(thingsDrawn(program, node), sourceOfDraw(program, node));
    }
    if (isPick(dice)) {
        return dice.isWeighted() ? Text::tr("a pick in the ratio {0}").with(ratioOf(dice))
                                 : Text::tr("a pick from ({0})").with(listOfSides(dice));
    }
    Text count = numberIn(program, node, {Part::Count}, dice.count);
    if (dice.binomial) {
        return Text::tr("the number of successes in {0} trials with a chance of {1} each")
            .with(std::move(count), printChance(dice));
    }
    if (dice.computes(Part::Sides)) {
        Text sides = numberIn(program, node, {Part::Sides}, 0);
        return isSingle(dice) ? Text::tr("a die with {0} sides").with(std::move(sides))
                              : Text::tr("{0} dice with {1} sides").with(std::move(count), std::move(sides));
    }
    if (dice.isCoin()) {
        return isSingle(dice) ? Text::tr("a coin") : Text::tr("{0} coins").with(std::move(count));
    }
    if (listsItsFaces(dice)) {
        return isSingle(dice) ? kindOfDie(dice)
                              : Text::tr("{0} dice ({1})").with(std::move(count), facesOf(dice));
    }
    return Text::tr("as many {0} as {1}").with(printDie(dice), std::move(count));
}

Text throwStep(const Program& program, const Node& node) {
    const Dice& dice = *node.as<Dice>();
    if (dice.drawn) {
        // A named bag has said already that nothing is put back.
        return (isSingle(dice) || !dice.bag.empty() ? Text::tr("draw {0} from {1}")
                                                    : Text::tr("draw {0} from {1} without putting any back"))
            .with(withLabel(thingsDrawn(program, node), node), sourceOfDraw(program, node));
    }
    if (isPick(dice)) {
        return dice.isWeighted()
                   ? Text::tr("pick one in the ratio {0}").with(withLabel(ratioOf(dice), node))
                   : Text::tr("pick one of {0}").with(withLabel(listed(namesOfSides(dice)), node));
    }
    Text thrown = withLabel(nounForThrow(program, node), node);
    if (dice.isCoin()) {
        return Text::tr("toss {0} (heads is 1 and tails 0)").with(std::move(thrown));
    }
    return (dice.die.kind == lang::Die::Kind::Fate ? Text::tr("roll {0} (Fate dice: −, blank or +)")
                                                   : Text::tr("roll {0}"))
        .with(std::move(thrown));
}

} // namespace astragal::syntax
