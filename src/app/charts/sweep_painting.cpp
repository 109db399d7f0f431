#include "app/charts/plot.h"
#include "app/charts/sweep_chart.h"
#include "app/core/words.h"

namespace astragal::app {

Plot SweepChart::plotIn(QSizeF size, const ChartColours& colours) const {
    if (kind_ == Kind::Stacks) {
        return {size - QSizeF(key_.width(colours), 0), colours, {}};
    }
    return {size, colours, {1.04 * least_, 1.04 * most_, !ofMeans()}};
}

QRectF SweepChart::mapIn(QSizeF size, const ChartColours& colours) const {
    const QRectF room =
        QRectF({}, size) - QMarginsF(44, 2, 2, 20) * colours.zoom - QMarginsF(0, 0, key_.width(colours), 0);
    const double height = std::min(room.height(), 70 * colours.zoom * rows());
    return {room.left(), room.center().y() - height / 2, room.width(), height};
}

void SweepChart::paint(QPainter& painter, QSizeF size, const ChartColours& colours, int cursor) const {
    if (positions() == 0) {
        return;
    }
    if (kind_ == Kind::HeatMap) {
        const QRectF map = mapIn(size, colours);
        paintMap(painter, map, colours, cursor);
        paintMapLabels(painter, map, colours);
        key_.paint(painter, {map.left(), 0, map.width(), size.height() - 18 * colours.zoom}, colours);
        return;
    }
    const Plot plot = plotIn(size, colours);
    paintPlotFrame(painter, plot, cursor);
    if (kind_ == Kind::Stacks) {
        paintStacks(painter, plot, colours);
        key_.paint(painter, plot.area(), colours);
    } else {
        paintCurves(painter, plot, colours);
    }
}

void SweepChart::paintPlotFrame(QPainter& painter, const Plot& plot, int cursor) const {
    QList<Plot::Label> labels;
    for (int column = 0; column < columns(); ++column) {
        labels.append({plot.column(column, columns()).center().x(), grid_.columns.labels[column]});
    }
    plot.paintScale(painter);
    plot.paintLabels(painter, labels);
    if (cursor >= 0) {
        plot.paintCursor(painter, cursor, columns());
    }
}

void SweepChart::paintCurves(QPainter& painter, const Plot& plot, const ChartColours& colours) const {
    const int stride = plot.markerStride(columns());
    for (int row = 0; row < rows(); ++row) {
        QPolygonF stretch;
        for (int column = 0; column <= columns(); ++column) {
            const std::optional<double> figure = column < columns() ? figureAt(row, column) : std::nullopt;
            if (figure && (*figure > 0 || grid_.measure != SweepMeasure::Totals)) {
                stretch.append({plot.column(column, columns()).center().x(), plot.y(*figure)});
            } else if (!stretch.isEmpty()) {
                paintSeries(painter, colours, row, std::exchange(stretch, {}), stride, plot.y(0));
            }
        }
    }
}

void SweepChart::paintStacks(QPainter& painter, const Plot& plot, const ChartColours& colours) const {
    for (int column = 0; column < columns(); ++column) {
        const QRectF place = plot.column(column, columns());
        const double width = std::min(0.84 * place.width(), 110 * colours.zoom);
        const double pixels = std::min(width / 3.6, 14 * colours.zoom);
        double below = 0;
        for (int band = 0; band < rows(); ++band) {
            const double chance = figureAt(band, column).value_or(0);
            const QRectF part(place.center().x() - width / 2, plot.y(below + chance), width,
                              plot.y(below) - plot.y(below + chance));
            below += chance;
            painter.fillRect(part, heatOf(key_.shareOf(band)));
            if (pixels >= 8 * colours.zoom && part.height() >= 1.1 * pixels) {
                painter.setPen(inkOnHeat(key_.shareOf(band)));
                painter.setFont(ChartColours::font(pixels, QFont::Medium));
                painter.drawText(part, Qt::AlignCenter | Qt::TextDontClip, textAt(band, column));
            }
        }
    }
}

void SweepChart::paintMap(QPainter& painter, const QRectF& map, const ChartColours& colours,
                          int cursor) const {
    const QSizeF cell(map.width() / columns(), map.height() / rows());
    const double gap = std::min(cell.width(), cell.height()) > 12 * colours.zoom ? colours.zoom : 0;
    const double pixels = std::min({0.62 * cell.height(), cell.width() / 3.2, 16 * colours.zoom});
    painter.setFont(ChartColours::font(pixels, QFont::Medium));
    for (int position = 0; position < positions(); ++position) {
        const int row = position / columns();
        const int column = position % columns();
        const QRectF place(map.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell);
        const std::optional<double> figure = figureAt(row, column);
        const double share = (figure.value_or(0) - least_) / (most_ - least_);
        const bool filled = figure && (*figure > 0 || grid_.measure != SweepMeasure::Totals);
        painter.setPen(position == cursor ? QPen(colours.text, 2 * colours.zoom) : Qt::NoPen);
        painter.setBrush(filled ? heatOf(share) : figure ? colours.paper : colours.line);
        painter.drawRect(place.adjusted(0, 0, -gap, -gap));
        if (filled && pixels >= 8 * colours.zoom) {
            painter.setPen(inkOnHeat(share));
            painter.drawText(place, Qt::AlignCenter,
                             ofMeans() ? decimalText(*figure, 1) : textAt(row, column).remove('%'));
        }
    }
}

void SweepChart::paintMapLabels(QPainter& painter, const QRectF& map, const ChartColours& colours) const {
    const QSizeF cell(map.width() / columns(), map.height() / rows());
    painter.setPen(colours.faint);
    painter.setFont(ChartColours::font(12 * colours.zoom));
    const QFontMetricsF metrics(painter.font());
    double widest = 0;
    for (const QString& label : grid_.columns.labels) {
        widest = std::max(widest, metrics.horizontalAdvance(label) + 8 * colours.zoom);
    }
    const auto every = [](double room, double size) {
        return static_cast<int>(std::ceil(room / std::max(size, 0.1)));
    };
    for (int row = 0; row < rows(); row += every(13 * colours.zoom, cell.height())) {
        painter.drawText(
            QRectF(0, map.top() + row * cell.height(), map.left() - 6 * colours.zoom, cell.height()),
            Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, grid_.rows.labels[row]);
    }
    for (int column = 0; column < columns(); column += every(widest, cell.width())) {
        painter.drawText(
            QRectF(map.left() + column * cell.width(), map.bottom(), cell.width(), 20 * colours.zoom),
            Qt::AlignCenter | Qt::TextDontClip, grid_.columns.labels[column]);
    }
}

} // namespace astragal::app
