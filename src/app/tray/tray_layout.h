#pragma once

#include "app/tray/badges.h"
#include "app/tray/body.h"
#include "app/tray/tile_grid.h"
#include "app/tray/zoom.h"
#include "geometry/camera.h"
#include "staging/line_up.h"

namespace astragal::app {

/// Shares the tray's pixels between the bodies and the tiles.
class TrayLayout {
public:
    /// Takes the size of the view, the part of it within the rim, and the size of the badges' font.
    void resize(QSizeF view, QRectF inside, int badgeSize);
    /// Places the camera and the tiles, so that the bodies are in view anywhere on `floor`.
    void arrange(const staging::ThrowLayout& throwLayout, const geometry::Floor& floor);
    void zoom(const Zoom& by) { camera_ = camera_.zoomed(by.factor, {by.anchor.x(), by.anchor.y()}); }
    /// The zoom from the whole floor to where the dice of `recording` come to rest.
    Zoom closeUpOf(const physics::Recording& recording) const;
    /// How far the camera has now come in from the whole of `floor`.
    Zoom zoomFrom(const geometry::Floor& floor) const;
    staging::LineUp lineUp(const roll::Record& record, const staging::ThrowLayout& throwLayout) const;
    /// The floor whose shape suits the tray's present one.
    geometry::Floor floorFor(int bodies, bool besideTiles) const;

    const geometry::Camera& camera() const { return camera_; }
    QSizeF view() const { return view_; }
    QPointF pixelOf(const glm::vec3& point) const;
    QRectF boundsOf(const Body& body) const;
    DiceInView diceInView(std::span<const Body> bodies, const staging::ThrowLayout& throwLayout,
                          bool linedUp) const;
    /// The index in its round of the die at `point`, or -1.
    int dieAt(QPointF point, std::span<const Body> bodies, const staging::ThrowLayout& throwLayout) const;
    QRectF tileArea() const { return tileArea_; }
    const TileGrid& tiles() const { return tiles_; }

private:
    QRectF roomForBodies(bool besideTiles) const;
    geometry::Camera cameraOver(const geometry::Floor& floor, bool besideTiles) const;
    /// The pixels that a row needs under it for badges.
    double footRoomFor(const staging::ThrowLayout& throwLayout) const;

    QSizeF view_{16, 9};
    QRectF inside_{0, 0, 16, 9};
    int badgeSize_ = 12;
    QRectF tileArea_;
    geometry::Camera camera_;
    TileGrid tiles_;
};

} // namespace astragal::app
