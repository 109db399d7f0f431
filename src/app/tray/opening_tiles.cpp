#include "app/tray/opening_tiles.h"

#include <QPainter>

namespace astragal::app {

void OpeningTiles::componentComplete() {
    QQuickPaintedItem::componentComplete();
    connect(scene_, &TrayController::diceChanged, this, [this] { update(); });
}

void OpeningTiles::paint(QPainter* painter) {
    const std::vector<TileLook>& tiles = scene_->openingDice().tiles;
    const double pixels = painter->deviceTransform().m11() * height() / TilePictures::margin;
    TilePictures pictures;
    QRectF place((width() - height() * static_cast<double>(tiles.size())) / 2, 0, height(), height());
    for (const TileLook& look : tiles) {
        painter->drawImage(place, pictures.tile(look, true, pixels));
        place.moveLeft(place.right());
    }
}

} // namespace astragal::app
