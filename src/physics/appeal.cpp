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

/// The share of the floor's width or depth that the dice take up at rest, which limits how close a camera can
/// come.
float spreadOf(const Recording& wave) {
    glm::vec2 low(wave.tracks.front().poses.back().position);
    glm::vec2 high = low;
    for (const Track& track : wave.tracks) {
        low = glm::min(low, glm::vec2(track.poses.back().position));
        high = glm::max(high, glm::vec2(track.poses.back().position));
    }
    return std::max((high.x - low.x) / wave.floor.width, (high.y - low.y) / wave.floor.depth);
}

bool endsBesideAnother(const Track& track, const Recording& wave) {
    return std::ranges::any_of(wave.tracks, [&track](const Track& other) {
        const float touching = geometry::shapeOf(track.solid).radius + geometry::shapeOf(other.solid).radius;
        return &other != &track &&
               glm::distance(track.poses.back().position, other.poses.back().position) < 0.9F * touching;
    });
}

} // namespace

float appealOf(const Recording& wave) {
    const float bestSeconds = wave.tracks.front().firstFrame == 0 ? 1.4F : 0.9F; // A later wave hurries.
    constexpr float fullTeeter = 0.2F;
    const float each = 1 / static_cast<float>(wave.tracks.size());
    float crossing = 0;
    float huddling = 0;
    float furthest = 0;
    float teeter = 0;
    for (const Track& track : wave.tracks) {
        crossing += crossesFloor(track, wave.floor) ? each : 0;
        huddling += endsBesideAnother(track, wave) ? each : 0;
        furthest = std::max(furthest, offCentre(track.poses.back(), wave.floor));
        teeter = std::max(teeter, teeterOf(track, wave.frames() - framesPerSecond / 2));
    }
    const float seconds =
        static_cast<float>(wave.frames() - wave.tracks.front().firstFrame) / framesPerSecond;
    const float early = bestSeconds - seconds;
    return 1.5F * crossing + 0.5F * std::min(teeter / fullTeeter, 1.0F) - 0.5F * huddling -
           1.5F * std::max(furthest, 0.25F) - 2 * std::max(spreadOf(wave), 0.25F) -
           std::max(0.8F * early, -2 * early);
}

} // namespace astragal::physics
