#include "window.h"

#include "desktop/spare_memory.h"
#include "icon_provider.h"

#include <QGuiApplication>
#include <QIcon>
#include <QQmlExtensionPlugin>
#include <QQuickGraphicsConfiguration>
#include <QStyleHints>

Q_IMPORT_QML_PLUGIN(Astragal_AppPlugin)
Q_IMPORT_QML_PLUGIN(AstragalPlugin)

namespace astragal::app {

void setUpApplication() {
    returnLargeBlocksAtOnce();
    // Only icons go into the scene graph's atlas, which would otherwise be larger than the window.
    qputenv("QSG_ATLAS_WIDTH", "512");
    qputenv("QSG_ATLAS_HEIGHT", "256");
    QGuiApplication::setOrganizationName(QStringLiteral("astragal"));
    QGuiApplication::setApplicationName(QStringLiteral("astragal"));
    QGuiApplication::setApplicationVersion(QStringLiteral(ASTRAGAL_VERSION));
    QGuiApplication::setDesktopFileName(QStringLiteral("astragal"));
    QGuiApplication::setWindowIcon(QIcon(QStringLiteral(":/astragal.svg")));
    QFont::insertSubstitutions(QStringLiteral("Inter"), {"NanumBarunGothic", "Noto Color Emoji"});
    QFont font(QStringLiteral("Inter"));
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QGuiApplication::setFont(font);
    QGuiApplication::styleHints()->setCursorFlashTime(0); // A blinking cursor would draw frames for ever.
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);
}

Window::Window(Session& session) {
    QObject::connect(&session, &Session::retranslated, &engine_, &QQmlEngine::retranslate);
    engine_.addImageProvider(QStringLiteral("icon"), new IconProvider);
    engine_.addImportPath(QStringLiteral("qrc:/qml"));
    engine_.setInitialProperties({{QStringLiteral("session"), QVariant::fromValue(&session)}});
    engine_.load(QUrl(QStringLiteral("qrc:/qml/Astragal/Main.qml")));
    window_ = qobject_cast<QQuickWindow*>(engine_.rootObjects().value(0));
    if (window_) {
        // The dice are drawn straight into the window, and its depth buffer must be theirs alone.
        QQuickGraphicsConfiguration configuration;
        configuration.setDepthBufferFor2D(false);
        window_->setGraphicsConfiguration(configuration);
        returnMemoryAfterResizing(*window_, session.graphics());
        size_.emplace(*window_, *session.preferences());
        quitGuard_.emplace(*window_, *session.exports(), *session.saved(), *session.notices());
        session.table()->show(*window_);
    }
}

} // namespace astragal::app
