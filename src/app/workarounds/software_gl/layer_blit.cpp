#include "app/workarounds/software_gl/layer_blit.h"

#include <QOpenGLExtraFunctions>
#include <QPointer>
#include <QQuickWindow>
#include <QSGDynamicTexture>
#include <QSGRenderNode>
#include <QSGTextureProvider>
#include <QTransform>

namespace astragal::app {
namespace {

constexpr GLenum blueFirst = 0x80E1; // GL_BGRA, which the headers of OpenGL ES lack.

/// Qt makes a layer with red first, and the window has blue first. So the layer's texture is given the
/// window's format, and can then be copied as it is.
class CopyNode : public QSGRenderNode, private QOpenGLExtraFunctions {
public:
    CopyNode() {
        setFlag(UsePreprocess);
        initializeOpenGLFunctions();
        glGenFramebuffers(1, &layerBuffer_);
    }
    ~CopyNode() override { glDeleteFramebuffers(1, &layerBuffer_); }
    Q_DISABLE_COPY_MOVE(CopyNode)

    void follow(QSGTextureProvider* provider, qreal pixelRatio, const QRectF& from, const QRectF& onto) {
        provider_ = provider;
        pixelRatio_ = pixelRatio;
        from_ = QTransform::fromScale(pixelRatio, pixelRatio).mapRect(from).toRect();
        onto_ = QTransform::fromScale(pixelRatio, pixelRatio).mapRect(onto).toRect();
    }

    // An update only records what is to be drawn, so a texture that is emptied now is still filled in time.
    void preprocess() override {
        if (!layer()) {
            return;
        }
        const bool updated = layer()->updateTexture();
        // Another user of the layer may have been the one to update it.
        const bool resized = std::exchange(size_, layer()->textureSize()) != layer()->textureSize();
        if (!(updated || resized) || !readFromLayer()) {
            return;
        }
        GLint format = 0;
        glGetIntegerv(GL_IMPLEMENTATION_COLOR_READ_FORMAT, &format);
        if (std::cmp_not_equal(format, blueFirst)) {
            glBindTexture(GL_TEXTURE_2D, texture());
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size_.width(), size_.height(), 0, blueFirst,
                         GL_UNSIGNED_BYTE, nullptr);
        }
    }

    void render(const RenderState* state) override {
        GLint window = 0;
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &window);
        if (!readFromLayer()) {
            return;
        }
        const QPoint corner = topLeftPixel(*state->projectionMatrix());
        glDisable(GL_SCISSOR_TEST);
        blit({{}, size_}, {{}, size_}, corner, GL_NEAREST);
        if (!from_.isEmpty()) {
            blit(from_, onto_, corner, GL_LINEAR);
        }
        glBindFramebuffer(GL_READ_FRAMEBUFFER, window);
    }

    StateFlags changedStates() const override { return ScissorState; }

private:
    QSGDynamicTexture* layer() const {
        return provider_ ? qobject_cast<QSGDynamicTexture*>(provider_->texture()) : nullptr;
    }

    /// Counted as OpenGL does, from the bottom of the window.
    QPoint topLeftPixel(const QMatrix4x4& projection) const {
        // In Qt 6.4, what matrix() points at is gone by the time of render().
        QPointF place;
        for (const QSGNode* node = parent(); node; node = node->parent()) {
            if (node->type() == TransformNodeType) {
                place = static_cast<const QSGTransformNode*>(node)->matrix().map(place);
            }
        }
        const QPointF bottomLeft = projection.inverted().map(QPointF(-1, -1));
        return (QPointF(place.x(), bottomLeft.y() - place.y()) * pixelRatio_).toPoint();
    }

    void blit(const QRect& from, const QRect& onto, QPoint corner, GLenum filter) {
        const int left = corner.x() + onto.x();
        const int top = corner.y() - onto.y();
        glBlitFramebuffer(from.x(), from.y() + from.height(), from.x() + from.width(), from.y(), left,
                          top - onto.height(), left + onto.width(), top, GL_COLOR_BUFFER_BIT, filter);
    }

    /// It is 0 until the layer has been drawn.
    GLuint texture() const {
        const auto* native =
            layer() ? layer()->nativeInterface<QNativeInterface::QSGOpenGLTexture>() : nullptr;
        return native ? native->nativeTexture() : 0;
    }

    /// Gives false if it has no texture yet.
    bool readFromLayer() {
        if (texture() == 0) {
            return false;
        }
        glBindFramebuffer(GL_READ_FRAMEBUFFER, layerBuffer_);
        glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture(), 0);
        return true;
    }

    QPointer<QSGTextureProvider> provider_;
    qreal pixelRatio_ = 1;
    QSize size_;
    QRect from_;
    QRect onto_;
    GLuint layerBuffer_ = 0;
};

} // namespace

LayerBlit::LayerBlit(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    connect(this, &LayerBlit::sourceChanged, this, &QQuickItem::update);
}

void LayerBlit::itemChange(ItemChange change, const ItemChangeData& data) {
    if (change == ItemDevicePixelRatioHasChanged) {
        update();
    }
    QQuickItem::itemChange(change, data);
}

QSGNode* LayerBlit::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    auto* node = old ? static_cast<CopyNode*>(old) : new CopyNode;
    node->follow(source_ ? source_->textureProvider() : nullptr, window()->effectiveDevicePixelRatio(), from_,
                 onto_);
    return node;
}

} // namespace astragal::app
