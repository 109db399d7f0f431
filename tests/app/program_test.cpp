#include "window_test.h"

#include <QProcess>

namespace astragal::test {

/// The built program in a process of its own, with the system's entropy and keys that come from the X server.
class Program : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        ui.reset();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", home.path());
        program.setProcessEnvironment(environment);
        program.setProgram(ASTRAGAL_PROGRAM_DIR "/astragal");
    }

    void launch(const QStringList& arguments, const QStringList& variables = {}) {
        program.setEnvironment(program.environment() + variables);
        program.setArguments(arguments);
        startAndAwait(program);
    }

    static void startAndAwait(QProcess& process) {
        process.start();
        Driver::until(
            [&] { return output("xdotool getactivewindow getwindowpid").toInt() == process.processId(); },
            "the window");
    }

    static void pressAndAwaitResult(const QString& keys, const QString& result) {
        output("xdotool key " + keys + " ctrl+c");
        Driver::until([&] { return clipboard() == result; }, result);
    }

    int partsHolding(const QString& text) const {
        return sql("SELECT count(*) FROM window_parts WHERE instr(key || contents, '" + text + "')").toInt();
    }

    static QString output(const QString& command) {
        QProcess process;
        process.startCommand(command);
        process.waitForFinished();
        return process.readAll().trimmed();
    }

    void quitCleanly() {
        output("xdotool key ctrl+q");
        ASSERT_TRUE(program.waitForFinished(60'000));
        EXPECT_EQ(program.exitStatus(), QProcess::NormalExit);
        EXPECT_EQ(program.exitCode(), 0);
        EXPECT_EQ(program.readAllStandardError().toStdString(), "");
    }

    QProcess program;
};

TEST_F(Program, KeepsEveryRollThroughKeysPressedWhileDiceAreHeard) {
    launch({"12d6ro<6"});
    const auto playing = [] { return !output("pactl list short sink-inputs").isEmpty(); };
    const auto throwAndHear = [&] {
        Driver::until([&] { return !playing(); }, "silence");
        output("xdotool key space");
        Driver::until(playing, "the sound");
    };
    for (const QString keys : {"space Escape", "Escape", "ctrl+m ctrl+m"}) {
        throwAndHear();
        output("xdotool key " + keys);
    }
    throwAndHear();
    quitCleanly();
    EXPECT_EQ(sql("SELECT count(*) FROM history"), 5);
}

TEST_F(Program, RollsWhatASecondStartAsksForButNeverALink) {
    launch({"--roll", "1d1+1"});
    const auto totalsAfter = [&](int rolls) {
        Driver::until([&] { return sql("SELECT count(*) FROM history") == rolls; }, "the roll");
        return sql("SELECT group_concat(name || total) FROM history").toString();
    };
    EXPECT_EQ(totalsAfter(1), "2");
    sql("INSERT INTO sets (id, position, name) VALUES (1, 0, 'Mira'), (2, 1, 'Oak')");
    sql("INSERT INTO rolls (set_id, position, name, expression) VALUES (2, 0, 'Great club', '1d1+8')");
    for (const char* request : {"astragal://roll?expression=1d1", "great CLUB", "1d1 + 4"}) {
        EXPECT_EQ(QProcess::execute(program.program(), {"--roll", request}), 0);
    }
    EXPECT_EQ(totalsAfter(3), "2,Great club9,5");
    quitCleanly();
}

TEST_F(Program, LosesNeitherAHiddenRollNorOneInTheAirWhenItIsKilled) {
    launch({"--roll", "/gmroll 1d1+40"});
    Driver::until([&] { return sql("SELECT count(*) FROM history") == 1; }, "the hidden roll");
    // Each die explodes again and again, so these are long in the air.
    EXPECT_EQ(QProcess::execute(program.program(), {"--roll", "8d6!>1"}), 0);
    Driver::until([&] { return partsHolding(R"("in_the_air":true)") == 1; }, "the throw");
    program.kill();
    ASSERT_TRUE(program.waitForFinished());
    restart();
    EXPECT_EQ(ui->rest().total, sql("SELECT total FROM history WHERE secret = 0").toInt());
    ui->click("moreOdds");
    EXPECT_SHOWS("tally", "Rolls 1");
    ui->key(Qt::Key_V);
    EXPECT_EQ(ui->rest().total, 41);
    EXPECT_EQ(ui->historySize(), 2);
}

TEST_F(Program, AHotkeyReachesTheWindowThatWasUsedLast) {
    QProcess first;
    first.setProcessEnvironment(program.processEnvironment());
    first.setProgram(program.program());
    startAndAwait(first);
    launch({"1d1"});
    pressAndAwaitResult("space Escape ctrl+h", "1d1: (1) = 1");
    EXPECT_EQ(QProcess::execute(program.program(), {"--roll", "1d1+1"}), 0);
    first.kill();
    ASSERT_TRUE(first.waitForFinished());
    EXPECT_EQ(QProcess::execute(program.program(), {"--roll", "1d1+2"}), 0);
    Driver::until([&] { return sql("SELECT count(*) FROM history") == 3; }, "the rolls");
    pressAndAwaitResult("v Escape", "1d1+2: (1) + 2 = 3");
    pressAndAwaitResult("v Escape", "1d1+1: (1) + 1 = 2");
    quitCleanly();
}

TEST_F(Program, RollsWhenItIsToldToUseAGraphicsApiThatHasNoDriver) {
    launch({"1d1"}, {"QSG_RHI_BACKEND=vulkan", "VK_ICD_FILENAMES=/none"});
    pressAndAwaitResult("space Escape", "1d1: (1) = 1");
    quitCleanly();
}

// On Windows, a quote in a link can end it and start more arguments.
TEST_F(Program, TakesNoOptionFromAfterTwoDashes) {
    launch({"--", "1d1", "#", "-platform", "none", "--roll"});
    pressAndAwaitResult("space Escape", "1d1 # -platform none --roll: (1) = 1");
    quitCleanly();
}

TEST_F(Program, SpeaksKoreanOnAKoreanSystemAndTakesALinkFromASecondStart) {
    launch({}, {"LANGUAGE=ko"});
    output("xdotool key space Escape");
    Driver::until([&] { return sql("SELECT count(*) FROM history") == 1; });
    EXPECT_EQ(QProcess::execute(program.program(), {"astragal://roll?expression=1d1&target=%3E%3D1"}), 0);
    Driver::until([&] { return partsHolding("1d1>=1") == 1; }, "the link");
    pressAndAwaitResult("space Escape", "1d1>=1: (1) = 1 · 성공");
    quitCleanly();
}

} // namespace astragal::test
