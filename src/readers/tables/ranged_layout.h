#pragma once

#include "readers/tables/layout.h"

// Grids whose rows are chosen by ranges.
namespace astragal::readers::tables {

/// Makes one column of the ranges whose two ends have a column each.
void joinEnds(std::vector<Column>& columns);

/// Whether `column` surely holds the totals of a die, and no mere numbering.
bool isRolledFor(const Column& column);

/// Each row's cells as one text.
Strings textsOf(std::span<const Column> columns);

/// Throws a `Text` if no column holds the totals of a die.
std::vector<Candidate> rangedCandidatesIn(const std::vector<Column>& columns, const Clues& clues);

} // namespace astragal::readers::tables
