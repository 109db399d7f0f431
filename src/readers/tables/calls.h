#pragma once

#include "readers/contents.h"

namespace astragal::readers::tables {

/// Keeps the braces that hold dice, or the name of another of the `tables` that does not lead back. All
/// others become full-width braces, which are only text. So do those past what one draw can roll.
void settleBraces(std::vector<Contents::Table>& tables);

} // namespace astragal::readers::tables
