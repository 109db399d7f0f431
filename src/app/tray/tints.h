#pragma once

#include "app/core/palette.h"
#include "report/breakdown.h"

/// A die has the same colour in the tray and in the breakdown.
namespace astragal::app {

/// Returns a tint for each die of the round. Colour tells apart whatever matters most: labels, then repeats,
/// then the statements, then the two sides of opposed pools, then the pairs of several d100, then kinds of
/// die.
std::vector<QColor> tintsOf(const roll::Record& record, int round,
                            std::span<const report::BreakdownLine> lines);

} // namespace astragal::app
