// A class's real throws: typed, tapped, pasted and dropped.

#include "app/charts/frequency_text.h"
#include "odds/odds.h"
#include "window_test.h"

#include <QSignalSpy>
#include <QStringEncoder>

namespace astragal::test {

class Groups : public WindowTest {
protected:
    void open(const QString& roll, app::Groups::Source source) const {
        ui->session.field()->load(roll);
        ui->openLab(Page::Groups);
        ui->click(QString("groupsSource%1").arg(static_cast<int>(source)));
    }
    void openSheet(const QString& roll = "1d6") const { open(roll, app::Groups::Source::Sheet); }
    void openCounts(const QString& roll) const { open(roll, app::Groups::Source::Counts); }

    app::Groups& groups() const { return *ui->session.lab()->groups(); }

    QString gridRow(int row) const {
        return ui->item(QString("dataGridRow%1").arg(row)).property("cells").toStringList().join('|');
    }

    static QByteArray longTable(int sixes) {
        return "name,roll\n" + QByteArray("Ann,1\nBo,4\nCy,2\nAnn,6\nBo,3\nCy,5\n").repeated(sixes);
    }

    void drop(const QString& name, const QByteArray& bytes) const {
        writeFile(name, bytes);
        ui->session.takeDropped(scratch(name));
    }
};

TEST(FrequencyText, GainsADigitForEachHundredfoldAndNeverLooksLikeNone) {
    EXPECT_EQ(app::frequencyText(1.0 / 6, 60), "16.7%");
    EXPECT_EQ(app::frequencyText(1.0 / 6, 600), "16.67%");
    EXPECT_EQ(app::frequencyText(0.166284, 1'000'000), "16.628%");
    EXPECT_EQ(app::frequencyText(1.0 / 46'656, 100), "0.0021%");
    EXPECT_EQ(app::frequencyText(0, 100), "0.0%");
}

TEST_F(Groups, TypedAndTappedCountsAddUpAndEachEventKeepsItsOwn) {
    openCounts("same(draw(2, {White:3, Black:4})) = 2");
    ui->fill("groupTrials0", "50회");
    ui->fill("groupHappened0", "20");
    ui->key(Qt::Key_Return);
    ui->type("51");
    EXPECT_SHOWS("countsProblem", "Group 2 is left out. The event cannot happen 51 times in 50 trials.");
    ui->fill("groupHappened1", "23");
    EXPECT_SHOWS("groupsFigure1", "43.0%");
    EXPECT_SHOWS("groupsFigureName2", "3/7");
    ui->click("groupName2");
    for (const char* key : {"tapHappened", "tapMissed", "tapMissed", "tapHappened", "uncount"}) {
        ui->click(key);
    }
    EXPECT_SHOWS("groupsFigureName1", "44/103");
    EXPECT_EQ(groups().chart()->positions(), 5);
    restart();
    EXPECT_SHOWS("groupsFigureName1", "44/103");
    ui->click("clearCounts");
    ui->click("undo");
    ui->session.field()->load("same(draw(2, {White:3, Black:4})) = 1");
    EXPECT_SHOWS("groupsFigureName2", "4/7");
    EXPECT_EQ(ui->text("groupsFigure0"), "0");
    ui->session.field()->load("same(draw(2, {White:3, Black:4})) = 2");
    EXPECT_SHOWS("groupsFigure0", "103");
    ui->click("testGroups");
    EXPECT_SHOWS("fairStatistics", "χ² = 0.00 · degrees of freedom 1");
    EXPECT_SHOWS("group2", "Group 2  n = 50");
}

TEST_F(Groups, APasteFillsTheTableOrAColumnOrGoesToTheSheet) {
    openCounts("1d6=1");
    paste("groupName0",
          "모둠\t던진 횟수\t1의 눈이 나온 횟수\r\n가\t60\t9\r\n나\t60\t12\r\n합계\t120\t21\r\n");
    EXPECT_SHOWS("groupsFigureName1", "21/120");
    EXPECT_EQ(ui->text("groupName1"), "나");
    paste("groupHappened2", "10\n11\n");
    EXPECT_SHOWS("groupsFigureName1", "42/240");
    paste("groupName4", "1\t8\n2\t12\n3\t9\n4\t11\n5\t6\n6\t14");
    EXPECT_SHOWS("groupsFigureName1", "8/60");
    ui->click("groupsSource0");
    EXPECT_SHOWS("groupsFigureName1", "42/240");
}

TEST_F(Groups, ASheetMayHoldWordsOrTrialsAndEvents) {
    openSheet("draw(1, {흰:3, 검:4}) = 흰");
    paste("pasted", "\t흰 공\t검\n1모둠\t12\t18\n2모둠\t14\t16");
    EXPECT_SHOWS("groupsFigureName1", "26/60");
    paste("pasted", "흰 검 검 흰 검");
    EXPECT_SHOWS("groupsFigureName1", "2/5");
    EXPECT_EQ(groups().chart()->positions(), 5);
    drop("3반.csv", "모둠,시행 횟수,사건\n1,40,18\n2,30,11\n");
    EXPECT_SHOWS("groupsFigureName1", "29/70");
}

TEST_F(Groups, WhatFairnessHeldInEarlierReleasesIsStillThere) {
    open("1d6", app::Groups::Source::Taps);
    EXPECT_SHOWS("tap5", "6");
    ui->click("tap0");
    ui->openLab(Page::Fairness);
    ui->choose("fairSource", 1);
    ui.reset();
    sql("DELETE FROM window_parts WHERE key = 'lab/groups'");
    sql(R"(UPDATE window_parts SET contents = '{"source": 3}' WHERE key = 'lab/fairness')");
    sql(R"(UPDATE window_parts SET contents = '{"totals": [3, 3, 6, 1]}' WHERE key LIKE 'taps/%')");
    restart();
    EXPECT_SHOWS("fairSample", "4 rolls of 1d6");
    ui->openLab(Page::Groups);
    EXPECT_SHOWS("tap2", "3: 2");
}

TEST_F(Groups, TalliesAreTappedInGroupByGroup) {
    open("coin", app::Groups::Source::Taps);
    EXPECT_SHOWS("tap1", "Heads");
    for (int tap = 0; tap < 8; ++tap) {
        ui->click("tap1");
    }
    ui->click("tapGroupMore");
    for (const char* key : {"tap0", "tap0", "tap0", "tap0", "tap0", "untap"}) {
        ui->click(key);
    }
    EXPECT_SHOWS("groupsFigureName1", "8/12");
    ui->click("testGroups");
    EXPECT_SHOWS("fairStatistics", "χ² = 1.33");
    EXPECT_EQ(ui->session.lab()->fairness()->property("title"), "Is this coin fair?");
    ui->session.field()->load("1d6");
    EXPECT_SHOWS("fairMeaning", "Enter real throws");
    ui->session.field()->load("coin # another toss");
    EXPECT_SHOWS("fairStatistics", "χ² = 1.33");
}

TEST_F(Groups, ADroppedUnicodeFileSuggestsItsDieAndShowsEachGroup) {
    ui->openLab(Page::Groups);
    QStringEncoder encode(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    drop("3반.txt", encode(u"눈\t1모둠\t2모둠\t비고\r\n1\t9회\t30\r\n2\t11\t6\t확인\r\n3\t10\t6\r\n4\t8\t6\r"
                           u"\n5\t12\t6\r\n6\t10\t6\r\n합계\t60\t60\r\n"));
    EXPECT_SHOWS("sheetProblem", "cannot give 1");
    EXPECT_EQ(ui->text("groupsFigure0"), "0");
    ui->click("role2");
    EXPECT_SHOWS("role2", "roll");
    for (int click = 0; click < 3; ++click) {
        const QString before = ui->text("role2");
        ui->click("role2");
        Driver::until([&] { return ui->text("role2") != before; });
    }
    ui->click("suggestion");
    EXPECT_EQ(ui->session.field()->text(), "1d6");
    EXPECT_SHOWS("groupsFigure0", "60");
    ui->click("role2");
    EXPECT_SHOWS("role2", "value");
    ui->click("role2");
    EXPECT_SHOWS("groupsFigure0", "120");
    EXPECT_EQ(gridRow(1), "1|9회|30|");
    ui->click("testGroups");
    EXPECT_SHOWS("group2", "2모둠  n = 60 · p < 0.001");
    ui->click("group2");
    EXPECT_SHOWS("fairStatistics", "χ² = 48.00");
}

TEST_F(Groups, ATableWithTwoReadingsIsAskedAboutAndTheAnswerOutlastsQuitting) {
    openSheet();
    drop("a.csv", "1,3\n2,5\n3,4\n4,1\n5,3\n6,5");
    EXPECT_SHOWS("sheetProblem", "more than one way");
    EXPECT_SHOWS("reading0", "21 rolls: values in column 1");
    ui->click("reading1");
    EXPECT_SHOWS("groupsFigure0", "6");
    EXPECT_EQ(ui->find("reading0"), nullptr);
    restart();
    EXPECT_SHOWS("groupsFigure0", "6");
    EXPECT_SHOWS("openData", "a.csv");
    ui->click("testGroups");
    EXPECT_SHOWS("fairSample", "6 rolls of 1d6. Some totals expect under five rolls, so p is simulated");
}

TEST_F(Groups, ClearingOrReplacingTheDataCanBeUndone) {
    openSheet();
    ui->fill("pasted", "1 2 3 4 5 6 6");
    drop("long.csv", longTable(10));
    EXPECT_SHOWS("groupsFigure0", "60");
    ui->click("clearData");
    ui->click("undo");
    EXPECT_SHOWS("openData", "long.csv");
    ui->session.notices()->undo();
    EXPECT_SHOWS("pasted", "1 2 3 4 5 6 6");
}

TEST_F(Groups, ALongTableShowsItsProgressAndCanBeCancelled) {
    openSheet();
    // Cancel is pressed at the first report, however fast the machine is.
    app::ClassData& sheet = *groups().sheet();
    bool shown = false;
    const QObject watcher;
    QObject::connect(&sheet, &app::ClassData::progressed, &watcher, [&] {
        if (!shown && sheet.property("progress").toDouble() > 0) {
            shown = ui->find("sheetProgress") != nullptr;
            QMetaObject::invokeMethod(ui->find("sheetCancel"), "clicked");
        }
    });
    drop("long.csv", longTable(20'000));
    EXPECT_SHOWS("sheetProblem", "Cancelled");
    EXPECT_TRUE(shown);
    EXPECT_EQ(ui->find("sheetProgress"), nullptr);
    ui->click("sheetResume");
    EXPECT_SHOWS("groupsFigure0", "120,000");
    EXPECT_EQ(ui->find("sheetProgress"), nullptr);
}

TEST_F(Groups, AStoppedReadingGoesNoFurther) {
    const lang::Plan die = frontend::read("1d6").plan.value();
    const auto odds = odds::distributionOf(die).value();
    const std::stop_source quitting;
    int reports = 0;
    const auto report = app::SheetReport::of(longTable(350'000).toStdString(), {}, {{odds, die}},
                                             quitting.get_token(), [&](double /*share*/) {
                                                 ++reports;
                                                 quitting.request_stop();
                                             });
    EXPECT_EQ(reports, 1);
    EXPECT_EQ(report.reading.fault.value().render(), "Cancelled.");
    openSheet();
    drop("long.csv", longTable(350'000));
    Driver::until([&] { return groups().sheet()->fileName() == "long.csv"; });
    restart();
    ui->item("leaveLab");
}

TEST_F(Groups, ALongPasteNeverReachesTheEditor) {
    openSheet();
    ui->fill("pasted", "name,roll");
    ui->key(Qt::Key_Return);
    QGuiApplication::clipboard()->setText(QString("Ann,1\nBo,4\nCy,2\nDi,6\n").repeated(25'000));
    const QQuickItem& editor = ui->item("pasted");
    QSignalSpy laidOut(&editor, SIGNAL(lineCountChanged()));
    ui->key(Qt::Key_V, Qt::ControlModifier);
    EXPECT_SHOWS("groupsFigure0", "100,000");
    EXPECT_SHOWS("openData", "Pasted text");
    EXPECT_EQ(gridRow(0), "name|roll");
    EXPECT_LE(laidOut.size(), 1);
    EXPECT_EQ(editor.property("length"), 0);
}

} // namespace astragal::test
