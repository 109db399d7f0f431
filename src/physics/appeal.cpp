#include "physics/appeal.h"

#include <algorithm>

namespace astragal::physics {
namespace {

/// From 0 in the middle of the floor to 1 at a wall.
float offCentre(const Pose& pose, const geometry::Floor& floor) {
    return 2 * std::max(std::abs(pose.position.x) / floor.width, std::abs(pose.position.y) / floor.depth);
}

bool crossesFloor(const Track& track, const geometry::Floor& floor) {
    const glm::vec3 way = track.poses[1].position - track.poses[0].position;
    const int axis = std::abs(way.x) >= std::abs(way.y) ? 0 : 1;
    const float nearWall =
        (axis == 0 ? floor.width : floor.depth) / 2 - geometry::shapeOf(track.solid).radius;
    return std::ranges::any_of(
        track.poses, [&](const Pose& pose) { return glm::sign(way[axis]) * pose.position[axis] > nearWall; });
}

/// The longest that the die hangs on an edge, hardly turning, from frame `from` on. In seconds.
float teeterOf(const Track& track, int from) {
    const float slowTurn = std::cos(2.0F / framesPerSecond); // Four radians a second.
    const geometry::Shape& shape = geometry::shapeOf(track.solid);
    int longest = 0;
    for (int i = std::max(1, from - track.firstFrame), frames = 0; i < std::ssize(track.poses); ++i) {
        const glm::quat& turn = track.poses[i].orientation;
        const bool hangs =
            std::abs(glm::dot(turn, track.poses[i - 1].orientation)) > slowTurn && shape.tilt(turn) > 8;
        frames = hangs ? frames + 1 : 0;
        longest = std::max(longest, frames);
    }
    return static_cast<float>(longest) / framesPerSecond;
}

} // namespace

float appealOf(const Recording& wave) {
    const float bestSeconds = wave.tracks.front().firstFrame == 0 ? 1.45F : 0.9F; // A later wave hurries.
    constexpr float fullTeeter = 0.2F;
    float crossing = 0;
    float furthest = 0;
    float teeter = 0;
    for (const Track& track : wave.tracks) {
        crossing += crossesFloor(track, wave.floor) ? 1.0F / static_cast<float>(wave.tracks.size()) : 0;
        furthest = std::max(furthest, offCentre(track.poses.back(), wave.floor));
        teeter = std::max(teeter, teeterOf(track, wave.frames() - framesPerSecond / 2));
    }
    const float seconds =
        static_cast<float>(wave.frames() - wave.tracks.front().firstFrame) / framesPerSecond;
    return crossing + 0.5F * std::min(teeter / fullTeeter, 1.0F) - 2 * std::max(furthest, 0.25F) -
           0.8F * std::abs(seconds - bestSeconds);
}

} // namespace astragal::physics
