#include "geometry/camera.h"

#include <algorithm>

namespace astragal::geometry {
namespace {

constexpr float lean = 0.27F; ///< The tangent of the angle from straight down, about 15 degrees.
constexpr float tallestDie = 2.4F;

} // namespace

Floor Floor::forBodies(int bodies, float aspect) {
    constexpr float leastArea = 240;
    constexpr float areaPerDie = 33;
    const float area = std::max(leastArea, areaPerDie * static_cast<float>(bodies));
    const float width = std::sqrt(area * std::clamp(aspect, 0.35F, 3.0F));
    return {width, area / width};
}

Camera::Camera(const Floor& floor, glm::vec2 corner, glm::vec2 size) {
    const float height = 3 * std::max(floor.width, floor.depth);
    eye_ = {0, -lean * height, height};
    const glm::vec2 farRight = onFloor({floor.width / 2, floor.depth / 2, tallestDie});
    const float nearEdge = -floor.depth / 2;
    scale_ = std::max(1e-3F, std::min(size.x / (2 * farRight.x), size.y / (farRight.y - nearEdge)));
    origin_ = corner + size / 2.0F + glm::vec2(0, scale_ * (farRight.y + nearEdge) / 2);
}

float Camera::floorAspect(glm::vec2 size, int bodies) {
    const float aspect = std::max(size.x, 1.0F) / std::max(size.y, 1.0F);
    const Floor floor = Floor::forBodies(bodies, aspect);
    return aspect * (floor.depth + lean * tallestDie) / floor.depth;
}

Camera Camera::zoomed(float factor, glm::vec2 anchor) const {
    Camera closer = *this;
    closer.origin_ = anchor + factor * (origin_ - anchor);
    closer.scale_ *= factor;
    return closer;
}

glm::vec2 Camera::onFloor(const glm::vec3& point) const {
    return glm::vec2(eye_) + glm::vec2(point - eye_) * eye_.z / (eye_.z - point.z);
}

glm::vec2 Camera::project(const glm::vec3& point) const {
    return origin_ + scale_ * onFloor(point) * glm::vec2(1, -1);
}

// This does what `project` does, but leaves the division by 1 - z / eye.z to the graphics card.
glm::mat4 Camera::matrix(glm::vec2 viewSize) const {
    const glm::vec2 zoom = 2 * scale_ / viewSize;
    const glm::vec2 shift = (2.0F * origin_ / viewSize - 1.0F) * glm::vec2(1, -1);
    const glm::vec2 perHeight = -(zoom * glm::vec2(eye_) + shift) / eye_.z;
    return {{zoom.x, 0, 0, 0}, {0, zoom.y, 0, 0}, {perHeight, -2 / eye_.z, -1 / eye_.z}, {shift, 0.9F, 1}};
}

} // namespace astragal::geometry
