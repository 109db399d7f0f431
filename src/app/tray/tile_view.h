#pragma once

#include "app/tray/tile_pictures.h"
#include "app/tray/tray_controller.h"

#include <QQuickPaintedItem>

namespace astragal::app {

/// All in the tray that is not thrown. A die's tile turns over from a blank back, a ball rolls out of its
/// bag, and a card is dealt and turned. None ever shows a face that was not rolled.
class TileView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(astragal::app::TrayController* scene MEMBER scene_ NOTIFY sceneChanged REQUIRED)
    Q_PROPERTY(bool pips MEMBER pips_ NOTIFY pipsChanged)

public:
    using QQuickPaintedItem::QQuickPaintedItem;
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void sceneChanged();
    void pipsChanged();

protected:
    void componentComplete() override;

private:
    const TileGrid& grid() const { return scene_->layout().tiles(); }
    TileLook lookOf(const staging::StagedDie& tile) const;
    /// Rises from 0 to 1 just before the first `piece` is due, so that its bag gives no branch away.
    double presenceOf(staging::Piece piece) const;
    void paintTile(QPainter& painter, int tile, double progress);
    void paintDie(QPainter& painter, const TileLook& look, const QRectF& place, double progress);
    void paintBall(QPainter& painter, const TileLook& look, const QRectF& place, double progress);
    void paintCard(QPainter& painter, const TileLook& look, const QRectF& place, double progress);
    /// Pixel for pixel, unless it has a `scale`.
    void paintAt(QPainter& painter, QPointF centre, const QImage& picture, double scale = 1) const;

    TrayController* scene_ = nullptr;
    bool pips_ = false;
    TilePictures pictures_;
    double density_ = 1;
    bool turning_ = true; ///< Whether any tile was still turning in the last paint.
};

} // namespace astragal::app
