#include "geometry/mesh.h"

#include "geometry/polyhedra.h"
#include "geometry/solids.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <limits>

namespace astragal::geometry {
namespace {

/// Where a numeral is printed on a face.
struct NumeralPlace {
    int side = 0;
    glm::vec3 centre{};
    glm::vec3 up{};
    glm::vec2 halfSize{};
};

glm::vec3 centroidOf(const Points& polygon) {
    glm::vec3 sum{};
    for (const glm::vec3& point : polygon) {
        sum += point;
    }
    return sum / static_cast<float>(polygon.size());
}

float distanceToEdge(const Points& polygon, const glm::vec3& point) {
    float nearest = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const glm::vec3 along = glm::normalize(polygon[(i + 1) % polygon.size()] - polygon[i]);
        nearest = std::min(nearest, glm::length(glm::cross(along, point - polygon[i])));
    }
    return nearest;
}

class MeshBuilder {
public:
    MeshBuilder(Solid solid, int steps)
        : solid_(solid), shape_(shapeOf(solid)), steps_(steps), rounding_(steps > 0 ? roundingOf(solid) : 0) {
        if (solid == Solid::Stick) {
            shape_.core = carvedStick();
            shape_.faces = facesOf(shape_.core);
        }
        for (int corner = 0; corner < std::ssize(shape_.core); ++corner) {
            centres_.push_back(centreOfCorner(corner));
        }
    }

    Mesh run() && {
        for (const Shape::Face& face : shape_.faces) {
            addFace(face, solid_ == Solid::Stick ? stickPrint(face) : centralPrint(face));
        }
        return std::move(mesh_);
    }

private:
    /// One print runs over all the facets of the round side.
    std::optional<NumeralPlace> stickPrint(const Shape::Face& face) const {
        if (std::abs(face.normal.y) < 0.5F) {
            return std::nullopt;
        }
        const int side = face.normal.y < 0 ? 0 : 1;
        return NumeralPlace{side, {}, shape_.sides[side].numeralUp, solids::stickPrint};
    }

    /// The numeral goes in the largest circle that fits the face. On a kite, that is not at the centroid.
    std::optional<NumeralPlace> centralPrint(const Shape::Face& face) const {
        const auto side = std::ranges::find(shape_.sides, face.normal, &Shape::Side::direction);
        if (side == shape_.sides.end()) {
            return std::nullopt;
        }
        Points flat;
        for (const int corner : face.corners) {
            flat.push_back(shape_.core[corner] + Shape::bevel * face.normal);
        }
        const glm::vec3 step = 0.005F * side->numeralUp;
        glm::vec3 centre = centroidOf(flat);
        for (const glm::vec3& move : {step, -step}) {
            while (distanceToEdge(flat, centre + move) > distanceToEdge(flat, centre) + 1e-5F) {
                centre += move;
            }
        }
        const float spare = flat.size() == 3 ? 1.1F : 1.0F; // A triangle has room beyond its circle.
        return NumeralPlace{static_cast<int>(side - shape_.sides.begin()), centre, side->numeralUp,
                            glm::vec2(spare * distanceToEdge(flat, centre))};
    }

    /// The centre of the ball that touches every face at a corner, by least squares.
    glm::vec3 centreOfCorner(int corner) const {
        glm::mat3 products(0);
        glm::vec3 sum{};
        for (const Shape::Face& face : shape_.faces) {
            if (std::ranges::count(face.corners, corner) > 0) {
                products += glm::outerProduct(face.normal, face.normal);
                sum += face.normal;
            }
        }
        return shape_.core[corner] - (rounding_ - Shape::bevel) * (glm::inverse(products) * sum);
    }

    /// The mean normal of the faces that have both corners.
    glm::vec3 normalAlong(int corner, int other) const {
        glm::vec3 sum{};
        for (const Shape::Face& face : shape_.faces) {
            if (std::ranges::count(face.corners, corner) > 0 && std::ranges::count(face.corners, other) > 0) {
                sum += face.normal;
            }
        }
        return glm::normalize(sum);
    }

    /// The flat of a face, its half of each rounded edge around it, and its wedge of each rounded corner.
    void addFace(const Shape::Face& face, const std::optional<NumeralPlace>& print) {
        const std::size_t first = mesh_.vertices.size();
        const std::size_t corners = face.corners.size();
        // A wedge is a grid, whose rows bend towards the edge before it and whose columns towards the next.
        const auto at = [&](std::size_t wedge, int row, int column) {
            return first + (wedge % corners * (steps_ + 1) + row) * (steps_ + 1) + column;
        };
        for (std::size_t i = 0; i < corners; ++i) {
            addWedge(face, i, print);
            if (i >= 2) {
                addTriangle(at(0, 0, 0), at(i - 1, 0, 0), at(i, 0, 0));
            }
            for (int step = 0; step < steps_; ++step) {
                addQuad(at(i, 0, step), at(i, 0, step + 1), at(i + 1, step + 1, 0), at(i + 1, step, 0));
                for (int row = 0; row < steps_; ++row) {
                    addQuad(at(i, row, step), at(i, row + 1, step), at(i, row + 1, step + 1),
                            at(i, row, step + 1));
                }
            }
        }
    }

    void addWedge(const Shape::Face& face, std::size_t index, const std::optional<NumeralPlace>& print) {
        const std::size_t corners = face.corners.size();
        const int corner = face.corners[index];
        const glm::vec3 before = normalAlong(corner, face.corners[(index + corners - 1) % corners]);
        const glm::vec3 after = normalAlong(corner, face.corners[(index + 1) % corners]);
        const glm::vec3 tip = normalAlong(corner, corner);
        for (int row = 0; row <= steps_; ++row) {
            for (int column = 0; column <= steps_; ++column) {
                const glm::vec2 share = glm::vec2(row, column) / static_cast<float>(std::max(steps_, 1));
                const glm::vec3 normal = glm::normalize(
                    glm::mix(glm::mix(face.normal, before, share.x), glm::mix(after, tip, share.x), share.y));
                Mesh::Vertex vertex{.position = centres_[corner] + rounding_ * normal,
                                    .normal = normal,
                                    .reading = face.normal,
                                    .numeral = Mesh::blank,
                                    .edge = std::max(share.x, share.y)};
                if (print) {
                    applyPrint(vertex, *print);
                }
                mesh_.vertices.push_back(vertex);
            }
        }
    }

    void applyPrint(Mesh::Vertex& vertex, const NumeralPlace& print) const {
        const glm::vec3 offset = vertex.position - print.centre;
        vertex.reading = shape_.sides[print.side].direction;
        vertex.right = glm::cross(print.up, vertex.reading);
        vertex.numeral =
            glm::vec2(glm::dot(offset, vertex.right), glm::dot(offset, print.up)) / print.halfSize;
        vertex.side = static_cast<float>(print.side);
    }

    void addQuad(std::size_t a, std::size_t b, std::size_t c, std::size_t d) {
        addTriangle(a, b, c);
        addTriangle(a, c, d);
    }

    void addTriangle(std::size_t a, std::size_t b, std::size_t c) {
        for (const std::size_t index : {a, b, c}) {
            mesh_.indices.push_back(static_cast<std::uint16_t>(index));
        }
    }

    Solid solid_;
    Shape shape_;
    int steps_;
    float rounding_;
    Points centres_; ///< Of the rounded corners.
    Mesh mesh_;
};

} // namespace

float roundingOf(Solid solid) {
    constexpr float tenthOfD6 = 0.165F;
    return solid == Solid::Coin || solid == Solid::Stick ? Shape::bevel : tenthOfD6;
}

Mesh meshOf(Solid solid, int steps) {
    return MeshBuilder(solid, steps).run();
}

} // namespace astragal::geometry
