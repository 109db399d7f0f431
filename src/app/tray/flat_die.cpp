#include "app/tray/flat_die.h"

#include "app/tray/flat_solid.h"
#include "geometry/solids.h"

#include <QPainter>

#include <cmath>

namespace astragal::app {
namespace {

QPointF levelPartOf(const glm::vec3& normal) {
    return {normal.x, normal.y};
}

/// The lamp is that of the solid dice. A level face has about the tint itself, and a glint falls on edges.
QColor litTint(const QColor& tint, const glm::vec3& normal) {
    const float facing = std::max(0.0F, glm::dot(normal, glm::vec3(-0.5F, -0.42F, 0.757F)));
    const float shade = 0.4F + 0.2F * normal.z + 0.54F * facing;
    const float toGlint = std::max(0.0F, glm::dot(normal, glm::vec3(-0.42F, -0.5F, 0.757F)));
    const float gloss = 0.4F * std::pow(toGlint, 24.0F) + 0.08F * (1 - normal.z);
    const auto lit = [&](float level) { return std::lerp(std::min(1.0F, level * shade), 1.0F, gloss); };
    return QColor::fromRgbF(lit(tint.redF()), lit(tint.greenF()), lit(tint.blueF()));
}

/// A lit ball of radius 1, of which each corner shows a part.
QImage cornerBall(const QColor& tint) {
    constexpr int pixels = 16;
    QImage ball(pixels, pixels, QImage::Format_RGB32);
    for (int row = 0; row < pixels; ++row) {
        for (int column = 0; column < pixels; ++column) {
            const glm::vec2 at = (glm::vec2(column, row) + 0.5F) * (2.0F / pixels) - 1.0F;
            const glm::vec3 normal(at, std::sqrt(std::max(0.0F, 1 - glm::dot(at, at))));
            ball.setPixelColor(column, row, litTint(tint, glm::normalize(normal)));
        }
    }
    return ball;
}

void paintCorners(QPainter& painter, const FlatSolid& die, const QColor& tint) {
    QBrush ball(cornerBall(tint));
    const double pixel = 2 * die.rounding / ball.textureImage().width();
    for (const FlatSolid::Facet& facet : die.facets) {
        for (const QPointF& corner : facet.corners) {
            ball.setTransform(QTransform::fromTranslate(corner.x() - die.rounding, corner.y() - die.rounding)
                                  .scale(pixel, pixel));
            painter.setBrush(ball);
            painter.drawEllipse(corner, die.rounding, die.rounding);
        }
    }
}

/// The pen is as thin as can be, and closes the seams between neighbours.
void fillWithoutSeams(QPainter& painter, const QPolygonF& polygon, const QBrush& brush) {
    const double pixel = 1 / std::sqrt(std::abs(painter.deviceTransform().determinant()));
    painter.setPen(QPen(brush, 0.6 * pixel, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(brush);
    painter.drawPolygon(polygon);
}

void paintEdge(QPainter& painter, const FlatSolid::Edge& edge, double rounding, const QColor& tint) {
    constexpr int steps = 6;
    const QPointF across = QPointF(-edge.line.dy(), edge.line.dx()) / edge.line.length();
    const auto placeOf = [&](const glm::vec3& normal) {
        return std::clamp(QPointF::dotProduct(levelPartOf(normal), across) / 2 + 0.5, 0.0, 1.0);
    };
    QLinearGradient light(edge.line.p1() - rounding * across, edge.line.p1() + rounding * across);
    for (int step = 0; step <= steps; ++step) {
        const glm::vec3 normal =
            glm::normalize(glm::mix(edge.from, edge.to, static_cast<float>(step) / steps));
        light.setColorAt(placeOf(normal), litTint(tint, normal));
    }
    const QLineF from = edge.line.translated(rounding * levelPartOf(edge.from));
    const QLineF to = edge.line.translated(rounding * levelPartOf(edge.to));
    fillWithoutSeams(painter, QPolygonF({from.p1(), from.p2(), to.p2(), to.p1()}), light);
}

} // namespace

void paintFlatShadow(QPainter& painter, geometry::Solid solid) {
    constexpr int layers = 6;
    const FlatSolid& die = flatSolidOf(solid);
    for (int layer = 0; layer < layers; ++layer) {
        painter.strokePath(die.outline.translated(0.01 * layer, 0.012 * layer),
                           QPen(QColor(0, 0, 0, 52 - 7 * layer), 2 * die.rounding + 0.02 + 0.035 * layer,
                                Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

void paintFlatDie(QPainter& painter, geometry::Solid solid, const QColor& tint) {
    const FlatSolid& die = flatSolidOf(solid);
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    paintCorners(painter, die, tint);
    for (const FlatSolid::Edge& edge : die.edges) {
        paintEdge(painter, edge, die.rounding, tint);
    }
    for (const auto& [corners, normal] : die.facets) {
        const QColor lit = litTint(tint, normal);
        QLinearGradient sheen(-0.5, -0.6, 0.5, 0.6);
        sheen.setStops({{0, lit.lighter(112)}, {1, lit.darker(104)}});
        fillWithoutSeams(painter, corners.translated(die.rounding * levelPartOf(normal)), sheen);
    }
    painter.restore();
}

geometry::Solid flatSolidFor(int sides) {
    const geometry::solids::Entry* entry = geometry::solids::fitting(sides == 100 ? 10 : sides);
    return entry ? entry->solid : geometry::Solid::D6;
}

FlatDie::FlatDie(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAntialiasing(true);
    connect(this, &FlatDie::changed, this, [this] { update(); });
}

void FlatDie::paint(QPainter* painter) {
    painter->translate(boundingRect().center());
    painter->scale(width() / 2, height() / 2);
    // A black die would be lost on a dark panel, and a white one on a pale panel.
    const FlatSolid& die = flatSolidOf(flatSolidFor(sides_));
    painter->strokePath(die.outline, QPen(QColor(128, 128, 128, 150), 2 * die.rounding + 3 / width(),
                                          Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    paintFlatDie(*painter, flatSolidFor(sides_), tint_);
}

} // namespace astragal::app
