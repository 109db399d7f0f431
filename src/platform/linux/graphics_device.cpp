#include "platform/desktop.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QRegularExpression>
#include <QtQuick3D/qquick3d.h>

namespace astragal::platform {

std::optional<GraphicsDevice> findGraphicsDevice() {
    if (QGuiApplication::platformName() == u"offscreen") {
        return std::nullopt;
    }
    // Some drivers give OpenGL 3.3 only when a core profile is asked for. The window then asks alike.
    QSurfaceFormat::setDefaultFormat(QQuick3D::idealSurfaceFormat());
    QOpenGLContext context;
    QOffscreenSurface surface;
    if (!context.create()) {
        return std::nullopt;
    }
    surface.create();
    const auto [major, minor] = context.format().version();
    if (!context.makeCurrent(&surface) ||
        std::pair(major, minor) < std::pair(3, context.isOpenGLES() ? 0 : 3)) {
        return std::nullopt;
    }
    const QString renderer = reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    GLint samples = 0;
    context.functions()->glGetIntegerv(GL_MAX_SAMPLES, &samples);
    const bool software = renderer.contains(QRegularExpression("llvmpipe|softpipe|SwiftShader"));
    if (software) { // Its buffers are in the program's own memory, and the shallow tray needs no more.
        QSurfaceFormat lean = QSurfaceFormat::defaultFormat();
        lean.setDepthBufferSize(16);
        lean.setStencilBufferSize(0);
        QSurfaceFormat::setDefaultFormat(lean);
    }
    const QString api = context.isOpenGLES() ? "OpenGL ES" : "OpenGL";
    return GraphicsDevice{.api = QSGRendererInterface::OpenGL,
                          .name = QStringLiteral("%1 %2.%3, %4").arg(api).arg(major).arg(minor).arg(renderer),
                          .software = software,
                          .mostSamples = std::max(1, samples)};
}

} // namespace astragal::platform
