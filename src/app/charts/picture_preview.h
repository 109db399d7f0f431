#pragma once

#include "app/charts/chart_picture.h"

#include <QQuickPaintedItem>

namespace astragal::app {

/// Shows a chart as it will be saved.
class PicturePreview : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        astragal::app::ChartPicture* picture MEMBER picture_ WRITE setPicture NOTIFY pictureChanged REQUIRED)

public:
    explicit PicturePreview(QQuickItem* parent = nullptr) : QQuickPaintedItem(parent) {
        setImplicitSize(sheetSize.width(), sheetSize.height());
    }

    void paint(QPainter* painter) override { picture_->paint(*painter, width()); }
    void setPicture(ChartPicture* picture) {
        picture_ = picture;
        connect(picture, &ChartPicture::changed, this, [this] { update(); });
        Q_EMIT pictureChanged();
    }

Q_SIGNALS:
    void pictureChanged();

private:
    ChartPicture* picture_ = nullptr;
};

} // namespace astragal::app
