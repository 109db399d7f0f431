// What was once read as something else, in silence.

#include "window_test.h"

#include "campaign/table.h"

namespace astragal::test {

class AsMeant : public WindowTest {
protected:
    void openEditor(const QString& button) const {
        ui->click("offerSample");
        ui->item("savedChip0");
        ui->click("tab2");
        ui->click(button);
        ui->fill("draftName", "Marsh");
    }

    void pasteRows(const QString& rows) const { paste("listText", rows); }

    void save() const {
        ui->click("draftSave");
        Driver::until([&] { return !ui->find("draftName"); }, "the editor to close");
    }

    /// Waits until the editor lists these: "2–4 Leeches 16.7%".
    void expectRows(const QStringList& wanted) const {
        const auto shown = [this] {
            const app::RowModel& rows = *ui->session.editors()->listDraft()->rows();
            QStringList all;
            for (int row = 0; row < rows.count(); ++row) {
                QStringList cells;
                for (const char* column : {"range", "words", "percent"}) {
                    cells.append(rows.cell(row, column).toString());
                }
                all.append(cells.join(' ').trimmed());
            }
            return all;
        };
        Driver::until([&] { return shown() == wanted; }, wanted.join(" / "));
    }
};

TEST_F(AsMeant, AChainRunsOnWhileItIsLikelyTo) {
    ui->fill("field", "7dx2");
    Driver::until([&] { return ui->session.odds()->property("mean").toString() == "242.09"; }, "the mean");
    EXPECT_GT(ui->roll("1d2000!>=2").dice.size(), 21);
}

TEST_F(AsMeant, ADoubleCrossFumbleTotalsNothing) {
    auto rolled = ui->roll("1dx+5");
    while (rolled.verdict->id != "fumble") {
        rolled = ui->roll("1dx+5");
    }
    EXPECT_EQ(rolled.total, 0);
}

TEST_F(AsMeant, CyberpunksQuickRollFailsOnATie) {
    ui->click("games");
    ui->fill("gameSearch", "cyberpunk");
    ui->key(Qt::Key_Return);
    ui->click("gameRoll");
    ui->click("quick-red(+12) > 15");
    const auto rolled = ui->rest();
    EXPECT_EQ(ui->text("field"), "red(+12) > 15");
    EXPECT_EQ(rolled.verdict->success, rolled.total > 15);
}

TEST_F(AsMeant, ACriticalLeavesTheDieOfACheckAlone) {
    openEditor("newAttack");
    ui->fill("attackBonus", "5");
    ui->fill("attackArmour", "15");
    ui->fill("damageDice0", "(1d20>=11)*2d6");
    EXPECT_SHOWS("perRoundValue", "2.1");
}

TEST_F(AsMeant, AnEditorAsksAboutATextThatMayMeanSomethingElse) {
    openEditor("newAttack");
    ui->fill("damageDice0", "8d6 half");
    EXPECT_SHOWS("draftProblem", "8d6/2");
    EXPECT_FALSE(ui->item("draftSave").isEnabled());
    ui->key(Qt::Key_Escape);
    ui->click("newTable");
    ui->fill("draftName", "Marsh");
    pasteRows("{10d6>=5} leeches\nA wall");
    EXPECT_SHOWS("draftProblem", "10d6cs>=5");
    pasteRows("{10d6cs>=5} leeches\nA wall");
    save();
}

TEST_F(AsMeant, ATableAsksWhatD66Is) {
    openEditor("newTable");
    pasteRows("Room {d66}\nA wall");
    EXPECT_SHOWS("draftProblem", "1d6*10+1d6");
    pasteRows("Room {1d6*10+1d6}\nA wall");
    save();
}

TEST_F(AsMeant, ATableIsReadRightlyOrRefusedWithItsCause) {
    openEditor("newTable");
    pasteRows("## Meetings\n\n| 2d6 | Who |\n| --- | --- |\n| **2–4** | Leeches |\n| **5–12** | A heron |");
    expectRows({"2–4 Leeches 16.7%", "5–12 A heron 83.3%"});
    pasteRows("| 1d6+2 | Mood |\n| --- | --- |\n| 3 or less | Hostile |\n| 4+ | Civil |");
    expectRows({"≤3 Hostile 16.7%", "4+ Civil 83.3%"});
    pasteRows("min,max,result\n1,40,Calm\n41,100,Fog");
    expectRows({"1–40 Calm 40.0%", "41–100 Fog 60.0%"});
    pasteRows("1,000 gold, 2,500 gold, a gem");
    expectRows({"1 1,000 gold 33.3%", "2 2,500 gold 33.3%", "3 a gem 33.3%"});
    pasteRows("Encounter,Weight\nNothing,10\nWolves,4");
    EXPECT_SHOWS("draftProblem", "heads a column of numbers");
    pasteRows("1 Frogs\n2 Oars\n\n## Finds\n1 Net\n2 Boot\n3 Oar");
    EXPECT_SHOWS("draftProblem", "Another table starts at line 4");
}

TEST_F(AsMeant, ATableThatReadsTwoWaysWaitsForTheAnswer) {
    openEditor("newTable");
    pasteRows("A cart that has lost one of its\nwheels\nA dog");
    EXPECT_SHOWS("draftProblem", "Is line 2 a row, or the rest of the one above?");
    ui->click("listNumbered0");
    save();
}

TEST_F(AsMeant, AHundredTakePartInAFightUnderTheirOwnNames) {
    QStringList lines{"Ooze %1 x2", "Goblin x50 +2"};
    for (int number = 1; number <= 48; ++number) {
        lines.append(QString("Knight %1 of the long table +1").arg(number));
    }
    ui->session.saved()->addWholeSets(
        {{0, "Siege", {{0, "Gate", {}, {}, storage::jsonOf(storage::Initiative{lines})}}}}, [] {});
    ui->click("savedChip0");
    ui->rest();
    const app::RowModel& places = *ui->session.turns()->places();
    Driver::until([&] { return places.count() == 100; }, "the order");
    QSet<QString> names;
    for (int place = 0; place < places.count(); ++place) {
        names.insert(places.cell(place, "name").toString());
    }
    EXPECT_EQ(names.size(), 100);
    EXPECT_TRUE(names.contains("Ooze %1 2") && names.contains("Goblin 50") &&
                names.contains("Knight 48 of the long table"));
}

TEST_F(AsMeant, ADrawDoesNotReadItsTableAgain) {
    storage::TableForm table{.withoutRepeats = true};
    for (std::size_t row = 1; row <= readers::tables::mostRows; ++row) {
        table.lines.append(QString("{1d6+%1} rats").arg(row));
    }
    ui->session.saved()->addWholeSets({{0, "Vermin", {{0, "Rats", {}, {}, storage::jsonOf(table)}}}}, [] {});
    ui->item("savedChip0");
    const auto opened = [this](campaign::TableBook& book) {
        return &book.open(*ui->session.saved()->resolvedSet().named("Rats"));
    };
    campaign::TableBook before(ui->session.saved()->resolvedSet());
    const campaign::RandomTable* read = opened(before);
    ui->click("savedChip0");
    ui->rest();
    EXPECT_SHOWS("total", "rats");
    campaign::TableBook after(ui->session.saved()->resolvedSet());
    EXPECT_EQ(opened(after), read);
}

} // namespace astragal::test
