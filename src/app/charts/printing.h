#pragma once

#include "app/charts/figure.h"

class QMimeData;

// A figure as it leaves the window: on white, with its axes named, and legible without colour.
namespace astragal::app {

/// Every saved chart has one shape, whatever that of the window.
inline constexpr QSizeF sheetSize(640, 400);

/// The words around a chart. One that is empty takes no room.
struct ChartLabels {
    QString title;
    QString across;
    QString up;
    QString legend;

    /// The figure's own, with no title and no notation.
    static ChartLabels of(const Figure& figure);
};

/// Paints the whole picture, scaled to `width`.
void paintSheet(QPainter& painter, double width, const Figure& figure, const ChartLabels& labels);
QImage pictureOf(const Figure& figure, const ChartLabels& labels);
QByteArray svgOf(const Figure& figure, const ChartLabels& labels);
/// The table as tab-separated text and as HTML. The caller owns the result.
QMimeData* mimeDataOf(const NumberTable& table);

void usePrintColours(ChartColours& colours);

} // namespace astragal::app
