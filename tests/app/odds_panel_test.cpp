#include "window_test.h"

namespace astragal::test {

using OddsPanel = WindowTest;

TEST_F(OddsPanel, ShowsExactFiguresAsYouTypeAndAfterARoll) {
    ui->click("moreOdds");
    ui->fill("field", "2d6+3");
    Driver::until([&] { return ui->item("span").property("value") == "5 to 15"; });
    EXPECT_EQ(ui->item("mean").property("value"), "10");
    EXPECT_EQ(ui->item("deviation").property("value"), "2.42");
    while (ui->roll("2d6").total != 9) {
    }
    EXPECT_SHOWS("rollChance0", "Exactly 9: 11.1% (4 of 36)");
    EXPECT_SHOWS("rollChance1", "At least 9: 27.8% (10 of 36)");
    ui->click("rollChance1");
    EXPECT_EQ(ui->text("fraction"), "5 / 18");
}

TEST_F(OddsPanel, HasTheChartTheMeanAndTheTargetUntilMoreIsAskedFor) {
    ui->skipsThrows = true;
    ui->roll("2d6");
    EXPECT_EQ(ui->item("mean").property("value"), "7");
    EXPECT_EQ(ui->text("oddsChartCaption"), "Exact chances of 2d6.");
    for (const char* detail : {"deviation", "rollChance0", "tally", "many10", "oddsChartShare"}) {
        EXPECT_EQ(ui->find(detail), nullptr) << detail;
    }
    ui->click("many10000");
    EXPECT_SHOWS("tally", "Rolls 10,001");
    EXPECT_SHOWS("oddsChartCaption", "shares of 10,001 rolls");
    ui->click("moreOdds");
    restart();
    EXPECT_SHOWS("rollChance0", "Exactly");
}

TEST_F(OddsPanel, BarsAreReadByArrowKeysAndByHover) {
    ui->click("moreOdds");
    ui->click("many1000");
    EXPECT_SHOWS("tally", "Rolls 1,000");
    ui->item("oddsChartView").forceActiveFocus();
    ui->key(Qt::Key_Right);
    ui->key(Qt::Key_Right);
    EXPECT_SHOWS("oddsChartReading", "3: 5.6% (2 of 36) · rolled ");
    const QPoint lastBar = ui->placeIn("oddsChartView", QPointF(ui->item("oddsChartView").width() - 16, 60));
    QTest::mouseMove(&ui->window(), lastBar - QPoint(2, 0));
    QTest::mouseMove(&ui->window(), lastBar);
    EXPECT_SHOWS("oddsChartReading", "12: 2.8% (1 of 36)");
}

TEST_F(OddsPanel, TheTargetIsTheCheckInTheField) {
    ui->fill("targetValue", "9");
    EXPECT_EQ(ui->text("field"), "2d6>=9");
    EXPECT_SHOWS("targetChance0", "27.8% (10 of 36)");
    ui->choose("targetRelation", 1);
    EXPECT_SHOWS("targetChance0", "at most 9: 83.3%");
    ui->click("roll");
    EXPECT_EQ(ui->text("verdict"), ui->rest().total <= 9 ? "Success" : "Failure");
    ui->choose("targetRelation", 5);
    ui->fill("targetUpper", "6");
    EXPECT_EQ(ui->text("field"), "2d6=6..9");
    ui->fill("field", "1d100<=60");
    EXPECT_EQ(ui->text("targetValue"), "60");
    EXPECT_SHOWS("targetChance0", "60.0%");
    EXPECT_SHOWS("targetChance1", "Hard success · at most 30: 30.0%");
    EXPECT_SHOWS("targetChance2", "Extreme success · at most 12: 12.0%");
}

TEST_F(OddsPanel, RollsPileUpForEachExpressionUntilItsTallyIsCleared) {
    ui->click("moreOdds");
    ui->click("roll");
    for (const QString button : {"many10", "many100", "many1000", "many10000"}) {
        ui->click(button);
    }
    EXPECT_SHOWS("tally", "Rolls 11,111 · their mean ");
    EXPECT_SHOWS("tally", "· expected 7");
    ui->fill("targetValue", "8");
    EXPECT_SHOWS("tally", "Rolls 11,111");
    ui->click("modifierPlus");
    EXPECT_SHOWS("tally", "Roll many times");
    EXPECT_EQ(ui->historySize(), 1);

    // Neither a throw in the air nor rolls still being made are lost when the dice change.
    ui->session.roller()->roll();
    ui->session.odds()->rollMany(100);
    ui->session.field()->load("2d6");
    ui->rest();
    EXPECT_SHOWS("tally", "Rolls 11,111");
    ui->click("clearTally");
    EXPECT_SHOWS("tally", "Roll many times");
    ui->click("modifierPlus");
    EXPECT_SHOWS("tally", "Rolls 101");
}

TEST_F(OddsPanel, ARollUnderIsGivenTheChanceOfRollingAsLow) {
    ui->click("moreOdds");
    for (const QString expression : {"1d100<=60", "1d100<60", "cc<=60"}) {
        const lang::Total total = ui->roll(expression).total;
        EXPECT_SHOWS("rollChance1", QString("At most %1: %1.0%").arg(total));
    }
}

TEST_F(OddsPanel, AGameShowsItsOverallChance) {
    ui->fill("field", "attack(+5)>=15");
    EXPECT_SHOWS("targetChance4", "Any success: 55.0% (11 of 20)");
    ui->fill("field", "blades(2)");
    EXPECT_SHOWS("targetChance4", "Any success: 75.0% (27 of 36)");
}

TEST_F(OddsPanel, WideOddsAreBinnedAndTooLargeOnesStillRoll) {
    ui->fill("field", "100d1000");
    EXPECT_SHOWS("oddsChartCaption", "100d1000. In bins of 500. Vanishing tails are folded in.");
    EXPECT_EQ(ui->roll("1000d1000000").dice.size(), 1000);
    EXPECT_SHOWS("tooLarge", "too large");
    ui->click("moreOdds");
    ui->click("many100");
    EXPECT_SHOWS("oddsChartCaption", "an estimate, not exact");
}

TEST_F(OddsPanel, AGameFormWritesTheCheckAndShowsItsBandsIn3D) {
    ui->click("games");
    ui->fill("gameSearch", "cthulhu");
    ui->click("game-cthulhu");
    ui->fill("gameValue0", "45");
    ui->click("gameMore1");
    EXPECT_EQ(ui->text("field"), "cc(1)<=45");
    ui->click("gameRoll");
    const Landed result = ui->rest();
    EXPECT_EQ(ui->session.scene()->bodies().size(), 3);
    EXPECT_SHOWS("targetChance5", "Critical: 1.9%");
    EXPECT_EQ(ui->text("verdict"), app::translated(report::nameOf(*result.verdict)));
}

TEST_F(OddsPanel, ARangeFillsThePickerAndOffersTheFairDraw) {
    ui->click("moreRolls");
    ui->click("range");
    ui->fill("rangeLowest", "50");
    ui->fill("rangeHighest", "1");
    EXPECT_EQ(ui->text("field"), "1d12+2d20-2");
    EXPECT_EQ(ui->text("d20Value"), "2");
    EXPECT_SHOWS("rangeAdvice", "lowest total: 1 in 4,800\nMiddle totals are likelier");
    EXPECT_SHOWS("realDice", "Roll a d100; halve it and round up.");
    ui->click("fairDraw");
    EXPECT_EQ(ui->text("field"), "1d50");
}

TEST_F(OddsPanel, AnErrorInTheFieldDimsEveryAnswerOfTheRollBefore) {
    ui->click("moreOdds");
    const auto strengthOf = [&](const QString& name) {
        double strength = 1;
        for (const QQuickItem* item = &ui->item(name); item; item = item->parentItem()) {
            strength *= item->opacity();
        }
        return strength;
    };
    ui->roll("2d6>=7");
    ui->item("targetChance0");
    EXPECT_EQ(strengthOf("targetChance0"), 1);
    ui->fill("field", "2d6>=7+");
    for (const char* figure : {"targetChance0", "mean", "tally", "oddsChart"}) {
        EXPECT_LT(strengthOf(figure), 0.5) << figure;
    }
    ui->click("tab1");
    EXPECT_LT(strengthOf("pairs"), 0.5);
}

} // namespace astragal::test
