#pragma once

#include "astragal/rules/condition.h"

#include <span>
#include <string_view>

namespace astragal::stats {

enum class Layout { ValueThenCount, CountThenValue, NumberedRolls, Unclear };

/// What two columns of whole numbers hold. `header` is the cells above them, and `possible` the range of the
/// dice.
Layout layoutOf(std::span<const rules::Total> left, std::span<const rules::Total> right,
                std::span<const std::string_view> header, rules::Bounds possible);

} // namespace astragal::stats
