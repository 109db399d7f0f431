#include "dialects/rational_fragment.h"

#include <numeric>

namespace astragal::dialects {
namespace {

/// Multiplies, and leaves out a factor of 1.
Fragment times(const Fragment& left, const Fragment& right) {
    if (left.constant == 1 || right.constant == 1) {
        return left.constant == 1 ? right : left;
    }
    const Fragment product = left * right;
    return product.constant ? Fragment::of(*product.constant) : product;
}

void cancelCommonFactor(Fragment& numerator, Fragment& denominator) {
    if (numerator.constant && denominator.constant && denominator.constant != 0) {
        const Total common = std::gcd(*numerator.constant, *denominator.constant);
        numerator = Fragment::of(*numerator.constant / common);
        denominator = Fragment::of(*denominator.constant / common);
    }
}

RationalFragment productOf(RationalFragment::Ratio left, RationalFragment::Ratio right) {
    cancelCommonFactor(left.numerator, right.denominator);
    cancelCommonFactor(right.numerator, left.denominator);
    return RationalFragment::ratio(times(left.numerator, right.numerator),
                                   times(left.denominator, right.denominator));
}

template <class Operation>
RationalFragment sumOf(const RationalFragment& left, const RationalFragment& right, Operation operation) {
    if (left.isWhole() && right.isWhole()) {
        return RationalFragment::of(operation(left.exact->numerator, right.exact->numerator));
    }
    if (!left.exact || !right.exact || !left.exact->denominator.constant ||
        !right.exact->denominator.constant) {
        return {};
    }
    Fragment leftFactor = right.exact->denominator;
    Fragment rightFactor = left.exact->denominator;
    cancelCommonFactor(leftFactor, rightFactor);
    return RationalFragment::ratio(
        operation(times(left.exact->numerator, leftFactor), times(right.exact->numerator, rightFactor)),
        times(left.exact->denominator, leftFactor));
}

RationalFragment withDiceOf(RationalFragment result, const RationalFragment& left,
                            const RationalFragment& right) {
    result.pools = left.pools + right.pools;
    result.severalDice = left.severalDice || right.severalDice;
    return result;
}

/// The fixed part of a number, or of dice that are only added up.
std::optional<Total> offsetOf(const RationalFragment& value) {
    return value.addedDice.empty() ? value.constant() : value.offset;
}

} // namespace

RationalFragment RationalFragment::of(Fragment whole) {
    return {Ratio{whole, Fragment::of(1)}, std::move(whole)};
}

RationalFragment RationalFragment::of(const DiceBuilder& dice) {
    RationalFragment quantity = of(dice.term());
    quantity.pools = 1;
    quantity.severalDice = !dice.keepsOne();
    quantity.addedDice = {dice};
    return quantity;
}

RationalFragment RationalFragment::ratio(Fragment numerator, Fragment denominator) {
    if (denominator.constant && denominator.constant < 0) {
        return ratio(-numerator, Fragment::of(-*denominator.constant));
    }
    cancelCommonFactor(numerator, denominator);
    return denominator.constant == 1
               ? of(std::move(numerator))
               : RationalFragment{Ratio{std::move(numerator), std::move(denominator)}, {}};
}

RationalFragment operator-(const RationalFragment& operand) {
    if (!operand.exact) {
        return withDiceOf({}, operand, {});
    }
    const auto& [numerator, denominator] = *operand.exact;
    return withDiceOf(RationalFragment::ratio(-numerator, denominator), operand, {});
}

RationalFragment operator+(const RationalFragment& left, const RationalFragment& right) {
    RationalFragment sum = withDiceOf(sumOf(left, right, std::plus()), left, right);
    if (left.floored && right.floored && (left.isWhole() || right.isWhole())) {
        sum.floored = *left.floored + *right.floored;
    }
    constexpr int mostKinds = 32; // Each + copies them.
    if (offsetOf(left) && offsetOf(right) && sum.pools <= mostKinds) {
        sum.addedDice = left.addedDice;
        sum.addedDice.insert(sum.addedDice.end(), right.addedDice.begin(), right.addedDice.end());
        sum.offset = *offsetOf(left) + *offsetOf(right);
    }
    return sum;
}

RationalFragment operator-(const RationalFragment& left, const RationalFragment& right) {
    RationalFragment difference = withDiceOf(sumOf(left, right, std::minus()), left, right);
    if (left.floored && right.isWhole()) {
        difference.floored = *left.floored - *right.floored;
    }
    if (!left.addedDice.empty() && right.constant()) {
        difference.addedDice = left.addedDice;
        difference.offset = left.offset - *right.constant();
    }
    return difference;
}

RationalFragment operator*(const RationalFragment& left, const RationalFragment& right) {
    if (left.isWhole() && right.isWhole()) {
        return withDiceOf(RationalFragment::of(left.exact->numerator * right.exact->numerator), left, right);
    }
    return withDiceOf(left.exact && right.exact ? productOf(*left.exact, *right.exact) : RationalFragment{},
                      left, right);
}

RationalFragment operator/(const RationalFragment& left, const RationalFragment& right) {
    RationalFragment ratio = left.exact && right.exact
                                 ? productOf(*left.exact, {right.exact->denominator, right.exact->numerator})
                                 : RationalFragment{};
    if (left.floored && right.isWhole() && (left.isWhole() || right.constant() > 0)) {
        ratio.floored = quotient(*left.floored, *right.floored);
    }
    return withDiceOf(std::move(ratio), left, right);
}

} // namespace astragal::dialects
