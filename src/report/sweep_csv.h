#pragma once

#include "report/csv.h"

namespace astragal::report {

struct SweepResult;

/// A row for each cell: the value of each name, `mean`, any `success`, and `withBands` a column for each
/// band.
void writeSweepCsv(const SweepResult& swept, bool withBands, const RowSink& sink);
/// A row for each total of each cell: the value of each name, and then the columns of `writeOddsCsv`.
void writeSweptTotalsCsv(const SweepResult& swept, const RowSink& sink);

} // namespace astragal::report
