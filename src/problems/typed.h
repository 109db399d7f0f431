#pragma once

#include "problems/problem.h"

// What a teacher types into the form.
namespace astragal::problems {

struct Ratio {
    Total numerator = 0;
    Total denominator = 1;

    bool operator==(const Ratio&) const = default;
};

std::string trimmed(std::string_view text);

/// Reads a chance from 0 to 1, such as 0.8, 80% or 4/5, and gives it in lowest terms.
std::optional<Ratio> ratioIn(std::string_view text);

/// Reads numbers and ranges, such as "1~20", "1 to 6" or "1, 1, 2, 3", and gives them in rising order.
std::optional<std::vector<Total>> numbersIn(std::string_view text);
/// Whether they are better given by their two ends than one by one.
bool isRange(const std::vector<Total>& numbers);

} // namespace astragal::problems
