#pragma once

#include "app/charts/figure.h"

#include <cmath>

namespace astragal::app {

class Plot;

/// A running mean or relative frequency, within the 95% band around its exact value.
class Convergence : public Figure {
public:
    struct Point {
        std::int64_t rolls = 0;
        double value = 0;
        QString group = {}; ///< The group whose throws end here, if there are several.
        double valueOfGroup = 0;
    };
    struct Expectation {
        double value = 0;
        double standardDeviation = 0; ///< It is that of a single roll.

        static Expectation ofChance(double chance) { return {chance, std::sqrt(chance * (1 - chance))}; }
    };
    struct Content {
        std::vector<Point> points;
        std::optional<Expectation> expected;
        std::int64_t goal = 0; ///< Where the run will end.
        bool frequency = false;
        QString word = {}; ///< The word whose frequency is plotted, if that is the event.
        /// A class makes few trials, which suit an even axis. Otherwise the axis is logarithmic.
        bool ofClass = false;
    };

    void show(Content content);

    void paint(QPainter& painter, QSizeF size, const ChartColours& colours, int cursor) const override;
    int positions() const override { return static_cast<int>(content_.points.size()); }
    int positionAt(QPointF point, QSizeF size, const ChartColours& colours) const override;
    QString reading(int position) const override;
    QString caption() const override;
    QString subject() const override;
    NumberTable table() const override;
    std::pair<QString, QString> axisTitles() const override;

private:
    double decades() const;
    double xOf(double rolls, const Plot& plot) const;
    Plot plotIn(QSizeF size, const ChartColours& colours) const;
    double rollsAt(double share) const;
    void paintEvenLabels(QPainter& painter, const Plot& plot) const;
    void paintGroups(QPainter& painter, const Plot& plot, const ChartColours& colours) const;
    void paintDecades(QPainter& painter, const Plot& plot) const;
    void paintBand(QPainter& painter, const Plot& plot, const ChartColours& colours) const;
    QString valueText(double value, std::int64_t rolls) const;
    std::int64_t rollsSoFar() const { return content_.points.empty() ? 0 : content_.points.back().rolls; }
    QString exactText() const;

    Content content_;
};

} // namespace astragal::app
