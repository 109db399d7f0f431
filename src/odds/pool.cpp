#include "odds/pool.h"

#include <algorithm>
#include <cmath>

namespace astragal::odds {
namespace {

/// The face on which one die comes to stand, after its rerolls.
Weights standingFaces(const lang::Dice& dice, BudgetTracker& tracker) {
    tracker.allocate(dice.die.sides, 1);
    Total rerolled = 0;
    for (int side = 0; dice.reroll && side < dice.die.sides; ++side) {
        rerolled += dice.rerolls(dice.die.face(side)) ? dice.weightOf(side) : 0;
    }
    const bool throwsTwice = rerolled > 0 && dice.reroll->once;
    const Total tickets = dice.totalWeight();
    Weights faces;
    faces.reserve(dice.die.sides);
    for (int side = 0; side < dice.die.sides; ++side) {
        tracker.checkStop();
        const Total face = dice.die.face(side);
        const Total direct = dice.rerolls(face) ? 0 : 1;
        faces.push_back({face, dice.weightOf(side) * (throwsTwice ? direct * tickets + rerolled : direct)});
    }
    return normalized(std::move(faces));
}

ExplosionChain::Throw changed(const ExplosionChain::Throw& faces, const std::function<Total(Total)>& change,
                              BudgetTracker& tracker) {
    return {mapped(faces.stops, change, tracker), mapped(faces.goesOn, change, tracker)};
}

ExplosionChain bagOf(const lang::Dice& dice, BudgetTracker& tracker) {
    tracker.allocate(dice.die.sides, 1);
    Weights copies;
    for (int side = 0; side < dice.die.sides; ++side) {
        copies.push_back({dice.die.face(side), dice.leftOf(side)});
    }
    return {{normalized(std::move(copies)), {}}, {}, 0, dice.count, true};
}

/// What one first die gives the pool, after rerolls, explosions and clamping.
ExplosionChain chainOf(const lang::Dice& dice, int extraDice, BudgetTracker& tracker) {
    const auto clamp = [&](Total value) { return dice.clamped(value); };
    const auto asExtra = [&](Total face) { return dice.extraValue(face); };
    const auto explodes = [&](const Outcome& face) { return dice.explodes(face.total); };
    Weights standing = standingFaces(dice, tracker);
    if (extraDice == 0 || std::ranges::none_of(standing, explodes)) {
        return ExplosionChain::single(mapped(std::move(standing), clamp, tracker));
    }
    // Paid for now, so that a huge exploding die is refused before its faces are copied.
    tracker.allocate(static_cast<double>(standing.size()) * extraDice / 2, 1);
    ExplosionChain::Throw faces;
    for (Outcome& face : standing) {
        (explodes(face) ? faces.goesOn : faces.stops).push_back(std::move(face));
    }
    if (dice.compounds()) {
        ExplosionChain chain{faces, dice.explosion->penetrates ? changed(faces, asExtra, tracker) : faces,
                             extraDice, 1};
        if (dice.explodedValue) {
            chain.first.goesOn = chain.extra.goesOn = {{*dice.explodedValue, massOf(faces.goesOn)}};
        }
        return ExplosionChain::single(mapped(sumOfChain(chain, std::identity(), tracker), clamp, tracker));
    }
    return {changed(faces, clamp, tracker),
            changed(faces, [&](Total face) { return clamp(asExtra(face)); }, tracker), extraDice, 1};
}

} // namespace

Members membersOf(const lang::Dice& dice, std::span<const lang::Hold> holds, int extraDice,
                  BudgetTracker& tracker) {
    Members members{{}, dice.keepRule()};
    if (dice.drawn && dice.count > 0) {
        members.chains.push_back(bagOf(dice, tracker));
    } else if (dice.count > std::ssize(holds)) {
        members.chains.push_back(chainOf(dice, dice.mostExtras(extraDice), tracker));
        members.chains.back().copies = dice.count - static_cast<int>(holds.size());
    }
    for (const lang::Hold& hold : holds) {
        for (const Total value : hold.values) {
            members.chains.push_back(ExplosionChain::single(certain(value)));
        }
    }
    return members;
}

std::vector<Copies> partsOfDice(const lang::Dice& dice, std::span<const lang::Hold> holds, int extraDice,
                                BudgetTracker& tracker) {
    if (dice.isPlain() && !dice.drawn &&
        dice.die.kind == lang::Die::Kind::Numbered) { // Refuses a huge sum at once.
        const auto thrown = static_cast<double>(std::max<Total>(dice.count - std::ssize(holds), 0));
        tracker.requireRoom(thrown * (dice.die.sides - 1), thrown * std::log2(dice.die.sides) / 64);
    }
    return partsOfSum(
        membersOf(dice, holds, extraDice, tracker), [&](Total value) { return dice.score(value); }, tracker);
}

} // namespace astragal::odds
