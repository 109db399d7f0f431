#pragma once

#include <QQmlEngine>
#include <QQuickItem>

namespace astragal::app {

/// A `layer.effect` that copies its opaque layer into the window, pixel for pixel. It needs OpenGL.
/// If `from` is not empty, that part of the layer is then also stretched `onto` a part of this item.
///
/// Qt Quick 6.4 draws the whole window for each frame of a throw. The llvmpipe of Mesa 22.3 takes about 10 ns
/// to draw a pixel of a texture, but copies a picture in the window's own format as fast as any memory.
/// `window-bench` shows the cost, and Drawing.StillPartsKeptAsPicturesLookAsIfDrawnAfresh checks the copy.
class LayerBlit : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickItem* source MEMBER source_ NOTIFY sourceChanged)
    Q_PROPERTY(QRectF from MEMBER from_ NOTIFY sourceChanged)
    Q_PROPERTY(QRectF onto MEMBER onto_ NOTIFY sourceChanged)

public:
    explicit LayerBlit(QQuickItem* parent = nullptr);

Q_SIGNALS:
    void sourceChanged();

protected:
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    QQuickItem* source_ = nullptr;
    QRectF from_;
    QRectF onto_;
};

} // namespace astragal::app
