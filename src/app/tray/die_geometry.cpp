#include "app/tray/die_geometry.h"

#include "geometry/mesh.h"

#include <QVector3D>

namespace astragal::app {

float spreadSizeOf(geometry::Solid solid) {
    const geometry::Shape& shape = geometry::shapeOf(solid);
    const bool hasRoom = shape.sides.size() <= 4 || solid == geometry::Solid::D6;
    return hasRoom ? 0 : 0.385F * (shape.inradius + shape.radius);
}

float DieGeometry::spreadSizeOf(int solid) {
    return app::spreadSizeOf(geometry::Solid{solid});
}

QMatrix4x4 DieGeometry::facetsOf(int solid, int quarter) {
    const geometry::Shape& shape = geometry::shapeOf(geometry::Solid{solid});
    const glm::vec3 askew{0.13F, 0.37F, 0.92F}; // No face is square to it, so it picks one of each pair.
    QList<QVector4D> facets;
    for (const geometry::Shape::Face& face : shape.faces) {
        if (glm::dot(face.normal, askew) > 0) {
            const glm::vec3 facet =
                face.normal / (glm::dot(face.normal, shape.core[face.corners[0]]) + geometry::Shape::bevel);
            facets.append({facet.x, facet.y, facet.z, 0});
        }
    }
    QMatrix4x4 columns;
    for (int column = 0; column < 4; ++column) {
        columns.setColumn(column, facets.value(4 * quarter + column));
    }
    return columns;
}

void DieGeometry::componentComplete() {
    QQuick3DGeometry::componentComplete();
    connect(this, &DieGeometry::solidChanged, this, &DieGeometry::build);
    build();
}

void DieGeometry::build() {
    using Vertex = geometry::Mesh::Vertex;
    const auto solid = static_cast<geometry::Solid>(solid_);
    const geometry::Mesh mesh = geometry::meshOf(solid, steps_);
    clear();
    setVertexData(bytesOf(mesh.vertices));
    setIndexData(bytesOf(mesh.indices));
    setStride(sizeof(Vertex));
    const QVector3D reach = QVector3D(1, 1, 1) * geometry::shapeOf(solid).radius;
    setBounds(-reach, reach);
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U16Type);
    addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
    addAttribute(Attribute::TangentSemantic, offsetof(Vertex, right), Attribute::F32Type);
    addAttribute(Attribute::BinormalSemantic, offsetof(Vertex, reading), Attribute::F32Type);
    addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, numeral), Attribute::F32Type);
    addAttribute(Attribute::TexCoord1Semantic, offsetof(Vertex, side), Attribute::F32Type);
    update();
}

} // namespace astragal::app
