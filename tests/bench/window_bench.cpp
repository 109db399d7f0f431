// The window's rows of docs/performance.md. scripts/bench runs it on a display of its own.

#include "support/driver.h"
#include "support/memory.h"

#include <QApplication>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTextStream>

#include <ctime>

namespace astragal::test {
namespace {

double millisecondsOn(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

double cpuMilliseconds() {
    return millisecondsOn(CLOCK_PROCESS_CPUTIME_ID);
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

void printRow(const QString& work, double figure, const QString& unit, const QString& target) {
    QTextStream(stdout) << work.leftJustified(66) << QString::number(figure, 'f', 2).rightJustified(9) << ' '
                        << unit.leftJustified(8) << target << Qt::endl;
}

/// Sleeps in the event loop, where QTest's waits would poll and so use CPU time themselves.
void idleFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void measureStart() {
    std::vector<double> seconds;
    for (int run = 0; run < 9; ++run) {
        QProcess program;
        QElapsedTimer clock;
        clock.start();
        program.start(QCoreApplication::applicationFilePath(), {"--first-frame"});
        program.waitForReadyRead();
        seconds.push_back(static_cast<double>(clock.nsecsElapsed()) * 1e-9);
        program.waitForFinished();
    }
    printRow("Start to first frame, warm, wall time", medianOf(seconds), "s", "0.5");
}

void measureFrames(Driver& ui, const QString& expression, const QString& target) {
    app::TrayController& scene = *ui.session.scene();
    ui.session.field()->load(expression);
    std::vector<double> frames;
    std::vector<double> firstFrames;
    int readyAtOnce = 0;
    constexpr int throws = 7;
    for (int thrown = 0; thrown < throws; ++thrown) {
        idleFor(1100); // Until a line-up is done too.
        QEventLoop loop;
        double last = cpuMilliseconds();
        const double pressed = millisecondsOn(CLOCK_MONOTONIC);
        QObject::connect(&ui.window(), &QQuickWindow::frameSwapped, &loop, [&, first = true]() mutable {
            const double before = std::exchange(last, cpuMilliseconds());
            if (std::exchange(first, false)) {
                firstFrames.push_back(millisecondsOn(CLOCK_MONOTONIC) - pressed);
            } else {
                frames.push_back(last - before);
            }
        });
        QObject::connect(&scene, &app::TrayController::rested, &loop, &QEventLoop::quit);
        ui.session.roller()->roll();
        readyAtOnce += scene.bodies().empty() ? 0 : 1;
        loop.exec();
    }
    const QString dice = QString::number(scene.bodies().size()) + " dice";
    const QString size = QString("%1x%2").arg(ui.window().width()).arg(ui.window().height());
    printRow("A frame at " + size + " with " + dice + ", median CPU", medianOf(frames), "ms", target);
    printRow("  key press to its first frame, median wall time", medianOf(firstFrames), "ms", "");
    printRow("  throws that were simulated before the key press", 100.0 * readyAtOnce / throws, "%", "100");
}

/// The most CPU time that the GUI thread spent in one turn of its event loop.
void measureLongestHold(const QString& work, const std::function<void()>& start, int milliseconds) {
    idleFor(300);
    double longest = 0;
    double last = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        const double now = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
        longest = std::max(longest, now - std::exchange(last, now));
    });
    pulse.start(1);
    start();
    idleFor(milliseconds);
    printRow("Longest hold of the GUI thread, " + work, longest, "ms", "16");
}

void measureHolds(Driver& ui) {
    for (const QString& text : QStringList{"100d1000", "let @p = 100d100; given run(@p) >= 30; @p"}) {
        ui.key(Qt::Key_L, Qt::ControlModifier);
        const auto typeSlowly = [&] {
            for (const QChar letter : text) {
                ui.type(letter);
                idleFor(80);
            }
        };
        measureLongestHold("typing " + text, typeSlowly, 500);
    }
    ui.session.field()->load("2d6+3");
    ui.openLab(app::Lab::Page::Experiment);
    app::LabRun& run = *ui.session.lab()->run();
    run.setSize("1000000000");
    measureLongestHold("a billion-roll run", [&] { run.start(); }, 4000);
    run.cancel();
    ui.click("leaveLab");
}

void measureIdle(Driver& ui) {
    ui.key(Qt::Key_L, Qt::ControlModifier);
    idleFor(2000);
    int frames = 0;
    const QObject counter;
    QObject::connect(&ui.window(), &QQuickWindow::frameSwapped, &counter, [&] { ++frames; });
    const double before = cpuMilliseconds();
    idleFor(12'000);
    printRow("Idle for 12 s with the field focused, CPU", (cpuMilliseconds() - before) / 120, "%", "0.1");
    printRow("  frames", frames, "", "0");
    ui.key(Qt::Key_Escape);
}

void measureMemory(Driver& ui) {
    ui.session.field()->load("3d6+1d20");
    for (int thrown = 1; thrown <= 10'000; ++thrown) {
        ui.session.roller()->roll();
        idleFor(2);
        if (thrown % 20 == 0) {
            ui.session.scene()->skip();
            ui.draw();
        }
        if (thrown == 100 || thrown % 5000 == 0) {
            printRow(QString("Resident memory after %1 throws").arg(thrown), residentMegabytes(), "MB",
                     "230");
        }
    }
}

void measureSizes(Driver& ui) {
    const auto rollAt = [&](QSize size) {
        ui.window().resize(size);
        idleFor(400);
        ui.session.roller()->rollText("1d20");
        idleFor(150);
        ui.session.scene()->skip();
        ui.draw();
    };
    const QSize first = ui.window().size();
    rollAt(first);
    const double before = residentMegabytes();
    for (int step = 0; step < 100; ++step) {
        rollAt({700 + step * 137 % 850, 480 + step * 83 % 460});
    }
    rollAt(first);
    printRow("Rise in resident memory after rolling at 100 window sizes", residentMegabytes() - before, "MB",
             "20");
}

void measureExport(Driver& ui) {
    const QTemporaryDir folder;
    const PeakMemory rise;
    QElapsedTimer clock;
    clock.start();
    ui.session.history()->saveCsv(QUrl::fromLocalFile(folder.filePath("history.csv")));
    while (ui.session.exports()->busy()) {
        idleFor(50);
    }
    printRow("Saving a million rolls as CSV, wall time", static_cast<double>(clock.elapsed()) / 1000, "s",
             "");
    printRow("  rise in peak memory", rise.megabytes(), "MB", "50");
    printRow("  size of the file",
             static_cast<double>(QFileInfo(folder.filePath("history.csv")).size()) / 1e6, "MB", "");
}

void keepAMillionRolls() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    const auto database = storage::Database::open(folder + "/astragal/astragal.sqlite").value();
    const QList<storage::HistoryEntry> batch(
        10'000, {0, QDateTime::currentDateTime(), "Longbow", "2d6+3", "(4, 5) + 3", 12});
    for (int batches = 0; batches < 100; ++batches) {
        database->append(batch).value();
    }
}

} // namespace
} // namespace astragal::test

int main(int argc, char** argv) {
    using namespace astragal;
    astragal::app::setUpProcess();
    const QApplication application(argc, argv);
    app::setUpApplication();
    const QStringList asked = QApplication::arguments().mid(1);
    if (asked.contains("--first-frame")) {
        auto engine = app::startEngine();
        app::Session session(app::setUpGraphics(), random::Key::fromSystem());
        const app::Window window(session, std::move(engine));
        QObject::connect(window.quickWindow(), &QQuickWindow::frameSwapped, [] {
            QTextStream(stdout) << '\n' << Qt::flush;
        });
        QObject::connect(window.quickWindow(), &QQuickWindow::frameSwapped, &application,
                         &QApplication::quit);
        return QApplication::exec();
    }
    const auto wanted = [&](const QString& part) { return asked.isEmpty() || asked.contains(part); };
    if (wanted("start")) {
        test::measureStart();
    }
    QSettings().setValue("windowWidth", 1280);
    QSettings().setValue("windowHeight", 720);
    if (asked.contains("export")) { // It wants a history of its own, and so a run of its own.
        test::keepAMillionRolls();
    }
    test::Driver ui(app::setUpGraphics());
    ui.item("diceView");
    if (wanted("memory")) {
        test::measureMemory(ui);
    }
    if (wanted("frames")) {
        test::measureFrames(ui, "1d4+1d6+1d8+1d10+1d12+1d20", "12");
        test::measureFrames(ui, "5d4+5d6+5d8+5d10+5d12+5d20", "20");
        test::measureFrames(ui, "16d4+20d6+16d8+16d10+16d12+16d20", "33");
    }
    if (wanted("holds")) {
        test::measureHolds(ui);
    }
    if (wanted("idle")) {
        test::measureIdle(ui);
    }
    if (asked.contains("table")) { // It wants a larger screen.
        ui.session.table()->setActive(true);
        test::measureFrames(ui, "5d4+5d6+5d8+5d10+5d12+5d20", "16");
    }
    if (asked.contains("sizes")) { // Memory that other parts have freed would hide the rise.
        test::measureSizes(ui);
    }
    if (asked.contains("export")) {
        test::measureExport(ui);
    }
}
