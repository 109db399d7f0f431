#include "app/tray/tray_layout.h"

#include <QLineF>

namespace astragal::app {
namespace {

glm::vec2 toVector(QSizeF size) {
    return {size.width(), size.height()};
}

} // namespace

void TrayLayout::resize(QSizeF view, QRectF inside) {
    view_ = view;
    inside_ = inside;
}

QRectF TrayLayout::roomForBodies(bool besideTiles) const {
    constexpr double tilesShare = 0.27;
    return inside_.adjusted(0, 0, 0, besideTiles ? -tilesShare * inside_.height() : 0);
}

geometry::Floor TrayLayout::floorFor(int bodies, bool besideTiles) const {
    return geometry::Floor::forBodies(
        bodies, geometry::Camera::floorAspect(toVector(roomForBodies(besideTiles).size()), bodies));
}

void TrayLayout::arrange(const staging::ThrowLayout& throwLayout, const geometry::Floor& floor) {
    const QRectF room = roomForBodies(!throwLayout.tiles.empty());
    // A roll of only tiles needs a camera too, since the last throw's dice are seen to leave.
    camera_ = geometry::Camera(throwLayout.bodies.empty() ? floorFor(1, true) : floor, {room.x(), room.y()},
                               toVector(room.size()));
    tileArea_ = throwLayout.tiles.empty() ? QRectF() : inside_;
    if (!throwLayout.tiles.empty() && !throwLayout.bodies.empty()) {
        tileArea_.setTop(room.bottom());
    }
    const double span = std::min(inside_.width(), inside_.height());
    tiles_ = TileGrid(throwLayout.tiles, tileArea_ - QMarginsF(1, 1, 1, 1) * 0.03 * span, span);
}

float TrayLayout::aspectForBodies(bool besideTiles) const {
    const QRectF room = roomForBodies(besideTiles);
    return static_cast<float>(room.width() / room.height());
}

QPointF TrayLayout::pixelOf(const glm::vec3& point) const {
    const glm::vec2 pixel = camera_.project(point);
    return {pixel.x, pixel.y};
}

Footprint TrayLayout::footprintOf(geometry::Solid solid, const physics::Pose& pose) const {
    const geometry::Shape& shape = geometry::shapeOf(solid);
    const float reach = 0.42F * std::min(shape.radius, 1.7F);
    const QPointF foot = pixelOf({pose.position.x, pose.position.y - reach, 0});
    const QPointF top = pixelOf(pose.position + glm::vec3(0, 0, shape.inradius));
    const double half = reach * camera_.pixelsPerCentimetre();
    return {{top - QPointF(half, half), QPointF(top.x() + half, std::min(top.y() + half, foot.y()))}, foot};
}

int TrayLayout::dieAt(QPointF point, std::span<const Body> bodies,
                      const staging::ThrowLayout& throwLayout) const {
    const auto distance = [&](const Body& body) {
        return QLineF(pixelOf(body.pose.position), point).length() /
               (geometry::shapeOf(body.solid).radius * camera_.pixelsPerCentimetre());
    };
    if (const auto nearest = std::ranges::min_element(bodies, {}, distance);
        nearest != bodies.end() && distance(*nearest) < 1) {
        return nearest->staged.die;
    }
    for (int tile = 0; tile < tiles_.shown(); ++tile) {
        if (tiles_.place(tile).contains(point)) {
            return throwLayout.tiles[tile].die;
        }
    }
    return -1;
}

} // namespace astragal::app
