#include "app/charts/pair_grid.h"

#include "app/core/words.h"

namespace astragal::app {

std::vector<problems::Case> PairGrid::arrange(std::vector<problems::Case> cases) {
    grid_ = problems::gridOf(cases);
    return std::exchange(grid_.cases, {});
}

std::pair<QString, QString> PairGrid::axisTitles() const {
    if (!hasHeadings()) {
        return {};
    }
    return {QCoreApplication::translate("PairGrid", "second throw"),
            QCoreApplication::translate("PairGrid", "first throw")};
}

double PairGrid::leastHeight(double /*width*/, double zoom) const {
    return (grid_.rows + 1) * (equallyLikely() ? 16 : 30) * zoom;
}

QRectF PairGrid::cellAt(int row, int column, QSizeF size, double zoom) const {
    const int headings = hasHeadings() ? 1 : 0;
    const QSizeF count(grid_.columns + headings, grid_.rows + headings);
    const double height = std::min({size.width() / count.width(), size.height() / count.height(), 92 * zoom});
    const double width = std::min(size.width() / count.width(), std::max(1.5 * height, 52 * zoom));
    return {size.width() / 2 + width * (column + headings - count.width() / 2),
            size.height() / 2 + height * (row + headings - count.height() / 2), width, height};
}

std::vector<QRectF> PairGrid::placesIn(QSizeF size, double zoom) const {
    std::vector<QRectF> places;
    places.reserve(grid_.cells.size());
    for (const int cell : grid_.cells) {
        places.push_back(cellAt(cell / grid_.columns, cell % grid_.columns, size, zoom));
    }
    return places;
}

QString PairGrid::textOf(int position) const {
    constexpr int longestPair = 7;
    QString total = totalOf(position);
    const QString faces = facesOf(position);
    if (!total.isEmpty()) {
        return total;
    }
    return !hasHeadings() || faces.size() <= longestPair ? faces : QString(succeeds(position) ? "✓" : "");
}

void PairGrid::paint(QPainter& painter, QSizeF size, const ChartColours& colours, int cursor) const {
    if (positions() == 0) {
        return;
    }
    const double unit = cellAt(0, 0, size, colours.zoom).height();
    const QMarginsF gap = QMarginsF(1, 1, 1, 1) * 0.045 * unit;
    const QFont font = ChartColours::font(
        std::min({std::max(0.34 * unit, 11 * colours.zoom), 0.7 * unit, 20 * colours.zoom}), QFont::DemiBold);
    painter.setPen(colours.faint);
    for (int row = 0; const std::string& face : grid_.rowFaces) {
        paintFitted(painter, cellAt(row++, -1, size, colours.zoom) - gap, wordText(face), font);
    }
    for (int column = 0; const std::string& face : grid_.columnFaces) {
        paintFitted(painter, cellAt(-1, column++, size, colours.zoom) - gap, wordText(face), font);
    }
    for (int position = 0; const QRectF& place : placesIn(size, colours.zoom)) {
        paintCase(painter, place - gap, position, colours, position == cursor, textOf(position),
                  equallyLikely() ? QString() : unreduced(cases()[position].chance()));
        ++position;
    }
}

} // namespace astragal::app
