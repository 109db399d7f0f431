#include "window_test.h"

#include <QSvgRenderer>

namespace astragal::test {

class Lab : public WindowTest {
protected:
    app::LabRun& run() const { return *ui->session.lab()->run(); }
    /// Types a name into the file dialog behind `button`.
    QByteArray saveAs(const QString& button, const QString& name) const {
        ui->click("compareChartShare");
        if (!ui->find(button)) {
            ui->click("makePicture");
        }
        ui->click(button);
        answerFileDialog(name.section('.', 0, 0));
        QByteArray contents = saved(name);
        Driver::until([&] { return ui->window().isActive(); });
        return contents;
    }
};

TEST_F(Lab, ASeedRepeatsARunHoweverItIsDividedAndLeavesTheTray) {
    const lang::Total unseeded = ui->roll("10d100").total;
    restart();
    ui->openLab(Page::Experiment);
    ui->fill("runSeed", "3반");
    EXPECT_SHOWS("runNote", "Seeded");
    ui->click("runStart");
    EXPECT_SHOWS("runSummary", "10,000 rolls");
    const analysis::Tally whole = run().tally();
    ui->click("runReset");
    ui->fill("runSize", "5000");
    ui->click("runStart");
    EXPECT_SHOWS("runSummary", "5,000 rolls");
    EXPECT_EQ(ui->text("runStart"), "Continue");
    ui->click("runStart");
    EXPECT_SHOWS("runSummary", "10,000 rolls");
    EXPECT_EQ(run().tally(), whole);
    EXPECT_EQ(ui->roll("10d100").total, unseeded);
}

TEST_F(Lab, ABillionRollsCanBeCancelledAndMoreAreRefused) {
    ui->fill("field", "100d6>=350");
    ui->openLab(Page::Experiment);
    ui->fill("runSize", "1,000,000,001");
    EXPECT_SHOWS("runNote", "from 10 to 1,000,000,000");
    ui->fill("runSize", "1,000,000,000");
    ui->click("runStart");
    Driver::until([&] { return run().started(); });
    ui->click("follows1");
    ui->click("runStart");
    EXPECT_FALSE(run().running());
    Driver::until([&] { return run().convergence()->positions() > 0; }, "the curve");
    EXPECT_SHOWS("convergenceCaption", "relative frequency");
    ui->openLab(Page::Fairness);
    EXPECT_SHOWS("fairStatistics", "χ² = ");
}

TEST_F(Lab, AnExperimentFollowsAGamesHitRate) {
    ui->fill("field", "attack(+5)>=15");
    ui->openLab(Page::Experiment);
    ui->click("runStart");
    EXPECT_SHOWS("runSummary", "(exact 55.00%)");
    ui->click("follows1");
    EXPECT_SHOWS("convergenceCaption", "relative frequency");
}

TEST_F(Lab, ATargetIsCountedExactlyWhenTotalsShareBinsAlsoIfItIsSetAfterwards) {
    ui->fill("field", "1d{0,1}*1d1000000*1d1000000+1>=1");
    ui->openLab(Page::Experiment);
    ui->fill("runSeed", "a");
    ui->fill("runSize", "2,200,000");
    ui->click("runStart");
    EXPECT_SHOWS("runSummary", "2,200,000 rolls");
    EXPECT_SHOWS("runSummary", "relative frequency 100.0000%");
    const analysis::Tally before = run().tally();
    ASSERT_GT(before.binWidth(), 1);
    ui->fill("targetValue", "2");
    Driver::until([&] { return !run().running(); });
    EXPECT_SHOWS("runSummary", "relative frequency 50.0");
    EXPECT_TRUE(run().tally() == before);
    ui->click("follows1");
    Driver::until([&] { return run().convergence()->positions() > 0; }, "the curve");
    EXPECT_TRUE(
        run().convergence()->reading(run().convergence()->positions() - 1).startsWith("After 2,200,000"));
}

TEST_F(Lab, AnExperimentIsStillThereAfterOtherDiceOrAnotherSeed) {
    ui->openLab(Page::Experiment);
    ui->click("runStart");
    EXPECT_SHOWS("runSummary", "10,000 rolls");
    const analysis::Tally before = run().tally();
    ui->fill("field", "3d6");
    EXPECT_SHOWS("runSummary", "No rolls yet");
    ui->fill("field", "2d6");
    ui->fill("runSeed", "a");
    EXPECT_SHOWS("runSummary", "No rolls yet");
    ui->fill("runSeed", "");
    EXPECT_TRUE(run().tally() == before);
}

TEST_F(Lab, CompareGivesTheChanceOfEachCheck) {
    ui->openLab(Page::Script);
    paste("scriptText", "4d6cs6>=1\nattack(+5)>=15");
    EXPECT_SHOWS("compareChartCaption", "4d6cs6>=1 (51.8%)");
    EXPECT_SHOWS("compareSuccess0", "51.8%");
    EXPECT_SHOWS("compareSuccess1", "55.0%");
    const QByteArray csv = saveAs("saveCSV0", "a.csv");
    EXPECT_TRUE(csv.contains(",success\r\n") && csv.endsWith(",0.55\r\n")) << csv.toStdString();
    ui->click("compareSuccess0");
    EXPECT_EQ(ui->text("fraction"), "671 / 1296");
}

TEST_F(Lab, TestsTonightsFaces) {
    ui->roll("60d6");
    ui->openLab(Page::Fairness);
    ui->choose("fairSource", 1);
    EXPECT_SHOWS("fairStatistics", "degrees of freedom 5");
}

TEST_F(Lab, ComparesAndExports) {
    ui->openLab(Page::Script);
    ui->fill("scriptText", "2d6; 1d12; -1d4[<&>]+9");
    EXPECT_SHOWS("duel2", "1d12 beats -1d4[<&>]+9: 45.8%");
    ui->click("compareView1");
    EXPECT_SHOWS("compareChartCaption", "at least");
    EXPECT_TRUE(saveAs("saveCSV0", "a.csv").contains("\r\n\"'-1d4[<&>]+9\",6.5,"));
    EXPECT_EQ(QImage::fromData(saveAs("savePNG", "a.png")).size(), QSize(1920, 1200));
    EXPECT_TRUE(QSvgRenderer(saveAs("saveSVG", "a.svg")).isValid());
}

TEST_F(Lab, TheGridLightsTheTargetsCells) {
    ui->openLab(Page::Problem);
    ui->fill("targetValue", "9");
    EXPECT_SHOWS("pairsCaption",
                 "36 cases in all. The event happens in 10 (the round ones), so the chance is 5/18 (27.8%).");
    ui->fill("field", "3d6");
    EXPECT_SHOWS("noCases", "216 cases, which are too many");
}

} // namespace astragal::test
