#include "app/charts/chart_key.h"

#include <array>

namespace astragal::app {
namespace {

constexpr auto heatStops = std::to_array<QRgb>({0xfdf3d8, 0xf3c877, 0xd9814a, 0x8f4560, 0x262f5e});
constexpr double keyGap = 8;
constexpr double keySwatch = 14;
constexpr double widestKeyLabel = 120;

} // namespace

QColor heatOf(double share) {
    const double place = std::clamp(share, 0.0, 1.0) * (heatStops.size() - 1);
    const std::size_t lower = std::min(static_cast<std::size_t>(place), heatStops.size() - 2);
    const auto mixed = [&](float (QColor::*part)() const) {
        return std::lerp((QColor(heatStops.at(lower)).*part)(), (QColor(heatStops.at(lower + 1)).*part)(),
                         static_cast<float>(place) - static_cast<float>(lower));
    };
    return QColor::fromRgbF(mixed(&QColor::redF), mixed(&QColor::greenF), mixed(&QColor::blueF));
}

QColor inkOnHeat(double share) {
    return share > 0.56 ? QColor(Qt::white) : QColor(0x20180a);
}

// Swatches stop short of both ends, where they would merge with a light or a dark page.
double ChartKey::shareOf(int label) const {
    const double share = label / std::max(1.0, static_cast<double>(labels.size()) - 1);
    return graded ? share : std::lerp(0.12, 0.9, share);
}

double ChartKey::width(const ChartColours& colours) const {
    const QFontMetricsF metrics(ChartColours::font(12 * colours.zoom));
    double widest = 0;
    for (const QString& label : labels) {
        widest = std::max(widest, std::ceil(metrics.horizontalAdvance(label)));
    }
    return (2 * keyGap + keySwatch) * colours.zoom + std::min(widest, widestKeyLabel * colours.zoom);
}

void ChartKey::paint(QPainter& painter, const QRectF& chart, const ChartColours& colours) const {
    const auto count = static_cast<int>(labels.size());
    const double line = 14 * colours.zoom;
    const double height = std::min(chart.height() - line, (graded ? 44 : 22) * colours.zoom * (count - 1));
    const QRectF scale(chart.right() + keyGap * colours.zoom, chart.center().y() - height / 2,
                       keySwatch * colours.zoom, height);
    const double step = height / std::max(1, count - 1);
    const QPen outline(colours.faint, 0.5 * colours.zoom);
    if (graded) {
        QLinearGradient shades(scale.bottomLeft(), scale.topLeft());
        for (double stop = 0; const QRgb colour : heatStops) {
            shades.setColorAt(stop++ / (heatStops.size() - 1), colour);
        }
        painter.setPen(outline);
        painter.setBrush(shades);
        painter.drawRect(scale);
    }
    painter.setFont(ChartColours::font(12 * colours.zoom));
    const int every = count > 1 ? std::max(1, static_cast<int>(std::ceil(line / std::max(step, 1.0)))) : 1;
    for (int label = 0; label < count; label += every) {
        const double level = scale.bottom() - label * step;
        if (!graded) {
            painter.setPen(outline);
            painter.setBrush(heatOf(shareOf(label)));
            painter.drawRect(QRectF(scale.left(), level - scale.width() / 2, scale.width(), scale.width()));
        }
        const QRectF box(scale.right() + 0.7 * keyGap * colours.zoom, level - line,
                         widestKeyLabel * colours.zoom, 2 * line);
        painter.setPen(graded ? colours.faint : colours.text);
        painter.drawText(
            box, Qt::AlignVCenter,
            QFontMetricsF(painter.font()).elidedText(labels[label], Qt::ElideRight, box.width()));
    }
}

} // namespace astragal::app
