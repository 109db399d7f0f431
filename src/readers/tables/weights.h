#pragma once

#include "readers/tables/findings.h"

// Tables that give each row a share in place of a range.
namespace astragal::readers::tables {

/// Whether `cell` is a number such as 4, 0.25, 12,5%, 1,000 or 1/6.
bool isWeight(std::string_view cell);

/// Gives each row as many faces of one die as its weight calls for. A row of no weight lies past the die.
/// `inPercent` says that the weights are percentages, even without their signs. Throws a `Text` if one is no
/// weight, or if they fit no die.
Draft withWeights(const Strings& texts, const Strings& weights, bool inPercent);

} // namespace astragal::readers::tables
