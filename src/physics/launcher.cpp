#include "physics/launcher.h"

#include "geometry/solids.h"

#include <algorithm>

namespace astragal::physics {
namespace {

glm::vec2 turned(glm::vec2 vector, float angle) {
    return {vector.x * std::cos(angle) - vector.y * std::sin(angle),
            vector.x * std::sin(angle) + vector.y * std::cos(angle)};
}

} // namespace

Launcher::Launcher(const geometry::Floor& floor, std::span<const geometry::Solid> solids,
                   const Launch& launch)
    : random_(launch.seed), dice_(static_cast<int>(solids.size())) {
    for (const geometry::Solid solid : solids) {
        radius_ = std::max(radius_, geometry::shapeOf(solid).radius);
    }
    const float spacing = 2 * radius_ + 0.4F;
    const float wallGap = radius_ + 0.3F;
    const float height = radius_ + 2.2F;
    const glm::vec2 size{floor.width, floor.depth};
    const glm::vec2 lengthwise =
        floor.width >= floor.depth ? glm::vec2(between(-1, 1) < 0 ? -1 : 1, 0) : glm::vec2(0, 1);
    const bool aimed = launch.direction && glm::length(*launch.direction) > 0;
    direction_ = aimed ? glm::normalize(*launch.direction)
                       : turned(lengthwise, between(-1, 1) * (isCrowd() ? 0.075F : 0.2F));

    const int along = std::abs(direction_.x) >= std::abs(direction_.y) ? 0 : 1;
    const int across = 1 - along;
    const float room = size[across] - 2 * wallGap;
    const int count = std::clamp(static_cast<int>(2.2F * std::sqrt(static_cast<float>(dice_))), 1,
                                 std::min(dice_, static_cast<int>(room / spacing) + 1));
    const float breadth = spacing * static_cast<float>(count - 1);
    const float middle =
        std::clamp(-direction_[across] * size[along] / 2, -(room - breadth) / 2, (room - breadth) / 2);
    for (int lane = 0; lane < count; ++lane) {
        glm::vec3 place{0, 0, height + between(0, 0.8F)};
        place[along] = std::copysign(size[along] / 2 - wallGap, -direction_[along]);
        place[across] = middle - breadth / 2 + spacing * static_cast<float>(lane);
        lanes_.push_back(place);
    }
    speed_ =
        std::clamp(launch.force, 0.5F, 2.0F) * std::sqrt((isCrowd() ? 0.8F : 1.1F) * gravity * size[along]);
    // A brisk handful comes into sight at once. Any other has slow dice, which start from further back in
    // time.
    const auto isSlow = [](geometry::Solid solid) { return geometry::shapeOf(solid).sides.size() == 2; };
    if (!isCrowd() && std::ranges::none_of(solids, isSlow)) {
        const float outOfSight = wallGap + radius_ + 1;
        approachFrames_ =
            std::min(approachFrames_, static_cast<int>(std::ceil(outOfSight / speed_ * framesPerSecond)));
    }
}

// A few dice run on to the far wall, and come back off it. In a crowd each falls short of those before it, so
// that they cover the floor evenly and seldom run into one another.
float Launcher::nextSpeed() {
    const float stillHeld = 1 - (static_cast<float>(released_++) + 0.5F) / static_cast<float>(dice_);
    return speed_ * (isCrowd() ? std::lerp(0.2F, 1.0F, std::pow(stillHeld, 0.7F)) * between(0.92F, 1.08F)
                               : between(0.85F, 1));
}

glm::quat Launcher::anyOrientation() {
    std::normal_distribution<float> normal;
    return glm::normalize(glm::quat{normal(random_), normal(random_), normal(random_), normal(random_)});
}

std::pair<Pose, Motion> Launcher::release(const glm::vec3& lane, geometry::Solid solid) {
    const float fan = isCrowd() ? 0.1F : 0.07F;
    const glm::vec2 heading = turned(direction_, between(-fan, fan));
    const glm::vec3 axle{-heading.y, heading.x, 0};
    const float speed = nextSpeed();
    if (geometry::solids::entryOf(solid).build == geometry::solids::Build::Flat) {
        // It is flipped: tossed up, turning over and over about one of its diameters.
        const glm::quat flat = glm::angleAxis(between(0, glm::two_pi<float>()), axle) *
                               glm::angleAxis(between(0, 1), geometry::upward);
        return {{lane, flat},
                {{(isCrowd() ? 0.7F : 0.3F) * speed * heading, between(42, 52)},
                 between(28, 40) * axle + within(1)}};
    }
    if (geometry::solids::entryOf(solid).build == geometry::solids::Build::Long) {
        // A long die leaves the hand crosswise, and so rolls about its length.
        const glm::quat crosswise = glm::quat(geometry::upward, glm::normalize(axle + within(0.3F))) *
                                    glm::angleAxis(between(0, glm::two_pi<float>()), geometry::upward);
        return {{lane, crosswise},
                {{(solid == geometry::Solid::Stick ? 0.7F : 1) * speed * heading, between(-8, 4)},
                 between(28, 42) * axle + within(3)}};
    }
    if (isCrowd()) {
        return {{lane, anyOrientation()},
                {{heading * speed, between(-26, -14)}, between(14, 34) * axle + within(15)}};
    }
    // It is thrown flat and with strong forward spin, or its first bounce would turn it aside.
    return {{lane, anyOrientation()},
            {{speed * heading, between(-10, 2)},
             (solid == geometry::Solid::D6 ? between(37, 49) : between(32, 44)) * axle + within(6)}};
}

Motion Launcher::hop(glm::vec2 direction) {
    return {{turned(direction, between(-0.4F, 0.4F)) * between(12, 18), between(24, 30)}, within(6)};
}

std::vector<Pose> Launcher::approach(const Pose& released, const Motion& motion) const {
    std::vector<Pose> poses;
    for (int frame = -approachFrames_; frame < 0; ++frame) {
        const float time = static_cast<float>(frame) / framesPerSecond;
        poses.push_back(
            {released.position + time * motion.velocity - gravity * time * time / 2 * geometry::upward,
             glm::angleAxis(time * glm::length(motion.spin), glm::normalize(motion.spin)) *
                 released.orientation});
    }
    return poses;
}

} // namespace astragal::physics
