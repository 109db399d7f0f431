#pragma once

#include "readers/source.h"

// What people bring that holds nothing to take. Each of these throws a `Text` that says what it seems to be,
// or gives nothing.
namespace astragal::readers {

Reader refuseOtherJson;
/// They have dice in them, and so come before the readers.
Reader refuseLogsAndPages;
Reader refusePartOfJson;
Reader refuseTally;
Reader refuseLongText;

/// What to say of rolls that someone wrote down.
Text recordOfRolls();

} // namespace astragal::readers
