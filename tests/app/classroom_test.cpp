// A teacher's lesson and a designer's afternoon.

#include "app/lab/lessons.h"
#include "odds/odds.h"
#include "window_test.h"

#include <QMimeData>
#include <QSignalSpy>
#include <QStringEncoder>

namespace astragal::test {

class Classroom : public WindowTest {
protected:
    QString rowOf(const QString& table, int row) const {
        return ui->item(QString("%1Row%2").arg(table).arg(row)).property("cells").toStringList().join('|');
    }

    QByteArray share(const QString& chart, const QString& entry, const QString& file) const {
        ui->click(chart + "Share");
        if (!ui->find(entry)) {
            ui->click("makePicture");
        }
        ui->click(entry);
        answerFileDialog(file);
        QByteArray contents = saved(file);
        Driver::until([&] { return ui->window().isActive(); });
        return contents;
    }

    void openRealDice() const {
        ui->fill("field", "1d6");
        ui->openLab(Page::Fairness);
        ui->choose("fairSource", 2);
    }

    app::ClassData& data() const { return *ui->session.lab()->fairness()->data(); }

    static QByteArray longTable(int sixes) {
        return "name,roll\n" + QByteArray("Ann,1\nBo,4\nCy,2\nAnn,6\nBo,3\nCy,5\n").repeated(sixes);
    }

    void drop(const QString& name, const QByteArray& bytes) const {
        QFile file(home.filePath(name));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
        file.close();
        QMimeData carried;
        carried.setUrls({scratch(name)});
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &carried, Qt::LeftButton, {});
        QDropEvent letGo({200, 200}, Qt::CopyAction, &carried, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&ui->window(), &enter);
        QCoreApplication::sendEvent(&ui->window(), &letGo);
    }
};

TEST_F(Classroom, ADroppedUnicodeFileSuggestsItsDieAndShowsEachGroup) {
    QStringEncoder encode(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    drop("3반.txt", encode(u"눈\t1모둠\t2모둠\t비고\r\n1\t9회\t30\r\n2\t11\t6\t확인\r\n3\t10\t6\r\n4\t8\t6\r"
                           u"\n5\t12\t6\r\n6\t10\t6\r\n합계\t60\t60\r\n"));
    EXPECT_SHOWS("fairMeaning", "cannot give 1");
    ui->click("role2");
    EXPECT_SHOWS("role2", "roll");
    for (int click = 0; click < 3; ++click) {
        const QString before = ui->text("role2");
        ui->click("role2");
        Driver::until([&] { return ui->text("role2") != before; });
    }
    ui->click("suggestion");
    EXPECT_EQ(ui->session.field()->text(), "1d6");
    EXPECT_SHOWS("fairStatistics", "χ² = 1.00");
    ui->click("role2");
    EXPECT_SHOWS("role2", "value");
    ui->click("role2");
    EXPECT_SHOWS("group2", "2모둠  n = 60 · p < 0.001");
    ui->click("group2");
    EXPECT_SHOWS("fairStatistics", "χ² = 48.00");
    EXPECT_EQ(rowOf("dataGrid", 1), "1|9회|30|");
}

TEST_F(Classroom, ATableWithTwoReadingsIsAskedAboutAndTheAnswerOutlastsQuitting) {
    openRealDice();
    drop("a.csv", "1,3\n2,5\n3,4\n4,1\n5,3\n6,5");
    EXPECT_SHOWS("fairMeaning", "more than one way");
    EXPECT_EQ(ui->find("fairStatistics"), nullptr);
    EXPECT_SHOWS("reading0", "21 rolls: values in column 1");
    ui->click("reading1");
    EXPECT_SHOWS("fairSample", "6 rolls of 1d6. Some totals expect under five rolls, so p is simulated");
    EXPECT_EQ(ui->find("reading0"), nullptr);

    data().borrow("1\t20");
    restart();
    EXPECT_SHOWS("fairSample", "6 rolls of 1d6");
    EXPECT_SHOWS("openData", "a.csv");
}

TEST_F(Classroom, ClearingOrReplacingTheDataCanBeUndone) {
    openRealDice();
    ui->fill("pasted", "1 2 3 4 5 6 6");
    drop("long.csv", longTable(10));
    EXPECT_SHOWS("fairSample", "60 rolls");
    ui->click("clearData");
    ui->click("undo");
    EXPECT_SHOWS("openData", "long.csv");
    ui->session.notices()->undo();
    EXPECT_SHOWS("pasted", "1 2 3 4 5 6 6");
}

TEST_F(Classroom, ALongTableShowsItsProgressAndCanBeCancelled) {
    openRealDice();
    // Cancel is pressed at the first report, however fast the machine is.
    app::Fairness& test = *ui->session.lab()->fairness();
    bool shown = false;
    const QObject watcher;
    QObject::connect(&test, &app::Fairness::progressed, &watcher, [&] {
        if (!shown && test.property("progress").toDouble() > 0) {
            shown = ui->find("fairProgress") != nullptr;
            QMetaObject::invokeMethod(ui->find("fairCancel"), "clicked");
        }
    });
    drop("long.csv", longTable(20'000));
    EXPECT_SHOWS("fairMeaning", "Cancelled");
    EXPECT_TRUE(shown);
    EXPECT_EQ(ui->find("fairProgress"), nullptr);
    ui->click("fairResume");
    EXPECT_SHOWS("fairSample", "120,000 rolls");
    EXPECT_EQ(ui->find("fairProgress"), nullptr);
}

TEST_F(Classroom, AStoppedReadingGoesNoFurther) {
    const auto odds = odds::distributionOf(frontend::read("1d6").plan.value()).value();
    const std::stop_source quitting;
    int reports = 0;
    const auto report = app::ClassData::read(
        {.text = std::make_shared<std::string>(longTable(350'000).toStdString())},
        {odds, frontend::read("1d6").plan.value()}, quitting.get_token(), [&](double /*share*/) {
            ++reports;
            quitting.request_stop();
        });
    EXPECT_EQ(reports, 1);
    EXPECT_EQ(report.reading.fault.value().render(), "Cancelled.");
    openRealDice();
    drop("long.csv", longTable(350'000));
    Driver::until([&] { return data().fileName() == "long.csv"; });
    restart();
    ui->item("leaveLab");
}

TEST_F(Classroom, ALongPasteNeverReachesTheEditor) {
    openRealDice();
    ui->fill("pasted", "name,roll");
    ui->key(Qt::Key_Return);
    QGuiApplication::clipboard()->setText(QString("Ann,1\nBo,4\nCy,2\nDi,6\n").repeated(25'000));
    const QQuickItem& editor = ui->item("pasted");
    QSignalSpy laidOut(&editor, SIGNAL(lineCountChanged()));
    ui->key(Qt::Key_V, Qt::ControlModifier);
    EXPECT_SHOWS("fairSample", "100,000 rolls");
    EXPECT_SHOWS("openData", "Pasted text");
    EXPECT_EQ(rowOf("dataGrid", 0), "name|roll");
    EXPECT_LE(laidOut.size(), 1);
    EXPECT_EQ(editor.property("length"), 0);
}

TEST_F(Classroom, TalliesAreTappedIn) {
    ui->fill("field", "coin");
    ui->openLab(Page::Fairness);
    ui->choose("fairSource", 3);
    EXPECT_SHOWS("tap1", "Heads");
    for (int tap = 0; tap < 13; ++tap) {
        ui->click(tap < 8 ? "tap1" : "tap0");
    }
    ui->click("untap");
    EXPECT_SHOWS("fairStatistics", "χ² = 1.33");

    ui->fill("field", "1d6");
    EXPECT_SHOWS("tap5", "6");
    EXPECT_FALSE(ui->session.lab()->fairness()->taps()->any());
    Driver::until(
        [&] { return !ui->find("fairStatistics") || !ui->text("fairStatistics").contains("1.33"); });
    ui->fill("field", "coin # another toss");
    EXPECT_SHOWS("fairStatistics", "χ² = 1.33");
}

TEST_F(Classroom, AChartHasItsNumbersAndANormalCurve) {
    ui->fill("field", "1d12");
    EXPECT_SHOWS("oddsChartCaption", "1d12");
    ui->click("oddsChartTabled");
    EXPECT_SHOWS("oddsChartNumbersSummary",
                 "variance 11.917 (143/12)  ·  standard deviation 3.452  ·  median 6.5");
    EXPECT_EQ(rowOf("oddsChartNumbers", 2), "3|1|1/12|8.3%|83.3%|25.0%");
    ui->click("oddsChartShare");
    ui->click("copyNumbers");
    EXPECT_TRUE(clipboard().startsWith(
        "value\tcases\tfraction\tchance\tat least\tat most\n1\t1\t1∕12\t8.3%\t100.0%"));
    ui->fill("field", "100dc=45..55");
    ui->click("oddsChartNormal");
    EXPECT_SHOWS("oddsChartCaption", "exactly 72.87%, by the curve 72.87%");
    ui->click("oddsChartShare");
    ui->click("makePicture");
    ui->click("copyChart");
    EXPECT_EQ(QGuiApplication::clipboard()->image().size(), QSize(1920, 1200));
}

TEST_F(Classroom, ExportsAreWhiteInTheDarkAndAWorksheetIsOnePage) {
    prefer("theme", "Dark");
    prefer("language", "Korean");
    ui->fill("field", "2d6>=9");
    ui->openLab(Page::Experiment);
    ui->click("runStart");
    EXPECT_SHOWS("runSummary", "10,000");
    Driver::until([&] { return !ui->session.odds()->counting(); });
    ui->click("runChartTabled");
    prefer("language", "English");
    EXPECT_EQ(QImage::fromData(share("runChart", "savePNG", "a.png")).pixelColor(5, 5), QColor(Qt::white));
    EXPECT_TRUE(share("runChart", "saveSVG", "a.svg").contains("chance, relative frequency"));
    const QByteArray blank = share("runChart", "saveWorksheet", "a.pdf");
    const QByteArray filled = share("runChart", "saveAnswers", "b.pdf");
    EXPECT_TRUE(blank.startsWith("%PDF") && blank.contains("/Count 1") && filled.contains("/Count 1"));
    EXPECT_GT(filled.size(), blank.size());
}

TEST_F(Classroom, TheGridAndTheTreeTakeAnyQuestion) {
    ui->openLab(Page::Problem);
    for (const auto& [question, told] :
         {std::pair("same(2d6) = 2", "The event happens in 6 (the round ones), so the chance is 1/6"),
          {"1d6 >= 5 or coin = Heads", "12 cases in all. The event happens in 8"},
          {"if coin then 1d6 >= 3", "The 7 cases are not equally likely"},
          {"let @a = 1d6; let @b = 1d6; given @a+@b >= 10; @a = 6",
           "leaves 6 of the 36 cases. The event happens in 3"},
          {"let @a = 1d6; given @a mod 2 = 0; @a+1d6 = 8",
           "leaves 18 of the 36 cases. The event happens in 3"},
          {"3dc >= 2", "8 cases in all. The event happens in 4"},
          {"coin = Heads and coin = Heads and coin = Tails", "8 cases in all. The event happens in 1"}}) {
        ui->fill("field", question);
        EXPECT_SHOWS("pairsCaption", told);
    }
    EXPECT_TRUE(ui->session.lab()->asTree());
}

TEST_F(Classroom, AWatchedExperimentShowsTheDiceOfEachRollAndCountsTheSame) {
    app::LabRun& run = *ui->session.lab()->run();
    ui->openLab(Page::Experiment);
    ui->fill("runSeed", "a");
    ui->fill("runSize", "12");
    ui->click("runStart");
    EXPECT_SHOWS("runSummary", "12 rolls");
    const analysis::Tally atOnce = run.tally();
    ui->click("runReset");
    std::vector<lang::Total> seen;
    const QObject watcher;
    QObject::connect(ui->session.roller(), &app::Roller::demonstrated, &watcher,
                     [&](const auto& show) { seen.push_back(show->valuesOf(0).front().total); });
    ui->choose("runPace", 0);
    ui->key(Qt::Key_F11);
    ui->click("runStart");
    EXPECT_SHOWS("runSummary", "1 rolls");
    EXPECT_NE(ui->find("tray"), nullptr);
    run.setPace(app::LabRun::Pace::Brisk);
    EXPECT_SHOWS("runSummary", "12 rolls");
    EXPECT_TRUE(run.tally() == atOnce && analysis::Tally(seen) == atOnce);
    EXPECT_EQ(ui->historySize(), 0);
}

TEST_F(Classroom, EveryLessonAsksRunsAndExplainsInBothLanguages) {
    const std::map<int, std::pair<QString, QString>> shown{
        {0, {"pairsCaption", "1/6"}},           {4, {"pairsCaption", "1/11"}},
        {5, {"compareSuccess1", "49.1%"}},      {7, {"runSummary", "50.7%"}},
        {11, {"runChartCaption", "2.87%"}},     {12, {"convergenceCaption", "16.667%"}},
        {14, {"fairStatistics", "χ² = 35.49"}}, {15, {"fairStatistics", "χ² = 24.73"}}};
    prefer("language", "Korean");
    ui->openLab(Page::Lessons);
    ui->click("lesson0");
    for (int lesson = 0; lesson < app::allLessons().size(); ++lesson) {
        EXPECT_TRUE(ui->text("question").contains(QRegularExpression("[가-힣]")));
        ui->click("guess0");
        if (shown.contains(lesson)) {
            EXPECT_SHOWS(shown.at(lesson).first, shown.at(lesson).second);
        }
        ui->click("lessonStep");
        EXPECT_SHOWS("lessonVerdict", "정답");
        EXPECT_FALSE(ui->text("lessonText").contains('{'));
        ui->click(ui->find("lessonStep") ? "lessonStep" : "endLesson");
    }
    prefer("language", "English");
    EXPECT_TRUE(
        app::allLessons()[6].explained().contains("9 has a chance of 25/216 (11.6%) and 10 of 1/8 (12.5%)"));
}

TEST_F(Classroom, TwelveNamedRowsAreSavedAndOutlastALessonAndARestart) {
    ui->openLab(Page::Script);
    for (int row = 0; row < 12; ++row) {
        ui->session.lab()->comparison()->type(row, QString("%1d6>=10").arg(row + 1));
    }
    ui->fill("compareName1", "=Sword");
    ui->fill("studyName", "무기");
    ui->click("saveStudy");
    EXPECT_SHOWS("saveStudy", "Replace");
    ui->click("removeStudy");
    EXPECT_SHOWS("saveStudy", "Save");
    ui->click("undo");
    EXPECT_SHOWS("saveStudy", "Replace");
    EXPECT_SHOWS("compareSuccess1", "16.7%");
    EXPECT_TRUE(share("compareChart", "saveCSV1", "c.csv")
                    .contains("\r\n\"'=Sword\",12,0.0277777777778,0.0277777777778,1\r\n"));
    ui->session.lab()->lessonRunner()->begin(5);
    ui->click("guess1");
    EXPECT_SHOWS("compare0", "count(4d6");
    ui->click("endLesson");
    EXPECT_EQ(ui->text("compareName1"), "=Sword");
    restart();
    ui->openLab(Page::Script);
    ui->item("studies").forceActiveFocus();
    ui->key(Qt::Key_Down);
    EXPECT_SHOWS("compare11", "12d6>=10");
}

TEST_F(Classroom, EnterInAListWithNothingHighlightedPicksNothing) {
    ui->openLab(Page::Sweep);
    const QString before = ui->text("sweepText");
    ui->click("sweepExample");
    ui->key(Qt::Key_Return);
    EXPECT_EQ(ui->text("sweepText"), before);
    ui->choose("sweepExample", 1);
    EXPECT_SHOWS("sweepText", "attack");
}

TEST_F(Classroom, ASweepIsChartedSavedAndCanBeCancelled) {
    ui->openLab(Page::Sweep);
    EXPECT_SHOWS("sweepChartCaption", "by @need");
    ui->click("sweepChartTabled");
    EXPECT_EQ(rowOf("sweepChartNumbers", 1), "2|55.6%|11.1%|0.0%|0.0%|0.0%|0.0%");
    ui->session.lab()->sweep()->showExample(1);
    EXPECT_SHOWS("sweepChartCaption", "mean, by @ac");
    ui->click("sweepChartTabled");
    ui->fill("studyName", "Power");
    ui->key(Qt::Key_Return);
    EXPECT_SHOWS("saveStudy", "Replace");
    ui->fill("sweepRows", "100..199");
    ui->fill("sweepColumns", "100..199");
    ui->fill("sweepText", "(@power)d(@ac)");
    ui->click("sweepCancel");
    EXPECT_SHOWS("sweepProblem", "Cancelled");
    restart();
    ui->openLab(Page::Sweep);
    ui->item("studies").forceActiveFocus();
    ui->key(Qt::Key_Down);
    EXPECT_SHOWS("sweepColumns", "10..24");
}

} // namespace astragal::test
