// A player's and a game master's evening.

#include "window_test.h"

namespace astragal::test {

class Campaigns : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        ui->click("offerSample");
        ui->item("savedChip0");
    }

    void open(const QString& button) const {
        ui->click("tab2");
        ui->click(button);
    }

    void save() const {
        ui->click("draftSave");
        Driver::until([&] { return !ui->find("draftName"); }, "the editor to close");
    }

    void pasteRows(const QString& rows) const { paste("listText", rows); }

    QString expressionOf(const QString& name) const {
        return ui->session.saved()->resolvedSet().named(name)->expression;
    }
    const app::ShownRoll& shown() const { return *ui->session.result()->show(); }
};

TEST_F(Campaigns, ASwitchOrALevelChangesEveryRoll) {
    ui->click("tab2");
    EXPECT_SHOWS("savedRoll1Figure", "55.0%");
    ui->key(Qt::Key_1, Qt::AltModifier);
    ui->key(Qt::Key_1, Qt::ControlModifier);
    ui->rest();
    EXPECT_EQ(shown().record.rounds[0].kinds[0].die.sides, 4);
    EXPECT_SHOWS("message", "+1d4+5 to hit");
    ui->session.campaign()->adjust(7, 1);
    EXPECT_SHOWS("message", "+1d4+6 to hit");
    EXPECT_SHOWS("savedRoll1Figure", "60.0%");
    EXPECT_EQ(ui->text("heading"), "Mira (sample) · Longsword");
    restart();
    EXPECT_TRUE(ui->item("switchChip0").property("checked").toBool());
    EXPECT_EQ(ui->find("offerSample"), nullptr);
}

TEST_F(Campaigns, RenamingFollowsThroughAndACycleIsPointedOutAsItIsTyped) {
    ui->fill("field", "1d6+@level");
    ui->session.editors()->edit(7);
    ui->fill("draftName", "class level");
    ui->fill("valueExpression", "@proficiency");
    EXPECT_SHOWS("draftProblem", "cannot be defined by itself");
    ui->fill("valueExpression", "@wis");
    EXPECT_SHOWS("draftProblem", "@wis is not defined");
    ui->fill("valueExpression", "9");
    save();
    EXPECT_EQ(expressionOf("proficiency"), "(@class_level+7)/4");
    EXPECT_EQ(ui->text("field"), "1d6+@class_level");
}

TEST_F(Campaigns, ARollAsksForItsValue) {
    ui->key(Qt::Key_2, Qt::ControlModifier);
    ui->item("answer0");
    ui->type("x?");
    ui->key(Qt::Key_Return);
    EXPECT_NE(ui->text("answerProblem"), "");
    ui->fill("answer0", "99");
    ui->key(Qt::Key_Return);
    EXPECT_FALSE(ui->rest().verdict->success);
    EXPECT_EQ(expressionOf("Difficulty"), "99");
}

TEST_F(Campaigns, AnAttackIsBuiltHalvedAndDoubled) {
    open("newAttack");
    ui->fill("draftName", "Maul");
    ui->fill("attackBonus", "7");
    ui->fill("damageDice0", "2d6+4");
    ui->click("attackCountMore");
    EXPECT_SHOWS("perRoundValue", "15");
    EXPECT_SHOWS("attackChanceValue", "65.0%");
    ui->click("attackDoublesAll");
    EXPECT_SHOWS("perRoundValue", "15.4");
    save();
    ui->roll("13");
    ui->click("halve");
    EXPECT_SHOWS("halves", "½ 6 · ×2 26");
}

TEST_F(Campaigns, PupilsArePickedWithoutRepeatsEvenAcrossARestart) {
    open("newTable");
    ui->fill("draftName", "2반");
    pasteRows("1\t민수\n2\t서연\n3\t지우\n5\t하준");
    EXPECT_SHOWS("draftProblem", "No row is for 4");
    pasteRows("1\t민수\n2\t서연\n3\t<b>지우");
    ui->click("listOnce");
    save();
    QSet<QString> picked;
    for (int turn = 0; turn < 3; ++turn) {
        restart();
        ui->item("savedChip0");
        ui->roll("2반");
        ui->click("tab0");
        picked.insert(ui->text("total"));
        EXPECT_SHOWS("rowsLeft", QString("%1 of 3").arg(2 - turn));
    }
    EXPECT_EQ(picked, (QSet<QString>{"민수", "서연", "<b>지우"}));
    EXPECT_EQ(ui->historySize(), 3);
}

TEST_F(Campaigns, InitiativeStaysWhileOtherRollsAreMadeAndOverARestart) {
    ui->click("savedChip2");
    ui->rest();
    const app::RowModel& places = *ui->session.turns()->places();
    ASSERT_EQ(places.count(), 5);
    EXPECT_GE(places.cell(0, "total").toInt(), places.cell(4, "total").toInt());
    ui->roll("2d6");
    for (int turn = 0; turn < 6; ++turn) {
        ui->key(Qt::Key_N);
    }
    ui->menu("place1", "leaveFight");
    restart();
    EXPECT_SHOWS("round", "Round 2");
    EXPECT_EQ(ui->session.turns()->turn(), 1);
    EXPECT_EQ(ui->session.turns()->places()->count(), 4);
    ui->click("endFight");
    EXPECT_EQ(ui->find("round"), nullptr);
}

TEST_F(Campaigns, TableModeTakesTypingAndKeepsItsControlsOffTheTray) {
    ui->key(Qt::Key_F11);
    Driver::until([&] { return ui->window().size() == ui->window().screen()->size(); });
    ui->type("2d1+3");
    ui->key(Qt::Key_Return);
    EXPECT_EQ(ui->rest().total, 5);
    ui->type("7?");
    ui->key(Qt::Key_Escape);
    EXPECT_TRUE(ui->session.table()->active() && !ui->find("field"));
    ui->key(Qt::Key_Space);
    ui->rest();
    ui->click("evening");
    EXPECT_SHOWS("eveningCount0", "2");
    ui->click("hide");
    ui->click("savedChip0");
    ui->draw();
    const QQuickItem& tray = ui->item("tray");
    for (const char* name :
         {"quick-2d6", "savedChip0", "switchChip1", "games", "hold", "reveal", "leaveTable"}) {
        const QQuickItem& control = ui->item(name);
        EXPECT_FALSE(tray.boundingRect().intersects(control.mapRectToItem(&tray, control.boundingRect())))
            << name;
    }
}

TEST_F(Campaigns, FiftyRollsTakeOneLineAndAreFoundByName) {
    const double height = ui->item("tray").height();
    storage::RollSet many{0, "Many", {}};
    for (int number = 1; number <= 50; ++number) {
        many.rolls.append({0, QString("Spell %1").arg(number), QString::number(number)});
    }
    ui->session.saved()->addWholeSets({many}, [] {});
    EXPECT_SHOWS("findSaved", "50");
    ui->draw();
    EXPECT_EQ(ui->item("tray").height(), height);
    ui->key(Qt::Key_K, Qt::ControlModifier);
    ui->item("finder");
    ui->type("47");
    ui->key(Qt::Key_Return);
    EXPECT_EQ(ui->rest().total, 47);
}

TEST_F(Campaigns, ASwitchIsFlippedAmongThousandsOfValues) {
    storage::RollSet many{
        0, "Many", {{0, "Check", "1d1+@v5999"}, {0, "@bless", "4", {}, storage::jsonOf(storage::Switch())}}};
    for (int number = 0; number < 6000; ++number) {
        many.rolls.append({0, QString("@v%1").arg(number), QString("@bless+%1").arg(number)});
    }
    addSet(many);
    ui->click("tab2");
    EXPECT_SHOWS("savedRoll0Figure", "6,000");
    ui->key(Qt::Key_1, Qt::AltModifier);
    EXPECT_SHOWS("savedRoll0Figure", "6,004");
}

TEST_F(Campaigns, OnlyTheRowsOfHiddenDrawsAreKeptBack) {
    ui->key(Qt::Key_H, Qt::ControlModifier);
    ui->click("savedChip4");
    ui->key(Qt::Key_H, Qt::ControlModifier);
    ui->click("savedChip4");
    ui->rest();
    EXPECT_SHOWS("rowsLeft", "3 of 4");
    ui->click("reveal");
    ui->rest();
    EXPECT_SHOWS("rowsLeft", "2 of 4");
}

TEST_F(Campaigns, AdvantageKeepsARollHidden) {
    ui->fill("field", "/gmroll 2d6");
    ui->session.roller()->rollWithAdvantage(true);
    EXPECT_EQ(ui->text("field"), "/gmroll 2d20kh1");
    EXPECT_EQ(ui->session.secrets()->count(), 1);
}

TEST_F(Campaigns, HistoryHasWhenAHiddenRollWasMadeNotWhenItWasRevealed) {
    const auto now = [] { return QDateTime::currentDateTime().toString(u"yyyy-MM-dd HH:mm:ss"); };
    ui->fill("field", "/gmroll 2d6");
    ui->key(Qt::Key_Return);
    const QString madeBy = now();
    Driver::until([&] { return now() != madeBy; });
    ui->click("reveal");
    ASSERT_EQ(ui->rollsMade(), 1);
    ui->session.history()->saveCsv(scratch("history.csv"));
    const QString time = saved("history.csv").split('\n').at(1).split('"').at(1);
    EXPECT_EQ(time.size(), madeBy.size());
    EXPECT_LE(time, madeBy);
}

TEST_F(Campaigns, AHiddenRollShowsOnlyToTheGameMastersOwnScreenIn3D) {
    ui->key(Qt::Key_H, Qt::ControlModifier);
    ui->session.roller()->rollText("1d1+4710");
    ui->click("savedChip4");
    EXPECT_SHOWS("rowsLeft", "4 of 4");
    const auto tells = [](const QQuickWindow& window) {
        return std::ranges::any_of(Driver::visibleItemsOf(window), [](const QQuickItem* item) {
            return item->property("text").toString().contains("4,711");
        });
    };
    EXPECT_FALSE(tells(ui->window()) || ui->session.scene()->show());

    ui->session.table()->setApart(true);
    Driver::until([&] { return ui->playersWindow() && ui->playersWindow()->isExposed(); });
    EXPECT_SHOWS("secret1", "4,711");
    EXPECT_FALSE(tells(*ui->playersWindow()));
    ui->session.secrets()->putAway(0);
    ui->session.roller()->reveal();
    ui->rest();
    EXPECT_TRUE(tells(*ui->playersWindow()));
    EXPECT_EQ(ui->historySize(), 2);
    ui->session.table()->toggle();
    Driver::until([&] { return !ui->playersWindow(); });
}

} // namespace astragal::test
