#pragma once

#include "geometry/solid.h"

#include <glm/vec2.hpp>

#include <cstdint>

namespace astragal::geometry {

/// The solid as it is drawn. Its faces are those of its `Shape`, and its edges are rounder.
struct Mesh {
    /// The `numeral` of a face with no print, well outside any.
    static constexpr glm::vec2 blank{9, 9};

    struct Vertex {
        glm::vec3 position{};
        glm::vec3 normal{};
        glm::vec3 right{};   ///< The numeral's reading direction.
        glm::vec3 reading{}; ///< Points up when the numeral here is the one that counts.
        glm::vec2 numeral{}; ///< From -1 to 1 across the print, with y towards its head.
        float side = 0;      ///< The side whose print is shown here.
        float edge = 0;      ///< 0 on a face, and 1 along the crest of an edge.
    };

    std::vector<Vertex> vertices;
    std::vector<std::uint16_t> indices; ///< Triangles, anticlockwise from outside.
};

/// The radius of its edges and corners.
float roundingOf(Solid solid);

/// Each half of a rounded edge is made of `steps` strips. With none, the edges are sharp.
Mesh meshOf(Solid solid, int steps = 1);

} // namespace astragal::geometry
