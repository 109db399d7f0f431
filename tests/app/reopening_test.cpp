// The window reopens as it was left.

#include "window_test.h"

#include <QDir>
#include <QSettings>

namespace astragal::test {

class Reopening : public WindowTest {
protected:
    void openEditor(const QString& button) const {
        ui->click("tab2");
        ui->click(button);
    }
    void closeEditor(const QString& itsField) const {
        ui->item(itsField);
        ui->key(Qt::Key_Escape);
        Driver::until([&] { return !ui->find(itsField); }, "the editor to close");
    }
    static QList<int> facesOf(const Landed& roll) {
        QList<int> faces;
        for (const roll::ThrownDie& die : roll.dice) {
            faces.append(static_cast<int>(die.face));
        }
        return faces;
    }
};

TEST_F(Reopening, HistoryTalliesAndTheLastDiceAreThereByDefault) {
    ui->roll("3d6 # first");
    const Landed last = ui->roll("3d6>=9");
    ui->click("moreOdds");
    ui->click("many100");
    EXPECT_SHOWS("tally", "Rolls 102");
    const QString tally = ui->text("tally");
    ui->key(Qt::Key_T, Qt::ControlModifier);
    restart();
    EXPECT_SHOWS("tally", tally);
    EXPECT_EQ(ui->session.trayTally()->property("rolls"), "Rolls: 2");
    EXPECT_EQ(facesOf(ui->rest()), facesOf(last));
    EXPECT_EQ(ui->historySize(), 2);
    ui->openLab(Page::Fairness);
    ui->choose("fairSource", 1);
    Driver::until(
        [&] { return ui->session.lab()->fairness()->property("sample").toString().startsWith("6 rolls"); });
}

TEST_F(Reopening, ARollIsStoredWhileItsDiceAreStillInTheAirIn3D) {
    ui->session.roller()->rollText("2d6");
    // No event is handled meanwhile, so the dice cannot land.
    for (int tries = 0; tries < 1000 && sql("SELECT count(*) FROM history") != 1; ++tries) {
        QThread::msleep(10);
    }
    EXPECT_TRUE(ui->session.scene()->moving());
    EXPECT_EQ(sql("SELECT count(*) FROM history"), 1);
    EXPECT_EQ(ui->historySize(), 0);
    EXPECT_EQ(ui->rollsMade(), 1);
}

TEST_F(Reopening, EveryKindOfRollComesBackWithTheSameDice) {
    prefer("animation", "Off");
    addSet({0,
            "Mira",
            {{0, "@str", "3"}, {0, "@omen", "d{Sun:5,Moon,Star:2}"}, {0, "@edge", "let @a = 1d4; @a+@a"}}});
    ui->fill("field", "1");
    for (const QString expression :
         {"4d6ro1!kh3+@str", "3x 1d@omen", "@edge+count(3d@omen, Sun)", "let @p = 3d6; given @p > 15; @p",
          "3x 1d20>=11 # saves", "if 1d20>1 then 2d6 [fire]; 1d100", "cc(2)<=50", "yut"}) {
        SCOPED_TRACE(expression.toStdString());
        ui->session.roller()->rollText(expression);
        const Landed before = ui->rest();
        const QString spoken = ui->session.result()->spoken();
        restart();
        EXPECT_EQ(facesOf(ui->rest()), facesOf(before));
        EXPECT_EQ(ui->session.result()->spoken(), spoken);
    }
}

TEST_F(Reopening, TappedDiceStayAndTheirBinCanBeUndone) {
    ui->fill("field", "1d6");
    ui->openLab(Page::Groups);
    ui->click("groupsSource1");
    Driver::until([&] { return ui->session.lab()->groups()->taps()->faces()->count() == 6; });
    for (const char* face : {"tap2", "tap2", "tap5"}) {
        ui->click(face);
    }
    restart();
    EXPECT_SHOWS("tap2", "3: 2");
    ui->click("clearTaps");
    EXPECT_SHOWS("tap2", "3: 0");
    ui->click("undo");
    EXPECT_SHOWS("tap5", "6: 1");
}

TEST_F(Reopening, AYachtTurnGoesOnWithItsDiceAndItsHoldsIn3D) {
    ui->roll("yacht");
    ui->session.holds()->toggle(1);
    ui->key(Qt::Key_Space);
    const Landed second = ui->rest();
    ui->session.holds()->toggle(3);
    restart();
    EXPECT_EQ(facesOf(ui->rest()), facesOf(second));
    EXPECT_EQ(ui->session.scene()->bodies().size(), 5);
    EXPECT_EQ(ui->text("turn"), "Throw 2 of 3");
    ui->key(Qt::Key_Space);
    const Landed third = ui->rest();
    EXPECT_TRUE(third.dice[1].held && third.dice[3].held && !third.dice[0].held);
    EXPECT_EQ(third.dice[3].face, second.dice[3].face);

    ui->roll("2d6");
    ui->fill("field", "yacht");
    Driver::until([&] { return ui->rest().dice.size() == 5; }, "the turn's dice");
    EXPECT_EQ(facesOf(ui->rest()), facesOf(third));
}

TEST_F(Reopening, AScoreSheetNeedsNoSettingsAndTheirFailureIsTold) {
    ui.reset();
    const QString settings = QSettings().fileName();
    QFile::remove(settings);
    ASSERT_TRUE(QDir().mkpath(settings)); // Not even root can write a file there.
    restart();
    const QString sum = QString::number(ui->roll("yacht").total);
    ui->click("category6");
    prefer("muted", true);
    EXPECT_SHOWS("notice", "settings cannot be saved");
    restart();
    EXPECT_SHOWS("score13-0", sum);
}

TEST_F(Reopening, WhatTheFirstReleaseKeptInItsSettingsMovesToTheDatabase) {
    ui.reset();
    QFile::remove(home.filePath("astragal/astragal.sqlite"));
    QFile::copy(ASTRAGAL_SOURCE_DIR "/tests/storage/version-5.sqlite",
                home.filePath("astragal/astragal.sqlite"));
    QSettings().setValue("expression", "yacht");
    QSettings().setValue("scoreSheets",
                         R"({"yacht":{"columns":[[3,null,9]],"player":0,"throws":0,"worth":[]}})");
    restart();
    EXPECT_SHOWS("score13-0", "12");
    Driver::until([] { return !QSettings().contains("scoreSheets"); }, "the settings to let go");
    restart();
    EXPECT_SHOWS("score13-0", "12");
}

TEST_F(Reopening, ATableThatWasTypedOutlastsEscAndQuittingUntilItIsDiscarded) {
    openEditor("newTable");
    ui->fill("draftName", "Road");
    paste("listText", "Wolves\nA pedlar");
    closeEditor("listText");
    ui->click("newTable");
    EXPECT_EQ(ui->text("listText"), "Wolves\nA pedlar");
    restart();
    EXPECT_EQ(ui->text("draftName"), "Road");
    ui->click("discardDraft");
    ui->click("undo");
    EXPECT_EQ(ui->text("listText"), "Wolves\nA pedlar");
    ui->click("draftSave");
    ui->item("savedRoll0");
    ui->click("newTable");
    EXPECT_EQ(ui->text("listText"), "");
    EXPECT_EQ(ui->find("discardDraft"), nullptr);
}

TEST_F(Reopening, EveryEditorKeepsItsDraft) {
    for (const auto& [button, field] : {std::pair("newValue", "valueExpression"),
                                        {"newAttack", "damageDice1"},
                                        {"newInitiative", "listDie"},
                                        {"newDie", "faceNumber2"},
                                        {"looks", "dieName"},
                                        {"saveRoll", "editorName"},
                                        {"addSet", "editorName"}}) {
        SCOPED_TRACE(button);
        openEditor(button);
        ui->fill(field, "47");
        restart();
        EXPECT_EQ(ui->text(field), "47");
        closeEditor(field);
    }
}

TEST_F(Reopening, TheFieldKeepsAHalfWrittenScriptAndUpBringsBackOneThatWasReplaced) {
    ui->fill("field", "3d8");
    ui->session.field()->type("let @a = 2d6; if @a >");
    restart();
    EXPECT_EQ(syntax::print(ui->session.currentRoll()->plan()), "3d8");
    EXPECT_EQ(ui->text("field"), "let @a = 2d6; if @a >");
    ui->click("quick-d20");
    ui->click("field");
    ui->key(Qt::Key_Up);
    EXPECT_EQ(ui->text("field"), "let @a = 2d6; if @a >");
}

TEST_F(Reopening, TheLabHasItsExperimentItsComparisonItsSweepAndItsData) {
    ui->openLab(Page::Experiment);
    ui->session.lab()->run()->start();
    Driver::until([&] { return !ui->session.lab()->run()->running(); });
    const QString summary = ui->session.lab()->run()->summary();
    ui->session.lab()->comparison()->editor()->setText("2d6\n4d6kh3 # best");
    ui->session.lab()->sweep()->setProperty("columnRange", "2..3");
    ui->session.lab()->groups()->sheet()->setPasted("7 8 7 6");
    restart();
    Driver::until([&] { return ui->session.lab()->run()->summary() == summary; }, "the same rolls");
    ui->openLab(Page::Script);
    EXPECT_EQ(ui->session.lab()->comparison()->editor()->text(), "2d6\n4d6kh3 # best");
    EXPECT_EQ(ui->session.lab()->sweep()->property("columnRange"), "2..3");
    EXPECT_EQ(ui->session.lab()->groups()->sheet()->pasted(), "7 8 7 6");
}

TEST_F(Reopening, TwoWindowsKeepTheirOwnAndTheOneClosedLastComesBackFirst) {
    ui->fill("field", "1d4");
    auto second = std::make_unique<app::Session>(graphics, std::nullopt);
    EXPECT_EQ(second->field()->text(), "2d6");
    second->field()->type("1d8");
    second.reset();
    restart();
    EXPECT_EQ(ui->text("field"), "1d4");
    EXPECT_EQ(app::Session(graphics, std::nullopt).field()->text(), "1d8");
}

} // namespace astragal::test
