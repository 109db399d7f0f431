#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

namespace astragal::geometry {

/// The inside of the tray, centred on the origin.
struct Floor {
    float width = 0;
    float depth = 0;

    /// Room for `bodies` dice, as near to `aspect` (width over depth) as a good throw allows.
    static Floor forBodies(int bodies, float aspect);
    bool operator==(const Floor&) const = default;
};

/// Looks at the floor from above and a little in front, through a shifted lens: the picture plane stays
/// parallel to the floor, so the tray is a rectangle and every top face is seen true, while the dice still
/// show their sides.
class Camera {
public:
    Camera() = default;
    /// Fits every place where a die can rest into the rectangle at `corner` of `size`, in pixels with y down.
    Camera(const Floor& floor, glm::vec2 corner, glm::vec2 size);

    /// The floor's width over its depth that fills a rectangle of `size` best.
    static float floorAspect(glm::vec2 size, int bodies);

    /// With a longer lens, from the same eye. What is seen at the pixel `anchor` stays there.
    Camera zoomed(float factor, glm::vec2 anchor) const;

    glm::vec2 project(const glm::vec3& point) const;
    /// From the world to OpenGL's clip space, for a view of `viewSize` pixels.
    glm::mat4 matrix(glm::vec2 viewSize) const;
    glm::vec3 eye() const { return eye_; }
    /// The scale at the level of the floor.
    float pixelsPerCentimetre() const { return scale_; }

private:
    /// Where the line from the eye through `point` meets the floor.
    glm::vec2 onFloor(const glm::vec3& point) const;

    glm::vec3 eye_{0, 0, 100};
    glm::vec2 origin_{}; ///< The pixel of the floor's centre.
    float scale_ = 1;
};

} // namespace astragal::geometry
