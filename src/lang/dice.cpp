#include "lang/dice.h"

#include "lang/cards.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace astragal::lang {
namespace {

void setEnd(Condition& condition, const Parameter& parameter, Total value) {
    (parameter.upper ? condition.upper : condition.value) = value;
}

void setParameter(Dice& dice, const Parameter& parameter, Total value) {
    using enum Parameter::Part;
    switch (parameter.part) {
    case Count:
        dice.count = asCount(value);
        break;
    case Sides:
        dice.die.sides = asCount(value);
        break;
    case Copies:
        dice.faces[parameter.index].weight = asCount(value);
        break;
    case Reroll:
        setEnd(dice.reroll->conditions[parameter.index], parameter, value);
        break;
    case Explosion:
        setEnd(*dice.explosion->condition, parameter, value);
        break;
    case Minimum:
        dice.minimum = value;
        break;
    case Maximum:
        dice.maximum = value;
        break;
    case Selection:
        dice.selection->count = asCount(value);
        break;
    case SecondDrop:
        dice.secondDrop->count = asCount(value);
        break;
    case Success:
        setEnd(dice.counting->success, parameter, value);
        break;
    case Failure:
        setEnd(*dice.counting->failure, parameter, value);
        break;
    }
}

} // namespace

int asCount(Total number) {
    constexpr Total pastEveryLimit = 1'000'000'000;
    return static_cast<int>(std::clamp(number, -pastEveryLimit, pastEveryLimit));
}

std::string Face::caption() const {
    std::string text;
    for (const std::string& word : words) {
        text += (text.empty() ? "" : "+") + word;
    }
    return text;
}

KeptRange KeepRule::among(int size) const {
    KeptRange window{0, size};
    for (const auto& selection : {first, secondDrop}) {
        if (selection) {
            const Selection keep = selection->asKeep(window.kept);
            // A pool may be smaller than the count, if its dice could have exploded but did not.
            const int kept = std::clamp(keep.count, 0, window.kept);
            window = {window.skipped + (keep.highest ? 0 : window.kept - kept), kept};
        }
    }
    return window;
}

std::span<Total> KeepRule::gather(std::span<Total> values) const {
    const auto [skipped, kept] = among(static_cast<int>(values.size()));
    if (skipped > 0) {
        std::ranges::nth_element(values, values.begin() + skipped, std::greater());
    }
    const std::span<Total> rest = values.subspan(skipped);
    if (kept < std::ssize(rest)) {
        std::ranges::nth_element(rest, rest.begin() + kept, std::greater());
    }
    return rest.first(kept);
}

Total KeepRule::sumOfKept(std::span<Total> values) const {
    const std::span<Total> kept = gather(values);
    return std::accumulate(kept.begin(), kept.end(), Total{0});
}

std::vector<bool> KeepRule::flags(std::span<const Total> values) const {
    std::vector<Total> scratch(values.begin(), values.end());
    const std::span<Total> wanted = gather(scratch);
    std::ranges::sort(wanted);
    std::vector<int> taken(wanted.size()); // Each value is counted at its first index in `wanted`.
    std::vector<bool> kept;
    for (const Total value : values) {
        const auto equals = std::ranges::equal_range(wanted, value);
        kept.push_back(!equals.empty() && taken[equals.begin() - wanted.begin()]++ < std::ssize(equals));
    }
    return kept;
}

Dice Dice::coins(int count) {
    return {count, Die::withFaces({1, 0}), {{{std::string(heads)}}, {{std::string(tails)}}}};
}

bool Dice::isCoin() const {
    static const Dice coin = coins(1);
    return !numberless && !drawn && faces == coin.faces && die == coin.die;
}

Dice Dice::given(std::span<const Total> values) const {
    assert(values.size() >= computed.size());
    Dice known = *this;
    known.computed.clear();
    for (std::size_t i = 0; i < computed.size(); ++i) {
        setParameter(known, computed[i], values[i]);
    }
    return known;
}

Dice Dice::from(const Dice& contents) const {
    Dice draw = *this;
    draw.die = contents.die;
    draw.faces = contents.faces;
    draw.numberless = contents.numberless;
    draw.gone = contents.gone;
    return draw;
}

Total Dice::leftOf(int side) const {
    return weightOf(side) - std::ssize(std::ranges::equal_range(gone, side));
}

bool Dice::computes(Parameter::Part part) const {
    return std::ranges::find(computed, part, &Parameter::part) != computed.end();
}

Total Dice::totalWeight() const {
    return faces.empty() ? die.sides
                         : std::transform_reduce(faces.begin(), faces.end(), Total{0}, std::plus(),
                                                 [](const Face& face) { return Total{face.weight}; });
}

bool Dice::rerolls(Total face) const {
    return reroll && std::ranges::any_of(reroll->conditions, [face](const Condition& condition) {
               return condition.holds(face);
           });
}

Condition Dice::explodesOn() const {
    assert(explosion);
    return explosion->condition ? *explosion->condition : Condition{Relation::Equal, die.highestFace()};
}

bool Dice::explodes(Total face) const {
    return explosion && explodesOn().holds(face);
}

Total Dice::clamped(Total value) const {
    const Total raised = minimum ? std::max(value, *minimum) : value;
    return maximum ? std::min(raised, *maximum) : raised;
}

Total Dice::score(Total value) const {
    if (!counting) {
        return value;
    }
    const bool fails = counting->failure && counting->failure->holds(value);
    return (counting->success.holds(value) ? 1 : 0) - (fails ? 1 : 0);
}

bool Dice::hasOnlyBasicRules() const {
    const bool explodesRarely =
        explosion && (explosion->once || (explosion->compounds && explosion->penetrates));
    return faces.empty() && kind.empty() && !drawn && !binomial && !explodesRarely && !secondDrop &&
           !explodedValue && !look && order == Order::AsThrown && computed.empty();
}

int Dice::sideFor(int ticket) const {
    assert(ticket >= 0 && ticket < totalWeight());
    if (faces.empty()) {
        return ticket;
    }
    int side = 0;
    for (; ticket >= faces[side].weight; ++side) {
        ticket -= faces[side].weight;
    }
    return side;
}

std::string Dice::caption(int side) const {
    if (!faces.empty() && !faces[side].words.empty()) {
        return faces[side].caption();
    }
    if (isCards()) {
        return nameOfCard(side);
    }
    const Total face = die.face(side);
    if (die.kind == Die::Kind::Fate && face != 0) {
        return face > 0 ? "+" : "−";
    }
    return die.kind == Die::Kind::Tens && face == 0 ? "00" : std::to_string(face);
}

} // namespace astragal::lang
