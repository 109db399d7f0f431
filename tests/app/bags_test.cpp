// Saved bags, decks and functions, and the bag, the deck, the lots and the lotto among the games.

#include "lang/cards.h"
#include "window_test.h"

namespace astragal::test {

class Bags : public WindowTest {
protected:
    void addBag(const QString& contents) const {
        addSet({0, "Set", {app::withForm({0, "@Pot", "bag " + contents}, storage::Bag())}});
    }
    void chooseGame(const QString& search) const {
        ui->click("games");
        ui->fill("gameSearch", search);
        ui->key(Qt::Key_Return);
    }
    storage::Bag bag() const {
        return storage::formAs<storage::Bag>(ui->session.saved()->chosen().rolls.value(0)).value();
    }
    void waitForStore() const {
        Driver::until([this] { return !ui->session.saved()->busy(); });
    }
    void waitForMean(const QString& mean) const {
        Driver::until([&] { return ui->session.odds()->property("mean").toString().startsWith(mean); }, mean);
    }
    QString headline() const {
        ui->rest();
        return ui->text("total");
    }
};

TEST_F(Bags, ADeckIsDealtOnOverARestartUntilItIsPutBack) {
    chooseGame("카드");
    ui->click("bagCountMore");
    ui->click("bagKeep");
    waitForStore();
    const QString hand = headline();
    EXPECT_EQ(hand, bag().drawn.join(' '));
    EXPECT_SHOWS("bagLeft", "50 of 52");
    EXPECT_FALSE(ui->session.notices()->problem());
    restart();
    ui->click("savedChip0");
    ui->rest();
    EXPECT_SHOWS("savedChip0", "48/52");
    ui->click("moreOdds");
    ui->click("many100");
    EXPECT_SHOWS("tally", "Rolls 100");
    ui->click("bagThing" + QString::number(lang::cardNamed(hand.section(' ', 0, 0).toStdString()).value()));
    EXPECT_SHOWS("bagLeft", "49 of 52");
    ui->click("putAllBack");
    EXPECT_SHOWS("bagLeft", "52 of 52");
    ui->key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_SHOWS("bagLeft", "49 of 52");
}

TEST_F(Bags, AnEmptyOneRefusesAndOffersToPutAllBack) {
    addBag("{A, B, C}");
    ui->roll("2x draw(1, @pot)");
    EXPECT_TRUE(ui->session.field()->message().contains("only 1"));
    ui->session.campaign()->rollAgain(ui->session.result()->entries().constFirst());
    EXPECT_EQ(bag().drawn.size(), 2);
    ui->click("savedChip0");
    ui->rest();
    ui->click("savedChip0");
    EXPECT_EQ(ui->rollsMade(), 2);
    ui->click("putAllBack");
    EXPECT_TRUE(ui->session.currentRoll()->valid());
}

TEST_F(Bags, TheHistoryDrawsAgainFromWhatIsLeftNow) {
    addBag("1..3");
    ui->click("savedChip0");
    ui->rest();
    const storage::HistoryEntry first = ui->session.result()->entries().constFirst();
    for (int again = 0; again < 2; ++again) {
        ui->session.campaign()->rollAgain(first);
        ui->rest();
    }
    EXPECT_TRUE(std::ranges::is_permutation(bag().drawn, QStringList{"1", "2", "3"}));
}

TEST_F(Bags, ADrawIsStoredAtOnceAndToldOnlyWhenItHasLandedIn3D) {
    addBag("1..9");
    ui->session.campaign()->press(0);
    ASSERT_TRUE(ui->session.scene()->moving());
    EXPECT_EQ(ui->session.bagBoard()->property("privatelyLeft"), "9 of 9 left");
    EXPECT_EQ(bag().unseen.size(), 1);
    ui->rest();
    EXPECT_SHOWS("bagLeft", "8 of 9");
    waitForStore();
    // This is what a kill in the middle of a throw leaves.
    sql(R"(UPDATE rolls SET form = '{"kind":"bag","unseen":[{"roll":"1","things":["4","5"]}]}')");
    restart();
    EXPECT_EQ(bag().drawn, (QStringList{"4", "5"}));
}

TEST_F(Bags, AHiddenDrawIsOutButOnlyTheGameMasterCanTell) {
    addBag("1..2");
    ui->session.roller()->rollText("/gmroll draw(1, @pot)");
    const QString secret = bag().unseen.value(0).things.value(0);
    restart();
    ui->session.field()->load("draw(1, @pot)");
    EXPECT_SHOWS("bagLeft", "2 of 2");
    waitForMean("1.5");
    ui->session.table()->setApart(true);
    EXPECT_SHOWS("bagLeft", "1 of 2");
    Driver::until([this] { return ui->playersWindow() && ui->playersWindow()->isExposed(); });
    const QList<QQuickItem*> shown = Driver::visibleItemsOf(*ui->playersWindow());
    const auto count = std::ranges::find(shown, "bagLeft", &QObject::objectName);
    ASSERT_NE(count, shown.end());
    EXPECT_EQ((*count)->property("text"), "2 of 2 left");

    ui->session.roller()->roll();
    const Landed open = ui->rest();
    EXPECT_NE(QString::number(open.total), secret);
    EXPECT_EQ(syntax::print(open.plan), "bag @pot = 1..2; draw(1, @pot)");
    ui->session.table()->setApart(false);
    ui->session.roller()->roll();
    EXPECT_SHOWS("notice", "Nothing is left");
    ui->session.roller()->reveal();
    EXPECT_EQ(QString::number(ui->rest().total), secret);
    EXPECT_SHOWS("bagLeft", "0 of 2");
}

TEST_F(Bags, ADrawDoesNotOverwriteThatOfAnotherWindowIn3D) {
    addBag("1..9");
    sql(R"(UPDATE rolls SET form = '{"kind":"bag","drawn":["4","5"]}')");
    ui->session.campaign()->press(0);
    ui->session.scene()->skip();
    waitForStore();
    EXPECT_SHOWS("notice", "another Astragal window");
    EXPECT_TRUE(sql("SELECT form FROM rolls").toString().contains(R"("4","5")"));
}

TEST_F(Bags, AnEditKeepsWhatIsOutAndItsRollsFollowANewName) {
    ui->click("tab2");
    ui->click("newBag");
    ui->fill("draftName", "Pot");
    ui->click("bagKind1");
    paste("bagNames", "Ann\nBo\nBo");
    restart();
    EXPECT_SHOWS("bagSummary", "Names: 3 · more than once: Bo ×2");
    ui->click("draftSave");
    waitForStore();
    ui->roll("draw(3, @pot)");
    ui->menu("savedRoll0", "editRoll");
    ui->fill("draftName", "Class 2");
    paste("bagNames", "Cy\nBo\nAnn\nBo");
    ui->click("draftSave");
    EXPECT_SHOWS("field", "@Class_2");
    EXPECT_SHOWS("savedRoll0Figure", "1/4");
    ui->click("savedRoll0");
    EXPECT_EQ(headline(), "Cy");
}

TEST_F(Bags, ASetSavesAFunctionThatCallsItself) {
    ui->click("tab2");
    ui->click("newValue");
    ui->fill("draftName", "steps");
    paste("valueExpression", "def @f(@n) = if @n = 0 then 0 else 2+@f(@n-1)");
    ui->key(Qt::Key_Return); // It waits for the check of the loop, during which the button is off.
    waitForStore();
    ui->menu("savedRoll0", "editRoll");
    ui->fill("draftName", "twice");
    ui->key(Qt::Key_Return);
    waitForStore();
    EXPECT_EQ(ui->roll("1d1+@twice(3)").total, 7);
    restart();
    EXPECT_SHOWS("total", "7");
}

TEST_F(Bags, AreFoundAmongTheGames) {
    app::GameList& list = *ui->session.gameList();
    for (const auto& [search, game] : {std::pair("주머니", "bag:balls"),
                                       {"공", "bag:balls"},
                                       {"urn", "bag:balls"},
                                       {"카드", "bag:cards"},
                                       {"deck", "bag:cards"},
                                       {"제비 뽑기", "bag:names"},
                                       {"순서", "bag:names"},
                                       {"사다리", "bag:names"},
                                       {"로또", "lotto"}}) {
        list.setSearch(search);
        EXPECT_EQ(list.idAt(0), game) << search;
    }
}

TEST_F(Bags, OneIsFilledWithPlusAndMinus) {
    chooseGame("주머니");
    ui->click("balls1Less");
    ui->click("balls4More");
    EXPECT_EQ(ui->session.currentRoll()->plainText(), "draw(1, {Red:3,Blue,White})");
    ui->click("bagCountMore");
    restart();
    ui->click("games");
    ui->click("bagDraw");
    EXPECT_EQ(ui->rest().dice.size(), 2);
    waitForMean("1.2");
}

TEST_F(Bags, PastedNamesArePutInOrder) {
    const QStringList names{"1 Kim, Minjun", "2d6", "이서연", "이서연", "17", "O'Neil #2"};
    chooseGame("사다리");
    EXPECT_FALSE(ui->item("bagDraw").isEnabled());
    paste("bagNames", names.join("\r\n"));
    ui->click("lotsKind1");
    ui->click("bagDraw");
    const QStringList order = headline().split(" · ");
    EXPECT_TRUE(std::ranges::is_permutation(order, names)) << order.join('|').toStdString();
    EXPECT_EQ(ui->text("place5"), order.back());
}

TEST_F(Bags, TheLottoTellsItsNumbersInOrderAndATicketItsChances) {
    chooseGame("로또");
    ui->click("gameRoll");
    std::set<lang::Total> numbers;
    for (const roll::ThrownDie& ball : ui->rest().dice) {
        numbers.insert(ball.face);
    }
    EXPECT_EQ(numbers.size(), 6);
    EXPECT_EQ(headline(), app::stringsOf(numbers, app::grouped).join(", "));
    ui->click("games");
    ui->click("variant1");
    Driver::until([this] { return ui->session.odds()->exactFraction(5) == "1/8145060"; });
}

} // namespace astragal::test
