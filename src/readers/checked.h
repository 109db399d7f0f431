#pragma once

#include "frontend/read.h"
#include "readers/contents.h"

namespace astragal::readers {

/// Throws a `Text` if that is more rolls than one text may hold.
void checkNumberOfRolls(std::size_t count);

/// Makes the names valid and distinct, and moves whatever cannot be rolled to `leftOut`.
Contents checked(Contents contents, const frontend::GameSet& games);

/// `expression` in the plain form, with each of the values in place of its name.
std::string filledIn(std::string expression, std::span<const Contents::Value> values,
                     const frontend::GameSet& games);

/// "1d20+5".
std::string d20Plus(lang::Total bonus);

} // namespace astragal::readers
