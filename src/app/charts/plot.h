#pragma once

#include "app/core/chart_colours.h"
#include "report/bins.h"

#include <QPainter>

namespace astragal::app {

/// The frame that charts share: an area with a ruled vertical scale, and labels below it.
/// The margins are as wide as their labels need, and a label that would touch another is left out.
class Plot {
public:
    struct Scale {
        double low = 0;
        double high = 1;
        bool asPercent = true;
    };
    struct Label {
        double place = 0; ///< Its position along the axis, in pixels.
        QString text;
    };

    Plot(QSizeF size, const ChartColours& colours, const Scale& scale);

    const QRectF& area() const { return area_; }
    double y(double value) const {
        return area_.bottom() - area_.height() * (value - scale_.low) / (scale_.high - scale_.low);
    }
    /// The full height of one of `columns` equal columns.
    QRectF column(int index, int columns) const;
    /// Gives -1 outside the area.
    int columnAt(double x, int columns) const;
    /// One in this many of a line's `points` has room for a marker.
    int markerStride(int points) const;
    /// The labels that there is room for below the area. `labels` must run from left to right.
    QList<Label> fitting(const QList<Label>& labels) const;

    void paintScale(QPainter& painter) const;
    void paintLabels(QPainter& painter, const QList<Label>& labels) const;
    /// Highlights one of `columns` equal columns.
    void paintCursor(QPainter& painter, int index, int columns) const;
    /// Paints the scale, the totals under the bins, and the cursor unless it is -1.
    void paintFrame(QPainter& painter, const report::Binning& binning, int cursor) const;

private:
    /// Paints as many round totals as fit under the bins.
    void paintTotals(QPainter& painter, const report::Binning& binning) const;
    /// Round values of a scale that reads `whole` at 1.
    QList<Label> ticks(double whole, const QString& unit) const;
    double widthOf(const QString& text) const { return metrics_.horizontalAdvance(text); }
    double widest(const QList<Label>& labels) const;
    QRectF boxBelow(const Label& label) const;

    const ChartColours& colours_;
    QFont font_;
    QFontMetricsF metrics_;
    QSizeF size_;
    Scale scale_;
    QRectF area_;
    QList<Label> ticks_;
};

/// Says how the totals were gathered into bars, if they were.
QStringList notesOn(const report::Binning& binning);

} // namespace astragal::app
