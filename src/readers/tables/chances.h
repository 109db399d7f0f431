#pragma once

#include "odds/distribution.h"
#include "readers/contents.h"

namespace astragal::readers::tables {

/// The odds of a table's die. Throws a `Text` if it is no plain number of dice, or too large to count.
odds::Distribution totalsOf(const std::string& die);

/// The exact chance of each row of a table that was read.
std::vector<odds::Fraction> chancesOf(const Contents::Table& table);

} // namespace astragal::readers::tables
