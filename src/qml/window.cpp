#include "qml/window.h"

#include "app/workarounds/software_gl/drawing_turns.h"
#include "app/workarounds/software_gl/spare_memory.h"
#include "platform/desktop.h"
#include "platform/system.h"
#include "qml/icon_provider.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QIcon>
#include <QLibraryInfo>
#include <QQmlComponent>
#include <QQmlExtensionPlugin>
#include <QQuickGraphicsConfiguration>
#include <QStyleHints>

Q_IMPORT_QML_PLUGIN(Astragal_AppPlugin)
Q_IMPORT_QML_PLUGIN(AstragalPlugin)

namespace astragal::app {
namespace {

QUrl urlOf(const QString& file) {
    return {"qrc:/qml/Astragal/" + file};
}

void setUpEngine(QQmlEngine& engine) {
    engine.addImageProvider(QStringLiteral("icon"), new IconProvider);
    engine.addImportPath(QStringLiteral("qrc:/qml"));
}

QQuickWindow* load(QQmlApplicationEngine& engine, const QString& file, Session& session) {
    QObject::connect(&session, &Session::retranslated, &engine, &QQmlEngine::retranslate);
    engine.setInitialProperties({{QStringLiteral("session"), QVariant::fromValue(&session)}});
    engine.load(urlOf(file));
    auto* window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
    if (window) {
        // The dice are drawn straight into the window, and its depth buffer must be theirs alone.
        QQuickGraphicsConfiguration configuration;
        configuration.setDepthBufferFor2D(false);
        window->setGraphicsConfiguration(configuration);
        // Qt waits 5 ms before it draws what has changed, and the first frame of a throw should not.
        QObject::connect(session.scene(), &TrayController::movingChanged, window,
                         [window, scene = session.scene()] {
                             if (scene->moving()) {
                                 QCoreApplication::postEvent(window, new QEvent(QEvent::UpdateRequest));
                             }
                         });
        if (session.graphics().softwareGl) {
            drawInTurn(*window);
            makeLayersWithoutDepth(*window);
        }
    }
    return window;
}

void setUpFonts() {
    // A download carries its fonts. An installed package has no such folder, and depends on the system's.
    const QDir carried(QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/fonts");
    for (const QFileInfo& font : carried.entryInfoList(QDir::Files)) {
        // Given its name, FreeType could not open a file under a Hangul folder on Windows.
        auto* file = new QFile(font.filePath(), qApp);
        if (const uchar* bytes = file->open(QIODevice::ReadOnly) ? file->map(0, font.size()) : nullptr) {
            QFontDatabase::addApplicationFontFromData(
                QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), font.size()));
        }
    }
    QFontDatabase::addApplicationFont(QStringLiteral(":/fonts/Caladea-Bold.ttf"));
    QFont::insertSubstitutions(QStringLiteral("Caladea"), {"Inter", "NanumBarunGothic", "Noto Color Emoji"});
    QFont::insertSubstitutions(QStringLiteral("Inter"), {"NanumBarunGothic", "Noto Color Emoji"});
    QFont font(QStringLiteral("Inter"));
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QGuiApplication::setFont(font);
}

} // namespace

void setUpProcess() {
    platform::returnLargeBlocksAtOnce();
    // Only icons go into the scene graph's atlas, which would otherwise be larger than the window.
    qputenv("QSG_ATLAS_WIDTH", "512");
    qputenv("QSG_ATLAS_HEIGHT", "256");
    // `makeLayersWithoutDepth` changes its value. Unlike adding a variable, that is safe among threads.
    qputenv("QSG_NO_DEPTH_BUFFER", "");
}

void setUpApplication() {
    QGuiApplication::setOrganizationName(QStringLiteral("astragal"));
    QGuiApplication::setApplicationName(QStringLiteral("astragal"));
    QGuiApplication::setApplicationVersion(QStringLiteral(ASTRAGAL_VERSION));
    QGuiApplication::setDesktopFileName(QStringLiteral("astragal"));
    QGuiApplication::setWindowIcon(QIcon(QStringLiteral(":/astragal.svg")));
    platform::locateSettings();
    setUpFonts();
    QGuiApplication::styleHints()->setCursorFlashTime(0); // A blinking cursor would draw frames for ever.
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);
}

std::unique_ptr<QQmlApplicationEngine> startEngine() {
    auto engine = std::make_unique<QQmlApplicationEngine>();
    setUpEngine(*engine);
    // The reading thread would stop at the first use of each module, until this one has set the module up.
    QQmlComponent(engine.get())
        .setData("import QtQml.Models; import QtQuick; import QtQuick.Layouts; import QtQuick.Templates; "
                 "import QtQuick3D; import Astragal as Own; QtObject {}",
                 {});
    new QQmlComponent(engine.get(), urlOf(QStringLiteral("Main.qml")), QQmlComponent::Asynchronous,
                      engine.get());
    return engine;
}

Window::Window(Session& session, std::unique_ptr<QQmlApplicationEngine> engine)
    : engine_(std::move(engine)), window_(load(*engine_, QStringLiteral("Main.qml"), session)) {
    if (window_) {
        returnMemoryAfterResizing(*window_, session.graphics());
        size_.emplace(*window_, *session.preferences());
        quitGuard_.emplace(*window_, *session.exports(), *session.saved(), *session.notices());
        session.table()->show(*window_);
        // Queued, since the players' window may be the one that asks to go.
        QObject::connect(
            session.table(), &TableMode::activeChanged, engine_.get(),
            [this, &session] { followTable(session); }, Qt::QueuedConnection);
        followTable(session);
    }
}

QQuickWindow* Window::playersWindow() const {
    return playersWindow_ && playersWindow_->isVisible() ? playersWindow_ : nullptr;
}

Window::~Window() {
    if (playersWindow_) {
        playersWindow_->hide(); // It has then drawn its last frame, and will not wait for a turn.
    }
    const std::scoped_lock turn(drawingTurn());
    players_.reset();
}

// The players' window is only hidden: each new one would leave the process about 10 MB larger.
void Window::followTable(Session& session) {
    const bool wanted = session.table()->apart();
    if (wanted && !players_) {
        setUpEngine(players_.emplace());
        playersWindow_ = load(*players_, QStringLiteral("PlayersWindow.qml"), session);
    }
    if (playersWindow_ && wanted && !playersWindow_->isVisible()) {
        session.table()->showApart(*playersWindow_);
    } else if (playersWindow_ && !wanted) {
        playersWindow_->hide();
    }
}

} // namespace astragal::app
