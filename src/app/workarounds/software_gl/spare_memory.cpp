#include "app/workarounds/software_gl/spare_memory.h"

#include "app/workarounds/software_gl/drawing_turns.h"
#include "platform/system.h"

#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QQuickWindow>
#include <QThreadPool>
#include <QTimer>

namespace astragal::app {
namespace {

/// A slot in llvmpipe's queue holds the buffers that it last drew into until it is used again, and only
/// a backlog reaches the later slots. So this queues tiny jobs behind a slow one.
void releaseOldBuffers() {
    constexpr int backlog = 16;
    const QOpenGLContext* context = QOpenGLContext::currentContext();
    if (!context) {
        return;
    }
    const std::scoped_lock turn(drawingTurn());
    QOpenGLFunctions* gl = context->functions();
    const auto clear = [gl](QOpenGLFramebufferObject& target) {
        target.bind();
        gl->glClear(GL_COLOR_BUFFER_BIT);
        gl->glFlush();
    };
    QOpenGLFramebufferObject tiny(1, 1);
    QOpenGLFramebufferObject large(2048, 2048);
    clear(large);
    for (int job = 0; job < backlog; ++job) {
        clear(tiny);
    }
    gl->glFinish();
    clear(tiny); // Takes the first slot back from the large one.
}

} // namespace

// Windows and layers each read the variable once, when the first of them gets its buffers. The window has
// done so by now, and the first frame draws a layer.
void makeLayersWithoutDepth(QQuickWindow& window) {
    const auto once = static_cast<Qt::ConnectionType>(Qt::DirectConnection | Qt::SingleShotConnection);
    QObject::connect(
        &window, &QQuickWindow::beforeRendering, &window, [] { qputenv("QSG_NO_DEPTH_BUFFER", "1"); }, once);
    QObject::connect(
        &window, &QQuickWindow::afterRendering, &window, [] { qputenv("QSG_NO_DEPTH_BUFFER", ""); }, once);
}

void returnMemoryAfterResizing(QQuickWindow& window, const Graphics& graphics) {
    auto* lull = new QTimer(&window);
    lull->setSingleShot(true);
    lull->setInterval(std::chrono::milliseconds(300));
    if (graphics.softwareGl) {
        lull->callOnTimeout([&window] {
            window.scheduleRenderJob(QRunnable::create(releaseOldBuffers), QQuickWindow::NoStage);
        });
    }
    // Laying a window out afresh leaves megabytes of holes in the heap.
    lull->callOnTimeout([] { QThreadPool::globalInstance()->start(platform::trimHeap); });
    QObject::connect(&window, &QWindow::widthChanged, lull, qOverload<>(&QTimer::start));
    QObject::connect(&window, &QWindow::heightChanged, lull, qOverload<>(&QTimer::start));
}

} // namespace astragal::app
