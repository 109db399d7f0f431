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

/// Qt keeps a layer with red first, and the window has blue first. So the layer is converted once after each
/// change, and only that copy goes into the window.
class CopyNode : public QSGRenderNode, private QOpenGLExtraFunctions {
public:
    CopyNode() {
        setFlag(UsePreprocess);
        initializeOpenGLFunctions();
        glGenTextures(1, &copy_);
        glGenFramebuffers(1, &copyBuffer_);
        glGenFramebuffers(1, &layerBuffer_);
    }
    ~CopyNode() override {
        glDeleteFramebuffers(1, &layerBuffer_);
        glDeleteFramebuffers(1, &copyBuffer_);
        glDeleteTextures(1, &copy_);
    }
    Q_DISABLE_COPY_MOVE(CopyNode)

    void follow(QSGTextureProvider* provider, qreal pixelRatio, const QRectF& from, const QRectF& onto) {
        provider_ = provider;
        pixelRatio_ = pixelRatio;
        from_ = QTransform::fromScale(pixelRatio, pixelRatio).mapRect(from).toRect();
        onto_ = QTransform::fromScale(pixelRatio, pixelRatio).mapRect(onto).toRect();
    }

    void preprocess() override { stale_ |= layer() && layer()->updateTexture(); }

    void render(const RenderState* state) override {
        const auto* drawn =
            layer() ? layer()->nativeInterface<QNativeInterface::QSGOpenGLTexture>() : nullptr;
        if (!drawn) {
            return;
        }
        GLint window = 0;
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &window);
        glDisable(GL_SCISSOR_TEST);
        if (std::exchange(stale_, false)) {
            convert(drawn->nativeTexture(), layer()->textureSize());
        }
        const QPoint corner = topLeftPixel(*state->projectionMatrix());
        glBindFramebuffer(GL_FRAMEBUFFER, window);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, copyBuffer_);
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

    void attach(GLenum role, GLuint buffer, GLuint texture) {
        glBindFramebuffer(role, buffer);
        glFramebufferTexture2D(role, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    }

    void convert(GLuint drawn, QSize size) {
        if (std::exchange(size_, size) != size) {
            glBindTexture(GL_TEXTURE_2D, copy_);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width(), size.height(), 0, blueFirst,
                         GL_UNSIGNED_BYTE, nullptr);
        }
        attach(GL_READ_FRAMEBUFFER, layerBuffer_, drawn);
        attach(GL_DRAW_FRAMEBUFFER, copyBuffer_, copy_);
        glBlitFramebuffer(0, 0, size.width(), size.height(), 0, 0, size.width(), size.height(),
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }

    QPointer<QSGTextureProvider> provider_;
    qreal pixelRatio_ = 1;
    bool stale_ = true;
    QSize size_;
    QRect from_;
    QRect onto_;
    GLuint copy_ = 0;
    GLuint copyBuffer_ = 0;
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
