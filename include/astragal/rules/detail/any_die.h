#pragma once

#include "astragal/rules/term.h"

// Like `countAdded` and `withDieRemoved`, but also for dice that are subtracted, multiplied or in a group.
namespace astragal::rules::detail {

int countAnywhere(const Term& term, int sides);
Term withAnyDieRemoved(const Term& term, int sides);

} // namespace astragal::rules::detail
