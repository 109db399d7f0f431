#pragma once

#include "app/desktop/quit_guard.h"
#include "app/desktop/window_size.h"
#include "app/session.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace astragal::app {

/// Call it first in `main`: it changes the environment, which no other thread may then be reading.
void setUpProcess();
/// Names the program, and sets its typeface. Call it once, after the application object is made.
void setUpApplication();

/// An engine that is reading the main window's files on a thread of its own. Make it before the session, so
/// that the two get ready side by side.
std::unique_ptr<QQmlApplicationEngine> startEngine();

/// The QML windows of a session.
class Window {
public:
    explicit Window(Session& session, std::unique_ptr<QQmlApplicationEngine> engine = startEngine());
    ~Window();

    /// Null if the QML could not be loaded, in which case Qt has said why.
    QQuickWindow* quickWindow() const { return window_; }
    /// Null unless the players have a screen of their own.
    QQuickWindow* playersWindow() const;

private:
    void followTable(Session& session);

    std::unique_ptr<QQmlApplicationEngine> engine_;
    QQuickWindow* window_ = nullptr;
    std::optional<WindowSize> size_;
    std::optional<QuitGuard> quitGuard_;
    /// It is another engine so that it has a theme of its own, for its own size.
    std::optional<QQmlApplicationEngine> players_;
    QQuickWindow* playersWindow_ = nullptr;
};

} // namespace astragal::app
