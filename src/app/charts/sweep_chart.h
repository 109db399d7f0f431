#pragma once

#include "app/charts/chart_key.h"
#include "app/charts/figure.h"
#include "app/charts/series_style.h"
#include "app/charts/sweep_grid.h"

#include <QCoreApplication>

namespace astragal::app {

class Plot;

/// A sweep as a heat map, as stacked bars if it is of bands, or as a curve for each row.
class SweepChart : public Figure {
    Q_DECLARE_TR_FUNCTIONS(astragal::app::SweepChart)

public:
    void show(SweepGrid grid, const QString& subject, bool curves);
    /// Whether it has few enough rows for each to be a curve.
    bool suitsCurves() const { return rows() <= mostSeries; }

    void paint(QPainter& painter, QSizeF size, const ChartColours& colours, int cursor) const override;
    /// A heat map is read cell by cell, and the others column by column.
    int positions() const override { return kind_ == Kind::HeatMap ? rows() * columns() : columns(); }
    int positionAt(QPointF point, QSizeF size, const ChartColours& colours) const override;
    QString reading(int position) const override;
    QString caption() const override;
    QString legend() const override;
    QString subject() const override;
    NumberTable table() const override;
    std::pair<QString, QString> axisTitles() const override;
    std::optional<QColor> colourOfSymbol(QChar symbol) const override { return colourOfMarker(symbol); }

private:
    enum class Kind { HeatMap, Stacks, Curves };

    int rows() const { return grid_.rows.size(); }
    int columns() const { return grid_.columns.size(); }
    bool ofMeans() const { return grid_.measure == SweepMeasure::Mean; }
    std::optional<double> figureAt(int row, int column) const { return figures_[row * columns() + column]; }
    QString textAt(int row, int column) const;
    QString measure() const;
    /// What tells the rows apart, where the chart itself does not.
    QString rowsInWords() const;
    void fitScale();

    Plot plotIn(QSizeF size, const ChartColours& colours) const;
    QRectF mapIn(QSizeF size, const ChartColours& colours) const;
    void paintPlotFrame(QPainter& painter, const Plot& plot, int cursor) const;
    void paintCurves(QPainter& painter, const Plot& plot, const ChartColours& colours) const;
    void paintStacks(QPainter& painter, const Plot& plot, const ChartColours& colours) const;
    void paintMap(QPainter& painter, const QRectF& map, const ChartColours& colours, int cursor) const;
    void paintMapLabels(QPainter& painter, const QRectF& map, const ChartColours& colours) const;

    SweepGrid grid_;
    QString subject_;
    Kind kind_ = Kind::HeatMap;
    std::vector<std::optional<double>> figures_; ///< Row by row.
    double least_ = 0;
    double most_ = 1;
    ChartKey key_;
};

} // namespace astragal::app
