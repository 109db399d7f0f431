#pragma once

#include "astragal/report/bins.h"
#include "astragal/stats/tally.h"

namespace astragal::report::detail {

/// Like `binRange`, but no bar splits a bin of `tally`, so the rolls in each can be counted exactly.
Binning binRangeFor(const stats::Tally& tally, rules::Bounds visible, rules::Bounds whole, int mostBins);

/// From the lowest total of `tally` to its highest, as far as its bins tell. It has rolls.
rules::Bounds rangeOf(const stats::Tally& tally);

} // namespace astragal::report::detail
