#pragma once

#include "app/tray/die_style.h"
#include "report/breakdown.h"

/// A die has the same colour in the tray and in the breakdown.
namespace astragal::app {

/// Gives each die of the round a tone, or the colour that its game gives it. Colour tells apart whatever
/// matters most: labels, then repeats, then the statements, then the two sides of opposed pools, then the
/// pairs of several d100, then kinds of die.
std::vector<PartialStyle> tonesOf(const roll::Record& record, int round,
                                  std::span<const report::BreakdownLine> lines);

} // namespace astragal::app
