#include "support/memory.h"
#include "window_test.h"

#include <QDir>

namespace astragal::test {

class Exporting : public WindowTest {
protected:
    explicit Exporting(int rolls = 15'000) : keptRolls(rolls) {}

    /// Starts with a long history, whose totals count its rolls, and one more roll.
    void SetUp() override {
        WindowTest::SetUp();
        ui.reset();
        sql(QString(
                "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %1) "
                "INSERT INTO history SELECT n, n, 'Longbow', '2d6+3', '(4, 5) + 3', n, 'success', 0, 0, 0, "
                "x'', '', '', '', 0, '{}' "
                "FROM numbers")
                .arg(keptRolls));
        restart();
        ui->roll(QString("1d1+%1").arg(keptRolls));
        ui->click("tab3");
    }

    void startExport() const {
        ui->click("exportHistory");
        answerFileDialog("history");
    }

    void expectWholeFile() const {
        QFile file(home.filePath("history.csv"));
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        file.readLine();
        int rolls = 0;
        while (!file.atEnd()) {
            ASSERT_TRUE(file.readLine().contains("\"," + QByteArray::number(++rolls) + ",\"")) << rolls;
        }
        EXPECT_EQ(rolls, keptRolls + 1);
    }

    const int keptRolls;
};

class ExportingALongHistory : public Exporting {
protected:
    ExportingALongHistory() : Exporting(150'000) {}
};

TEST_F(ExportingALongHistory, WritesItInOrderInLittleMemory) {
    const PeakMemory rise;
    ui->session.history()->saveCsv(scratch("history.csv"));
    EXPECT_SHOWS("notice", "Saved history.csv");
    EXPECT_TRUE(sanitized || rise.megabytes() < 20) << rise.megabytes();
    expectWholeFile();
}

TEST_F(Exporting, QuittingWaitsForTheFileAndSaysSo) {
    {
        const auto lock = lockDatabase();
        startExport();
        ui->window().close();
        ASSERT_TRUE(ui->window().isVisible());
        EXPECT_SHOWS("exportProgress", "closes");
    }
    Driver::until([&] { return !ui->window().isVisible(); }, "the window to close");
    expectWholeFile();
}

TEST_F(Exporting, CtrlQWaitsToo) {
    {
        const auto lock = lockDatabase();
        startExport();
        QEvent quit(QEvent::Quit); // What the key sends, if the program's own event loop runs.
        QCoreApplication::sendEvent(QCoreApplication::instance(), &quit);
        ASSERT_FALSE(quit.isAccepted());
        EXPECT_SHOWS("exportProgress", "closes");
    }
    Driver::until([&] { return !ui->window().isVisible(); }, "the window to close");
    expectWholeFile();
}

TEST_F(Exporting, TheFileIsFinishedEvenIfTheWindowIsGone) {
    startExport();
    ui.reset();
    expectWholeFile();
}

TEST_F(Exporting, AFailureWhileQuittingKeepsTheWindowOpenToTellOfIt) {
    ui->session.history()->saveCsv(scratch("no such folder/history.csv"));
    ui->window().close();
    ASSERT_TRUE(ui->window().isVisible());
    EXPECT_SHOWS("notice", "Could not save history.csv");
    ui->draw();
    EXPECT_TRUE(ui->window().isVisible());
    EXPECT_TRUE(ui->window().close());
}

TEST_F(Exporting, CancellingLeavesTheOldFileAsItWas) {
    QFile file(home.filePath("history.csv"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly) && file.write("old") == 3);
    file.close();
    {
        const auto lock = lockDatabase();
        ui->session.history()->saveCsv(scratch("history.csv"));
        EXPECT_SHOWS("exportProgress", "Saving history.csv");
        ui->click("cancelExport");
    }
    EXPECT_SHOWS("notice", "Cancelled");
    EXPECT_EQ(file.size(), 3);
    EXPECT_EQ(QDir(home.path()).entryList({"history*"}), QStringList{"history.csv"});
}

TEST_F(Exporting, ClearingTheHistoryStraightAfterLosesNoRow) {
    ui->session.history()->saveCsv(scratch("history.csv"));
    ui->session.history()->clear();
    EXPECT_SHOWS("notice", "Saved history.csv");
    expectWholeFile();
}

} // namespace astragal::test
