#pragma once

#include "readers/tables/lines.h"
#include "readers/tables/written_table.h"

// A table whose rows have no numbers, and are equally likely.
namespace astragal::readers::tables {

WrittenTable listIn(Lines all);

/// What else than a plain list the lines may be.
std::optional<Text> questionAboutList(Lines lines);

} // namespace astragal::readers::tables
