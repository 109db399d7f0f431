#include "app/tray/pips.h"

namespace astragal::app {
namespace {

constexpr QStringView pippedFaces = u"⚀⚁⚂⚃⚄⚅";

} // namespace

bool takesPips(const lang::Dice& dice) {
    return !dice.drawn && dice.die == lang::Die::numbered(6);
}

QString withPips(const QString& face) {
    const qsizetype index = face.size() == 1 ? QStringView(u"123456").indexOf(face[0]) : -1;
    return index < 0 ? face : QString(pippedFaces[index]);
}

std::optional<QPainterPath> pipsOf(const QString& face) {
    const qsizetype count = face.size() == 1 ? pippedFaces.indexOf(face[0]) + 1 : 0;
    if (count == 0) {
        return std::nullopt;
    }
    // Each face is spaced for itself: few pips draw in, and the rows of a 6 spread out.
    const double radius = count == 1 ? 0.4 : 0.225;
    const double spread = count == 2 || count == 4 ? 0.52 : 0.58;
    const QPointF corner = count == 6 ? QPointF(0.5, 0.62) : QPointF(spread, spread);
    QPainterPath path;
    const auto addPair = [&](double x, double y) {
        path.addEllipse(QPointF(x, y), radius, radius);
        path.addEllipse(QPointF(-x, -y), radius, radius);
    };
    if (count % 2 == 1) {
        path.addEllipse(QPointF(), radius, radius);
    }
    if (count >= 2) {
        addPair(corner.x(), corner.y()); // Across the stroke that marks a dropped die.
    }
    if (count >= 4) {
        addPair(corner.x(), -corner.y());
    }
    if (count == 6) {
        addPair(corner.x(), 0);
    }
    return path;
}

} // namespace astragal::app
