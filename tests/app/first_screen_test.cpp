#include "window_test.h"

namespace astragal::test {

class FirstScreen : public WindowTest {
protected:
    std::size_t diceInView() const { return ui->session.scene()->diceScene()->bodies().size(); }
};

TEST_F(FirstScreen, HasTwoDiceThatAreNoRollAndGiveWayToTheFirstThatIs) {
    ui->item("diceView");
    EXPECT_EQ(diceInView(), 2);
    ui->key(Qt::Key_L);
    QTest::mouseClick(&ui->window(), Qt::RightButton, {}, ui->placeIn("tray"));
    EXPECT_FALSE(ui->session.result()->present());
    EXPECT_TRUE(ui->session.holds()->dice().empty());
    EXPECT_EQ(ui->historySize(), 0);

    ui->skipsThrows = true;
    ui->roll("3d8");
    EXPECT_EQ(diceInView(), 3);
    restart();
    ui->rest();
    prefer("pips", true);
    EXPECT_EQ(diceInView(), 3);
}

TEST_F(FirstScreen, HasNoDiceOnTheKeyColourOrBesideAHiddenRoll) {
    prefer("lining", "Key");
    EXPECT_EQ(diceInView(), 0);
    ui->draw();
    prefer("lining", "Felt");
    EXPECT_EQ(diceInView(), 2);
    ui->session.roller()->rollText("/gmroll 2d6");
    EXPECT_EQ(diceInView(), 0);
    restart();
    ui->item("diceView");
    EXPECT_EQ(diceInView(), 0);
}

TEST_F(FirstScreen, OneClickTooManyOnTheMinusAddsNoDie) {
    ui->click("d8Plus");
    const QPoint minus = ui->placeIn("d8Minus");
    QTest::mouseMove(&ui->window(), minus);
    for (int click = 0; click < 2; ++click) {
        QTest::mouseClick(&ui->window(), Qt::LeftButton, {}, minus);
        ui->draw();
    }
    EXPECT_EQ(ui->text("field"), "2d6");
}

} // namespace astragal::test
