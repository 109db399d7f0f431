#pragma once

#include "spreadsheet/column_profile.h"

// Tallies that were noted as they grew, so that each holds the one before.
namespace astragal::spreadsheet {

/// Whether each group's counts hold those of the next smaller. Unless `inAnyOrder`, two groups must rise,
/// since the smaller of two often has fewer of every total by chance.
bool areRunningTotals(std::vector<SheetReading::Group> groups, bool inAnyOrder);

/// Whether its heading says something like "so far", and it is no sum that runs down the faces.
bool isHeadedAsRunning(const TableRegion& region, const ColumnProfile& column);
/// Whether the `counts` are headed so, or the corner beside them is.
bool areHeadedAsRunning(const TableRegion& region, const Columns& counts);
/// Whether a title says so.
bool isTitledAsRunning(const Grid& grid);

} // namespace astragal::spreadsheet
