#include "app/tray/bag_picture.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <cmath>

// The bag's width runs from -1 to 1, with y down.
namespace astragal::app {
namespace {

constexpr glm::vec3 bagCloth{0.8F, 0.6F, 0.36F};
constexpr float cordAt = -0.44F;
constexpr float mouthAt = -0.8F;
constexpr float mouthDepth = 0.15F;
constexpr float mouthReach = 0.46F;

/// The square of the bag's half height at `x`. It is negative beyond the bag's end.
float girthAt(float x) {
    const float along = (x - 0.27F) / (x > 0.27F ? 0.61F : 0.74F);
    const float belly = 0.47F * (1 - along * along);
    const float neck = static_cast<float>(bagNeck) + 0.37F * std::max(0.0F, cordAt - x);
    const float throat = neck * neck - 0.4F * std::max(0.0F, x);
    return (belly + throat + std::hypot(belly - throat, 0.04F)) / 2;
}

/// `round` runs from -1 to 1 across the cloth.
float pleatAt(float round) {
    return std::sin(15 * round + 1.3F * std::sin(5 * round + 1)) + 0.35F * std::sin(29 * round + 2);
}

/// The cord gathers the cloth into pleats, which die away over the belly.
float clothHeightAt(float x, float y) {
    const float girth = std::max(girthAt(x), 1e-4F);
    const float round = y / std::sqrt(girth);
    const float gathered = x < cordAt ? 0.02F : 0.021F * std::exp(-3.4F * (x - cordAt) * (x - cordAt));
    const float lumps = 0.018F * std::sin(6.5F * x + 1) * std::sin(7 * y + 2 * x);
    // It goes on falling beyond the edge, or the last pixels would face the lamp.
    const float within = girth - y * y;
    const float swell = std::copysign(std::sqrt(std::abs(within) + 0.0025F) - 0.05F, within);
    return 0.8F * swell + gathered * pleatAt(round) + lumps;
}

float clothCoverAt(float x, float y, float pixel) {
    const float girth = girthAt(x);
    const float slope = (girthAt(x + pixel) - girth) / pixel;
    const float withinSide = (girth - y * y) / std::max(std::hypot(slope, 2 * y), 1e-3F);
    const float round = std::clamp(y / mouthReach, -1.0F, 1.0F);
    const float hem = mouthAt + std::sqrt(1 - round * round) * (mouthDepth + 0.012F * pleatAt(round));
    return std::clamp(std::min(withinSide, x - hem) / pixel + 0.5F, 0.0F, 1.0F);
}

QRgb clothAt(float x, float y, float pixel) {
    const float cover = clothCoverAt(x, y, pixel);
    if (cover == 0) {
        return 0;
    }
    const float height = clothHeightAt(x, y);
    const glm::vec3 normal = glm::normalize(
        glm::vec3(height - clothHeightAt(x + pixel, y), height - clothHeightAt(x, y + pixel), pixel));
    const float lamp = std::max(0.0F, glm::dot(normal, glm::vec3(-0.5F, -0.42F, 0.757F)));
    const float byCord = 1 - 0.55F * std::exp(-90 * (x - cordAt - 0.06F) * (x - cordAt - 0.06F));
    const float weave = 1 + 0.07F * std::sin(1.9F * x / pixel) * std::sin(1.7F * y / pixel);
    const glm::vec3 colour =
        255 * cover * bagCloth * std::sqrt((0.1F + 0.14F * normal.z + 0.8F * lamp * lamp) * byCord * weave);
    return qRgba(qRound(colour.x), qRound(colour.y), qRound(colour.z), qRound(255 * cover));
}

void paintCord(QPainter& painter) {
    constexpr double neck = bagNeck + 0.01;
    const QPointF knot(cordAt + 0.03, neck - 0.02);
    const std::array ends{QPointF(-0.74, 0.67), QPointF(-0.33, 0.72)};
    QPainterPath cord;
    for (const double x : {cordAt - 0.025, cordAt + 0.025}) {
        cord.moveTo(x, -neck);
        cord.cubicTo({x + 0.1, -0.6 * neck}, {x + 0.1, 0.6 * neck}, {x, neck});
    }
    for (const QPointF end : ends) {
        cord.moveTo(knot);
        cord.cubicTo({cordAt - 0.02, 0.56}, end - QPointF(-0.14, 0.02) * (end.x() < cordAt ? 1 : -1), end);
    }
    painter.strokePath(cord.translated(0.015, 0.02),
                       QPen(QColor(0, 0, 0, 80), 0.06, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(cord, QPen(QColor(0x6e1420), 0.046, Qt::SolidLine, Qt::RoundCap));
    QPen twist(QColor(0xc8404a), 0.024, Qt::SolidLine, Qt::RoundCap);
    twist.setDashPattern({0.8, 1.7});
    painter.strokePath(cord.translated(-0.004, -0.004), twist);
    painter.setPen(Qt::NoPen);
    for (const QPointF bead : {knot, ends[0], ends[1]}) {
        QRadialGradient shine(bead - QPointF(0.02, 0.02), 0.085);
        shine.setStops({{0, QColor(0xfff0b8)}, {0.4, QColor(0xd4a030)}, {1, QColor(0x5c3c0c)}});
        painter.setBrush(shine);
        painter.drawEllipse(bead, 0.058, 0.058);
    }
}

void paintShadowAndMouth(QPainter& painter) {
    constexpr int layers = 9;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 17));
    for (int layer = 0; layer < layers; ++layer) {
        const double spread = 0.012 * layer;
        QPainterPath shadow;
        shadow.setFillRule(Qt::WindingFill);
        shadow.addEllipse(QPointF(0.26, 0.045), 0.64 + spread, 0.66 + spread);
        shadow.addEllipse(QPointF(mouthAt + 0.05, 0.04), mouthDepth + spread, mouthReach - 0.02 + spread);
        shadow.addRect(QRectF(mouthAt, -0.27 - spread, 1, 0.65 + 2 * spread));
        painter.drawPath(shadow);
    }
    const QColor cloth = QColor::fromRgbF(bagCloth.x, bagCloth.y, bagCloth.z);
    QRadialGradient inside(QPointF(mouthAt + 0.42, 0), 0.64);
    inside.setStops({{0.55, QColor(0x120a04)}, {0.8, cloth.darker(300)}, {1, cloth.darker(150)}});
    painter.setBrush(inside);
    painter.drawRect(QRectF(mouthAt, -0.3, 0.3, 0.6));
    painter.setPen(QPen(cloth.darker(110), 0.026));
    painter.drawEllipse(QPointF(mouthAt, 0), mouthDepth + 0.02, mouthReach - 0.008);
}

} // namespace

BagPicture::BagPicture(int width)
    : under(width, qCeil(width / bagAspect), QImage::Format_ARGB32_Premultiplied),
      over(under.size(), under.format()) {
    const float pixel = 2 / static_cast<float>(width);
    const QPointF middle = QRectF(over.rect()).center();
    for (int row = 0; row < over.height(); ++row) {
        for (int column = 0; column < width; ++column) {
            const QPointF place = (QPointF(column + 0.5, row + 0.5) - middle) * pixel;
            over.setPixel(column, row,
                          clothAt(static_cast<float>(place.x()), static_cast<float>(place.y()), pixel));
        }
    }
    under.fill(0);
    for (const auto& [image, paint] :
         {std::pair(&under, &paintShadowAndMouth), std::pair(&over, &paintCord)}) {
        QPainter painter(image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(middle);
        painter.scale(1 / pixel, 1 / pixel);
        paint(painter);
    }
}

} // namespace astragal::app
