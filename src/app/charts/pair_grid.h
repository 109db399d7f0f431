#pragma once

#include "app/charts/sample_space.h"

namespace astragal::app {

/// The cases of one or two throws as a grid.
class PairGrid : public SampleSpace {
public:
    void paint(QPainter& painter, QSizeF size, const ChartColours& colours, int cursor) const override;
    std::pair<QString, QString> axisTitles() const override;
    double leastHeight(double width, double zoom) const override;

protected:
    std::vector<problems::Case> arrange(std::vector<problems::Case> cases) override;
    std::vector<QRectF> placesIn(QSizeF size, double zoom) const override;

private:
    bool hasHeadings() const { return !grid_.rowFaces.empty(); }
    /// Row and column -1 are the headings.
    QRectF cellAt(int row, int column, QSizeF size, double zoom) const;
    QString textOf(int position) const;

    problems::Grid grid_;
};

} // namespace astragal::app
