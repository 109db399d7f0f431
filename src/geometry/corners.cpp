#include "geometry/corners.h"

#include <algorithm>
#include <utility>

namespace astragal::geometry {
namespace {

constexpr glm::vec3 stickReach{0.56F, 0.24F, 2.7F}; ///< Half the width, thickness and length.

/// A stick with the given cross-section, which curves in towards its ends. wood.glsl follows the same curve.
Points tapered(const Points& section) {
    Points points;
    for (const float along : {0.25F, 0.52F, 0.74F, 0.9F, 1.0F}) {
        for (const glm::vec3& corner : prism(section, along * stickReach.z)) {
            points.emplace_back((1 - 0.62F * along * along * along) * corner.x, corner.y, corner.z);
        }
    }
    return points;
}

} // namespace

Points signedCycles(const Points& seeds) {
    Points points;
    for (glm::vec3 seed : seeds) {
        for (int cycle = 0; cycle < 3; ++cycle, seed = {seed.y, seed.z, seed.x}) {
            for (unsigned signs = 0; signs < 8; ++signs) {
                const glm::vec3 point =
                    seed * (1.0F - 2.0F * glm::vec3(signs & 1U, signs >> 1U & 1U, signs >> 2U));
                if (!hasPoint(points, point)) {
                    points.push_back(point);
                }
            }
        }
    }
    return points;
}

Points ring(int corners, float radius) {
    Points points;
    for (int i = 0; i < corners; ++i) {
        const float angle = glm::two_pi<float>() * static_cast<float>(i) / static_cast<float>(corners);
        points.emplace_back(radius * std::cos(angle), radius * std::sin(angle), 0);
    }
    return points;
}

Points prism(const Points& section, float halfLength) {
    Points points;
    for (const glm::vec3& corner : section) {
        points.push_back(corner + halfLength * upward);
        points.push_back(corner - halfLength * upward);
    }
    return points;
}

Points withPoles(Points points, float pole) {
    points.insert(points.begin(), {pole * upward, -pole * upward});
    return points;
}

Points crystal(int faces, float radius, float halfLength, float pole) {
    return withPoles(prism(ring(faces, radius), halfLength), pole);
}

Points trapezohedron(int faces, float radius, float pole) {
    const float step = std::cos(glm::two_pi<float>() / static_cast<float>(faces));
    Points points = ring(faces, radius);
    for (float zigzag = pole * (1 - step) / (1 + step); glm::vec3 & point : points) { // Makes each kite flat.
        point.z = std::exchange(zigzag, -zigzag);
    }
    return withPoles(std::move(points), pole);
}

Points sized(Points points, float radius) {
    const float scale = radius / glm::length(points.front());
    std::ranges::for_each(points, [scale](glm::vec3& point) { point *= scale; });
    return points;
}

Points stickCore() {
    const float shoulder = stickReach.x;
    const float through = stickReach.y;
    const float across = 1.22F * shoulder; // Its edges are then too steep to rest on.
    return prism({{across, 0, 0},
                  {shoulder, through, 0},
                  {-shoulder, through, 0},
                  {-across, 0, 0},
                  {-shoulder, -through, 0},
                  {shoulder, -through, 0}},
                 stickReach.z);
}

bool hasPoint(const Points& points, const glm::vec3& point) {
    return std::ranges::any_of(points,
                               [&](const glm::vec3& other) { return glm::distance(point, other) < 1e-3F; });
}

Points carvedStick() {
    constexpr int facets = 7;
    const float crown = std::sin(glm::pi<float>() * (facets - 1) / (2 * facets));
    Points section;
    for (int i = 0; i <= facets; ++i) {
        const float angle = glm::pi<float>() * static_cast<float>(i) / facets;
        section.emplace_back(stickReach.x * std::cos(angle), stickReach.y * (2 * std::sin(angle) / crown - 1),
                             0);
    }
    return tapered(section);
}

} // namespace astragal::geometry
