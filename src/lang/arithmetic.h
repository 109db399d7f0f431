#pragma once

#include "base/diagnostic.h"
#include "lang/condition.h"

#include <cstddef>

namespace astragal::lang {

enum class Operator { Add, Subtract, Multiply, DivideDown, DivideUp, DivideNearest, Negate, Absolute, Power };

bool isDivision(Operator op);
/// Applies `op`. `Negate` and `Absolute` ignore `right`; a divisor must not be 0, nor an exponent
/// negative. A product or a power that is far past the limit on totals is cut, but stays past it.
Total apply(Operator op, Total left, Total right = 0);
/// Whether `right` is a divisor of 0 or a negative exponent.
bool isUndefined(Operator op, Total right);
bool isPrime(Total number);

} // namespace astragal::lang
