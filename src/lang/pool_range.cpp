#include "lang/pool_range.h"

#include <algorithm>
#include <set>

namespace astragal::lang {
namespace {

/// The values of a member that a first die gives, before clamping.
Bounds firstMemberBounds(const Dice& dice, int extraDice) {
    std::optional<Bounds> standing;
    std::optional<Bounds> exploding;
    for (const FaceRun& run : faceRuns(dice)) {
        if (dice.canStand(run.faces.low)) {
            widen(standing, run.faces);
            if (run.explodes) {
                widen(exploding, run.faces);
            }
        }
    }
    if (exploding && dice.explodedValue && dice.compounds()) {
        exploding = {*dice.explodedValue, *dice.explodedValue};
        widen(standing, *exploding);
    }
    if (exploding && dice.compounds()) {
        return {standing->low +
                    apply(Operator::Multiply, extraDice, std::min<Total>(dice.extraValue(exploding->low), 0)),
                standing->high + apply(Operator::Multiply, extraDice, std::max<Total>(exploding->high, 0))};
    }
    return *standing;
}

} // namespace

void widen(std::optional<Bounds>& bounds, Bounds more) {
    bounds = bounds ? Bounds{std::min(bounds->low, more.low), std::max(bounds->high, more.high)} : more;
}

std::vector<FaceRun> faceRuns(const Dice& dice) {
    const Die& die = dice.die;
    const auto totalWeight = static_cast<double>(dice.totalWeight());
    std::vector<FaceRun> runs;
    const auto addRun = [&](Total low, Total high, Total weight) {
        const double share = static_cast<double>(weight) / totalWeight;
        runs.push_back({{low, high}, share, dice.rerolls(low), dice.explodes(low)});
    };
    if (die.kind != Die::Kind::Numbered) {
        for (int side = 0; side < die.sides; ++side) {
            addRun(die.face(side), die.face(side), dice.weightOf(side));
        }
        return runs;
    }

    std::vector<Condition> conditions = dice.reroll ? dice.reroll->conditions : std::vector<Condition>{};
    if (dice.explosion) {
        conditions.push_back(dice.explodesOn());
    }
    std::set<Total> starts{1, die.sides + 1};
    for (const Condition& condition : conditions) {
        const Bounds passing = condition.passing();
        starts.insert(std::clamp<Total>(passing.low, 1, die.sides + 1));
        starts.insert(std::clamp<Total>(passing.high, 0, die.sides) + 1);
    }
    for (auto start = starts.begin(); std::next(start) != starts.end(); ++start) {
        addRun(*start, *std::next(start) - 1, *std::next(start) - *start);
    }
    return runs;
}

PoolRange poolRangeOf(const Dice& dice, int extraDice) {
    const int mostExtras = dice.mostExtras(extraDice);
    const Bounds first = firstMemberBounds(dice, mostExtras);
    const auto scoresFrom = [&](Total lowest) {
        return dice.counting ? Bounds{dice.counting->failure ? -1 : 0, 1}
                             : Bounds{dice.clamped(lowest), dice.clamped(first.high)};
    };
    const KeptRange fewest = dice.keepRule().among(dice.count);
    const KeptRange most = dice.keepRule().among(asCount(dice.mostMembers(mostExtras)));
    // The members that are always kept are worth at least the first dice, unless the highest are passed over.
    const Bounds any = scoresFrom(dice.extraValue(first.low));
    const Bounds sure = most.skipped > 0 ? any : scoresFrom(first.low);
    return {operationBounds(Operator::Add,
                            operationBounds(Operator::Multiply, {fewest.kept, fewest.kept}, sure),
                            operationBounds(Operator::Multiply, {0, most.kept - fewest.kept}, any)),
            any,
            {fewest.kept, most.kept}};
}

Bounds operationBounds(Operator op, Bounds left, Bounds right) {
    // Every operator is monotonic between these points, so its extremes lie on them.
    std::optional<Bounds> bounds;
    for (const Total a : {left.low, left.high, Total{0}}) {
        // A power of a negative number has its extremes at the last two exponents.
        for (const Total b : {right.low, right.high - 1, right.high, Total{-1}, Total{0}, Total{1}}) {
            if (left.contains(a) && right.contains(b) && !isUndefined(op, b)) {
                const Total value = apply(op, a, b);
                widen(bounds, {value, value});
            }
        }
    }
    return bounds.value_or(Bounds{});
}

Bounds remainderBounds(Bounds divisor) {
    return {std::min<Total>(divisor.low + 1, 0), std::max<Total>(divisor.high - 1, 0)};
}

} // namespace astragal::lang
