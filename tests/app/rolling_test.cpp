#include "window_test.h"

#include <QInputMethodEvent>

namespace astragal::test {

using Rolling = WindowTest;

TEST_F(Rolling, ClickSpaceAndRRollAndAHeldKeyRollsOnce) {
    ui->key(Qt::Key_Space);
    ui->key(Qt::Key_R);
    ui->click("tray");
    ui->click("roll");
    ui->key(Qt::Key_Space); // The button did not take the focus.
    EXPECT_EQ(ui->rollsMade(), 5);
    QKeyEvent repeated(QEvent::KeyPress, Qt::Key_Space, {}, " ", true);
    QCoreApplication::sendEvent(&ui->window(), &repeated);
    EXPECT_EQ(ui->rollsMade(), 5);
    EXPECT_EQ(ui->text("total"), QString::number(ui->rest().total));
}

TEST_F(Rolling, InTheFieldAHeldEnterRollsOnceAndCtrlCCopiesTheResult) {
    ui->fill("field", "1d1+4");
    ui->key(Qt::Key_Return);
    QKeyEvent repeated(QEvent::KeyPress, Qt::Key_Return, {}, "\r", true);
    QCoreApplication::sendEvent(&ui->window(), &repeated);
    EXPECT_EQ(ui->rollsMade(), 1);
    ui->key(Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(clipboard(), "1d1+4: (1) + 4 = 5");
    ui->key(Qt::Key_A, Qt::ControlModifier);
    ui->key(Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(clipboard(), "1d1+4");
}

TEST_F(Rolling, TheResultWaitsForTheDiceAndNoRollIsLost) {
    ui->key(Qt::Key_Space);
    EXPECT_TRUE(ui->session.scene()->moving());
    EXPECT_EQ(ui->historySize(), 0);
    EXPECT_EQ(ui->find("total"), nullptr);
    ui->key(Qt::Key_Space);
    EXPECT_EQ(ui->historySize(), 1);
    ui->key(Qt::Key_Escape);
    EXPECT_EQ(ui->historySize(), 2);
    ui->roll("3d6!+1d4ro<4");
    EXPECT_EQ(ui->historySize(), 3);
}

TEST_F(Rolling, FieldAndPickerStayInStep) {
    ui->click("d20Plus");
    ui->click("modifierPlus");
    ui->click("d6Minus");
    EXPECT_EQ(ui->text("field"), "1d6+1d20+1");
    ui->fill("field", "3d8 - 2");
    EXPECT_EQ(ui->text("d8Value"), "3");
    EXPECT_EQ(ui->find("d6Value"), nullptr);
    EXPECT_EQ(ui->text("modifierValue"), "−2");
    EXPECT_SHOWS("d6Facts", "each face 16.7% · mean 3.5 · standard deviation 1.71");
}

TEST_F(Rolling, ThePickerStartsAfreshInAnEmptiedField) {
    ui->fill("field", "3x 1d20+5>=15 # bite");
    ui->fill("field", "");
    ui->click("d8Plus");
    EXPECT_EQ(ui->text("field"), "1d8");
}

TEST_F(Rolling, AGamesFormKeepsTheRepeatsAndTheComment) {
    ui->fill("field", "3x attack(+5)>=15 # bite");
    ui->click("games");
    ui->click("gameMore0");
    EXPECT_EQ(ui->text("field"), "3x attack(+6)>=15 # bite");
}

TEST_F(Rolling, QuickRollsRollAndAdvantageKeepsTheCheck) {
    ui->click("moreRolls");
    ui->click("quick-4d6kh3");
    EXPECT_EQ(std::ranges::count(ui->rest().dice, true, &roll::ThrownDie::kept), 3);
    ui->click("quick-disadvantage");
    EXPECT_EQ(ui->text("field"), "2d20kl1");
    ui->fill("field", "1d20+1d4+5>=15");
    ui->click("quick-advantage");
    EXPECT_EQ(ui->text("field"), "2d20kh1+1d4+5>=15");
    EXPECT_EQ(ui->rollsMade(), 3);
}

TEST_F(Rolling, AdvantageKeepsAllOfAD20RollOrRollsNothing) {
    ui->click("moreRolls");
    const auto after = [&](const QString& button, const QString& typed) {
        ui->fill("field", typed);
        ui->click("quick-" + button);
        ui->session.scene()->skip();
        return ui->text("field");
    };
    EXPECT_EQ(after("advantage", "1d20!+5>=15"), "{1d20!,1d20!}kh1+5>=15");
    EXPECT_EQ(after("disadvantage", "{1d20!,1d20!}kh1+5>=15"), "{1d20!,1d20!}kl1+5>=15");
    EXPECT_EQ(after("advantage", "2x 1d20!p[hit]+1 # bite"), "2x {1d20!p,1d20!p}kh1[hit]+1 # bite");
    EXPECT_EQ(after("advantage", "3d20kh1+7"), "3d20kh1+7");
    EXPECT_EQ(after("disadvantage", "3d20kh1+7"), "2d20kl1+7");
    EXPECT_EQ(ui->historySize(), 5);
    EXPECT_EQ(after("advantage", "2d20+5>=15"), "2d20+5>=15");
    EXPECT_TRUE(ui->session.notices()->problem());
    EXPECT_EQ(after("advantage", "1d20+5>="), "1d20+5>=");
    EXPECT_EQ(ui->historySize(), 5);
}

TEST_F(Rolling, ThePickerCountsAndEditsDiceWhereverTheyStand) {
    for (const auto& [typed, dice, fewer] :
         {std::tuple{"(4d6ro<=2+4)[slashing]", "4", "(3d6ro<=2+4)[slashing]"},
          {"(2d6+3)*2", "2", "(1d6+3)*2"},
          {"1d20-1d6", "1", "1d20"},
          {"{2d6,1d12}kh1+1d6", "3", "{2d6,1d12}kh1"}}) {
        ui->fill("field", typed);
        EXPECT_EQ(ui->text("d6Value"), dice) << typed;
        ui->click("d6Minus");
        EXPECT_EQ(ui->text("field"), fewer);
    }
}

TEST_F(Rolling, AMistakeIsUnderlinedLosesNothingAndHasAFix) {
    const QString total = QString::number(ui->roll("2d6+3").total);
    ui->fill("field", "2d6 3");
    ui->key(Qt::Key_Return);
    EXPECT_SHOWS("message", "An operator such as + is missing before “3”");
    EXPECT_EQ(ui->text("field"), "2d6 3");
    EXPECT_EQ(ui->text("total"), total);
    EXPECT_EQ(ui->historySize(), 1);
    QRectF three;
    QMetaObject::invokeMethod(&ui->item("field"), "positionToRectangle", Q_RETURN_ARG(QRectF, three),
                              Q_ARG(int, 4));
    EXPECT_NEAR(ui->item("underline").x(), three.x() + ui->item("field").property("leftPadding").toDouble(),
                1);
    ui->click("fix0");
    EXPECT_EQ(ui->find("underline"), nullptr);
    EXPECT_TRUE(ui->session.currentRoll()->valid());
}

TEST_F(Rolling, ADigitGoesToTheFieldAndUpRecalls) {
    ui->roll("1d8");
    ui->type("3d4");
    EXPECT_EQ(ui->text("field"), "3d4");
    ui->key(Qt::Key_Up);
    EXPECT_EQ(ui->text("field"), "1d8");
    ui->key(Qt::Key_Down);
    EXPECT_EQ(ui->text("field"), "3d4");
}

TEST_F(Rolling, AKoreanInputMethodBreaksNeitherTheFieldNorR) {
    ui->type("ㄱ");
    EXPECT_EQ(ui->rollsMade(), 1);
    ui->fill("field", "3");
    QInputMethodEvent composing("ㅇ", {});
    QCoreApplication::sendEvent(&ui->item("field"), &composing);
    QInputMethodEvent committed;
    committed.setCommitString("ㅇ");
    QCoreApplication::sendEvent(&ui->item("field"), &committed);
    ui->type("8");
    ui->key(Qt::Key_Return);
    EXPECT_EQ(ui->text("field"), "3ㅇ8");
    EXPECT_EQ(syntax::print(ui->rest().plan), "3d8");
}

TEST_F(Rolling, HeldDiceStayPutAndChangeTheOdds) {
    const std::vector<roll::ThrownDie> before = ui->roll("5d6").dice;
    const app::TrayController& scene = *ui->session.scene();
    const physics::Pose pose = scene.bodies()[3].pose;
    const glm::vec2 place = scene.layout().camera().project(pose.position);
    ui->click("hold");
    ui->click("tray", QPointF(place.x, place.y));
    ui->key(Qt::Key_H); // Lets go, and then holds again by keyboard.
    EXPECT_EQ(ui->session.holds()->dice().size(), 0);
    ui->key(Qt::Key_H);
    ui->key(Qt::Key_Return);
    ui->click("tray", QPointF(place.x, place.y));
    EXPECT_EQ(ui->session.holds()->dice().size(), 2);
    EXPECT_EQ(ui->historySize(), 1);

    ui->click("moreOdds");
    const lang::Total held = before[0].face + before[3].face;
    Driver::until([&] {
        return ui->item("span").property("value") == QString("%1 to %2").arg(held + 3).arg(held + 18);
    });
    ui->key(Qt::Key_Space);
    const Landed after = ui->rest();
    EXPECT_TRUE(after.dice[3].held);
    EXPECT_EQ(after.dice[3].face, before[3].face);
    EXPECT_EQ(scene.bodies()[1].pose.position, pose.position);
    EXPECT_EQ(scene.bodies()[1].pose.orientation, pose.orientation);
    ui->click("hold");
    EXPECT_SHOWS("tally", "Rolls 1 ·");
    ui->key(Qt::Key_C, Qt::ControlModifier);
    EXPECT_TRUE(clipboard().contains(QString("%1*").arg(before[3].face)));
}

TEST_F(Rolling, DiceAreHeldByKeyboardInTableModeToo) {
    ui->roll("5d6");
    ui->key(Qt::Key_F11);
    for (const Qt::Key key : {Qt::Key_H, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
        ui->key(key);
    }
    EXPECT_EQ(ui->session.scene()->badges()->cell(0, "text"), "▲ held");
    ui->key(Qt::Key_Space);
    EXPECT_TRUE(ui->rest().dice[2].held);
}

TEST_F(Rolling, ADragThrowsThatWay) {
    for (const int way : {1, -1}) {
        std::shared_ptr<const physics::Recording> thrown;
        const QObject listener;
        QObject::connect(ui->session.scene(), &app::TrayController::recorded, &listener,
                         [&](const auto& it) { thrown = it; });
        const QPoint middle = ui->placeIn("tray");
        QTest::mousePress(&ui->window(), Qt::LeftButton, {}, middle);
        QTest::mouseRelease(&ui->window(), Qt::LeftButton, {}, middle + QPoint(200 * way, 0));
        Driver::until([&] { return thrown != nullptr; });
        const std::vector<physics::Pose>& path = thrown->tracks[0].poses;
        EXPECT_GT(static_cast<float>(way) * (path[15].position.x - path[0].position.x), 3);
    }
}

TEST_F(Rolling, ANaturalIsMarkedEverywhereAndLeavesTheVerdict) {
    do {
        ui->session.roller()->rollText("1d20>=21");
    } while (ui->session.scene()->show()->valuesOf(0)[0].total != 20);
    ui->rest();
    EXPECT_EQ(ui->text("verdict"), "Failure");
    EXPECT_EQ(ui->text("naturals"), "natural 20");
    EXPECT_EQ(ui->session.scene()->badges()->cell(0, "text"), "natural 20");
    ui->click("tab3");
    EXPECT_EQ(ui->text("history0-naturals"), "natural 20");
}

TEST_F(Rolling, TableModeShowsOnlyTheTrayAndTheResult) {
    const QSize size = ui->window().size();
    ui->key(Qt::Key_F11);
    Driver::until([&] { return ui->window().size() == ui->window().screen()->size(); });
    EXPECT_EQ(ui->find("field"), nullptr);
    ui->key(Qt::Key_Space);
    ui->key(Qt::Key_Space);
    const QString total = QString::number(ui->rest().total);
    EXPECT_EQ(ui->text("total"), total);
    EXPECT_EQ(ui->session.result()->earlier()->count(), 1);
    EXPECT_EQ(ui->item("pointerHider").cursor().shape(), Qt::BlankCursor);
    ui->key(Qt::Key_Escape);
    Driver::until([&] { return ui->window().size() == size; });
    EXPECT_NE(ui->find("field"), nullptr);
}

TEST_F(Rolling, WithoutEntropyItSaysSoAndDoesNotRoll) {
    app::Session starved(graphics, std::nullopt);
    starved.roller()->roll();
    EXPECT_TRUE(starved.notices()->text().contains("no secure randomness"));
    EXPECT_TRUE(starved.scene()->empty());
}

TEST_F(Rolling, WhatIsTypedAfterARollIsANewRollAndSpaceRollsAgain) {
    ui->fill("field", "2d6+3");
    ui->key(Qt::Key_Return);
    ui->type("d20");
    ui->key(Qt::Key_Return);
    EXPECT_EQ(syntax::print(ui->rest().plan), "1d20");
    ui->key(Qt::Key_Space);
    EXPECT_EQ(ui->rollsMade(), 3);
    ui->click("quick-d6");
    ui->type("1d4 + 1");
    EXPECT_EQ(ui->text("field"), "1d4 + 1");
}

TEST_F(Rolling, HistoryShowsALargeTotalWhole) {
    ui->roll("1d1*1000000*1000");
    ui->click("tab3");
    ui->item("historyRow0");
    ui->draw();
    const QList<QQuickItem*> items = ui->item("historyRow0").findChildren<QQuickItem*>();
    const auto total = std::ranges::find(
        items, "1,000,000,000", [](const QQuickItem* item) { return item->property("text").toString(); });
    ASSERT_NE(total, items.end());
    EXPECT_FALSE((*total)->property("truncated").toBool());
}

} // namespace astragal::test
