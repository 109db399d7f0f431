#include "app/compose/link.h"
#include "app/desktop/single_instance.h"
#include "platform/system.h"
#include "qml/window.h"

#include <QApplication>
#include <QCommandLineParser>

namespace {

/// Ends the program on a mistake, or when it has given its help.
void readArguments(QCommandLineParser& arguments, const QStringList& words) {
    const astragal::app::Preferences preferences;
    const astragal::app::Translations translations(preferences);
    arguments.setApplicationDescription(QCoreApplication::translate("Arguments", "3D dice with exact odds."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addOption({"fullscreen", QCoreApplication::translate("Arguments", "Start in table mode.")});
    arguments.addOption(
        {"roll",
         QCoreApplication::translate(
             "Arguments", "Throw an expression or a saved roll, in the running window if there is one."),
         "expression-or-name"});
    arguments.addPositionalArgument(
        "roll", QCoreApplication::translate("Arguments", "An expression or an astragal:// link to set up."),
        "[roll]");
    arguments.process(words);
}

} // namespace

int main(int argc, char** argv) {
    using namespace astragal;
    app::setUpProcess();
    // A link comes after "--", and on Windows a quote in it can add arguments. Qt would obey its own among
    // them, such as a folder to load plugins from, so it is shown only those before.
    const std::vector<std::string> given = platform::arguments(argc, argv);
    const auto dashes = std::ranges::find(given, "--");
    argc = std::min(argc, static_cast<int>(dashes - given.begin()));
    const QApplication application(argc, argv);
    app::setUpApplication();

    QStringList words = QCoreApplication::arguments();
    std::transform(dashes, given.end(), std::back_inserter(words), QString::fromStdString);
    QCommandLineParser arguments;
    readArguments(arguments, words);
    const QString roll = arguments.positionalArguments().join(' ');
    const QString request = (arguments.value("roll") + ' ' + roll).trimmed();
    using enum app::SingleInstance::Request;
    if (arguments.isSet("roll") ? app::SingleInstance::send(Roll, request)
                                : !app::linkIn(roll).isEmpty() && app::SingleInstance::send(Link, roll)) {
        return EXIT_SUCCESS;
    }

    auto engine = app::startEngine();
    app::Session session(app::setUpGraphics(), random::Key::fromSystem());
    if (arguments.isSet("roll")) {
        session.campaign()->rollRequested(request);
    } else if (!roll.isEmpty()) {
        session.field()->type(roll);
    }
    app::Window window(session, std::move(engine));
    if (!window.quickWindow()) {
        return EXIT_FAILURE;
    }
    if (arguments.isSet("fullscreen")) { // Not at once: Wine hangs on a window that opens at full screen.
        QObject::connect(window.quickWindow(), &QQuickWindow::frameSwapped, session.table(),
                         &app::TableMode::toggle, Qt::SingleShotConnection);
    }

    const app::SingleInstance instance(*window.quickWindow());
    QObject::connect(&instance, &app::SingleInstance::linkReceived, &session,
                     [&session](const QString& link) { session.field()->load(link); });
    QObject::connect(&instance, &app::SingleInstance::rollReceived, session.campaign(),
                     &app::Campaign::rollRequested);
    return QApplication::exec();
}
