#pragma once

#include "app/tray/tray_controller.h"

#include <QQuickPaintedItem>

namespace astragal::app {

/// The opening dice of the 2D tray, side by side and as high as the item allows.
class OpeningTiles : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(astragal::app::TrayController* scene MEMBER scene_ NOTIFY sceneChanged REQUIRED)

public:
    using QQuickPaintedItem::QQuickPaintedItem;
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void sceneChanged();

protected:
    void componentComplete() override;

private:
    TrayController* scene_ = nullptr;
};

} // namespace astragal::app
