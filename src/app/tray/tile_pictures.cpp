#include "app/tray/tile_pictures.h"

#include "app/tray/ball_picture.h"
#include "app/tray/card_picture.h"
#include "app/tray/face_picture.h"
#include "app/tray/face_print.h"
#include "app/tray/flat_die.h"
#include "app/tray/flat_solid.h"

namespace astragal::app {
namespace {

constexpr double smallDie = 45; ///< In pixels.
constexpr double smallCard = 96;
constexpr double haloGap = 0.07;
constexpr QRgb struckBody = 0x4c5058;
constexpr QRgb struckInk = 0xb4b8c0;

QString keyOfLook(const TileLook& look) {
    return QStringList{QString::number(static_cast<int>(look.piece)),
                       QString::number(static_cast<int>(look.solid)),
                       look.face,
                       look.style.body.name(),
                       look.style.ink.name(),
                       QString::number(look.tilt),
                       look.halo.name(),
                       QString::number(look.struck)}
        .join(' ');
}

/// A crisp line that lies `clearance` outside `outline`. It erases what is within, so it is painted first.
void paintHalo(QPainter& painter, const QColor& halo, const QPainterPath& outline, double clearance) {
    constexpr double width = 0.055;
    if (!halo.isValid()) {
        return;
    }
    const auto paintGrown = [&](double by) {
        painter.setPen(QPen(halo, 2 * by, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPath(outline);
    };
    painter.save();
    painter.setBrush(halo);
    paintGrown(clearance + width);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    paintGrown(clearance);
    painter.restore();
}

void paintSlash(QPainter& painter, const QColor& ink, QPointF end, double width) {
    painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(-end, end);
}

/// A square leaves the most room for the print, so it stands in for a solid that would be hard to read.
geometry::Solid solidToShow(geometry::Solid solid, double height) {
    constexpr double leastPrint = 19; // In pixels.
    const bool cramped = height < smallDie || flatSolidOf(solid).print.width() * height / 2 < leastPrint;
    return cramped && solid != geometry::Solid::Coin ? geometry::Solid::D6 : solid;
}

void paintDieTile(QPainter& painter, const TileLook& look, double height) {
    const geometry::Solid solid = solidToShow(look.solid, height);
    paintHalo(painter, look.halo, flatSolidOf(solid).outline, flatSolidOf(solid).rounding + haloGap);
    paintFlatShadow(painter, solid);
    paintFlatDie(painter, solid, look.struck ? QColor(struckBody) : look.style.body);
    const QRectF print = flatSolidOf(solid).print;
    const auto paintAt = [&](QPointF offset, const QColor& ink) {
        painter.save();
        painter.translate(print.center() + offset);
        painter.scale(print.width() / 2, print.height() / 2);
        paintFace(painter, solid, look.face, ink);
        painter.restore();
    };
    // The print is engraved, so its upper left wall is in shade and its far lip catches the light.
    if (!isPicture(look.face)) {
        paintAt({-0.011, -0.015}, QColor(0, 0, 0, 130));
        paintAt({0.008, 0.011}, QColor(255, 255, 255, 45));
    }
    paintAt({}, look.struck ? QColor(struckInk) : look.style.ink);
    if (look.struck) {
        painter.translate(print.center());
        paintSlash(painter, struckInk, print.width() * QPointF(0.45, -0.3), 0.065 * print.height());
    }
}

/// `colour` fades out over `reach` around `outline`.
void paintAround(QPainter& painter, const QPainterPath& outline, const QColor& colour, double reach) {
    constexpr int layers = 7;
    for (int layer = 1; layer <= layers; ++layer) {
        painter.strokePath(outline, QPen(colour, 2 * reach * layer / layers));
    }
}

void paintCardTile(QPainter& painter, const TileLook& look, bool small) {
    paintHalo(painter, look.halo, cardOutline(), haloGap);
    paintAround(painter, cardOutline().translated(0.02, 0.03), QColor(0, 0, 0, 20), 0.06);
    if (look.face.isEmpty()) {
        paintCardBack(painter);
    } else {
        paintCardFace(painter, look.side, small);
    }
    if (look.struck) {
        painter.fillPath(cardOutline(), QColor(40, 44, 52, 140));
        paintSlash(painter, 0xe4e6ea, {0.56, -0.6}, 0.07);
    }
}

void paintBallTile(QPainter& painter, const TileLook& look) {
    paintBallPrint(painter, look.face, look.style, look.numbered);
    if (look.struck) {
        painter.fillRect(QRectF(-2, -2, 4, 4), QColor(52, 56, 64, 165));
        paintSlash(painter, 0xe4e6ea, {0.66, -0.44}, 0.09);
    }
}

} // namespace

QImage TilePictures::painted(const QString& key, double side, double height,
                             const std::function<void(QPainter&)>& paint) {
    const int pixels = std::max(1, qRound(side));
    QImage& picture = pictures_[key];
    if (picture.width() != pixels) {
        picture = QImage(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        picture.fill(0);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(picture.rect()).center());
        painter.scale(height / 2, height / 2);
        paint(painter);
    }
    return picture;
}

QImage TilePictures::tile(const TileLook& look, bool faceUp, double height) {
    TileLook shown = look;
    const bool isCard = look.piece == staging::Piece::Card;
    shown.face = faceUp ? look.face : QString();
    // Large tiles lie a little askew, as if laid by hand.
    shown.tilt = height < smallDie ? 0 : (isCard ? look.tilt / 3 : look.tilt);
    return painted(keyOfLook(shown), margin * height, height, [&](QPainter& painter) {
        painter.rotate(shown.tilt);
        if (isCard) {
            paintCardTile(painter, shown, height < smallCard);
        } else {
            paintDieTile(painter, shown, height);
        }
    });
}

QImage TilePictures::deck(double height) {
    return painted(QStringLiteral("deck"), margin * height, height, [](QPainter& painter) {
        paintAround(painter, cardOutline().translated(0.06, 0.12), QColor(0, 0, 0, 26), 0.11);
        paintDeck(painter);
    });
}

QImage TilePictures::underBall(const QColor& halo, double height) {
    return painted("under " + halo.name(), margin * height, height, [&halo](QPainter& painter) {
        QPainterPath ball;
        ball.addEllipse(QPointF(), 1, 1);
        paintHalo(painter, halo, ball, haloGap);
        QRadialGradient shadow(QPointF(0.17, 0.2), 1.05);
        shadow.setStops({{0.6, QColor(0, 0, 0, 170)}, {0.85, QColor(0, 0, 0, 60)}, {1, QColor(0, 0, 0, 0)}});
        painter.fillRect(QRectF(-2, -2, 4, 4), shadow);
    });
}

QImage TilePictures::ball(const TileLook& look, double height, const std::optional<glm::quat>& turn) {
    const QString key = keyOfLook(look);
    const QImage print = painted(key, height, height, [&look](QPainter& painter) {
        painter.rotate(1.5 * look.tilt);
        paintBallTile(painter, look);
    });
    if (turn) {
        return litBall(print, *turn);
    }
    QImage& resting = pictures_["lit " + key];
    if (resting.size() != print.size()) {
        resting = litBall(print);
    }
    return resting;
}

const BagPicture& TilePictures::bag(double width) {
    if (const int pixels = std::max(2, qRound(width)); bag_.over.width() != pixels) {
        bag_ = BagPicture(pixels);
    }
    return bag_;
}

} // namespace astragal::app
