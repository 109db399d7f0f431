#include "app/tray/face_print.h"

#include "app/tray/emblems.h"
#include "app/tray/face_picture.h"
#include "app/tray/pips.h"
#include "geometry/solids.h"
#include "syntax/lex/characters.h"

#include <QFontMetricsF>

#include <cmath>

namespace astragal::app {
namespace {

/// Emoji are pictures, and have no outline to fill.
void paintWithEmoji(QPainter& painter, const QString& face, const QColor& ink, PrintArea area) {
    const QString text = linesOnFace(face, area).join(u'\n');
    const QRectF box = QFontMetricsF(diceFont()).boundingRect(QRectF(), Qt::AlignCenter, text);
    const double scale = 2.1 / std::hypot(box.width(), box.height());
    painter.save();
    painter.scale(scale, scale);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setFont(diceFont());
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    painter.restore();
}

/// A stick's square is stretched along it, so its marks are drawn narrow, and well apart.
void paintStick(QPainter& painter, const QString& face, const QColor& ink) {
    constexpr double stretch = geometry::solids::stickPrint.x / geometry::solids::stickPrint.y;
    painter.scale(1 / stretch, 1);
    if (!emblemsOf(face)) {
        const QRectF box = isPicture(face) ? QRectF(0, 0, 1.7, 1.7) : letteringOf(face, 1.25).boundingRect();
        const double room = std::min({1.7 / box.height(), 1.9 * stretch / box.width(), 2.5});
        painter.scale(room, room);
        paintPrint(painter, face, 1.25, ink);
        return;
    }
    const double step = std::min(2.7, 2 * stretch / static_cast<double>(face.size()));
    painter.translate(-step * static_cast<double>(face.size() - 1) / 2, 0);
    for (const QChar symbol : face) {
        painter.fillPath(QTransform::fromScale(1.3, 1.3).map(emblemsOf(symbol).value_or(QPainterPath())),
                         ink);
        painter.translate(step, 0);
    }
}

void paintCoin(QPainter& painter, const QString& face, const QColor& ink) {
    constexpr int beads = 36;
    QPainterPath ring;
    for (int bead = 0; bead < beads; ++bead) {
        ring.addEllipse(QLineF::fromPolar(0.92, 360.0 * bead / beads).p2(), 0.032, 0.032);
    }
    painter.fillPath(ring, ink);
    painter.scale(0.8, 0.8);
    paintPrint(painter, face, 1.3, ink);
}

} // namespace

void paintPrint(QPainter& painter, const QString& face, double tallest, const QColor& ink, PrintArea area) {
    if (isPicture(face)) {
        paintPicture(painter, face, area);
    } else if (const std::optional<QPainterPath> pips = pipsOf(face)) {
        const double scale = area == PrintArea::Square ? 1 : 0.9;
        painter.fillPath(QTransform::fromScale(scale, scale).map(*pips), ink);
    } else if (const std::optional<QPainterPath> emblems = emblemsOf(face)) {
        painter.fillPath(*emblems, ink);
    } else if (syntax::hasPictures(face.toStdString())) {
        paintWithEmoji(painter, face, ink, area);
    } else {
        painter.fillPath(letteringOf(face, tallest, area), ink);
    }
}

void paintFace(QPainter& painter, geometry::Solid solid, const QString& face, const QColor& ink) {
    painter.save();
    if (solid == geometry::Solid::Stick) {
        paintStick(painter, face, ink);
    } else if (solid == geometry::Solid::Coin) {
        paintCoin(painter, face, ink);
    } else {
        paintPrint(painter, face, 1.3, ink,
                   solid == geometry::Solid::D6 ? PrintArea::Square : PrintArea::Round);
    }
    painter.restore();
}

} // namespace astragal::app
