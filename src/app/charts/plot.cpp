#include "app/charts/plot.h"

#include "app/core/words.h"

#include <QCoreApplication>

#include <cmath>

namespace astragal::app {
namespace {

constexpr double labelGap = 5;

bool isEndless(lang::Bounds bin) {
    return bin.low < bin.high && (bin.high >= lang::limits::total || bin.low <= -lang::limits::total);
}

} // namespace

Plot::Plot(QSizeF size, const ChartColours& colours, const Scale& scale)
    : colours_(colours), font_(ChartColours::font(12 * colours.zoom)), metrics_(font_), size_(size),
      scale_(scale), area_(QRectF({}, size) - QMarginsF(40, 10, 6, 23) * colours.zoom),
      ticks_(scale.asPercent ? ticks(100, QStringLiteral("%")) : ticks(1, {})) {
    area_.setLeft(std::max(area_.left(), widest(ticks_) + labelGap * colours.zoom));
}

QList<Plot::Label> Plot::ticks(double whole, const QString& unit) const {
    const double lines = std::max(1.0, area_.height() / (13 * colours_.zoom));
    const double steps = std::min(lines, std::clamp(area_.height() / (36 * colours_.zoom), 4.0, 7.0));
    const double step = report::roundStep(whole * (scale_.high - scale_.low) / steps);
    const int places = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
    QList<Label> labels;
    for (auto tick = std::llround(std::ceil(whole * scale_.low / step));
         static_cast<double>(tick) * step <= whole * scale_.high; ++tick) {
        const double value = static_cast<double>(tick) * step;
        labels.append({std::round(y(value / whole)) + 0.5, decimalText(value, places) + unit});
    }
    return labels;
}

double Plot::widest(const QList<Label>& labels) const {
    double width = 0;
    for (const Label& label : labels) {
        width = std::max(width, std::ceil(widthOf(label.text)));
    }
    return width;
}

QRectF Plot::column(int index, int columns) const {
    const double width = area_.width() / columns;
    return {area_.left() + index * width, area_.top(), width, area_.height()};
}

int Plot::columnAt(double x, int columns) const {
    const double share = (x - area_.left()) / area_.width();
    return share >= 0 && share < 1 && columns > 0 ? static_cast<int>(share * columns) : -1;
}

int Plot::markerStride(int points) const {
    return 1 + static_cast<int>(points * 11 * colours_.zoom / std::max(1.0, area_.width()));
}

void Plot::paintScale(QPainter& painter) const {
    const double gap = labelGap * colours_.zoom;
    const double toBaseline = metrics_.capHeight() / 2;
    painter.setFont(font_);
    for (const auto& [level, text] : ticks_) {
        painter.setPen(colours_.line);
        painter.drawLine(QLineF(area_.left(), level, area_.right(), level));
        painter.setPen(colours_.faint);
        painter.drawText(QPointF(area_.left() - gap - widthOf(text), level + toBaseline), text);
    }
}

QRectF Plot::boxBelow(const Label& label) const {
    const double width = widthOf(label.text) + 2;
    return {std::max(0.0, std::min(label.place - width / 2, size_.width() - width)), area_.bottom(), width,
            size_.height() - area_.bottom()};
}

QList<Plot::Label> Plot::fitting(const QList<Label>& labels) const {
    QList<Label> kept;
    for (const Label& label : labels) {
        if (kept.isEmpty() ||
            boxBelow(label).left() >= boxBelow(kept.last()).right() + labelGap * colours_.zoom) {
            kept.append(label);
        }
    }
    return kept;
}

void Plot::paintLabels(QPainter& painter, const QList<Label>& labels) const {
    painter.setFont(font_);
    painter.setPen(colours_.faint);
    for (const Label& label : fitting(labels)) {
        painter.drawText(boxBelow(label), Qt::AlignHCenter | Qt::AlignBottom, label.text);
    }
}

void Plot::paintTotals(QPainter& painter, const report::Binning& binning) const {
    const auto& bins = binning.bins;
    const auto columns = static_cast<int>(bins.size());
    QList<Label> labels;
    if (binning.listed) {
        for (int index = 0; index < columns; ++index) {
            labels.append({column(index, columns).center().x(), grouped(bins[index].low)});
        }
        return paintLabels(painter, labels);
    }
    // The end bins may be cut short or stretched, so the scale is read from within.
    const lang::Total first = columns > 1 ? bins[1].low - binning.width : bins[0].low;
    const lang::Total last = first + binning.width * columns - 1;
    const double room = std::max(widthOf(grouped(first)), widthOf(grouped(last))) + 10 * colours_.zoom;
    const double perTotal = std::max(1.0, area_.width()) / static_cast<double>(last - first + 1);
    const lang::Total step = std::llround(report::roundStep(std::max(1.0, room / perTotal)));
    const lang::Total firstRound = lang::apply(lang::Operator::DivideUp, first, step) * step;
    for (lang::Total total = firstRound <= last ? firstRound : first; total <= last; total += step) {
        labels.append({area_.left() + perTotal * (static_cast<double>(total - first) + 0.5), grouped(total)});
    }
    // A bar without an end is always named, whatever else must give way.
    for (const int end : {0, columns - 1}) {
        if (isEndless(bins[end])) {
            const Label named{column(end, columns).center().x(), totalsText(bins[end])};
            const double gap = 2 * labelGap * colours_.zoom;
            const QRectF taken = boxBelow(named).adjusted(-gap, 0, gap, 0);
            labels.removeIf([&](const Label& label) { return boxBelow(label).intersects(taken); });
            labels.insert(end == 0 ? 0 : labels.size(), named);
        }
    }
    paintLabels(painter, labels);
}

void Plot::paintCursor(QPainter& painter, int index, int columns) const {
    QColor veil = colours_.text;
    veil.setAlphaF(0.1F);
    painter.fillRect(column(index, columns), veil);
}

void Plot::paintFrame(QPainter& painter, const report::Binning& binning, int cursor) const {
    paintScale(painter);
    paintTotals(painter, binning);
    if (cursor >= 0) {
        paintCursor(painter, cursor, static_cast<int>(binning.bins.size()));
    }
}

QStringList notesOn(const report::Binning& binning) {
    QStringList notes;
    if (binning.width > 1) {
        notes.append(QCoreApplication::translate("Plot", "In bins of %1.").arg(grouped(binning.width)));
    }
    if (binning.listed && binning.bins.size() > 1) {
        notes.append(QCoreApplication::translate("Plot", "The values are spaced evenly."));
    }
    if (binning.foldedHigh && binning.bins.back().high >= lang::limits::total) {
        notes.append(
            QCoreApplication::translate("Plot", "The last bar is %1.").arg(totalsText(binning.bins.back())));
    } else if (binning.foldedLow || binning.foldedHigh) {
        notes.append(QCoreApplication::translate("Plot", "Vanishing tails are folded in."));
    }
    return notes;
}

} // namespace astragal::app
