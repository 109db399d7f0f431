#pragma once

#include "geometry/solid.h"

#include <QPainterPath>

namespace astragal::app {

/// A solid as it looks from above, in the square from -1 to 1 with y down. Its body is its facets, grown by
/// `rounding` in every direction.
struct FlatSolid {
    struct Facet {
        QPolygonF corners;
        glm::vec3 normal{};
    };

    struct Edge {
        QLineF line;
        glm::vec3 from{}; ///< The normal on one side of it.
        glm::vec3 to{};   ///< The normal on the other, which on the outline is level.
    };

    std::vector<Facet> facets; ///< Those that can be seen, with the top one last.
    std::vector<Edge> edges;
    QPainterPath outline; ///< Of the facets.
    double rounding = 0;
    QRectF print; ///< Where the top face is printed.
};

const FlatSolid& flatSolidOf(geometry::Solid solid);

} // namespace astragal::app
