// Whatever destroys something can be undone, or asks first.

#include "window_test.h"

#include <QApplication>
#include <QFileDialog>

namespace astragal::test {

class Undo : public WindowTest {
protected:
    void undo() const {
        ui->item(ui->find("tray") ? "tray" : "leaveLab").forceActiveFocus();
        ui->key(Qt::Key_Z, Qt::ControlModifier);
    }
    void startSample() const {
        ui->click("offerSample");
        ui->item("savedChip0");
    }
    /// As a desktop's own dialog does, which has not looked for a file with the suffix.
    void chooseWithoutAsking(const QString& name) const {
        Driver::until([] { return QApplication::activeModalWidget() != nullptr; }, "the file dialog");
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        Driver::until([] { return QApplication::focusWidget() != nullptr; }, "its line");
        QApplication::focusWidget()->setProperty("text", home.filePath(name));
        Q_EMIT dialog->fileSelected(dialog->selectedFiles().first());
        dialog->close();
        ui->window().requestActivate();
    }
};

TEST_F(Undo, AFightThatIsRolledAgainEndedOrThinnedComesBack) {
    startSample();
    ui->click("savedChip2");
    ui->rest();
    ui->session.turns()->advance(6);
    const QList<app::Row> order = ui->session.turns()->places()->all();
    const auto expectUndone = [&] {
        EXPECT_NE(ui->session.turns()->places()->all(), order);
        undo();
        EXPECT_EQ(ui->session.turns()->places()->all(), order);
        EXPECT_SHOWS("round", "Round 2");
    };
    ui->click("tray");
    ui->rest();
    expectUndone();
    ui->menu("place1", "leaveFight");
    expectUndone();
    ui->click("endFight");
    ui->session.saved()->removeSet();
    Driver::until([&] { return ui->session.saved()->none(); });
    undo();
    Driver::until([&] { return !ui->session.saved()->busy(); });
    expectUndone();
    restart();
    EXPECT_SHOWS("round", "Round 2");
}

TEST_F(Undo, TalliesAnExperimentAndDrawnRowsComeBack) {
    ui->roll("2d6");
    ui->click("moreOdds");
    ui->click("clearTally");
    undo();
    EXPECT_SHOWS("tally", "Rolls 1");

    ui->key(Qt::Key_T, Qt::ControlModifier);
    ui->click("clearEvening");
    undo();
    EXPECT_EQ(ui->session.trayTally()->property("rolls"), "Rolls: 1");

    app::LabRun& run = *ui->session.lab()->run();
    ui->openLab(Page::Experiment);
    run.start();
    Driver::until([&] { return !run.running(); });
    const QString summary = run.summary();
    run.reset();
    undo();
    Driver::until([&] { return run.summary() == summary; }, "the same rolls");

    ui->click("leaveLab");
    ui->session.campaign()->addSample();
    ui->click("savedChip4");
    EXPECT_SHOWS("rowsLeft", "3 of 4");
    ui->click("putBack");
    EXPECT_SHOWS("rowsLeft", "4 of 4");
    undo();
    EXPECT_SHOWS("rowsLeft", "3 of 4");
}

TEST_F(Undo, AnEditAndAReplacedComparisonComeBack) {
    addSet({0, "Mira", {{0, "Axe", "1d12"}}});
    ui->session.editors()->edit(0);
    ui->fill("editorExpression", "1d4");
    ui->click("editorSave");
    ui->click("undo");
    Driver::until([&] { return ui->session.saved()->chosen().rolls[0].expression == "1d12"; },
                  "the old roll");

    app::Comparison& comparison = *ui->session.lab()->comparison();
    const QJsonObject saved = comparison.contents();
    comparison.editor()->setText("7d7");
    comparison.replace(saved);
    undo();
    EXPECT_EQ(comparison.editor()->text(), "7d7");
}

TEST_F(Undo, ANewYachtGameIsUndoneEvenAfterAThrow) {
    const QString sum = QString::number(ui->roll("yacht").total);
    ui->click("category6");
    ui->click("newGame");
    ui->key(Qt::Key_Space);
    ui->rest();
    undo();
    EXPECT_SHOWS("score13-0", sum);
}

TEST_F(Undo, AGameOfOnesOwnIsReplacedOnlyByAgreement) {
    const QByteArray own = "name = 'Flip'\ncalls = ['flip']\nusual = ['flip']\ntotal = '1d2'\n";
    const QByteArray other = QByteArray(own).replace("1d2", "1d3");
    writeFile("astragal/games/flip.toml", own);
    writeFile("flip.toml", other);
    ui->click("games");
    ui->session.gameList()->importGame(scratch("flip.toml"));
    ASSERT_EQ(contentsOf("astragal/games/flip.toml"), own);
    ui->click("decline");
    EXPECT_EQ(contentsOf("astragal/games/flip.toml"), own);
    ui->session.gameList()->importGame(scratch("flip.toml"));
    ui->click("confirm");
    EXPECT_EQ(contentsOf("astragal/games/flip.toml"), other);
}

TEST_F(Undo, AFileThatTheSuffixLeadsToIsReplacedOnlyByAgreement) {
    addSet({0, "Mira", {{0, "Axe", "1d12"}}});
    writeFile("party.json", "old");
    ui->click("tab2");
    ui->click("exportSets");
    chooseWithoutAsking("party");
    EXPECT_SHOWS("question", "party.json");
    EXPECT_EQ(contentsOf("party.json"), "old");
    ui->click("confirm");
    EXPECT_TRUE(saved("party.json").contains("Axe"));
}

TEST_F(Undo, ADamagedHistoryReplacesNoExportAndGivesWhatIsLeftToANewOne) {
    prefer("keepHistory", true);
    ui->roll("1d1 # the first");
    ui.reset();
    sql("WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < 2000) "
        "INSERT INTO history (time, name, expression, working, total, verdict, natural_twenty, natural_one, "
        "held, "
        "search_key) SELECT n, '', '1d1', 'roll ' || n || '.', n, '', 0, 0, 0, x'' FROM copies");
    constexpr int pageSize = 4096;
    QByteArray file = contentsOf("astragal/astragal.sqlite");
    writeFile("astragal/astragal.sqlite", file.replace(file.indexOf("roll 1000.") / pageSize * pageSize,
                                                       pageSize, QByteArray(pageSize, 'x')));
    writeFile("history.csv", "old");
    restart();
    ui->session.history()->saveCsv(scratch("history.csv"));
    EXPECT_SHOWS("notice", "history.csv was left as it is");
    EXPECT_EQ(contentsOf("history.csv").left(9), "old");

    ui->session.history()->saveCsv(scratch("rest.csv"));
    Driver::until([&] { return !ui->session.exports()->busy(); });
    EXPECT_SHOWS("notice", "could not be read");
    const QByteArray rest = contentsOf("rest.csv");
    EXPECT_TRUE(rest.contains("the first") && rest.contains("roll 2000.") && !rest.contains("roll 1000."));
    EXPECT_GT(rest.count('\n'), 1800);
}

TEST_F(Undo, ALongPasteIsReadWholeOrRefusedWhole) {
    const QString prose = QString("and so on ").repeated(4000) + "then 3d8+2 damage";
    paste("field", prose);
    EXPECT_SHOWS("found0", "3d8+2");
    ui->click("dismissFound");
    ui->fill("field", "1d4");
    paste("field", prose.repeated(7));
    EXPECT_SHOWS("notice", "only up to 256 KB");
    EXPECT_EQ(ui->text("field"), "1d4");

    ui->click("tab2");
    ui->click("newTable");
    paste("listText", QString("A goblin\n").repeated(100'000));
    EXPECT_SHOWS("notice", "100,001 lines");
    EXPECT_EQ(ui->text("listText").size(), 0);
}

} // namespace astragal::test
