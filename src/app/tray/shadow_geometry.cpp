#include "app/tray/shadow_geometry.h"

#include "app/tray/die_geometry.h"
#include "geometry/corners.h"
#include "geometry/mesh.h"

namespace astragal::app {
namespace {

constexpr int spokes = 16;
/// How far a shadow falls for each centimetre of height. A long one would make its die seem to hover.
constexpr glm::vec2 slant{0.2F, -0.03F};

struct ShadowVertex {
    glm::vec3 position{};
    glm::vec4 colour{};
    glm::vec2 depth{}; ///< In x: 1 within the outline, and 0 at the end of the feather.
};

glm::vec2 outwardAt(int spoke, int of) {
    const float angle = glm::two_pi<float>() * static_cast<float>(spoke) / static_cast<float>(of);
    return {std::cos(angle), std::sin(angle)};
}

/// A corner of a shadow: its place on the floor, and in z how far its edge fades on either side.
using Corner = glm::vec3;

Corner furthestAlong(std::span<const Corner> corners, glm::vec2 outward) {
    return std::ranges::max(
        corners, {}, [&](const Corner& corner) { return glm::dot(glm::vec2(corner), outward) + corner.z; });
}

struct ShadowMesh {
    std::vector<ShadowVertex> vertices;
    std::vector<std::uint16_t> indices;

    /// Adds the outline with no feathering, which takes an eighth of the triangles.
    void addHardPatch(std::span<const Corner> points, const glm::vec4& colour) {
        constexpr int corners = 8;
        const auto first = static_cast<int>(vertices.size());
        for (int corner = 0; corner < corners; ++corner) {
            vertices.push_back(
                {{glm::vec2(furthestAlong(points, outwardAt(corner, corners))), 0}, colour, {1, 0}});
        }
        for (int corner = first + 2; corner < first + corners; ++corner) {
            addTriangles({first, corner - 1, corner});
        }
    }

    /// The convex outline of `corners`.
    void addPatch(std::span<const Corner> corners, const glm::vec4& colour) {
        glm::vec2 centre{};
        for (const Corner& corner : corners) {
            centre += glm::vec2(corner) / static_cast<float>(corners.size());
        }
        const auto hub = static_cast<int>(vertices.size());
        vertices.push_back({{centre, 0}, colour, {1, 0}});
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const glm::vec2 outward = outwardAt(spoke, spokes);
            const Corner corner = furthestAlong(corners, outward);
            const glm::vec2 edge = corner;
            const float inset = std::min(0.75F, 0.7F * corner.z / (glm::distance(edge, centre) + 1e-3F));
            vertices.push_back({{glm::mix(edge, centre, inset), 0}, colour, {1, 0}});
            vertices.push_back({{edge + corner.z * outward, 0}, colour, {0, 0}});
            const int here = hub + 1 + 2 * spoke;
            const int next = hub + 1 + 2 * ((spoke + 1) % spokes);
            addTriangles({hub, here, next, here, here + 1, next + 1, here, next + 1, next});
        }
    }

    /// A bright edge round `corners` that fades outwards, so that those of neighbours run together.
    void addHalo(std::span<const Corner> corners, const glm::vec4& colour) {
        constexpr int steps = 2 * spokes;
        // From the inside: how far out each vertex is, and how bright.
        constexpr std::array profile{glm::vec2(-0.2F, 1), glm::vec2(0.03F, 1), glm::vec2(0.15F, 0.46F),
                                     glm::vec2(0.6F, 0)};
        constexpr auto across = static_cast<int>(profile.size());
        const auto first = static_cast<int>(vertices.size());
        for (int step = 0; step < steps; ++step) {
            const glm::vec2 outward = outwardAt(step, steps);
            const Corner corner = furthestAlong(corners, outward);
            const glm::vec2 edge = glm::vec2(corner) + corner.z * outward;
            for (const glm::vec2& point : profile) {
                vertices.push_back({{edge + point.x * outward, 0}, colour, {point.y, 0}});
            }
            for (int band = 0; band + 1 < across; ++band) {
                const int here = first + across * step + band;
                const int next = first + across * ((step + 1) % steps) + band;
                addTriangles({here, here + 1, next + 1, here, next + 1, next});
            }
        }
    }

    void addTriangles(std::initializer_list<int> corners) {
        for (const int index : corners) {
            indices.push_back(static_cast<std::uint16_t>(index));
        }
    }
};

glm::vec4 withAlpha(const QColor& colour, float alpha) {
    return {colour.redF(), colour.greenF(), colour.blueF(), alpha};
}

void addShadowOf(const Body& body, glm::vec3 eye, bool lean, ShadowMesh& mesh) {
    const geometry::Shape& shape = geometry::shapeOf(body.solid);
    static const geometry::Points stick =
        geometry::carvedStick(); // It is thinner than the prism that is thrown.
    const geometry::Points& drawn = body.solid == geometry::Solid::Stick ? stick : shape.core;
    const auto cornersBy = [&](const auto& onFloor) {
        std::vector<Corner> corners;
        corners.reserve(drawn.size());
        for (const glm::vec3& corner : drawn) {
            corners.push_back(onFloor(body.pose.position + body.pose.orientation * (body.scale * corner)));
        }
        return corners;
    };
    // A large lamp's shadow is sharp where the die touches the floor, and softens with height.
    const auto cast = [](glm::vec3 point) {
        return Corner(glm::vec2(point) + point.z * slant, 0.26F + 0.15F * point.z);
    };
    // The floor is darkest where the die is nearest to it.
    const auto contact = [&](glm::vec3 point) {
        return Corner(glm::vec2(glm::mix(point, body.pose.position, std::min(0.3F * point.z, 0.8F))), 0.42F);
    };
    // The floor that the die hides from the eye. Each corner is a ball about a point further in.
    const auto hidden = [&](glm::vec3 point) {
        const float rounding = geometry::roundingOf(body.solid);
        const float inwards = (rounding - geometry::Shape::bevel) / (shape.inradius - geometry::Shape::bevel);
        point = glm::mix(point, body.pose.position, inwards);
        const float stretch = eye.z / (eye.z - point.z);
        return Corner(glm::vec2(glm::mix(eye, point, stretch)), stretch * body.scale * rounding);
    };

    const float lift = std::max(0.0F, body.pose.position.z - body.scale * shape.inradius);
    if (lean) {
        mesh.addHardPatch(cornersBy(cast), withAlpha(Qt::black, 0.4F / (1 + 0.3F * lift)));
    } else {
        const QColor& tint = body.style.body;
        const QColor shade =
            body.style.finish == Finish::Gem ? tint.darker(200 + 2 * qGray(tint.rgb())) : Qt::black;
        mesh.addPatch(cornersBy(cast), withAlpha(shade, 0.56F / (1 + 0.3F * lift)));
    }
    if (lift < 1 && !lean) {
        mesh.addPatch(cornersBy(contact), withAlpha(Qt::black, 0.9F * (1 - lift)));
    }
    if (body.halo.isValid()) {
        // As bright as if it were opaque. But `SmoothOutlines` takes what is opaque for a die.
        constexpr float cover = 0.85F;
        mesh.addHalo(cornersBy(hidden), {glm::vec3(withAlpha(body.halo, 1)) / cover, cover});
    }
}

} // namespace

void ShadowGeometry::componentComplete() {
    QQuick3DGeometry::componentComplete();
    setStride(sizeof(ShadowVertex));
    setBounds({-200, -200, 0}, {200, 200, 0});
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U16Type);
    addAttribute(Attribute::PositionSemantic, offsetof(ShadowVertex, position), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, offsetof(ShadowVertex, colour), Attribute::F32Type);
    addAttribute(Attribute::TexCoord0Semantic, offsetof(ShadowVertex, depth), Attribute::F32Type);
    connect(diceScene_, &DiceScene::posed, this, &ShadowGeometry::follow);
    connect(this, &ShadowGeometry::sourceChanged, this, &ShadowGeometry::follow);
    follow();
}

void ShadowGeometry::follow() {
    ShadowMesh mesh;
    for (const Body& body : shaded_ ? diceScene_->bodies() : std::span<const Body>()) {
        const QVector3D eye = diceScene_->eye();
        addShadowOf(body, {eye.x(), eye.y(), eye.z()}, lean_, mesh);
    }
    if (mesh.vertices.empty()) { // Quick 3D takes no mesh without vertices.
        mesh.addPatch(std::array{Corner()}, {});
    }
    setVertexData(bytesOf(mesh.vertices));
    setIndexData(bytesOf(mesh.indices));
    update();
}

} // namespace astragal::app
