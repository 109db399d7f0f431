#include "app/tray/tile_view.h"

#include "app/core/chart_colours.h"
#include "app/core/words.h"
#include "app/tray/flat_die.h"
#include "app/tray/lettering.h"
#include "app/tray/pips.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace astragal::app {
namespace {

/// How much of `progress` lies between `from` and `to`, from 0 to 1.
double shareWithin(double progress, double from, double to) {
    return std::clamp((progress - from) / (to - from), 0.0, 1.0);
}

/// The share of its way that a thing has gone, when the cloth slows it evenly.
double slowing(double share) {
    return 1 - (1 - share) * (1 - share);
}

/// A ball leaves the mouth straight, makes for its row, and rolls along that.
QPointF onWayFromBag(const QRectF& bag, const QRectF& place, double share) {
    const QPointF clear(bag.left() - 0.1 * bag.width(), bag.center().y());
    QPainterPath way(bag.center() - QPointF(0.13 * bag.width(), 0));
    way.cubicTo(clear, {std::max(place.center().x(), clear.x() - place.width()), place.center().y()},
                place.center());
    return way.pointAtPercent(way.percentAtLength(share * way.length()));
}

QString markedFace(const QString& face, const lang::Dice& kind, bool pips) {
    if (pips && takesPips(kind)) {
        return withPips(face);
    }
    return kind.die.highestFace() >= 9 ? dotted(face) : face;
}

} // namespace

void TileView::componentComplete() {
    QQuickPaintedItem::componentComplete();
    connect(scene_, &TrayController::framed, this, [this] {
        pictures_.clear();
        update();
    });
    connect(this, &TileView::pipsChanged, this, [this] { update(); });
    connect(scene_, &TrayController::posed, this, [this] {
        if (turning_ || !scene_->moving()) {
            update();
        }
    });
}

TileLook TileView::lookOf(const staging::StagedDie& tile) const {
    const ShownRoll& show = *scene_->show();
    const roll::ThrownDie& die = show.dieOf(tile);
    const lang::Dice& kind = show.kindOf(tile);
    return {.piece = tile.piece,
            .solid = show.skins.solidOf(kind).value_or(flatSolidFor(kind.die.sides)),
            .side = die.side,
            .face = markedFace(bidiIsolated(QString::fromStdString(show.skins.faceOf(kind, die.side))), kind,
                               pips_),
            .numbered = kind.faces.empty() || kind.faces[die.side].words.empty(),
            .style = scene_->styleOf(tile),
            .tilt = (tile.die * 5 + (tile.piece == staging::Piece::Die ? die.side * 3 : 3)) % 13 - 6,
            .struck = !scene_->moving() && !die.kept(),
            .halo = colourOf(scene_->markOf(tile))};
}

double TileView::presenceOf(staging::Piece piece) const {
    double progress = -1;
    for (int tile = 0; tile < grid().shown(); ++tile) {
        if (scene_->throwLayout().tiles[tile].piece == piece) {
            progress = std::max<double>(progress, scene_->progressOf(tile));
        }
    }
    return shareWithin(progress, -0.25, 0);
}

void TileView::paintAt(QPainter& painter, QPointF centre, const QImage& picture, double scale) const {
    QRectF place({}, QSizeF(picture.size()) * scale / density_);
    place.moveCenter(centre);
    painter.drawImage(place, picture);
}

void TileView::paintDie(QPainter& painter, const TileLook& look, const QRectF& place, double progress) {
    const double angle = std::numbers::pi * progress;
    painter.translate(place.center());
    painter.scale(std::abs(std::cos(angle)), 1);
    paintAt(painter, {}, pictures_.tile(look, progress > 0.5, density_ * place.height()),
            1 + 0.1 * std::sin(angle));
}

void TileView::paintBall(QPainter& painter, const TileLook& look, const QRectF& place, double progress) {
    const QRectF bag = grid().bag();
    const QPointF centre = progress < 1 ? onWayFromBag(bag, place, slowing(progress)) : place.center();
    const double diameter = 0.96 * place.height();
    const QPointF ahead = (place.center() - centre) / (diameter / 2);
    const glm::vec3 axle(-ahead.y(), ahead.x(), 0);
    const auto turn = progress < 1 && glm::length(axle) > 0.01F
                          ? std::optional(glm::angleAxis(-glm::length(axle), glm::normalize(axle)))
                          : std::nullopt;
    const double inNeck = std::min(1.0, 0.92 * bagNeck * bag.width() / diameter);
    const double scale = progress >= 1 ? 1
                                       : std::lerp(inNeck, 1.0,
                                                   shareWithin(centre.x(), bag.left() + 0.2 * bag.width(),
                                                               bag.left() - 0.1 * bag.width()));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    paintAt(painter, centre, pictures_.underBall(look.halo, density_ * diameter), scale);
    paintAt(painter, centre, pictures_.ball(look, density_ * diameter, turn), scale);
}

void TileView::paintCard(QPainter& painter, const TileLook& look, const QRectF& place, double progress) {
    constexpr double dealt = 0.55;
    const QRectF deck = grid().deck();
    const double gone = slowing(shareWithin(progress, 0, dealt));
    const double turned = glm::smoothstep(0.0, 1.0, shareWithin(progress, dealt, 1));
    const bool faceUp = turned > 0.5;
    const double scale = std::lerp(deck.height() / place.height(), 1.0, gone) *
                         (1 + 0.12 * std::sin(std::numbers::pi * turned));
    painter.translate(deck.center() + gone * (place.center() - deck.center()));
    if (progress < 1) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.rotate(-16 * std::sin(std::numbers::pi * gone));
        painter.setTransform(QTransform().rotate(180 * (faceUp ? turned - 1 : turned), Qt::YAxis), true);
    }
    paintAt(painter, {}, pictures_.tile(look, faceUp, density_ * place.height()), scale);
}

void TileView::paintTile(QPainter& painter, int tile, double progress) {
    const TileLook look = lookOf(scene_->throwLayout().tiles[tile]);
    const double delay = 0.35 * tile / grid().shown();
    painter.save();
    switch (look.piece) {
    case staging::Piece::Die:
        paintDie(painter, look, grid().place(tile), shareWithin(progress, delay, delay + 0.65));
        break;
    case staging::Piece::Ball:
        paintBall(painter, look, grid().place(tile), progress);
        break;
    case staging::Piece::Card:
        paintCard(painter, look, grid().place(tile), progress);
        break;
    }
    painter.restore();
}

void TileView::paint(QPainter* painter) {
    density_ = painter->deviceTransform().m11();
    painter->translate(-scene_->tileArea().topLeft());
    const auto paintSource = [&](staging::Piece piece, const QRectF& place, const QImage& picture) {
        painter->setOpacity(presenceOf(piece));
        paintAt(*painter, place.center(), picture);
        painter->setOpacity(1);
    };
    const QRectF bag = grid().bag();
    if (const QRectF deck = grid().deck(); !deck.isNull()) {
        paintSource(staging::Piece::Card, deck, pictures_.deck(density_ * deck.height()));
    }
    if (!bag.isNull()) {
        paintSource(staging::Piece::Ball, bag, pictures_.bag(density_ * bag.width()).under);
    }
    turning_ = false;
    for (int tile = 0; tile < grid().shown(); ++tile) {
        const double progress = scene_->progressOf(tile);
        turning_ = turning_ || progress < 1;
        if (progress >= 0) {
            paintTile(*painter, tile, progress);
        }
    }
    if (!bag.isNull()) {
        paintSource(staging::Piece::Ball, bag, pictures_.bag(density_ * bag.width()).over);
    }
    if (std::ssize(scene_->throwLayout().tiles) > grid().shown()) {
        const QRectF place = grid().place(grid().shown());
        painter->setPen(Qt::white);
        painter->setFont(ChartColours::font(0.7 * place.height(), QFont::Bold));
        painter->drawText(place, Qt::AlignCenter, QStringLiteral("…"));
    }
}

} // namespace astragal::app
