// A hidden roll stays hidden, whichever way it might get out.

#include "storage/set_file.h"
#include "support/memory.h"
#include "window_test.h"

namespace astragal::test {

class Secrets : public WindowTest {
protected:
    void rollHidden(const QString& expression) const {
        ui->session.roller()->rollText("/gmroll " + expression);
    }
    static bool tells(const QQuickWindow& window, const QString& words) {
        return std::ranges::any_of(Driver::visibleItemsOf(window), [&words](const QQuickItem* item) {
            return item->property("text").toString().contains(words);
        });
    }
    void givePlayersAScreen() const {
        ui->session.table()->setApart(true);
        Driver::until([&] { return ui->playersWindow() && ui->playersWindow()->isExposed(); });
    }
    int waiting() const { return ui->session.secrets()->count(); }
};

TEST_F(Secrets, UnrevealedRollsAndHideModeOutlastARestart) {
    ui->key(Qt::Key_H, Qt::ControlModifier);
    ui->session.roller()->rollText("1d1+40");
    ui->session.roller()->rollText("1d1+50");
    restart();
    ASSERT_EQ(waiting(), 2);
    ui->item("stopHiding");
    ui->key(Qt::Key_V);
    EXPECT_EQ(ui->rest().total, 51);
    restart();
    EXPECT_EQ(waiting(), 1);
    EXPECT_EQ(sql("SELECT group_concat(total || ':' || (secret != 0)) FROM history"), "41:1,51:0");
}

TEST_F(Secrets, HistoryMasksOneAndNeitherCopiesExportsNorFindsIt) {
    prefer("keepHistory", true);
    ui->key(Qt::Key_H, Qt::ControlModifier);
    ui->session.roller()->rollText("1d1+4710 # the duke");
    ui->session.secrets()->putAway(0);
    ui->key(Qt::Key_H, Qt::ControlModifier);
    ui->roll("1d1+1");
    for (int run = 0; run < 2; ++run) {
        ui->click("tab3");
        EXPECT_SHOWS("historyRow1", "Hidden roll");
        EXPECT_FALSE(tells(ui->window(), "duke") || tells(ui->window(), "4,711"));
        ui->session.history()->saveCsv(scratch("history.csv"));
        EXPECT_EQ(saved("history.csv").count('\n'), 2);
        ui->click("copyHistory");
        EXPECT_SHOWS("notice", "without the hidden rolls");
        EXPECT_EQ(clipboard(), "1d1+1: (1) + 1 = 2");
        ui->fill("historySearch", "1d1");
        ui->item("historyRow0");
        EXPECT_EQ(ui->historySize(), 1);
        ui->click("peekHistory");
        EXPECT_SHOWS("historyRow1", "the duke");
        ui->item("hiddenMark1");
        restart();
    }
}

TEST_F(Secrets, OneThatIsRolledAgainFromHistoryIsHiddenAgain) {
    ui->click("offerSample");
    ui->key(Qt::Key_H, Qt::ControlModifier);
    ui->click("savedChip3");
    ui->session.roller()->rollText("1d20 # the duke");
    ui->key(Qt::Key_H, Qt::ControlModifier);
    ui->session.secrets()->putAway(0);
    ui->session.secrets()->putAway(0);
    ui->click("tab3");
    for (const char* row : {"historyRow0", "historyRow3"}) {
        ui->click(row);
        ui->click("tray");
    }
    EXPECT_EQ(waiting(), 4);
    EXPECT_EQ(ui->session.scene()->show(), nullptr);
}

TEST_F(Secrets, TheGameMasterPeeksOnOneScreenUntilTheNextRoll) {
    rollHidden("1d1+4710");
    ui->session.field()->load("2d6"); // The odds of that roll would tell its total.
    Driver::until([&] { return !ui->session.odds()->counting(); });
    EXPECT_FALSE(tells(ui->window(), "4,711"));
    ui->click("peek");
    EXPECT_SHOWS("secret0", "4,711");
    EXPECT_EQ(waiting(), 1);
    rollHidden("1d1+5 # the duke");
    EXPECT_EQ(ui->find("secret0"), nullptr);
    ui->key(Qt::Key_V, Qt::ShiftModifier);
    EXPECT_EQ(ui->text("secret0"), "6");
    ui->key(Qt::Key_F11);
    ui->item("heading");
    EXPECT_FALSE(tells(ui->window(), "4,711") || tells(ui->window(), "duke"));
}

TEST_F(Secrets, TheLatestIsTheOneInSightAndTheOneThatVReveals) {
    givePlayersAScreen();
    for (int total = 101; total <= 108; ++total) {
        rollHidden(QString::number(total - 1) + "+1d1");
        ui->draw();
        const auto isWholeCard = [&](const QQuickItem* item) {
            const QQuickItem* list = item;
            while (list && !list->inherits("QQuickListView")) {
                list = list->parentItem();
            }
            return list && item->property("text") == QString::number(total) &&
                   list->boundingRect().contains(item->mapRectToItem(list, item->boundingRect()));
        };
        EXPECT_TRUE(std::ranges::any_of(ui->visibleItems(), isWholeCard)) << total;
    }
    ui->key(Qt::Key_V);
    EXPECT_EQ(ui->rest().total, 108);
}

TEST_F(Secrets, ASecondStepIsHiddenTooAndIsTakenOnce) {
    const Landed first = ui->roll("yearzero(3,2,1)");
    ui->key(Qt::Key_H, Qt::ControlModifier);
    ui->click("secondStep");
    ASSERT_EQ(waiting(), 1);
    EXPECT_FALSE(ui->session.scene()->moving());
    restart();
    ui->rest();
    ui->key(Qt::Key_P);
    EXPECT_EQ(waiting(), 1);
    ui->key(Qt::Key_V);
    ui->rest();
    EXPECT_EQ(ui->text("remark"), "pushed");
    EXPECT_EQ(ui->session.scene()->bodies().size(), first.dice.size());
}

TEST_F(Secrets, ExportTakesOnlyTheTickedSetsAndNoHiddenDraw) {
    addSet({0, "Notes", {{0, "The duke is the vampire", "1"}}});
    ui->session.campaign()->addSample();
    ui->key(Qt::Key_H, Qt::ControlModifier);
    ui->click("savedChip4");
    ui->click("tab2");
    ui->click("exportSets");
    ui->click("exportTicked");
    answerFileDialog("mira");
    const QList<storage::RollSet> sets = storage::readSets(saved("mira.json")).value();
    ASSERT_EQ(sets.size(), 1);
    EXPECT_EQ(sets[0].rolls[4].form,
              storage::jsonOf(storage::TableForm{
                  storage::formAs<storage::TableForm>(sets[0].rolls[4])->lines, {}, false, true}));

    ui->click("exportSets");
    ui->click("exportSet0");
    ui->click("exportTicked");
    answerFileDialog("both");
    EXPECT_EQ(storage::readSets(saved("both.json")).value().size(), 2);
}

// That screen has an engine of its own, and the two share their types.
TEST_F(Secrets, MenusAndDialogsWorkBesideThePlayersScreen) {
    addSet({0, "Set", {{0, "Bow", "1d8"}}});
    givePlayersAScreen();
    ui->roll("2d6");
    ui->click("tab2");
    ui->menu("savedRoll0", "editRoll");
    ui->item("editorExpression");
    ui->key(Qt::Key_Escape);
    ui->tourLab([] {});
    ui->session.table()->setApart(false);
    Driver::until([&] { return !ui->playersWindow(); });
    ui->click("tab2");
    ui->menu("savedRoll0", "editRoll");
    EXPECT_SHOWS("editorExpression", "1d8");
}

TEST_F(Secrets, ThePlayersScreenTakesNoMoreMemoryEachTimeItOpens) {
    ui->roll("2d6");
    const auto openAndClose = [&](int times) {
        for (int time = 0; time < times; ++time) {
            givePlayersAScreen();
            Driver::until([&] {
                return std::ranges::count(Driver::visibleItemsOf(*ui->playersWindow()), "diceView",
                                          &QObject::objectName) > 0;
            });
            ui->playersWindow()->grabWindow();
            ui->session.table()->setApart(false);
            Driver::until([&] { return !ui->playersWindow(); });
        }
        return residentMegabytes();
    };
    const double before = openAndClose(2);
    const double growth = openAndClose(8) - before;
    EXPECT_TRUE(sanitized || growth < 25) << growth;
    EXPECT_EQ(ui->session.scene()->view(), ui->item("tray").size());
}

} // namespace astragal::test
