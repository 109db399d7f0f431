#pragma once

#include "physics/throw.h"
#include "physics/world.h"

#include <random>

namespace astragal::physics {

/// Pours dice in over one wall, in lanes side by side. Its randomness has no bearing on the faces.
class Launcher {
public:
    Launcher(const geometry::Floor& floor, std::span<const geometry::Solid> solids, const Launch& launch);

    /// Where each lane lets go of its dice.
    const std::vector<glm::vec3>& lanes() const { return lanes_; }
    /// How far a die must have flown before the next can take its lane.
    float clearance() const { return 2 * radius_ + 0.2F; }
    std::pair<Pose, Motion> release(const glm::vec3& lane, geometry::Solid solid);
    /// A small jump in `direction`, for a die that has stopped askew.
    Motion hop(glm::vec2 direction);

    /// The frames of flight from out of sight to the point of release.
    int approachFrames() const { return approachFrames_; }
    std::vector<Pose> approach(const Pose& released, const Motion& motion) const;

private:
    bool isCrowd() const { return dice_ > mostInHandful; }
    float nextSpeed();
    glm::quat anyOrientation();
    float between(float low, float high) { return std::uniform_real_distribution(low, high)(random_); }
    glm::vec3 within(float limit) {
        return {between(-limit, limit), between(-limit, limit), between(-limit, limit)};
    }

    std::mt19937 random_;
    int dice_;
    float radius_ = 1.4F; ///< The radius of the largest die.
    int released_ = 0;
    int approachFrames_ = 12;
    glm::vec2 direction_{};
    float speed_ = 0;
    std::vector<glm::vec3> lanes_;
};

} // namespace astragal::physics
