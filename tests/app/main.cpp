#include "platform/system.h"
#include "window_test.h"

#include <QApplication>
#include <QDir>
#include <QSettings>
#include <QSqlQuery>
#include <QtTest/qtest_widgets.h>

namespace astragal::test {
namespace {

void failOnWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtDebugMsg && type != QtInfoMsg) {
        ADD_FAILURE() << message.toStdString();
    }
}

QVariant runOnNewConnection(const QString& name, const QTemporaryDir& home, const QString& statement) {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", name);
    database.setDatabaseName(home.filePath("astragal/astragal.sqlite"));
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=60000");
    EXPECT_TRUE(database.open());
    QSqlQuery query(database);
    EXPECT_TRUE(query.exec(statement)) << statement.toStdString();
    return query.next() ? query.value(0) : QVariant();
}

} // namespace

void WindowTest::SetUp() {
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home.path());
    qputenv(platform::dataFolderVariable, home.path().toLocal8Bit());
    qInstallMessageHandler(failOnWarning);
    restart();
}

void WindowTest::TearDown() {
    ui.reset();
    qInstallMessageHandler(nullptr);
}

void WindowTest::restart() {
    if (ui) { // The window stays until the changes that are on their way have been stored.
        Driver::until([this] { return !ui->window().isVisible() || ui->window().close(); },
                      "the window to close");
    }
    ui.reset();
    ui = std::make_unique<Driver>(graphics);
    // Drawing whole throws would take a third of the tests' time.
    const QString suite = testing::UnitTest::GetInstance()->current_test_suite()->name();
    ui->skipsThrows = !QStringList{"Drawing", "Rolling", "Sound"}.contains(suite);
}

QByteArray WindowTest::saved(const QString& name) const {
    EXPECT_SHOWS("notice", "Saved " + name);
    return contentsOf(name);
}

void WindowTest::writeFile(const QString& name, const QByteArray& bytes) const {
    QFile file(home.filePath(name));
    QDir().mkpath(QFileInfo(file).path());
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

void WindowTest::paste(const QString& control, const QString& text) const {
    QGuiApplication::clipboard()->setText(text);
    ui->click(control);
    ui->key(Qt::Key_A, Qt::ControlModifier);
    ui->key(Qt::Key_V, Qt::ControlModifier);
}

void WindowTest::addSet(const storage::RollSet& set) const {
    ui->session.saved()->addWholeSets({set}, [] {});
    Driver::until([this] { return !ui->session.saved()->busy(); }, "the set");
}

QByteArray WindowTest::contentsOf(const QString& name) const {
    QFile file(home.filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void WindowTest::answerFileDialog(const QString& name) const {
    Driver::until([] { return QApplication::focusWidget() != nullptr; }, "the file dialog");
    QWidget* line = QApplication::focusWidget();
    QTest::keyClick(line, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(line, home.filePath(name));
    QTest::keyClick(line, Qt::Key_Return);
}

QVariant WindowTest::sql(const QString& statement) const {
    const auto close = qScopeGuard([] { QSqlDatabase::removeDatabase("other"); });
    return runOnNewConnection("other", home, statement);
}

QScopeGuard<void (*)()> WindowTest::lockDatabase() const {
    runOnNewConnection("lock", home, "BEGIN EXCLUSIVE");
    return qScopeGuard(+[] { QSqlDatabase::removeDatabase("lock"); });
}

} // namespace astragal::test

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    if (GTEST_FLAG_GET(list_tests)) { // Without OpenGL, whose driver a leak check would report.
        return RUN_ALL_TESTS();
    }
    qputenv("PATH", ASTRAGAL_SOURCE_DIR "/tests/support/desktop:" + qgetenv("PATH"));
    astragal::app::setUpProcess();
    const QApplication application(argc, argv);
    astragal::app::setUpApplication();
    astragal::test::graphics = astragal::app::setUpGraphics();
    return RUN_ALL_TESTS();
}
