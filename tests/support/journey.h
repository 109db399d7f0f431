#pragma once

#include "physics/recording.h"

#include <algorithm>
#include <vector>

// What the eye sees of a throw.
namespace astragal::test {

/// How fast a die turns between two frames, in radians a second.
inline float spinBetween(const physics::Pose& from, const physics::Pose& to) {
    const glm::quat turn = to.orientation * glm::conjugate(from.orientation);
    return 2 * glm::length(glm::vec3(turn.x, turn.y, turn.z)) * physics::framesPerSecond;
}

/// For how many seconds some die over the floor moves by more than about a pixel a frame.
inline double secondsInMotion(const physics::Recording& recording) {
    constexpr float visibleSpeed = 2; // In cm/s.
    std::vector<bool> moves(recording.frames() + 1);
    for (const physics::Track& track : recording.tracks) {
        for (std::size_t i = 1; i < track.poses.size(); ++i) {
            const physics::Pose& pose = track.poses[i];
            const float speed =
                glm::distance(track.poses[i - 1].position, pose.position) * physics::framesPerSecond +
                spinBetween(track.poses[i - 1], pose) * geometry::shapeOf(track.solid).inradius;
            if (speed > visibleSpeed && 2 * std::abs(pose.position.x) < recording.floor.width &&
                2 * std::abs(pose.position.y) < recording.floor.depth) {
                moves.at(track.firstFrame + i) = true;
            }
        }
    }
    return static_cast<double>(std::ranges::count(moves, true)) / physics::framesPerSecond;
}

/// Where one die went.
struct Journey {
    bool rebounds = false; ///< It meets the far wall, and ends at least 2 cm from it.
    bool teeters = false;  ///< For a tenth of a second it stands on an edge and hardly turns.
    bool atRim = false;    ///< It ends within 1 cm of a wall.
    double fromMiddle = 0; ///< Where it ends, from 0 in the middle to 1 at a wall.

    static Journey of(const physics::Track& track, const geometry::Floor& floor) {
        const geometry::Shape& shape = geometry::shapeOf(track.solid);
        const glm::vec3 half{floor.width / 2, floor.depth / 2, 0};
        const auto gap = [&](const physics::Pose& pose, const glm::vec3& outward) {
            return glm::dot(half, glm::abs(outward)) - glm::dot(pose.position, outward) -
                   shape.reach(pose.orientation, outward);
        };
        const glm::vec3 way = track.poses[1].position - track.poses[0].position;
        const glm::vec3 far =
            glm::sign(std::abs(way.x) > std::abs(way.y) ? glm::vec3(way.x, 0, 0) : glm::vec3(0, way.y, 0));
        const physics::Pose& rest = track.poses.back();
        Journey journey;
        int poised = 0;
        for (std::size_t i = 1; i < track.poses.size(); ++i) {
            const physics::Pose& pose = track.poses[i];
            journey.rebounds |= gap(pose, far) < 0.15F && gap(rest, far) > 2;
            const bool isPoised = spinBetween(track.poses[i - 1], pose) < 4 &&
                                  shape.tilt(pose.orientation) > 8 && gap(pose, -geometry::upward) < 0.1F;
            poised = isPoised ? poised + 1 : 0;
            journey.teeters |= poised >= physics::framesPerSecond / 10;
        }
        journey.atRim = std::min({gap(rest, {1, 0, 0}), gap(rest, {-1, 0, 0}), gap(rest, {0, 1, 0}),
                                  gap(rest, {0, -1, 0})}) < 1;
        journey.fromMiddle = std::max(std::abs(rest.position.x) / half.x, std::abs(rest.position.y) / half.y);
        return journey;
    }
};

} // namespace astragal::test
