#pragma once

#include "geometry/camera.h"
#include "geometry/mesh.h"
#include "physics/recording.h"

#include <glm/mat2x2.hpp>

#include <algorithm>
#include <map>
#include <span>

// Judges dice at rest from the triangles that are drawn. It shares no geometry with the simulator.
namespace astragal::test {

inline const geometry::Mesh& keptMeshOf(geometry::Solid solid) {
    static std::map<geometry::Solid, geometry::Mesh> meshes;
    return meshes.contains(solid) ? meshes.at(solid)
                                  : meshes.emplace(solid, geometry::meshOf(solid)).first->second;
}

/// A mesh where it lies.
class Lying {
public:
    Lying(geometry::Solid solid, const physics::Pose& pose) : mesh_(&keptMeshOf(solid)) {
        for (const geometry::Mesh::Vertex& corner : mesh_->vertices) {
            points_.push_back(pose.position + pose.orientation * corner.position);
            low = glm::min(low, points_.back());
            high = glm::max(high, points_.back());
        }
        for (std::size_t i = 0; i < mesh_->indices.size(); i += 3) {
            const glm::vec3 normal =
                glm::normalize(glm::cross(point(i + 1) - point(i), point(i + 2) - point(i)));
            planes_.emplace_back(normal, glm::dot(normal, point(i)));
            if (vertex(i).numeral != geometry::Mesh::blank && vertex(i + 2).edge + vertex(i + 1).edge == 0 &&
                (top_ == none || normal.z > planes_[top_ / 3].z)) {
                top_ = i;
            }
        }
    }

    glm::vec3 low{1e9};
    glm::vec3 high{-1e9};

    /// Of its most level printed face, in degrees.
    float tilt() const { return glm::degrees(std::asin(glm::length(glm::vec2(planes_[top_ / 3])))); }
    int sideOnTop() const { return static_cast<int>(vertex(top_).side); }

    /// Where a place on the print on top is, given from -1 to 1.
    glm::vec3 onPrint(glm::vec2 place) const {
        const glm::vec2 origin = vertex(top_).numeral;
        const glm::vec2 share =
            glm::inverse(glm::mat2(vertex(top_ + 1).numeral - origin, vertex(top_ + 2).numeral - origin)) *
            (place - origin);
        return point(top_) + share.x * (point(top_ + 1) - point(top_)) +
               share.y * (point(top_ + 2) - point(top_));
    }

    /// Whether one of its edges runs through `other`, deeper than could be seen.
    bool pierces(const Lying& other) const {
        constexpr float unseen = 0.05F;
        for (std::size_t i = 0; isNear(other, 0) && i < mesh_->indices.size(); ++i) {
            if (other.meets(point(i), point(i % 3 == 2 ? i - 2 : i + 1), unseen)) {
                return true;
            }
        }
        return false;
    }

    bool isHiddenBy(const Lying& other, const glm::vec3& eye) const {
        constexpr int spokes = 16;
        for (int spoke = 0; isNear(other, 2) && spoke < spokes; ++spoke) {
            const float angle = glm::two_pi<float>() * static_cast<float>(spoke) / spokes;
            if (other.meets(onPrint(0.85F * glm::vec2(std::cos(angle), std::sin(angle))), eye, 0)) {
                return true;
            }
        }
        return false;
    }

private:
    static constexpr std::size_t none = -1;

    const geometry::Mesh::Vertex& vertex(std::size_t index) const {
        return mesh_->vertices[mesh_->indices[index]];
    }
    const glm::vec3& point(std::size_t index) const { return points_[mesh_->indices[index]]; }

    bool isNear(const Lying& other, float gap) const {
        return glm::all(glm::lessThan(low, other.high + gap)) &&
               glm::all(glm::lessThan(other.low, high + gap));
    }

    /// Whether some of the line lies over `depth` within it.
    bool meets(const glm::vec3& from, const glm::vec3& to, float depth) const {
        float first = 0;
        float last = 1;
        for (const glm::vec4& plane : planes_) {
            const float atFrom = glm::dot(glm::vec3(plane), from) - plane.w + depth;
            const float atTo = glm::dot(glm::vec3(plane), to) - plane.w + depth;
            if (atFrom > 0 && atTo > 0) {
                return false;
            }
            first = atFrom > 0 ? std::max(first, atFrom / (atFrom - atTo)) : first;
            last = atTo > 0 ? std::min(last, atFrom / (atFrom - atTo)) : last;
        }
        return first < last;
    }

    const geometry::Mesh* mesh_;
    std::vector<glm::vec3> points_;
    std::vector<glm::vec4> planes_;
    std::size_t top_ = none; ///< The first index of a triangle of the print on top.
};

/// Each way in which dice at rest could leave a doubt, counted.
struct Doubts {
    int cocked = 0;
    int stacked = 0;
    int outside = 0;
    int overlapping = 0;
    int covered = 0;

    void add(std::span<const Lying> dice, const geometry::Floor& floor) {
        constexpr float slack = 0.1F;
        const glm::vec3 eye = geometry::Camera(floor, {}, {1, 1}).eye();
        const glm::vec2 walls = glm::vec2(floor.width, floor.depth) / 2.0F + slack;
        for (const Lying& die : dice) {
            cocked += die.tilt() > 1;
            stacked += die.low.z > slack;
            outside += die.low.z < -slack ||
                       glm::any(glm::greaterThan(glm::max(glm::vec2(die.high), -glm::vec2(die.low)), walls));
            overlapping += std::ranges::any_of(
                dice, [&](const Lying& other) { return &other != &die && die.pierces(other); });
            covered += std::ranges::any_of(
                dice, [&](const Lying& other) { return &other != &die && die.isHiddenBy(other, eye); });
        }
    }

    std::array<int, 5> all() const { return {cocked, stacked, outside, overlapping, covered}; }
    bool any() const { return all() != Doubts().all(); }
};

inline std::vector<Lying> lyingIn(const physics::Recording& recording) {
    std::vector<Lying> dice;
    dice.reserve(recording.tracks.size());
    for (const physics::Track& track : recording.tracks) {
        dice.emplace_back(track.solid, track.rest());
    }
    return dice;
}

/// How a die moves once it has first touched the cloth.
struct Tumble {
    int changes = 0;  ///< Of the face on top.
    double slide = 0; ///< How far it goes after the last of them, in its own widths.

    static Tumble of(const physics::Track& track) {
        const geometry::Shape& shape = geometry::shapeOf(track.solid);
        const auto touches = [&](const physics::Pose& pose) {
            return pose.position.z - shape.reach(pose.orientation, -geometry::upward) < 0.1F;
        };
        const float width = std::max(2 * shape.inradius, shape.radius);
        Tumble tumble;
        for (auto pose = std::ranges::find_if(track.poses, touches); pose + 1 < track.poses.end(); ++pose) {
            const bool turns = shape.sideOnTop(pose[0].orientation) != shape.sideOnTop(pose[1].orientation);
            if (turns || tumble.slide == 0) {
                tumble.changes += turns;
                tumble.slide = glm::length(glm::vec2(track.poses.back().position - pose[1].position)) / width;
            }
        }
        return tumble;
    }
};

} // namespace astragal::test
