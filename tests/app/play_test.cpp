// Five sittings from start to end, each with a restart in the middle.
#include "window_test.h"

namespace astragal::test {

class Play : public WindowTest {
protected:
    static storage::SavedRoll formed(const QString& name, const storage::Form& form,
                                     const QString& expression = {}) {
        return app::withForm({0, name, expression}, form);
    }
    app::Card card() const { return ui->session.result()->card(); }
    QString valueOf(const QString& name) const {
        return ui->session.saved()->resolvedSet().named(name)->expression;
    }
    QList<storage::Combatant> order() const { return ui->session.turns()->fight().order; }
    int placeOf(const QString& name) const {
        const QList<storage::Combatant> all = order();
        return static_cast<int>(std::ranges::find(all, name, &storage::Combatant::name) - all.begin());
    }
    QString rowOf(const QString& name) const { return "place" + QString::number(placeOf(name)); }
    void comeBack() {
        const QString spoken = card().spoken();
        restart();
        Driver::until([&] { return card().spoken() == spoken; }, "the card");
    }
    /// Clicks `control` until the card is as `wanted`.
    void rollUntil(const QString& control, const std::function<bool()>& wanted) const {
        for (ui->click(control), ui->rest(); !wanted(); ui->rest()) {
            ui->session.roller()->roll();
        }
    }
    static QString textsOf(const QQuickWindow& window) {
        QStringList texts;
        for (const QQuickItem* item : Driver::visibleItemsOf(window)) {
            texts.append(item->property("text").toString());
        }
        return texts.join('\n');
    }
    void expectNoNotation() const {
        static const QRegularExpression notation(QStringLiteral(R"(match |let @|attack\(|⇒)"));
        EXPECT_FALSE(textsOf(ui->window()).contains(notation)) << textsOf(ui->window()).toStdString();
    }
};

TEST_F(Play, APaladinSmitesAfterTheHit) {
    const storage::Attack sword{"8", "", 0, "15", {{"1d8+5", "slashing"}, {"@Smite", "radiant"}}, 20, 2};
    addSet({0,
            "Mira",
            {formed("Longsword", sword),
             formed("@Smite", storage::Switch{false, "@Slots"}, "2d8"),
             formed("@Slots", storage::Counter{2}, "2"),
             formed("@HP", storage::Counter{40}, "40"),
             {0, "Save", "1d20+@cha"},
             {0, "@cha", "4"}}});
    rollUntil("savedChip0",
              [&] { return card().row(0).verdict == "Hit" && card().row(1).verdict == "Critical"; });
    EXPECT_EQ(ui->text("field"), "Longsword");
    EXPECT_EQ(ui->text("heading"), "Mira · Longsword");
    EXPECT_EQ(ui->text("rowLabel1"), "28 to hit");
    const int blows = card().row(0).figure.toInt() + card().row(1).figure.toInt();
    EXPECT_EQ(ui->text("total"), QString::number(blows));
    EXPECT_SHOWS("extra", "Smite: +9 on average");
    const int rolls = ui->historySize();

    comeBack();
    ui->click("tab3");
    expectNoNotation();
    Driver::until([&] {
        return ui->session.followUps()->offers()->cell(1, "label") == "Smite (critical): +18 on average";
    });
    ui->session.followUps()->take(1);
    const Landed smite = ui->rest();
    EXPECT_EQ(smite.dice.size(), 4);
    EXPECT_EQ(ui->text("total"), QString::number(blows + smite.total));
    EXPECT_EQ(valueOf("Slots"), "1");

    comeBack();
    EXPECT_EQ(ui->historyCard(0).spoken(), card().spoken());
    ui->key(Qt::Key_F11);
    EXPECT_SHOWS("extra", "Smite: ");
    ui->key(Qt::Key_P);
    ui->rest();
    EXPECT_EQ(card().rowCount(), 4);
    EXPECT_EQ(ui->find("extra"), nullptr);
    expectNoNotation();
    ui->key(Qt::Key_F11);
    ui->key(Qt::Key_C, Qt::ControlModifier);
    EXPECT_TRUE(clipboard().startsWith("Mira · Longsword: " + card().headline + " damage\n"))
        << clipboard().toStdString();
    EXPECT_EQ(sql("SELECT count(DISTINCT time) FROM history"), rolls);

    QTest::mouseClick(&ui->window(), Qt::LeftButton, Qt::ShiftModifier, ui->placeIn("savedChip1"));
    EXPECT_EQ(ui->rest().dice.size(), 2);
    ui->roll("longsword adv");
    restart();
    EXPECT_EQ(ui->text("field"), "Longsword");
    EXPECT_SHOWS("message", "with advantage");
    ui->click("quick-disadvantage");
    EXPECT_SHOWS("message", "with disadvantage");
    EXPECT_EQ(ui->text("field"), "Longsword");
    ui->click("showNotation");
    EXPECT_SHOWS("field", " dis");
}

TEST_F(Play, DamageIsNeverAddedTwiceNorBroughtBackOnceCleared) {
    addSet({0,
            "Mira",
            {formed("Sword", storage::Attack{"99", "", 0, "1", {{"11"}, {"@smite"}}}),
             formed("@Smite", storage::Switch{true}, "1d1+8"),
             {0, "Bow", "attack(+5)>=15"}}});
    rollUntil("savedChip0", [&] { return card().headline == "20"; });
    ui->click("switchChip0");
    EXPECT_EQ(ui->find("extra"), nullptr);
    rollUntil("savedChip0", [&] { return card().row(0).verdict == "Hit"; });
    ui->click("half");
    ui->click("extra");
    ui->rest();
    EXPECT_EQ(card().headline + ", " + card().remark, "10, half of 20");
    ui->session.history()->clear();
    EXPECT_EQ(ui->session.followUps()->offers()->count(), 0);
    EXPECT_EQ(ui->roll("bow adv").dice.size(), 2);
    EXPECT_EQ(ui->text("field"), "Bow");
}

TEST_F(Play, TableModeTellsNothingOfAMonsterThatThePlayersMayNotKnowIn3D) {
    addSet({0,
            "Imp",
            {formed("Sting", storage::Attack{"5", "", 0, "10", {{"1d4"}}}),
             formed("Ambush", storage::Initiative{{"Ogre = 9, hp 59, AC 17", "Imp x2 (unseen) = 12"}})}});
    ui->click("savedChip1");
    ui->rest();
    ui->key(Qt::Key_F11);
    ui->click("place2");
    ui->click("savedChip0");
    ui->rest();
    EXPECT_EQ(card().heading(), "Sting → Ogre");
    ui->click("findSaved");
    EXPECT_SHOWS("found0Detail", "the target’s armour class");
    ui->key(Qt::Key_Escape);
    ui->menu("place2", "editCombatant");
    EXPECT_EQ(ui->text("combatantHitPoints") + ui->text("combatantMost") + ui->text("combatantArmour"), "");
    ui->fill("combatantHitPoints", "-9");
    ui->key(Qt::Key_Return);
    EXPECT_TRUE(order()[2].hitPoints == 50 && order()[2].mostHitPoints == 59 && order()[2].armour == 17);
    ui->key(Qt::Key_H, Qt::ControlModifier);
    ui->click("latecomer");
    ui->fill("combatantName", "Ogre");
    ui->fill("combatantHitPoints", "5/7");
    ui->key(Qt::Key_Return);
    EXPECT_TRUE(order()[placeOf("Ogre 2")].hitPoints == 5 && order()[placeOf("Ogre 2")].totalHidden);
    ui->click("reveal");
    ui->rest();
    EXPECT_FALSE(order()[placeOf("Ogre 2")].totalHidden);
}

TEST_F(Play, EachSanityRollReadsWhatTheLastOneLeft) {
    addSet({0, "Harvey", {formed("@SAN", storage::Counter{99}, "55")}});
    ui->fill("field", "sanity(@san, 3, 3)");
    ui->session.roller()->roll();
    ui->session.roller()->roll();
    ui->rest();
    EXPECT_PRED2(holdsText, card().title, "Sanity 52");
    ui->session.history()->rollAgain(1);
    ui->rest();
    EXPECT_PRED2(holdsText, card().title, "Sanity 49");
    EXPECT_EQ(valueOf("SAN"), "46");
    EXPECT_SHOWS("message", "against a sanity of 46");
}

TEST_F(Play, AResultIsTakenFromACounterOnceAndGivenBack) {
    addSet({0, "Mira", {}});
    ui->click("tab2");
    ui->click("newValue");
    ui->click("valueKind3");
    ui->fill("draftName", "HP");
    ui->fill("valueExpression", "31/30");
    EXPECT_SHOWS("draftProblem", "from 0 to 30");
    ui->fill("valueExpression", "30");
    ui->click("draftSave");
    EXPECT_SHOWS("counter0Figure", "30/30");
    ui->roll("1d1+12");
    ui->click("half");
    EXPECT_EQ(ui->text("total"), "6");
    ui->click("take");
    EXPECT_EQ(ui->find("take"), nullptr);
    EXPECT_EQ(valueOf("HP"), "24");
    ui->click("lower0");
    ui->click("undo");
    EXPECT_EQ(valueOf("HP"), "29");
    ui->click("half");
    ui->click("take");
    comeBack();
    EXPECT_EQ(ui->find("take"), nullptr);
    ui->click("lose0");
    ui->click("lose0");
    EXPECT_SHOWS("counter0Figure", "0/30");
    ui->menu("counter0", "refill");
    EXPECT_EQ(ui->roll("@hp").total, 30);
}

TEST_F(Play, FourFightFiveGoblinsAndALatecomerOnTwoScreensIn3D) {
    const storage::Initiative ambush{{"Mira +1, hp 36, AC 18, open", "Oak = 17", "Ash +3", "Bo -1",
                                      "Goblin x5 +2, hp 71, AC 13", "Lurker +4 (hp 52, unseen)"}};
    const storage::Attack maul{"5", "", 0, "30", {{"2d6+64"}}};
    addSet({0, "Mira", {formed("Ambush", ambush), formed("Maul", maul)}});
    ui->session.table()->setApart(true);
    Driver::until([&] { return ui->playersWindow() && ui->playersWindow()->isExposed(); });
    ui->click("savedChip0");
    EXPECT_EQ(ui->rest().dice.size(), 8);
    ASSERT_EQ(order().size(), 10);
    ui->click("nextTurn");
    ui->click(rowOf("Goblin 2"));
    // 12 faces hit and need 7 or more on 2d6, and one is critical and needs 7 or more on 4d6.
    EXPECT_SHOWS("savedChip1", "39.9% to drop");
    rollUntil("savedChip1", [&] { return card().headline.toInt() > 0 && card().headline.toInt() < 71; });
    EXPECT_SHOWS("targetChance0", "Drops Goblin 2: 39.9%");
    EXPECT_EQ(ui->text("heading"), "Mira · Maul → Goblin 2");
    const int left = 71 - card().headline.toInt();
    ui->click("deal");
    EXPECT_EQ(order()[placeOf("Goblin 2")].hitPoints, left);
    ui->menu(rowOf("Goblin 2"), "editCombatant");
    ui->fill("combatantConditions", "prone");
    ui->key(Qt::Key_Return);
    const QString seen = textsOf(*ui->playersWindow());
    EXPECT_TRUE(seen.contains("36/36") && seen.contains("prone") && seen.contains("Goblin 5"));
    EXPECT_FALSE(seen.contains("/71") || seen.contains("AC 13") || seen.contains("Lurker") ||
                 seen.contains("drop"));

    const QList<storage::Combatant> before = order();
    const QString turn = before[ui->session.turns()->turn()].name;
    comeBack();
    EXPECT_TRUE(order() == before);
    EXPECT_EQ(ui->find("deal"), nullptr);
    ui->click("latecomer");
    ui->fill("combatantName", "Goblin 1");
    ui->fill("combatantInitiative", "+30");
    ui->fill("combatantHitPoints", "9");
    ui->key(Qt::Key_Return);
    EXPECT_EQ(order().front(), (storage::Combatant{"Goblin 6", static_cast<int>(ui->rest().total), 9, 9}));
    EXPECT_TRUE(order().mid(1) == before);
    ui->menu("place0", "moveDown");
    EXPECT_EQ(placeOf("Goblin 6"), 1);
    EXPECT_EQ(order()[ui->session.turns()->turn()].name, turn);
    ui->menu(rowOf("Goblin 2"), "editCombatant");
    ui->fill("combatantHitPoints", "-99");
    ui->key(Qt::Key_Return);
    EXPECT_SHOWS(rowOf("Goblin 2"), "down");
    ui->key(Qt::Key_F11);
    EXPECT_FALSE(textsOf(ui->window()).contains("Lurker"));
}

TEST_F(Play, HiddenInitiativeGivesAnOrderWhoseNumbersWaitToBeRevealed) {
    ui->click("offerSample");
    ui->key(Qt::Key_H, Qt::ControlModifier);
    ui->click("savedChip2");
    const app::RowModel& seen = *ui->session.turns()->seenPlaces();
    ASSERT_EQ(seen.count(), 5);
    EXPECT_EQ(seen.cell(0, "total"), "");
    ui->click("nextTurn");
    restart();
    ui->click("reveal");
    ui->rest();
    EXPECT_EQ(ui->session.turns()->turn(), 1);
    EXPECT_EQ(ui->session.turns()->seenPlaces()->cell(0, "total").toInt(), order().front().total);
    ui->click("tab2");
}

TEST_F(Play, AnInvestigatorPushesSpendsLuckAndLosesSanity) {
    addSet({0,
            "Harvey",
            {{0, "Spot Hidden", "cc<=@spot"},
             {0, "@spot", "40"},
             formed("@Sanity", storage::Counter{99}, "55"),
             formed("@Luck", storage::Counter{99}, "60")}});
    ui->session.gameForm()->choose("cthulhu");
    const auto failed = [&] { return card().headline == "Failure"; };
    rollUntil("savedChip0", failed);
    EXPECT_SHOWS("secondStep", "Push: 40.0% to succeed");
    comeBack();
    ui->click("secondStep");
    ui->rest();
    EXPECT_EQ(ui->text("remark"), "pushed");
    EXPECT_EQ(ui->session.followUps()->offers()->count(), 0);

    rollUntil("savedChip0", failed);
    const lang::Total cost = ui->rest().total - 40;
    ui->click("spend");
    EXPECT_EQ(ui->text("verdict"), "Regular success");
    EXPECT_EQ(valueOf("Luck").toInt(), 60 - cost);
    ui->click("undo");
    EXPECT_EQ(valueOf("Luck"), "60");
    EXPECT_EQ(ui->historyCard(0).headline, "Failure");
    ui->click("spend");
    comeBack();
    EXPECT_EQ(ui->historyCard(0).remark, QString("spent %1 Luck").arg(cost));
    EXPECT_EQ(ui->session.followUps()->offers()->count(), 0);

    ui->click("quick-sanity(@sanity,1,1d6)");
    const Landed sanity = ui->rest();
    EXPECT_EQ(ui->text("heading"), "Harvey · Call of Cthulhu · Sanity 55 (1/1d6)");
    EXPECT_EQ(ui->text("verdict"), sanity.dice[0].face <= 55 ? "Success" : "Failure");
    EXPECT_EQ(valueOf("Sanity").toInt(), 55 - sanity.total);
    ui->click("tab3");
    comeBack();
    EXPECT_EQ(valueOf("Sanity").toInt(), 55 - sanity.total);
    ui->session.roller()->rollText("cc<=@luck");
    rollUntil("roll", failed);
    EXPECT_EQ(ui->find("spend"), nullptr);
}

TEST_F(Play, ATurnOfYutGoesOnAfterYutOrMoIn3D) {
    ui->session.gameForm()->choose("yut");
    rollUntil("quick-yut", [&] { return card().headline == "Yut" || card().headline == "Mo"; });
    const QString first = card().headline;
    EXPECT_SHOWS("throwAgain", "Throw again: 2.5 on average");
    EXPECT_FALSE(textsOf(ui->window()).contains("succe"));
    comeBack();
    ui->click("throwAgain");
    const Landed second = ui->rest();
    EXPECT_EQ(ui->text("total"), first + " · " + app::translated(second.verdict->name));
    EXPECT_EQ(ui->historyCard(0).headline, ui->text("total"));
    EXPECT_NE(ui->historyCard(1).headline, first);
    ui->key(Qt::Key_F11);
    rollUntil("tray", [&] { return card().headline == "Back-do"; });
    EXPECT_EQ(card().tone, 0);
    EXPECT_EQ(ui->find("throwAgain"), nullptr);
}

TEST_F(Play, TwoPlayAGameOfYachtAtTheTableIn3D) {
    ui->session.gameForm()->choose("yacht");
    ui->key(Qt::Key_F11);
    ui->click("addPlayer");
    ui->fill("playerName0", "민수");
    ui->fill("playerName1", "Ann");
    ui->key(Qt::Key_Return);
    ui->key(Qt::Key_Space);
    ui->rest();
    EXPECT_EQ(ui->text("heading"), "민수 · Yacht");
    ui->session.holds()->toggle(0);
    ui->session.holds()->toggle(3);
    const auto expectHeldAside = [&] {
        ui->rest();
        float nearestFree = std::numeric_limits<float>::max();
        std::vector<float> held;
        for (const app::Body& body : ui->session.scene()->bodies()) {
            if (body.staged.die == 0 || body.staged.die == 3) {
                held.push_back(body.pose.position.y);
            } else {
                nearestFree = std::min(nearestFree, body.pose.position.y);
            }
        }
        EXPECT_EQ(held.at(0), held.at(1));
        EXPECT_LT(held.at(0), nearestFree + 1);
    };
    expectHeldAside();
    ui->key(Qt::Key_Space);
    expectHeldAside();
    comeBack();
    expectHeldAside();
    ui->key(Qt::Key_F11);
    EXPECT_EQ(ui->text("turn"), "민수 · Throw 2 of 3");
    ui->click("category0");
    for (int turn = 1; turn < 24; ++turn) {
        ui->session.roller()->roll();
        ui->session.scene()->skip();
        ui->session.scorePad()->score(turn / 2);
    }
    const int first = ui->text("score13-0").toInt();
    const int second = ui->text("score13-1").toInt();
    EXPECT_EQ(ui->text("turn"),
              QString("%1 wins with %2").arg(first > second ? "민수" : "Ann").arg(std::max(first, second)));
    EXPECT_EQ(ui->historyCard(0).who, "Ann");
}

} // namespace astragal::test
