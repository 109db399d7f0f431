#pragma once

#include "spreadsheet/sheet.h"

namespace astragal::spreadsheet {

/// Reads a tally that has the faces of one die down its side, and those of another across its top. Its roles
/// are one `Die` and a `Count` for each face. Gives nothing for any other table, or if other roles are
/// chosen.
std::optional<SheetReading> readTwoWayTally(const Grid& grid, const RolledDice& dice,
                                            const SheetChoices& choices, const Progress& progress);

} // namespace astragal::spreadsheet
