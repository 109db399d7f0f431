#pragma once

#include "physics/world.h"

namespace astragal::physics {

/// Brings one die of a handful back to the middle, in two ways that a bare box does not. The far wall is
/// cushioned, and reverses the forward spin that would carry the die back to the rim. And the cloth acts as
/// if it rose towards the walls, but only on a die that is still tumbling.
class Guide {
public:
    /// `dice` is how many the floor will hold. A crowd needs the whole floor, and is left alone.
    Guide(const geometry::Floor& floor, geometry::Solid solid, const Motion& thrown, int dice);

    /// Takes the die's state after each frame, and gives its new motion if that is to change.
    std::optional<Motion> steer(const Pose& pose, const Motion& motion);
    /// Leaves the die alone from now on.
    void letGo() { guides_ = false; }

private:
    Motion rebound(const Pose& pose, const Motion& motion) const;
    Motion climb(const Pose& pose, Motion motion) const;

    geometry::Solid solid_;
    bool guides_;
    glm::vec2 half_;  ///< From the middle of the floor to its corner.
    glm::vec2 level_; ///< The same for the level part of the cloth.
    int along_;       ///< The axis of the throw.
    float onward_;    ///< Its direction on that axis: 1 or -1.
    float arrival_;   ///< The die's speed towards the far wall. It is 0 once the die has turned back.
};

} // namespace astragal::physics
