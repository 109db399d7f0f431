#include "app/tray/flat_solid.h"

#include "geometry/solids.h"
#include "staging/line_up.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace astragal::app {
namespace {

/// The solid's corners as an eye close above sees them, which leaves the top face more room. With their
/// rounding, they fill the square.
QPolygonF cornersFromAbove(geometry::Solid solid, const glm::quat& turn, double rounding) {
    const geometry::Shape& shape = geometry::shapeOf(solid);
    // From so close, a d8 would be a bare triangle.
    const float eye = (solid == geometry::Solid::D8 ? 30.0F : 3.4F) * shape.radius;
    QPolygonF corners;
    for (const glm::vec3& corner : shape.core) {
        const glm::vec3 turned = turn * corner;
        corners << QPointF(turned.x, -turned.y) / (eye - turned.z);
    }
    corners.translate(-corners.boundingRect().center());
    double size = 0;
    for (const QPointF& corner : corners) {
        size = std::max({size, std::max(std::abs(corner.x()), std::abs(corner.y())) / (0.97 - rounding),
                         std::hypot(corner.x(), corner.y()) / (1.08 - rounding)});
    }
    return QTransform::fromScale(1 / size, 1 / size).map(corners);
}

/// How far `point` lies within the edge of a facet that faces the eye.
double depthWithin(const QLineF& edge, QPointF point) {
    const QLineF inward = edge.normalVector().unitVector();
    return QPointF::dotProduct(point - edge.p1(), inward.p2() - inward.p1());
}

/// The square around the largest circle on the facet's upright axis. Of equals, it is the middle one.
QRectF largestCircleIn(const QPolygonF& facet) {
    constexpr int steps = 100;
    const QRectF box = facet.boundingRect();
    QRectF largest;
    for (int step = 0; step < steps; ++step) {
        const QPointF centre = box.center() + QPointF(0, box.height() * (step % 2 - 0.5) * step / steps);
        double radius = 1;
        for (qsizetype i = 0; i < facet.size(); ++i) {
            radius = std::min(radius, depthWithin({facet[i], facet[(i + 1) % facet.size()]}, centre));
        }
        if (2 * radius > largest.width() + 1e-4) {
            largest = {centre - QPointF(radius, radius), centre + QPointF(radius, radius)};
        }
    }
    return largest;
}

QRectF printOn(geometry::Solid solid, const FlatSolid& flat) {
    const auto& [top, normal] = flat.facets.back();
    QRectF print = largestCircleIn(top);
    const QPointF centre = print.center() + flat.rounding * QPointF(normal.x, normal.y);
    if (solid == geometry::Solid::Stick) {
        const double length = 0.85 * top.boundingRect().width();
        print.setSize({length, length * geometry::solids::stickPrint.y / geometry::solids::stickPrint.x});
    } else {
        // A triangle has room beyond its circle, and any print may reach a little onto the rounding.
        print.setSize(print.size() * (top.size() == 3 ? 1.2 : 1.05));
    }
    print.moveCenter(centre);
    return print;
}

FlatSolid flattened(geometry::Solid solid) {
    const geometry::Shape& shape = geometry::shapeOf(solid);
    const bool isCube = solid == geometry::Solid::D6;
    // Only a tilt shows how thick a cube or a coin is.
    const float tilt = isCube ? 0.25F : (solid == geometry::Solid::Coin ? 0.26F : 0);
    const glm::quat turn = glm::angleAxis(-tilt, glm::vec3(1, 0, 0)) * staging::uprightShowing(solid, 0);
    FlatSolid flat;
    flat.rounding = isCube ? 0.17 : 0.09;
    flat.outline.setFillRule(Qt::WindingFill);
    const QPolygonF corners = cornersFromAbove(solid, turn, flat.rounding);
    std::map<std::pair<int, int>, FlatSolid::Edge> edges;
    for (const geometry::Shape::Face& face : shape.faces) {
        const std::vector<int>& ring = face.corners;
        if (depthWithin({corners[ring[0]], corners[ring[1]]}, corners[ring[2]]) <= 0) {
            continue;
        }
        FlatSolid::Facet& facet = flat.facets.emplace_back();
        facet.normal = (turn * face.normal) * glm::vec3(1, -1, 1);
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const int next = ring[(i + 1) % ring.size()];
            const QLineF line(corners[ring[i]], corners[next]);
            const glm::vec3 outward = glm::normalize(glm::vec3(-line.dy(), line.dx(), 0));
            const auto [edge, isNew] =
                edges.try_emplace(std::minmax(ring[i], next), FlatSolid::Edge{line, facet.normal, outward});
            edge->second.to = isNew ? outward : facet.normal;
            facet.corners << line.p1();
        }
        flat.outline.addPolygon(facet.corners);
        flat.outline.closeSubpath();
    }
    for (const auto& [ends, edge] : edges) {
        flat.edges.push_back(edge);
    }
    std::ranges::sort(flat.facets, {}, [](const FlatSolid::Facet& facet) { return facet.normal.z; });
    flat.outline = flat.outline.simplified();
    flat.print = printOn(solid, flat);
    return flat;
}

} // namespace

const FlatSolid& flatSolidOf(geometry::Solid solid) {
    static std::mutex mutex; // Each window paints on a thread of its own.
    static std::map<geometry::Solid, FlatSolid> known;
    const std::scoped_lock lock(mutex);
    const auto found = known.find(solid);
    return (found == known.end() ? known.emplace(solid, flattened(solid)).first : found)->second;
}

} // namespace astragal::app
