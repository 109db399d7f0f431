#pragma once

#include "app/charts/figure.h"

namespace astragal::app {

/// A bar for each word, lying beside its name. Many words flow into columns.
class WordBars : public Figure {
public:
    struct Row {
        QString word;
        std::vector<double> chances = {}; ///< One for each series.
        double rolled = 0;                ///< Its share of the rolls.
        bool lit = false;
        bool cameUp = false;
        QString figure = {}; ///< It is written at the end of the bar.
        QString reading = {};
    };
    struct Content {
        std::vector<Row> rows;
        QString caption;
        QString subject;
        NumberTable numbers;
        /// The slot of each series. Without any, each row has one bar in the theme's colours.
        std::vector<int> series = {};
        std::optional<QString> legend = std::nullopt; ///< The caption serves if there is none.
    };

    void show(Content content);

    void paint(QPainter& painter, QSizeF size, const ChartColours& colours, int cursor) const override;
    int positions() const override { return static_cast<int>(content_.rows.size()); }
    int positionAt(QPointF point, QSizeF size, const ChartColours& colours) const override;
    QString reading(int position) const override { return content_.rows[position].reading; }
    QString caption() const override { return content_.caption; }
    QString legend() const override { return content_.legend.value_or(content_.caption); }
    QString subject() const override { return content_.subject; }
    NumberTable table() const override { return content_.numbers; }
    std::pair<QString, QString> axisTitles() const override;
    std::optional<QColor> colourOfSymbol(QChar symbol) const override;

private:
    QRectF placeOf(int position, QSizeF size, const ChartColours& colours) const;
    void paintBars(QPainter& painter, const QRectF& track, const Row& row, const ChartColours& colours) const;

    Content content_;
    double longest_ = 1; ///< The share that fills a track.
};

} // namespace astragal::app
