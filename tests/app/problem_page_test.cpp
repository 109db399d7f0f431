// Posing a problem in the lab.

#include "window_test.h"

namespace astragal::test {

class ProblemPage : public WindowTest {
protected:
    void pick(const QString& list, const QString& option) const {
        const QList<app::Row>& rows = ui->session.lab()->builder()->controls()->all();
        const auto row = std::ranges::find_if(
            rows, [&](const app::Row& each) { return app::cellOf(each, "key") == list; });
        ASSERT_TRUE(row != rows.end()) << list.toStdString();
        const auto index = app::cellOf(*row, "options").toStringList().indexOf(option);
        ASSERT_GE(index, 0) << option.toStdString();
        ui->choose(list, static_cast<int>(index));
    }
    void expectFraction(const QString& numerator, const QString& denominator) const {
        Driver::until(
            [&] { return ui->text("numerator") == numerator && ui->text("denominator") == denominator; },
            numerator + '/' + denominator);
    }
    void poseTwoBalls() const {
        ui->openLab(Page::Problem);
        pick("part0/kind", "Balls from a bag");
        ui->fill("part0/item1/copies", "4");
        pick("event0/measure", "All the same");
        expectFraction("3", "7");
    }
};

TEST_F(ProblemPage, APosedProblemIsSaidAnsweredDrawnAndRun) {
    poseTwoBalls();
    EXPECT_SHOWS("sentence", "A bag holds 3 white and 4 black balls.");
    EXPECT_SHOWS("pairsCaption", "The 4 cases are not equally likely");
    ui->click("casesView0");
    EXPECT_SHOWS("pairsCaption", "42 cases in all. The event happens in 18");
    ui->click("runProblem");
    EXPECT_SHOWS("problemRun", "10,000");
    EXPECT_EQ(ui->find("notation"), nullptr);
    ui->click("showNotation");
    EXPECT_SHOWS("notation", "same(draw(2, {White:3,Black:4})) = 2");
    ui->openLab(Page::Experiment);
    EXPECT_SHOWS("wording", "the balls are the same colour");
}

TEST_F(ProblemPage, TheProblemOutlastsARestartAndFollowsTheLanguage) {
    poseTwoBalls();
    restart();
    expectFraction("3", "7");
    EXPECT_EQ(ui->text("part0/item1/copies"), "4");
    EXPECT_EQ(ui->find("pose"), nullptr);
    prefer("language", "Korean");
    EXPECT_SHOWS("sentence", "흰 공 3개, 검은 공 4개가");
    EXPECT_SHOWS("part0/item0/name", "흰 공");
}

TEST_F(ProblemPage, UndoBringsBackTheTypedRollAndWhatWasRemoved) {
    ui->fill("field", "1d20 >= 16");
    ui->openLab(Page::Problem);
    expectFraction("1", "4");
    ui->click("pose");
    expectFraction("1", "6");
    ui->session.notices()->undo();
    expectFraction("1", "4");

    ui->click("event/or");
    ui->fill("event1/testNumber", "12");
    expectFraction("7", "36");
    ui->click("event0/remove");
    expectFraction("1", "36");
    ui->session.notices()->undo();
    expectFraction("7", "36");
}

TEST_F(ProblemPage, AMistakeIsNamedAndTheLastAnswerStays) {
    poseTwoBalls();
    ui->fill("part0/count", "x");
    EXPECT_SHOWS("problemFault", "Enter a whole number from 1 to 100.");
    ui->click("part0/item0/name");
    EXPECT_EQ(ui->text("part0/count"), "2");
    ui->fill("part0/count", "８");
    EXPECT_SHOWS("problemFault", "You cannot draw 8 from 7");
    expectFraction("3", "7");
    ui->key(Qt::Key_Down);
    EXPECT_SHOWS("sentence", "Seven are drawn");
}

} // namespace astragal::test
