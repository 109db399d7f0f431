// A teacher's lesson and a designer's afternoon.

#include "window_test.h"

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
};

TEST_F(Classroom, AChartHasItsNumbersAndANormalCurve) {
    ui->fill("field", "1d12");
    EXPECT_SHOWS("oddsChartCaption", "1d12");
    ui->click("moreOdds");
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

TEST_F(Classroom, ExportsAreWhiteInTheDark) {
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

TEST_F(Classroom, AWatchedExperimentShowsTheDiceOfEachRollAndCountsTheSameIn3D) {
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

TEST_F(Classroom, AScriptOfTwelveResultsIsSavedAndOutlastsARestart) {
    ui->openLab(Page::Script);
    QString script = "1d12>=10\n2d6>=10 [=Sword]";
    for (int dice = 3; dice <= 12; ++dice) {
        script += QString("\n%1d6>=10").arg(dice);
    }
    paste("scriptText", '=' + script);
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
    ui->fill("scriptText", "1d2");
    restart();
    ui->openLab(Page::Script);
    ui->item("studies").forceActiveFocus();
    ui->key(Qt::Key_Down);
    EXPECT_SHOWS("scriptText", "12d6>=10");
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
    ui->fill("sweepText", "(@power)d6+@ac");
    EXPECT_EQ(ui->item("sweepColumnName").property("displayText"), "@power");
    EXPECT_EQ(ui->text("sweepColumns") + ' ' + ui->text("sweepRows"), "0..1 10..24");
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
