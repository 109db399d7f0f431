#pragma once

#include "dialects/dice_builder.h"

namespace astragal::dialects {

/// A value in a tool that keeps fractions, as whole-numbered terms.
struct RationalFragment {
    struct Ratio {
        Fragment numerator;
        Fragment denominator;
    };

    /// Absent where a divisor with dice in it would have to be written twice.
    std::optional<Ratio> exact;
    /// The value rounded down, for as long as the plain form's own arithmetic gives that.
    std::optional<Fragment> floored;
    /// How many sets of dice it does arithmetic with.
    int pools = 0;
    bool severalDice = false; ///< Whether any of those comes to more than one die.
    /// Empty unless the value is only the sum of these dice and a fixed `offset`.
    std::vector<DiceBuilder> addedDice = {};
    Total offset = 0;

    static RationalFragment of(Fragment whole);
    static RationalFragment of(const DiceBuilder& dice);
    static RationalFragment ratio(Fragment numerator, Fragment denominator);

    /// The added dice, if they are of one kind.
    const DiceBuilder* pool() const { return addedDice.size() == 1 ? &addedDice.front() : nullptr; }
    bool isWhole() const { return exact && exact->denominator.constant == 1; }
    std::optional<Total> constant() const { return isWhole() ? exact->numerator.constant : std::nullopt; }
};

RationalFragment operator-(const RationalFragment& operand);
RationalFragment operator+(const RationalFragment& left, const RationalFragment& right);
RationalFragment operator-(const RationalFragment& left, const RationalFragment& right);
RationalFragment operator*(const RationalFragment& left, const RationalFragment& right);
RationalFragment operator/(const RationalFragment& left, const RationalFragment& right);

} // namespace astragal::dialects
