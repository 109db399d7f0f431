#include "app/charts/convergence.h"

#include "analysis/convergence.h"
#include "app/charts/frequency_text.h"
#include "app/charts/plot.h"
#include "app/core/words.h"

#include <QCoreApplication>

#include <cmath>

namespace astragal::app {

void Convergence::show(Content content) {
    content_ = std::move(content);
    Q_EMIT changed();
}

// The axis starts at ten rolls: before that the band would dwarf all that follows.
double Convergence::decades() const {
    return std::max(1.0, std::log10(static_cast<double>(std::max<std::int64_t>(content_.goal, 1))) - 1);
}

double Convergence::xOf(double rolls, const Plot& plot) const {
    const double share =
        content_.ofClass ? rolls / static_cast<double>(content_.goal) : (std::log10(rolls) - 1) / decades();
    return plot.area().left() + plot.area().width() * share;
}

double Convergence::rollsAt(double share) const {
    return content_.ofClass ? std::max(0.01, share * share * static_cast<double>(content_.goal))
                            : std::pow(10, 1 + decades() * share);
}

Plot Convergence::plotIn(QSizeF size, const ChartColours& colours) const {
    const double centre = content_.expected ? content_.expected->value
                                            : (content_.points.empty() ? 0 : content_.points.back().value);
    // A class's first few throws may leave the chart, or they would flatten all the rest.
    const std::int64_t first = content_.ofClass ? content_.goal / 30 : 10;
    double reach = content_.expected
                       ? analysis::marginOfError(content_.expected->standardDeviation,
                                                 static_cast<double>(std::max<std::int64_t>(first, 10)))
                       : 0;
    for (const Point& point : content_.points) {
        reach = std::max({reach, point.rolls < first ? 0 : std::abs(point.value - centre),
                          point.group.isEmpty() ? 0 : std::abs(point.valueOfGroup - centre)});
    }
    reach = std::max(reach > 0 ? 1.05 * reach : 1, 1e-9 * std::abs(centre));
    return content_.frequency
               ? Plot(size, colours, {std::max(0.0, centre - reach), std::min(1.0, centre + reach)})
               : Plot(size, colours, {centre - reach, centre + reach, false});
}

void Convergence::paintBand(QPainter& painter, const Plot& plot, const ChartColours& colours) const {
    constexpr int steps = 80;
    const auto [value, spread] = *content_.expected;
    QPolygonF band;
    for (int step = 0; step <= steps; ++step) {
        const double rolls = rollsAt(static_cast<double>(step) / steps);
        const auto edge = [&, centre = value, margin = analysis::marginOfError(spread, rolls)](int side) {
            return QPointF(xOf(rolls, plot), std::clamp(plot.y(centre + side * margin), plot.area().top(),
                                                        plot.area().bottom()));
        };
        band.append(edge(1));
        band.prepend(edge(-1));
    }
    QColor wash = colours.bar;
    wash.setAlphaF(0.45F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(band);
    painter.setPen(QPen(colours.text, 1.5 * colours.zoom, Qt::DashLine));
    painter.drawLine(QLineF(plot.area().left(), plot.y(value), plot.area().right(), plot.y(value)));
}

void Convergence::paintEvenLabels(QPainter& painter, const Plot& plot) const {
    const auto goal = static_cast<double>(content_.goal);
    const std::int64_t step = std::llround(report::roundStep(std::max(1.0, goal / 8)));
    QList<Plot::Label> labels;
    for (std::int64_t rolls = 0; rolls <= content_.goal; rolls += step) {
        labels.append({xOf(static_cast<double>(rolls), plot), grouped(rolls)});
    }
    plot.paintLabels(painter, labels);
}

void Convergence::paintGroups(QPainter& painter, const Plot& plot, const ChartColours& colours) const {
    const double radius = 4.5 * colours.zoom;
    for (const Point& point : content_.points) {
        if (const double x = xOf(static_cast<double>(point.rolls), plot); !point.group.isEmpty()) {
            painter.setPen(QPen(colours.faint, 1.5 * colours.zoom));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse({x, plot.y(point.valueOfGroup)}, radius, radius);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours.accent);
            painter.drawEllipse({x, plot.y(point.value)}, radius, radius);
        }
    }
}

void Convergence::paintDecades(QPainter& painter, const Plot& plot) const {
    QList<Plot::Label> inFull;
    QList<Plot::Label> asPowers;
    for (int power = 1; power <= decades() + 1.001; ++power) {
        QString exponent = QString::number(power);
        std::ranges::transform(exponent, exponent.begin(),
                               [](QChar digit) { return u"⁰¹²³⁴⁵⁶⁷⁸⁹"[digit.digitValue()]; });
        const double rolls = std::pow(10, power);
        inFull.append({xOf(rolls, plot), grouped(std::llround(rolls))});
        asPowers.append({xOf(rolls, plot), power < 3 ? inFull.last().text : "10" + exponent});
    }
    plot.paintLabels(painter, plot.fitting(inFull).size() == inFull.size() ? inFull : asPowers);
}

void Convergence::paint(QPainter& painter, QSizeF size, const ChartColours& colours, int cursor) const {
    const Plot plot = plotIn(size, colours);
    plot.paintScale(painter);
    content_.ofClass ? paintEvenLabels(painter, plot) : paintDecades(painter, plot);
    if (colours.withoutAnswers) {
        return;
    }
    if (content_.expected) {
        paintBand(painter, plot, colours);
    }
    QPolygonF line;
    for (const Point& point : content_.points) {
        line.append({xOf(static_cast<double>(point.rolls), plot),
                     std::clamp(plot.y(point.value), plot.area().top(),
                                std::max(plot.area().top(), plot.area().bottom()))});
    }
    paintGroups(painter, plot, colours);
    painter.setPen(QPen(colours.accent, 3 * colours.zoom, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    if (!line.isEmpty()) {
        painter.setBrush(colours.paper);
        painter.drawEllipse(cursor >= 0 ? line[cursor] : line.last(), 4.5 * colours.zoom, 4.5 * colours.zoom);
    }
}

int Convergence::positionAt(QPointF point, QSizeF size, const ChartColours& colours) const {
    const Plot plot = plotIn(size, colours);
    const auto nearest = std::ranges::min_element(content_.points, {}, [&](const Point& each) {
        return std::abs(xOf(static_cast<double>(each.rolls), plot) - point.x());
    });
    return content_.points.empty() ? -1 : static_cast<int>(nearest - content_.points.begin());
}

QString Convergence::valueText(double value, std::int64_t rolls) const {
    return content_.frequency ? frequencyText(value, rolls) : meanText(value, rolls);
}

QString Convergence::exactText() const {
    return valueText(content_.expected->value, rollsSoFar());
}

QString Convergence::reading(int position) const {
    const auto& [rolls, value, group, valueOfGroup] = content_.points[position];
    QString text = QCoreApplication::translate("Convergence", "After %1 trials: %2")
                       .arg(grouped(rolls), valueText(value, rolls));
    if (!group.isEmpty()) {
        text = dotted(text, QCoreApplication::translate("Convergence", "%1 alone: %2")
                                .arg(group, valueText(valueOfGroup, rolls)));
    }
    if (!content_.expected) {
        return text;
    }
    const double margin =
        analysis::marginOfError(content_.expected->standardDeviation, static_cast<double>(rolls));
    return QCoreApplication::translate("Convergence", "%1 · expected %2 ± %3")
        .arg(text, valueText(content_.expected->value, rolls), valueText(margin, rolls));
}

QString Convergence::subject() const {
    return content_.frequency ? QCoreApplication::translate("Convergence", "relative frequency")
                              : QCoreApplication::translate("Convergence", "mean");
}

std::pair<QString, QString> Convergence::axisTitles() const {
    return {QCoreApplication::translate("Convergence", "number of trials"), subject()};
}

NumberTable Convergence::table() const {
    NumberTable table{{axisTitles().first, subject()}};
    for (const Point& point : content_.points) {
        table.rows.append({grouped(point.rolls), valueText(point.value, point.rolls)});
    }
    if (content_.expected) {
        table.summary.append({QCoreApplication::translate("Convergence", "exact"), exactText()});
    }
    return table;
}

QString Convergence::caption() const {
    QStringList parts;
    if (!content_.frequency) {
        parts.append(QCoreApplication::translate("Convergence", "The running mean, by number of trials."));
    } else if (content_.word.isEmpty()) {
        parts.append(QCoreApplication::translate("Convergence",
                                                 "The event’s relative frequency, by number of trials."));
    } else {
        parts.append(
            QCoreApplication::translate("Convergence", "The relative frequency of “%1”, by number of trials.")
                .arg(content_.word));
    }
    if (content_.expected) {
        parts.append((content_.frequency
                          ? QCoreApplication::translate("Convergence", "Dashed: the exact chance, %1.")
                          : QCoreApplication::translate("Convergence", "Dashed: the expected value, %1."))
                         .arg(exactText()));
        parts.append(QCoreApplication::translate("Convergence", "Shaded: the 95% band."));
    }
    if (!std::ranges::all_of(content_.points, &QString::isEmpty, &Point::group)) {
        parts.append(QCoreApplication::translate("Convergence", "Rings: each group alone."));
    }
    return parts.join(' ');
}

} // namespace astragal::app
