#pragma once

#include "app/core/chart_colours.h"

#include <QPainter>

// The shades of heat maps and of stacked bars, and the keys that explain them at a chart's right edge.
namespace astragal::app {

/// From pale sand at 0 to deep blue at 1. It darkens all the way, and so reads in grey too.
QColor heatOf(double share);
/// A colour for text on `heatOf(share)`.
QColor inkOnHeat(double share);

/// A column of shades, with a label for each of some evenly spaced levels.
struct ChartKey {
    QStringList labels; ///< From the lowest.
    bool graded = true; ///< Whether the shades run into each other, or are one swatch for each label.

    /// The share of the shades that goes with a label.
    double shareOf(int label) const;
    double width(const ChartColours& colours) const;
    /// Paints it to the right of `chart`.
    void paint(QPainter& painter, const QRectF& chart, const ChartColours& colours) const;
};

} // namespace astragal::app
