#include "physics/guide.h"

#include <algorithm>

namespace astragal::physics {

Guide::Guide(const geometry::Floor& floor, geometry::Solid solid, const Motion& thrown, int dice)
    : solid_(solid), guides_(dice <= mostInHandful), half_(floor.width / 2, floor.depth / 2),
      level_(half_ * std::min(0.4F, 0.1F * std::sqrt(static_cast<float>(dice - 1)))),
      along_(std::abs(thrown.velocity.x) >= std::abs(thrown.velocity.y) ? 0 : 1),
      onward_(std::copysign(1.0F, thrown.velocity[along_])), arrival_(onward_ * thrown.velocity[along_]) {
    level_[1 - along_] *= 0.2F; // The dice spread along the tray, where there is more room.
}

std::optional<Motion> Guide::steer(const Pose& pose, const Motion& motion) {
    constexpr float tumblingSpeed = 5;
    if (!guides_ || glm::length(motion.velocity) < tumblingSpeed) {
        return std::nullopt;
    }
    const float speed = onward_ * motion.velocity[along_];
    const bool atFarWall =
        onward_ * pose.position[along_] > half_[along_] - geometry::shapeOf(solid_).radius - 0.3F;
    const Motion steered =
        arrival_ > 0 && speed <= 0 && atFarWall ? rebound(pose, motion) : climb(pose, motion);
    arrival_ = arrival_ > 0 ? std::max(speed, 0.0F) : 0;
    return steered;
}

Motion Guide::rebound(const Pose& pose, const Motion& motion) const {
    glm::vec2 goal = 0.15F * glm::vec2(pose.position);
    goal[along_] = 0;
    const glm::vec2 way = goal - glm::vec2(pose.position);
    const glm::vec2 heading = glm::normalize(way);
    // A cube loses more at each corner that it turns over.
    const float vigour = solid_ == geometry::Solid::D6 ? 0.78F : 0.65F;
    const float speed = std::min(1.7F * arrival_, vigour * std::sqrt(gravity * glm::length(way)));
    const glm::vec3 rolling =
        speed / geometry::shapeOf(solid_).inradius * glm::vec3(-heading.y, heading.x, 0);
    return {{speed * heading, motion.velocity.z + 0.4F * speed}, 0.7F * rolling + 0.25F * motion.spin};
}

Motion Guide::climb(const Pose& pose, Motion motion) const {
    const glm::vec2 place = pose.position;
    glm::vec2 slope = (place - glm::clamp(place, -level_, level_)) / (half_ - level_);
    if (arrival_ > 0) {
        slope[along_] = 0;
    }
    for (const int axis : {0, 1}) {
        // The slope gives back little of what it takes, so that no die swings to and fro.
        const bool uphill = slope[axis] * motion.velocity[axis] > 0;
        motion.velocity[axis] -= (uphill ? 1.3F : 0.25F) * slope[axis] * gravity / framesPerSecond;
    }
    return motion;
}

} // namespace astragal::physics
