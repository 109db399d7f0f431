#pragma once

#include "astragal/rules/condition.h"

#include <span>
#include <string_view>

namespace astragal::stats {

struct Layout {
    enum class Kind { Counts, NumberedRolls, Unclear };

    Kind kind = Kind::Counts;
    bool valuesFirst = true; ///< The other column has their counts, or numbers them.
};

/// Whether it runs 1, 2, 3 and so on, or from 0.
bool countsUp(std::span<const rules::Total> column);

/// What two columns of whole numbers hold. `header` is the cells above them, and `possible` the range of the
/// dice.
Layout layoutOf(std::span<const rules::Total> left, std::span<const rules::Total> right,
                std::span<const std::string_view> header, rules::Bounds possible);

} // namespace astragal::stats
