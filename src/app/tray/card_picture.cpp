#include "app/tray/card_picture.h"

#include "app/tray/court_figures.h"
#include "app/tray/lettering.h"
#include "app/tray/suits.h"
#include "lang/cards.h"

namespace astragal::app {
namespace {

constexpr lang::Total aceRank = 14;

void paintPaper(QPainter& painter) {
    QLinearGradient light(-cardAspect, -1, cardAspect, 1);
    light.setStops({{0, QColor(cardPaper).lighter(102)}, {1, QColor(cardPaper).darker(107)}});
    painter.setPen(QPen(QColor(60, 50, 30, 90), 0.012));
    painter.setBrush(light);
    painter.drawPath(cardOutline());
}

/// The rank's letter, as high as `box`. A 10 is narrowed to fit it.
QPainterPath letterIn(const QRectF& box, lang::Total rank) {
    QFont font = diceFont();
    font.setLetterSpacing(QFont::AbsoluteSpacing, -7);
    QPainterPath letter;
    letter.setFillRule(Qt::WindingFill);
    letter.addText(0, 0, font, QString::fromStdString(lang::letterOfRank(rank)));
    const QRectF bounds = letter.boundingRect();
    // A J and a Q reach below the line, and are lifted clear of the suit.
    const double foot = 0.7 * bounds.bottom();
    const double scale = box.height() / (foot - bounds.top());
    return QTransform::fromTranslate(box.center().x(), box.bottom())
        .scale(std::min(scale, box.width() / bounds.width()), scale)
        .map(letter.translated(-bounds.center().x(), -foot));
}

/// The pips of a rank from 2 to 10. Those in the lower half stand on their heads.
QList<QPointF> pipPlacesOf(lang::Total rank) {
    constexpr double column = 0.24;
    constexpr double end = 0.62;
    const auto inColumn =
        static_cast<int>(rank < 4 ? 0 : (rank == 8 ? 3 : std::min<lang::Total>(rank / 2, 4)));
    QList<QPointF> places;
    for (int row = 0; row < inColumn; ++row) {
        const double y = end * (2.0 * row / (inColumn - 1) - 1);
        places << QPointF(-column, y) << QPointF(column, y);
    }
    if (rank == 3 || rank == 5 || rank == 9) {
        places << QPointF();
    }
    const double offMiddle = rank < 4 ? end : end * (inColumn - 2) / (inColumn - 1);
    for (double y = -offMiddle; places.size() < rank; y = -y) {
        places << QPointF(0, y);
    }
    return places;
}

void paintAce(QPainter& painter, int suit) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(courtGold), 0.014));
    painter.drawEllipse(QPointF(), 0.47, 0.47);
    painter.setPen(QPen(QColor(courtGold), 0.022, Qt::DotLine, Qt::RoundCap));
    painter.drawEllipse(QPointF(), 0.425, 0.425);
    painter.fillPath(signOfSuit(suit, {}, 0.32), inkOfSuit(suit));
}

} // namespace

QPainterPath cardOutline() {
    QPainterPath outline;
    outline.addRoundedRect(QRectF(-cardAspect, -1, 2 * cardAspect, 2), 0.1, 0.1);
    return outline;
}

void paintCardFace(QPainter& painter, int side, bool small) {
    const lang::Total rank = lang::rankOfCard(side);
    const int suit = lang::suitOfCard(side);
    paintPaper(painter);
    if (small) {
        painter.fillPath(letterIn({-0.56, -0.8, 1.12, 0.7}, rank), inkOfSuit(suit));
        painter.fillPath(signOfSuit(suit, {0, 0.47}, 0.4), inkOfSuit(suit));
        return;
    }
    const QTransform overturned = QTransform::fromScale(-1, -1);
    if (rank == aceRank) {
        paintAce(painter, suit);
    } else if (rank > 10) {
        paintCourt(painter, static_cast<Court>(rank - 11), suit);
    } else {
        for (const QPointF place : pipPlacesOf(rank)) {
            painter.fillPath(signOfSuit(suit, place, place.y() > 0.01 ? -0.15 : 0.15), inkOfSuit(suit));
        }
    }
    for (const QPainterPath& index :
         {letterIn({-0.655, -0.9, 0.24, 0.24}, rank), signOfSuit(suit, {-0.535, -0.49}, 0.1)}) {
        painter.fillPath(index, inkOfSuit(suit));
        painter.fillPath(overturned.map(index), inkOfSuit(suit));
    }
}

void paintCardBack(QPainter& painter) {
    constexpr QRgb ground = 0x23407f;
    paintPaper(painter);
    QPainterPath panel;
    panel.addRoundedRect(QRectF(0.08 - cardAspect, -0.92, 2 * cardAspect - 0.16, 1.84), 0.05, 0.05);
    painter.fillPath(panel, QColor(ground));
    // Rings that overlap by halves make a field of petals.
    constexpr double ring = 0.14;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(150, 180, 240, 130), 0.011));
    for (int row = -5; row <= 5; ++row) {
        for (int column = row % 2 == 0 ? -2 : -3; column <= 3; column += 2) {
            painter.drawEllipse(ring * QPointF(column, row), ring, ring);
        }
    }
    painter.setPen(QPen(QColor(courtGold), 0.014));
    painter.drawRoundedRect(QRectF(-4.1 * ring, -6.2 * ring, 8.2 * ring, 12.4 * ring), 0.03, 0.03);
    painter.setBrush(QColor(ground).darker(130));
    painter.drawEllipse(QPointF(), 2 * ring, 2 * ring);
    for (int suit = 0; suit < lang::suitCount; ++suit) {
        painter.fillPath(QTransform().rotate(90 * suit).map(signOfSuit(suit, {0, -0.145}, 0.085)),
                         QColor(courtGold));
    }
}

void paintDeck(QPainter& painter) {
    constexpr int layers = 6;
    for (int layer = layers; layer > 0; --layer) {
        painter.setPen(QPen(QColor(60, 50, 30, 110), 0.008));
        painter.setBrush(QColor(cardPaper).darker(104 + 5 * layer));
        painter.drawPath(cardOutline().translated(0.006 * layer, 0.02 * layer));
    }
    paintCardBack(painter);
}

} // namespace astragal::app
