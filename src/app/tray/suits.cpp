#include "app/tray/suits.h"

#include <QTransform>

namespace astragal::app {
namespace {

enum Suit { Spades, Hearts, Diamonds, Clubs };

/// The right half of a sign, from its top to its foot.
QPainterPath halfOfSuit(int suit) {
    QPainterPath half;
    if (suit == Hearts) {
        half.moveTo(0, -0.45);
        half.cubicTo({0.12, -1.08}, {0.92, -1.02}, {0.92, -0.36});
        half.cubicTo({0.92, 0.12}, {0.3, 0.48}, {0, 0.98});
        return half;
    }
    half.moveTo(0, -1);
    if (suit == Diamonds) {
        half.quadTo({0.32, -0.44}, {0.78, 0});
        half.quadTo({0.32, 0.44}, {0, 1});
        return half;
    }
    if (suit == Spades) {
        half.cubicTo({0.28, -0.56}, {0.88, -0.26}, {0.88, 0.2});
        half.cubicTo({0.88, 0.7}, {0.26, 0.78}, {0.07, 0.36});
    } else {
        half.cubicTo({0.42, -1}, {0.58, -0.52}, {0.22, -0.16});
        half.cubicTo({0.56, -0.36}, {0.94, -0.16}, {0.94, 0.22});
        half.cubicTo({0.94, 0.72}, {0.26, 0.8}, {0.07, 0.32});
    }
    half.quadTo({0.09, 0.82}, {0.34, 1});
    half.lineTo(0, 1);
    return half;
}

} // namespace

QPainterPath signOfSuit(int suit, QPointF centre, double radius) {
    QPainterPath sign = halfOfSuit(suit);
    sign.connectPath(QTransform::fromScale(-1, 1).map(halfOfSuit(suit)).toReversed());
    return QTransform::fromTranslate(centre.x(), centre.y()).scale(radius, radius).map(sign);
}

bool isRedSuit(int suit) {
    return suit == Hearts || suit == Diamonds;
}

QColor inkOfSuit(int suit) {
    return isRedSuit(suit) ? QRgb{0xc41e30} : QRgb{0x1a1c26};
}

} // namespace astragal::app
