#include "app/tray/tray_layout.h"

#include <QLineF>
#include <QPolygonF>

namespace astragal::app {
namespace {

glm::vec2 toVector(QSizeF size) {
    return {size.width(), size.height()};
}

QRectF boundsThrough(const geometry::Camera& camera, geometry::Solid solid, const physics::Pose& pose) {
    QPolygonF corners;
    for (const glm::vec3& corner : geometry::shapeOf(solid).core) {
        const glm::vec2 pixel = camera.project(pose.position + pose.orientation * corner);
        corners << QPointF(pixel.x, pixel.y);
    }
    return corners.boundingRect() +
           QMarginsF(1, 1, 1, 1) * geometry::Shape::bevel * camera.pixelsPerCentimetre();
}

} // namespace

void TrayLayout::resize(QSizeF view, QRectF inside, int badgeSize) {
    badgeSize_ = badgeSize;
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

geometry::Camera TrayLayout::cameraOver(const geometry::Floor& floor, bool besideTiles) const {
    const QRectF room = roomForBodies(besideTiles);
    return {floor, {room.x(), room.y()}, toVector(room.size())};
}

double TrayLayout::footRoomFor(const staging::ThrowLayout& throwLayout) const {
    return hasRoomForWords(throwLayout) ? 1.2 * BadgePlacer::heightFor(badgeSize_) : 0;
}

void TrayLayout::arrange(const staging::ThrowLayout& throwLayout, const geometry::Floor& floor) {
    // A roll of only tiles needs a camera too, since the last throw's dice are seen to leave.
    camera_ = cameraOver(throwLayout.bodies.empty() ? floorFor(1, true) : floor, !throwLayout.tiles.empty());
    tileArea_ = throwLayout.tiles.empty() ? QRectF() : inside_;
    if (!throwLayout.tiles.empty() && !throwLayout.bodies.empty()) {
        tileArea_.setTop(roomForBodies(true).bottom());
    }
    const double span = std::min(inside_.width(), inside_.height());
    tiles_ = TileGrid(throwLayout.tiles, tileArea_ - QMarginsF(1, 1, 1, 1) * 0.03 * span, span,
                      footRoomFor(throwLayout));
}

Zoom TrayLayout::closeUpOf(const physics::Recording& recording) const {
    constexpr double leastSpan = 6.4; // The centimetres in view along the tray's shorter side.
    constexpr double margin = 0.6;
    const geometry::Camera wide = cameraOver(recording.floor, false);
    QRectF dice;
    for (const physics::Track& track : recording.tracks) {
        dice |= boundsThrough(wide, track.solid, track.rest());
    }
    const double scale = wide.pixelsPerCentimetre();
    return Zoom::onto(dice + QMarginsF(1, 1, 1, 1) * margin * scale, inside_,
                      std::min(inside_.width(), inside_.height()) / (leastSpan * scale));
}

Zoom TrayLayout::zoomFrom(const geometry::Floor& floor) const {
    const geometry::Camera wide = cameraOver(floor, false);
    const float factor = camera_.pixelsPerCentimetre() / wide.pixelsPerCentimetre();
    if (factor < 1.001F) {
        return {};
    }
    const glm::vec2 anchor = (factor * wide.project({}) - camera_.project({})) / (factor - 1);
    return {factor,
            {std::clamp<double>(anchor.x, inside_.left(), inside_.right()),
             std::clamp<double>(anchor.y, inside_.top(), inside_.bottom())}};
}

staging::LineUp TrayLayout::lineUp(const roll::Record& record,
                                   const staging::ThrowLayout& throwLayout) const {
    const QRectF room = roomForBodies(!throwLayout.tiles.empty());
    return staging::lineUp(record, throwLayout, static_cast<float>(room.width() / room.height()),
                           static_cast<float>(footRoomFor(throwLayout) / room.height()));
}

QPointF TrayLayout::pixelOf(const glm::vec3& point) const {
    const glm::vec2 pixel = camera_.project(point);
    return {pixel.x, pixel.y};
}

QRectF TrayLayout::boundsOf(const Body& body) const {
    return boundsThrough(camera_, body.solid, body.pose);
}

DiceInView TrayLayout::diceInView(std::span<const Body> bodies, const staging::ThrowLayout& throwLayout,
                                  bool linedUp) const {
    DiceInView dice{{}, {}, view_, badgeSize_};
    for (const Body& body : bodies) {
        dice.staged.append(body.staged);
        dice.footprints.append({boundsOf(body), linedUp});
    }
    for (int tile = 0; tile < tiles_.shown(); ++tile) {
        dice.staged.append(throwLayout.tiles[tile]);
        dice.footprints.append({tiles_.place(tile), true});
    }
    return dice;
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
