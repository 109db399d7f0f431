#pragma once

#include "frontend/read.h"
#include "readers/contents.h"

namespace astragal::readers {

/// Throws a `Text` if that is more rolls than one text may hold.
void checkNumberOfRolls(std::size_t count);
/// Throws a `Text` if it is too long for a palette, a stat block or prose.
void checkLengthOfText(std::string_view text);

/// Makes the names valid and distinct, and moves whatever cannot be rolled to `leftOut`.
Contents checked(Contents contents, const frontend::GameSet& games);

} // namespace astragal::readers
