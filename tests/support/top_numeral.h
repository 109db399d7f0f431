#pragma once

#include "geometry/mesh.h"

#include <algorithm>
#include <set>

namespace astragal::test {

/// The sides printed at the very top of a posed mesh, read from its vertices alone. A die that reads clearly
/// gives exactly one.
inline std::set<int> sidesPrintedOnTop(const geometry::Mesh& mesh, const glm::quat& orientation) {
    std::vector<std::pair<float, int>> triangles; // The height of the centre, and the side printed there.
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const geometry::Mesh::Vertex& first = mesh.vertices[mesh.indices[i]];
        const glm::vec3 sum = first.position + mesh.vertices[mesh.indices[i + 1]].position +
                              mesh.vertices[mesh.indices[i + 2]].position;
        const bool flat =
            mesh.vertices[mesh.indices[i + 1]].edge + mesh.vertices[mesh.indices[i + 2]].edge == 0;
        if (flat && first.numeral != geometry::Mesh::blank) {
            triangles.emplace_back((orientation * sum).z / 3, static_cast<int>(first.side));
        }
    }
    const float top = std::ranges::max(triangles).first;
    std::set<int> sides;
    for (const auto& [height, side] : triangles) {
        if (height > top - 0.05F) {
            sides.insert(side);
        }
    }
    return sides;
}

} // namespace astragal::test
