#include "lang/arithmetic.h"

#include "base/wide.h"
#include "lang/limits.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdlib>

namespace astragal::lang {
namespace {

Total divideDown(Total dividend, Total divisor) {
    const bool roundedUp = dividend % divisor != 0 && (dividend < 0) != (divisor < 0);
    return dividend / divisor - (roundedUp ? 1 : 0);
}

/// Halves round away from zero.
Total divideNearest(Total dividend, Total divisor) {
    const Total magnitude = (2 * std::abs(dividend) + std::abs(divisor)) / (2 * std::abs(divisor));
    return (dividend < 0) != (divisor < 0) ? -magnitude : magnitude;
}

Total productOf(Total left, Total right) {
    return static_cast<Total>(
        std::clamp<base::Int128>(base::Int128{left} * right, -limits::total - 1, limits::total + 1));
}

/// By repeated squaring.
template <class Multiply>
Total powerOf(Total base, Total exponent, const Multiply& multiply) {
    Total power = 1;
    for (; exponent > 0; exponent /= 2, base = multiply(base, base)) {
        power = exponent % 2 == 1 ? multiply(power, base) : power;
    }
    return power;
}

} // namespace

bool isUndefined(Operator op, Total right) {
    return op == Operator::Power ? right < 0 : isDivision(op) && right == 0;
}

// The Miller-Rabin test. With these bases it is certain below 3.8 × 10¹⁸ (Jiang and Deng, 2014).
bool isPrime(Total number) {
    constexpr std::array<Total, 9> bases{2, 3, 5, 7, 11, 13, 17, 19, 23};
    if (number < 2 || std::ranges::any_of(bases, [number](Total base) { return number % base == 0; })) {
        return std::ranges::count(bases, number) > 0;
    }
    const auto multiply = [number](Total a, Total b) {
        return static_cast<Total>(base::Int128{a} * b % number);
    };
    const int twos = std::countr_zero(static_cast<std::uint64_t>(number - 1));
    return std::ranges::all_of(bases, [&](Total base) {
        Total power = powerOf(base, (number - 1) >> twos, multiply);
        bool passes = power == 1;
        for (int i = 0; i < twos && !passes; ++i, power = multiply(power, power)) {
            passes = power == number - 1;
        }
        return passes;
    });
}

bool isDivision(Operator op) {
    return op == Operator::DivideDown || op == Operator::DivideUp || op == Operator::DivideNearest;
}

Total apply(Operator op, Total left, Total right) {
    assert(!isUndefined(op, right));
    switch (op) {
    case Operator::Add:
        return left + right;
    case Operator::Subtract:
        return left - right;
    case Operator::Multiply:
        return productOf(left, right);
    case Operator::Power:
        return powerOf(left, right, productOf);
    case Operator::DivideDown:
        return divideDown(left, right);
    case Operator::DivideUp:
        return -divideDown(-left, right);
    case Operator::DivideNearest:
        return divideNearest(left, right);
    case Operator::Negate:
        return -left;
    case Operator::Absolute:
        break;
    }
    return std::abs(left);
}

} // namespace astragal::lang
