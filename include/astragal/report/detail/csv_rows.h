#pragma once

#include "astragal/report/csv.h"

#include <functional>

// The tables of csv.h, a row at a time, as they may have a million.
namespace astragal::report::detail {

/// Takes a row with its line end, and the share of the table that is then done. False ends the table there.
using RowSink = std::function<bool(std::string_view row, double share)>;

void writeOddsCsv(const odds::Distribution& distribution, const RowSink& sink);
void writeTallyCsv(const stats::Tally& tally, const odds::Distribution* distribution, const RowSink& sink);

} // namespace astragal::report::detail
