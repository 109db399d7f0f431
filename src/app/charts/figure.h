#pragma once

#include "app/core/chart_colours.h"

#include <QPainter>

namespace astragal::app {

/// The numbers behind a chart, in the window's language.
struct NumberTable {
    QStringList headings;
    QList<QStringList> rows = {};
    QList<std::pair<QString, QString>> summary = {}; ///< Each pair is a name and its value.
};

/// A chart, apart from where it is painted: on the screen, in a picture or on a worksheet.
/// It has a row of positions, such as bars, that can be read one by one.
class Figure : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view-model draws it")
    Q_PROPERTY(bool tabled MEMBER tabled NOTIFY changed)
    Q_PROPERTY(bool normal MEMBER normal NOTIFY changed)
    Q_PROPERTY(bool offersNormal READ offersNormal NOTIFY changed)

public:
    /// `cursor` is the position being read, or -1.
    virtual void paint(QPainter& painter, QSizeF size, const ChartColours& colours, int cursor) const = 0;
    virtual int positions() const = 0;
    virtual int positionAt(QPointF point, QSizeF size, const ChartColours& colours) const = 0;
    virtual QString reading(int position) const = 0;
    /// What the chart shows, for when nothing is being read.
    virtual QString caption() const = 0;
    /// What its marks mean, for a picture of it. Unlike the caption it does not name the roll.
    virtual QString legend() const { return caption(); }
    /// What it is about, with no answer given away.
    virtual QString subject() const = 0;
    virtual NumberTable table() const = 0;
    /// The titles of the horizontal and the vertical axis.
    virtual std::pair<QString, QString> axisTitles() const { return {}; }
    virtual bool offersNormal() const { return false; }
    /// The colour of a character of the caption that stands for a line of the chart.
    virtual std::optional<QColor> colourOfSymbol(QChar /*symbol*/) const { return std::nullopt; }

    bool tabled = false; ///< Whether its numbers stand beside it.
    bool normal = false; ///< Whether a normal curve is laid over it, if it offers one.

Q_SIGNALS:
    void changed();
};

} // namespace astragal::app
