#include "lang/dice_rules.h"

#include <cmath>

namespace astragal::lang {
namespace {

using enum CompileError::Kind;

using Cases = std::vector<std::vector<Total>>;

std::optional<CompileError> errorOfDie(const Dice& dice) {
    if (dice.die.sides < 1) {
        return CompileError{NoSides};
    }
    if (dice.die.sides > limits::sides) {
        return CompileError{TooManySides};
    }
    if (dice.die.kind == Die::Kind::Listed && std::ssize(dice.die.listed) != dice.die.sides) {
        return CompileError{Malformed};
    }
    if (dice.totalWeight() > limits::sides || std::ranges::any_of(dice.faces, [&dice](const Face& face) {
            return face.weight < (dice.drawn ? 0 : 1);
        })) {
        return CompileError{dice.drawn ? BadCopies : NoWeight};
    }
    if (std::ranges::any_of(dice.gone,
                            [&dice](int side) { return side >= dice.die.sides || dice.leftOf(side) < 0; })) {
        return CompileError{NotInBag};
    }
    if (!std::ranges::all_of(dice.die.listed, withinLimit) || !withinLimit(dice.minimum.value_or(0)) ||
        !withinLimit(dice.maximum.value_or(0))) {
        return CompileError{TotalTooLarge};
    }
    return std::nullopt;
}

std::optional<CompileError> errorOfChains(const Dice& dice) {
    const std::vector<FaceRun> runs = faceRuns(dice);
    const auto stands = [&](const FaceRun& run) { return dice.canStand(run.faces.low); };
    if (std::ranges::none_of(runs, stands)) {
        return CompileError{EndlessReroll};
    }
    const auto stops = [&](const FaceRun& run) { return stands(run) && !run.explodes; };
    return dice.explodesOnce() || std::ranges::any_of(runs, stops)
               ? std::nullopt
               : std::optional(CompileError{EndlessExplosion});
}

/// What happens to one die on average, from its first throw until it stands.
struct DieChances {
    double throws = 1;
    double explodes = 0;
};

DieChances chancesOf(const Dice& dice) {
    const std::vector<FaceRun> runs = faceRuns(dice);
    double rerolled = 0;
    double exploding = 0;
    for (const FaceRun& run : runs) {
        rerolled += run.rerolled ? run.share : 0;
    }
    const bool untilClean = dice.reroll && !dice.reroll->once;
    for (const FaceRun& run : runs) {
        const double direct = run.rerolled ? 0 : run.share;
        const double share = untilClean ? direct / (1 - rerolled) : direct + rerolled * run.share;
        exploding += run.explodes ? share : 0;
    }
    return {untilClean ? 1 / (1 - rerolled) : 1 + rerolled, exploding};
}

/// The blocks of a seeded experiment are sized by this estimate, so the least change to it changes their
/// rolls. That is why it leaves out the dice past `fewestExtraDice` where they hardly count.
double expectedDiceOf(const Dice& dice, int extraDice) {
    constexpr double negligible = 1e-3;
    if (dice.drawn) {
        return dice.count;
    }
    const auto [throws, explodes] = chancesOf(dice);
    const int most = dice.mostExtras(extraDice);
    const double pastFewest = std::pow(explodes, std::min(most, limits::fewestExtraDice) + 1);
    const double leftOut = pastFewest < negligible ? pastFewest : std::pow(explodes, most + 1);
    const double chainLength = explodes < 1 ? (1 - leftOut) / (1 - explodes) : most + 1;
    return dice.count * throws * (dice.explodesOnce() ? 1 + explodes : chainLength);
}

/// Lists the combinations of values to check. For most rules the two ends of a range are enough, but whether
/// a chain can end must be checked for every value.
Cases casesOf(std::span<const Bounds> ranges, const std::function<bool(std::size_t)>& needsEveryValue) {
    constexpr Total mostCases = 4096;
    Cases cases(1);
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        const Total width = ranges[i].high - ranges[i].low;
        const Total stride = needsEveryValue(i) ? 1 : std::max<Total>(width, 1);
        if (width / stride >= mostCases / std::ssize(cases)) {
            throw CompileError{TooManyCases};
        }
        Cases longer;
        for (const std::vector<Total>& values : cases) {
            for (Total value = ranges[i].low; value <= ranges[i].high; value += stride) {
                longer.emplace_back(values).push_back(value);
            }
        }
        cases = std::move(longer);
    }
    return cases;
}

/// Gives the nearest dice whose counts are valid, so that their range bounds that of the real ones.
Dice nearestValid(Dice dice, int extraDice) {
    dice.count = std::clamp(dice.count, 0, limits::dice);
    dice.die.sides = std::clamp(dice.die.sides, 1, limits::sides);
    if (dice.minimum && dice.maximum) {
        dice.minimum = std::min(*dice.minimum, *dice.maximum);
    }
    if (dice.drawn) { // A larger bag gives all that a smaller one can.
        for (Face& face : dice.faces) {
            face.weight = std::clamp<int>(face.weight, 0, limits::sides / dice.die.sides);
        }
        dice.count = asCount(std::min<Total>(dice.count, dice.left()));
    }
    if (dice.count == 0) {
        dice.selection = dice.secondDrop = std::nullopt;
    } else if (dice.selection && dice.selection->keep) {
        dice.selection->count =
            std::clamp(dice.selection->count, 1, asCount(dice.mostMembers(dice.mostExtras(extraDice))));
    } else if (dice.selection) {
        dice.selection->count = std::clamp(dice.selection->count, 0, dice.count - 1);
    }
    if (dice.secondDrop) {
        dice.secondDrop->count =
            std::clamp(dice.secondDrop->count, 0, dice.count - 1 - dice.selection->count);
    }
    return dice;
}

} // namespace

int Dice::mostExtras(int cap) const {
    const int fewest = std::min(cap, explodesOnce() ? 1 : limits::fewestExtraDice);
    if (explodesOnce() || !explosion || die.sides < 1 || die.sides > limits::sides) {
        return fewest;
    }
    // A chain goes past n extra dice when n + 1 dice in a row explode.
    const double explodes = chancesOf(*this).explodes;
    const double needed = explodes < 1 ? std::log(limits::chainChance) / std::log(explodes) : cap;
    return static_cast<int>(std::clamp<double>(needed, fewest, cap));
}

std::optional<CompileError> compileErrorOf(const KeepRule& keepRule, int size, Total largestSize) {
    if (!keepRule.first) {
        return std::nullopt;
    }
    const Total count = keepRule.first->count;
    const Total second = keepRule.secondDrop ? keepRule.secondDrop->count : 0;
    if (count < 0 || second < 0) {
        return CompileError{NegativeCount};
    }
    if (!keepRule.first->keep) {
        return count + second < size ? std::nullopt
                                     : std::optional(CompileError{KeepsNone, {}, count + second, size});
    }
    if (count > largestSize) {
        return CompileError{KeepsTooMany, {}, count, largestSize};
    }
    return count > 0 ? std::nullopt : std::optional(CompileError{KeepsNone});
}

std::optional<CompileError> compileErrorOf(const Dice& dice, int extraDice) {
    if (auto error = errorOfDie(dice)) {
        return error;
    }
    if (dice.count < 0) {
        return CompileError{NegativeCount};
    }
    if (dice.count > limits::dice) {
        return CompileError{TooManyDice};
    }
    if (dice.drawn && dice.count > dice.left()) {
        return CompileError{DrawsTooMany, {}, dice.count, dice.left()};
    }
    if (dice.minimum && dice.maximum && *dice.minimum > *dice.maximum) {
        return CompileError{MinimumAboveMaximum, {}, *dice.minimum, *dice.maximum};
    }
    const auto error =
        compileErrorOf(dice.keepRule(), dice.count, dice.mostMembers(dice.mostExtras(extraDice)));
    return error || dice.drawn ? error : errorOfChains(dice);
}

DiceBounds boundsOfDice(const Dice& dice, std::span<const Bounds> ranges, int extraDice) {
    const auto shapesChains = [&dice](std::size_t i) {
        const Parameter::Part part = dice.computed[i].part;
        return part == Parameter::Part::Reroll || part == Parameter::Part::Explosion ||
               (part == Parameter::Part::Sides && (dice.reroll || dice.explosion));
    };
    const Cases cases = casesOf(ranges, shapesChains);
    DiceBounds bounds;
    bounds.cases = std::ssize(cases);
    std::optional<Bounds> totals;
    std::optional<Bounds> memberValues;
    std::optional<Bounds> memberCount;
    for (const std::vector<Total>& values : cases) {
        Dice known = dice.given(values);
        const int count = known.count;
        if (const auto error = compileErrorOf(known, extraDice)) {
            bounds.error = bounds.error.value_or(*error);
            known = nearestValid(std::move(known), extraDice);
            if (ranges.empty() || compileErrorOf(known, extraDice)) {
                continue;
            }
        }
        const PoolRange range = poolRangeOf(known, extraDice);
        widen(totals, range.totals);
        widen(memberValues, range.memberValues);
        widen(memberCount, range.memberCount);
        bounds.mostDice = std::max<Total>(bounds.mostDice, count);
        bounds.expectedDice = std::max(bounds.expectedDice, expectedDiceOf(known, extraDice));
        bounds.example = std::move(known);
    }
    if (!totals) { // No case can be rolled.
        throw CompileError(*bounds.error);
    }
    bounds.range = {*totals, *memberValues, *memberCount};
    return bounds;
}

} // namespace astragal::lang
