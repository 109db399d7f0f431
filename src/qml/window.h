#pragma once

#include "desktop/quit_guard.h"
#include "desktop/window_size.h"
#include "session.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace astragal::app {

/// Names the program, and sets its typeface. Call it once, after the application object is made.
void setUpApplication();

/// The QML window of a session.
class Window {
public:
    explicit Window(Session& session);

    /// Null if the QML could not be loaded, in which case Qt has said why.
    QQuickWindow* quickWindow() const { return window_; }

private:
    QQmlApplicationEngine engine_;
    QQuickWindow* window_ = nullptr;
    std::optional<WindowSize> size_;
    std::optional<QuitGuard> quitGuard_;
};

} // namespace astragal::app
