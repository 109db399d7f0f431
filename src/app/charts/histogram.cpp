#include "app/charts/histogram.h"

#include "app/charts/frequency_text.h"
#include "app/charts/number_tables.h"
#include "app/charts/plot.h"
#include "app/core/exact_odds.h"
#include "app/core/words.h"
#include "odds/summary.h"
#include "report/bins.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace astragal::app {
namespace {

constexpr int mostBars = 100;
constexpr int mostDots = 12;

/// How much of its column's width a bar takes.
double barShareOf(const QRectF& column, double zoom) {
    return std::min(column.width() < 5 ? 0.8 : 0.86, 90 * zoom / column.width());
}

void fillBar(QPainter& painter, const QRectF& column, double share, double top, const QColor& colour) {
    const double inset = column.width() * (1 - share) / 2;
    const QRectF bar(QPointF(column.left() + inset, std::min(top, column.bottom() - 1)),
                     QPointF(column.right() - inset, column.bottom()));
    const double radius = std::min({bar.width() / 6, bar.height() / 2, column.height() / 50});
    QPainterPath path(bar.bottomLeft());
    path.lineTo(bar.left(), bar.top() + radius);
    path.quadTo(bar.topLeft(), bar.topLeft() + QPointF(radius, 0));
    path.lineTo(bar.right() - radius, bar.top());
    path.quadTo(bar.topRight(), bar.topRight() + QPointF(0, radius));
    path.lineTo(bar.bottomRight());
    painter.fillPath(path, colour);
}

odds::NormalCurve curveOf(const ExactOdds& exact) {
    return {exact.totals, exact.mean, exact.standardDeviation};
}

/// An estimate and its exact chance often differ only in the second decimal.
QString finePercent(double chance) {
    constexpr double finest = 0.00005;
    if (chance < finest || chance > 1 - finest) {
        return chance < finest ? QStringLiteral("≈0%") : QStringLiteral("≈100%");
    }
    return QString::number(100 * chance, 'f', 2) + '%';
}

QString noteOnRolls(std::int64_t rolls, bool dotted) {
    return dotted ? QCoreApplication::translate("Histogram", "Each dot is a roll.")
                  : QCoreApplication::translate("Histogram", "Dark: shares of %1 rolls.").arg(grouped(rolls));
}

} // namespace

void Histogram::show(Content content, const analysis::Tally& tally) {
    content_ = std::move(content);
    rolls_ = tally.rolls();
    binning_ = {};
    if (content_.odds) {
        binning_ =
            report::binRangeFor(tally, content_.odds->visible, content_.odds->totals.possible(), mostBars);
        binning_ =
            tally.binWidth() == 1 ? report::listedIfFew(binning_, content_.odds->totals, mostBars) : binning_;
    } else if (rolls_ > 0) {
        binning_ = report::binsOfRolled(tally, mostBars / 2);
    }
    bars_.clear();
    for (const lang::Bounds& bin : binning_.bins) {
        bars_.push_back(content_.odds
                            ? Bar{content_.odds->totals.chance(bin).toDouble(), content_.litWithin(bin)}
                            : Bar{});
        bars_.back().rolled = tally.within(bin);
    }
    fitScale();
    Q_EMIT changed();
}

void Histogram::fitScale() {
    if (bars_.empty()) {
        return;
    }
    constexpr double headroom = 1.08;
    const double likeliest = std::ranges::max(bars_, {}, &Bar::chance).chance;
    const auto mostRolled = static_cast<double>(std::ranges::max(bars_, {}, &Bar::rolled).rolled);
    const auto rolls = static_cast<double>(std::max<std::int64_t>(rolls_, 1));
    // As shares, a few rolls would flatten the exact bars, and the scale would jump with each.
    dotted_ = content_.odds && rolls_ > 0 && mostRolled <= mostDots &&
              (rolls * likeliest < 2 || mostRolled / rolls > 2.5 * likeliest);
    top_ = headroom * std::max(std::min(1.0, 1.15 * likeliest), dotted_ ? 0 : mostRolled / rolls);
}

Plot Histogram::plotIn(QSizeF size, const ChartColours& colours) const {
    return {size, colours, {0, top_, true}};
}

void Histogram::paintBar(QPainter& painter, const Plot& plot, const ChartColours& colours, int index) const {
    const Bar& bar = bars_[index];
    const QRectF column = plot.column(index, positions());
    const double share = barShareOf(column, colours.zoom);
    if (bar.chance > bar.lit) {
        fillBar(painter, column, share, plot.y(bar.chance), colours.bar);
    }
    if (bar.lit > 0) {
        fillBar(painter, column, share, plot.y(bar.lit), colours.litBar);
    }
    const double top = std::min(plot.y(bar.chance), paintRolls(painter, plot, colours, index));
    if (content_.lastRoll && binning_.bins[index].contains(*content_.lastRoll)) {
        const QPointF tip(column.center().x(), top - 3 * colours.zoom);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.text);
        painter.drawPolygon(
            QPolygonF({tip, tip + colours.zoom * QPointF(-5, -7), tip + colours.zoom * QPointF(5, -7)}));
    }
}

double Histogram::paintRolls(QPainter& painter, const Plot& plot, const ChartColours& colours,
                             int index) const {
    const QRectF column = plot.column(index, positions());
    const auto rolled = static_cast<double>(bars_[index].rolled);
    if (rolled == 0) {
        return column.bottom();
    }
    if (!dotted_) {
        const double top = plot.y(rolled / static_cast<double>(rolls_));
        fillBar(painter, column, barShareOf(column, colours.zoom) * (content_.odds ? 0.5 : 1), top,
                colours.rolled);
        return top;
    }
    const double step = std::min(std::clamp(0.7 * column.width(), 6 * colours.zoom, 13 * colours.zoom),
                                 column.height() / (mostDots + 1));
    const double radius = 0.38 * step;
    QPointF centre(column.center().x(), column.bottom() + 0.3 * step);
    for (std::int64_t drawn = 0; drawn < bars_[index].rolled; ++drawn) {
        centre.ry() -= step;
        QPainterPath dot;
        dot.addEllipse(centre, radius, radius);
        painter.fillPath(dot, colours.rolled);
    }
    return centre.y() - radius;
}

// The target's bars are underlined as well as coloured.
void Histogram::paintTargetRule(QPainter& painter, const Plot& plot, const ChartColours& colours) const {
    QPainterPath rule;
    rule.setFillRule(Qt::WindingFill);
    for (int index = 0; index < positions(); ++index) {
        if (const QRectF column = plot.column(index, positions()); bars_[index].lit > 0) {
            rule.addRect(column.left(), column.bottom() + 3 * colours.zoom, column.width(),
                         2.5 * colours.zoom);
        }
    }
    painter.fillPath(rule, colours.accent);
}

void Histogram::paint(QPainter& painter, QSizeF size, const ChartColours& colours, int cursor) const {
    if (bars_.empty()) {
        return;
    }
    const Plot plot = plotIn(size, colours);
    plot.paintFrame(painter, binning_, cursor);
    if (colours.withoutAnswers) {
        return;
    }
    for (int index = 0; index < positions(); ++index) {
        paintBar(painter, plot, colours, index);
    }
    paintTargetRule(painter, plot, colours);
    if (showsNormal()) {
        paintNormal(painter, plot, colours);
    }
}

bool Histogram::offersNormal() const {
    return content_.odds && content_.odds->standardDeviation > 0 && positions() > 1 && !binning_.listed;
}

void Histogram::paintNormal(QPainter& painter, const Plot& plot, const ChartColours& colours) const {
    constexpr int steps = 200;
    const odds::NormalCurve curve = curveOf(*content_.odds);
    const auto width = static_cast<double>(binning_.width);
    const double first = static_cast<double>(binning_.bins[1].low) - width - 0.5;
    QPolygonF line;
    for (int step = 0; step <= steps; ++step) {
        const double height = std::max(width, static_cast<double>(curve.step)) *
                              curve.density(first + width * positions() * step / steps);
        line.append({plot.area().left() + plot.area().width() * step / steps, std::max(0.0, plot.y(height))});
    }
    painter.setPen(QPen(colours.text, 2 * colours.zoom));
    painter.drawPolyline(line);
}

QString Histogram::estimate() const {
    if (!content_.target) {
        return {};
    }
    const odds::NormalCurve curve = curveOf(*content_.odds);
    odds::Fraction exact{0, content_.odds->totals.denominator()};
    double estimated = 0;
    for (const lang::Bounds passing : content_.target->ranges) {
        exact.numerator += content_.odds->totals.chance(passing).numerator;
        estimated += curve.chance({std::max(passing.low, -2 * lang::limits::total),
                                   std::min(passing.high, 2 * lang::limits::total)});
    }
    return QCoreApplication::translate("Histogram", "The target: exactly %1, by the curve %2.")
        .arg(finePercent(exact.toDouble()), finePercent(estimated));
}

std::pair<QString, QString> Histogram::axisTitles() const {
    return {QCoreApplication::translate("Histogram", "value"),
            rolls_ > 0 ? QCoreApplication::translate("Histogram", "chance, relative frequency")
                       : QCoreApplication::translate("Histogram", "chance")};
}

NumberTable Histogram::table() const {
    NumberTable table{{axisTitles().first}};
    if (content_.odds) {
        table.headings +=
            Numbers::chanceHeadings() + QStringList{QCoreApplication::translate("Histogram", "at least"),
                                                    QCoreApplication::translate("Histogram", "at most")};
        table.summary = Numbers::summaryOf(*content_.odds);
    }
    table.headings += (showsNormal() ? QStringList{QCoreApplication::translate("Histogram", "normal curve")}
                                     : QStringList()) +
                      (rolls_ > 0 ? Numbers::rolledHeadings() : QStringList());
    const std::optional<odds::NormalCurve> curve =
        showsNormal() ? std::optional(curveOf(*content_.odds)) : std::nullopt;
    for (int index = 0; index < positions(); ++index) {
        const lang::Bounds bin = binning_.bins[index];
        QStringList row{totalsText(bin)};
        if (const odds::Distribution* totals = content_.odds ? &content_.odds->totals : nullptr) {
            if (totals->chance(bin).numerator == 0) {
                continue;
            }
            row << Numbers::cellsOf(totals->chance(bin))
                << percentText(totals->chance(lang::Bounds{bin.low, totals->range().high}))
                << percentText(totals->chance(lang::Bounds{totals->range().low, bin.high}));
        }
        table.rows.append(row + (curve ? QStringList{finePercent(curve->chance(bin))} : QStringList()) +
                          (rolls_ > 0 ? Numbers::cellsOf(bars_[index].rolled, rolls_) : QStringList()));
    }
    if (content_.odds && content_.odds->totals.openEnd()) { // A loop with no end has no number of cases.
        constexpr int casesColumn = 1;
        table.headings.removeAt(casesColumn);
        for (QStringList& row : table.rows) {
            row.removeAt(casesColumn);
        }
    }
    return table;
}

int Histogram::positionAt(QPointF point, QSizeF size, const ChartColours& colours) const {
    return plotIn(size, colours).columnAt(point.x(), positions());
}

QString Histogram::reading(int position) const {
    const lang::Bounds totals = binning_.bins[position];
    return totalsText(totals) + QStringLiteral(": ") +
           content_.readingOf(totals, bars_[position].rolled, rolls_);
}

QString Histogram::caption() const {
    return withNotes(content_.captionFor(rolls_, dotted_));
}

QString Histogram::legend() const {
    return withNotes(content_.legendFor(rolls_, dotted_));
}

QString Histogram::withNotes(const QString& opening) const {
    if (bars_.empty()) {
        return {};
    }
    QStringList parts = QStringList{opening} + notesOn(binning_);
    if (showsNormal()) {
        parts << QCoreApplication::translate("Histogram", "Line: the normal curve, corrected for continuity.")
              << estimate();
    }
    return parts.join(' ').trimmed();
}

double Histogram::Content::litWithin(lang::Bounds totals) const {
    if (!target) {
        return odds->successWithin(totals);
    }
    double chance = 0;
    for (const lang::Bounds passing : target->ranges) {
        const lang::Bounds both{std::max(totals.low, passing.low), std::min(totals.high, passing.high)};
        chance += both.low <= both.high ? odds->totals.chance(both).toDouble() : 0;
    }
    return chance;
}

QString Histogram::Content::readingOf(lang::Bounds totals, std::int64_t rolled, std::int64_t rolls) const {
    QStringList parts;
    if (odds) {
        parts.append(translated(report::percentWithCombinations(odds->totals.chance(totals))));
    }
    if (rolls > 0) {
        parts.append(
            QCoreApplication::translate("Histogram", "rolled %1 of %2 (%3)")
                .arg(grouped(rolled), grouped(rolls),
                     frequencyText(static_cast<double>(rolled) / static_cast<double>(rolls), rolls)));
    }
    return parts.join(QStringLiteral(" · "));
}

QString Histogram::Content::captionFor(std::int64_t rolls, bool dotted) const {
    if (!odds) {
        return QCoreApplication::translate("Histogram", "Rolls of %1: an estimate, not exact.").arg(subject);
    }
    QStringList notes{QCoreApplication::translate("Histogram", "Exact chances of %1.").arg(subject)};
    if (rolls > 0) {
        notes.append(noteOnRolls(rolls, dotted));
    }
    return notes.join(' ').replace(QStringLiteral("…."), QStringLiteral("…"));
}

QString Histogram::Content::legendFor(std::int64_t rolls, bool dotted) const {
    if (!odds) {
        return QCoreApplication::translate("Histogram", "An estimate from rolls, not exact.");
    }
    return rolls > 0 ? QCoreApplication::translate("Histogram", "Wide: exact chances.") + ' ' +
                           noteOnRolls(rolls, dotted)
                     : QString();
}

} // namespace astragal::app
