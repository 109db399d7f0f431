#include "app/charts/overlay_chart.h"

#include "app/charts/number_tables.h"
#include "app/charts/plot.h"
#include "app/core/exact_odds.h"
#include "app/core/words.h"

#include <QCoreApplication>

#include <set>

namespace astragal::app {
namespace {

lang::Bounds spanning(lang::Bounds first, lang::Bounds second) {
    return {std::min(first.low, second.low), std::max(first.high, second.high)};
}

} // namespace

void OverlayChart::show(std::vector<Series> series, View view) {
    constexpr int mostPoints = 100;
    series_ = std::move(series);
    view_ = view;
    binning_ = {};
    chances_.clear();
    if (!series_.empty()) {
        lang::Bounds visible = series_[0].odds->visible;
        lang::Bounds whole = visible;
        std::set<lang::Total> totals; // One more than fits is enough to tell.
        for (const Series& each : series_) {
            const std::span outcomes = each.odds->totals.outcomes();
            for (const odds::Outcome& outcome :
                 outcomes.first(std::min<std::size_t>(outcomes.size(), mostPoints + 1))) {
                totals.insert(outcome.total);
            }
            visible = spanning(visible, each.odds->visible);
            whole = spanning(whole, each.odds->totals.possible());
        }
        binning_ = report::listedIfFew(report::binRange(visible, whole, mostPoints),
                                       std::vector(totals.begin(), totals.end()), mostPoints);
    }
    for (const Series& each : series_) {
        std::vector<double>& line = chances_.emplace_back();
        for (int position = 0; position < positions(); ++position) {
            line.push_back(each.odds->totals.chance(totalsAt(position)).toDouble());
        }
    }
    Q_EMIT changed();
}

lang::Bounds OverlayChart::totalsAt(int position) const {
    return {binning_.bins[view_ == View::AtMost ? 0 : position].low,
            binning_.bins[view_ == View::AtLeast ? positions() - 1 : position].high};
}

Plot OverlayChart::plotIn(QSizeF size, const ChartColours& colours) const {
    double highest = 0;
    for (const std::vector<double>& line : chances_) {
        highest = std::max(highest, std::ranges::max(line));
    }
    return {size, colours, {0, highest > 0 ? 1.06 * highest : 1}};
}

QList<QPolygonF> OverlayChart::stretchesOf(std::size_t index, const Plot& plot) const {
    QList<QPolygonF> stretches(1);
    for (int position = 0; position < positions(); ++position) {
        if (const double chance = chances_[index][position]; view_ != View::Exactly || chance > 0) {
            stretches.last().append({plot.column(position, positions()).center().x(), plot.y(chance)});
        } else {
            stretches.emplace_back();
        }
    }
    stretches.removeAll(QPolygonF());
    return stretches;
}

void OverlayChart::paint(QPainter& painter, QSizeF size, const ChartColours& colours, int cursor) const {
    if (series_.empty()) {
        return;
    }
    const Plot plot = plotIn(size, colours);
    plot.paintFrame(painter, binning_, cursor);
    const int stride = plot.markerStride(positions());
    for (std::size_t i = 0; i < series_.size() && !colours.withoutAnswers; ++i) {
        for (const QPolygonF& stretch : stretchesOf(i, plot)) {
            paintSeries(painter, colours, series_[i].slot, stretch, stride, plot.area().bottom());
        }
    }
}

QString OverlayChart::subject() const {
    return stringsOf(series_, &Series::name).join(u", ");
}

std::pair<QString, QString> OverlayChart::axisTitles() const {
    const std::array chances{QCoreApplication::translate("OverlayChart", "chance of that value"),
                             QCoreApplication::translate("OverlayChart", "chance of at least that"),
                             QCoreApplication::translate("OverlayChart", "chance of at most that")};
    return {QCoreApplication::translate("Histogram", "value"), chances.at(static_cast<std::size_t>(view_))};
}

NumberTable OverlayChart::table() const {
    NumberTable table{QStringList{axisTitles().first} + stringsOf(series_, &Series::name)};
    for (int position = 0; position < positions(); ++position) {
        QStringList& row = table.rows.emplace_back(QStringList{nameOf(position)});
        for (const Series& each : series_) {
            row.append(Numbers::chanceText(each.odds->totals.chance(totalsAt(position))));
        }
    }
    return table;
}

QString OverlayChart::nameOf(int position) const {
    const lang::Bounds totals = totalsAt(position);
    const lang::Condition open = view_ == View::AtLeast
                                     ? lang::Condition{lang::Relation::AtLeast, totals.low}
                                     : lang::Condition{lang::Relation::AtMost, totals.high};
    return view_ == View::Exactly ? totalsText(totals) : translated(syntax::describe(open));
}

int OverlayChart::positionAt(QPointF point, QSizeF size, const ChartColours& colours) const {
    return plotIn(size, colours).columnAt(point.x(), positions());
}

QString OverlayChart::reading(int position) const {
    const lang::Bounds totals = totalsAt(position);
    const QStringList parts = stringsOf(series_, [totals](const Series& each) {
        return symbolOfSeries(each.slot) + ' ' + percentText(each.odds->totals.chance(totals));
    });
    return nameOf(position) + QStringLiteral(":  ") + parts.join(QStringLiteral("   "));
}

QString OverlayChart::caption() const {
    const std::array subjects{
        QCoreApplication::translate("OverlayChart", "The chance of exactly each total:"),
        QCoreApplication::translate("OverlayChart", "The chance of at least each total:"),
        QCoreApplication::translate("OverlayChart", "The chance of at most each total:")};
    QStringList parts{subjects.at(static_cast<std::size_t>(view_))};
    for (const Series& each : series_) {
        parts.append(symbolOfSeries(each.slot) + QChar::Nbsp + each.name + each.check + ' ');
    }
    return series_.empty() ? QString() : (parts + notesOn(binning_)).join(' ');
}

} // namespace astragal::app
