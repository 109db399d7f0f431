#pragma once

#include "lang/die.h"

#include <compare>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

/// The dice language.
namespace astragal::lang {

inline constexpr std::string_view heads = "Heads";
inline constexpr std::string_view tails = "Tails";

/// A text of a game file, in each language.
struct Phrase {
    std::string english;
    std::string korean;
};

struct DieLook;

/// What a listed face has besides its number.
struct Face {
    std::vector<std::string> words; ///< One word, or the face's symbols.
    int weight = 1;

    /// "Wolves", or "Sword+Skull".
    std::string caption() const;
    bool operator==(const Face&) const = default;
};

struct Reroll {
    bool once = true; ///< If false, the die is rerolled until no condition holds.
    std::vector<Condition> conditions;

    bool operator==(const Reroll&) const = default;
};

struct Explosion {
    bool compounds = false;  ///< The chain is one die. Otherwise each extra die joins the pool.
    bool penetrates = false; ///< Each extra die counts 1 less.
    bool once = false;       ///< An extra die does not explode.
    std::optional<Condition> condition = std::nullopt; ///< If absent, the highest face explodes.

    bool operator==(const Explosion&) const = default;
};

/// Keeps or drops the highest or lowest few.
struct Selection {
    bool keep = true;
    bool highest = true;
    int count = 1;

    /// The same choice among exactly `size` members, stated as a keep.
    Selection asKeep(int size) const { return keep ? *this : Selection{true, !highest, size - count}; }
    bool operator==(const Selection&) const = default;
};

struct Counting {
    Condition success;
    std::optional<Condition> failure;

    bool operator==(const Counting&) const = default;
};

/// Names a number in the rules of some dice that is computed, such as the count in `(1d4)d6`.
struct Parameter {
    enum class Part {
        Count,
        Sides,
        Copies, ///< Of one face in a bag.
        Reroll,
        Explosion,
        Minimum,
        Maximum,
        Selection,
        SecondDrop,
        Success,
        Failure,
    };

    Part part = Part::Count;
    int index = 0;      ///< Which of several rerolls, or which face.
    bool upper = false; ///< The upper end of a range.

    auto operator<=>(const Parameter&) const = default;
};

/// The members that are kept, counted from the highest.
struct KeptRange {
    int skipped = 0;
    int kept = 0;
};

/// Which members of a pool or a group count.
struct KeepRule {
    std::optional<Selection> first;
    std::optional<Selection> secondDrop = std::nullopt; ///< Drops from the opposite end to `first`.

    KeptRange among(int size) const;
    /// Moves the kept values together, in no order, and gives them.
    std::span<Total> gather(std::span<Total> values) const;
    /// Reorders `values`, as `gather` does.
    Total sumOfKept(std::span<Total> values) const;
    /// Says for each value whether it is kept. Among equal values, the earlier ones are kept.
    std::vector<bool> flags(std::span<const Total> values) const;
};

/// Identical dice that are rolled together. Each goes through the rules in the order of the members below.
///
/// A draw is dice that are not put back. Their die is then the bag, and a weight is a number of copies.
struct Dice {
    enum class Order { AsThrown, Rising, Falling };

    int count = 1;
    Die die = {};
    std::vector<Face> faces = {};                  ///< One for each side, if any has a word or a weight.
    bool numberless = false;                       ///< The numbers of its faces only stand for their words.
    std::string kind = {};                         ///< The name of the `die` statement that gave its faces.
    std::shared_ptr<const DieLook> look = nullptr; ///< Only a game's own die has one.
    bool binomial = false;                         ///< Written as `binomial(5, 0.8)`.

    bool drawn = false;
    std::string bag = {};       ///< The name of the `bag` statement that they are drawn from.
    std::vector<int> gone = {}; ///< The side of each thing that is out of the bag already, in rising order.

    std::optional<Reroll> reroll = std::nullopt;
    std::optional<Explosion> explosion = std::nullopt;
    std::optional<Total> explodedValue = std::nullopt; ///< Replaces the value of a die that explodes.
    std::optional<Total> minimum = std::nullopt;
    std::optional<Total> maximum = std::nullopt;
    std::optional<Selection> selection = std::nullopt;
    std::optional<Selection> secondDrop = std::nullopt;
    std::optional<Counting> counting = std::nullopt;
    Order order = Order::AsThrown;

    std::vector<Parameter> computed = {}; ///< One for each child of its node, in order.

    static Dice coins(int count);

    bool isCoin() const;
    bool isCards() const { return die.kind == Die::Kind::Cards; }
    /// One such die, with no rules.
    Dice bareDie() const { return {1, die, faces, numberless}; }
    /// Gives these dice with `values` in place of the computed numbers.
    Dice given(std::span<const Total> values) const;
    bool computes(Parameter::Part part) const;

    /// Gives this draw with the contents of `contents`, which has no computed numbers.
    Dice from(const Dice& contents) const;
    /// How many things the bag holds.
    Total left() const { return totalWeight() - std::ssize(gone); }
    Total leftOf(int side) const;

    int weightOf(int side) const { return faces.empty() ? 1 : faces[side].weight; }
    Total totalWeight() const;
    bool isWeighted() const { return totalWeight() != die.sides; }
    /// Maps a number below the total weight to a side, each in proportion to its weight.
    int sideFor(int ticket) const;
    /// What is printed on a side: "5", "00", "+", "Wolves".
    std::string caption(int side) const;

    bool rerolls(Total face) const;
    /// Whether a die can be left showing `face` after its rerolls.
    bool canStand(Total face) const { return !rerolls(face) || reroll->once; }

    /// The faces that explode. There must be an explosion.
    Condition explodesOn() const;
    bool explodes(Total face) const;
    bool explodesOnce() const { return explosion && explosion->once; }
    bool compounds() const { return explosion && explosion->compounds; }
    /// Whether explosions add members to the pool.
    bool grows() const { return explosion && !explosion->compounds; }
    /// What an extra die showing `face` is worth, before clamping.
    Total extraValue(Total face) const { return explosion && explosion->penetrates ? face - 1 : face; }
    /// How many extra dice one chain can add: see `limits::chainChance`. It is never more than `cap`.
    int mostExtras(int cap) const;
    /// How large the pool can grow, when a chain adds at most `extraDice`.
    Total mostMembers(int extraDice) const { return Total{count} * (grows() ? extraDice + 1 : 1); }

    Total clamped(Total value) const;
    KeepRule keepRule() const { return {selection, secondDrop}; }
    /// What a kept die adds to the subtotal: its value, or its successes less its failures.
    Total score(Total value) const;

    /// Whether the dice are only added up.
    bool isPlain() const { return !(reroll || explosion || minimum || maximum || selection || counting); }
    /// Whether they have no words, weights, computed numbers or rarer rules. See `isPlainSum`.
    bool hasOnlyBasicRules() const;

    bool operator==(const Dice&) const = default;
};

/// Narrows a count or a number of sides to an int. A huge one is clamped, but stays past every limit.
int asCount(Total number);

} // namespace astragal::lang
