#include "window_test.h"

#include <QAbstractItemModelTester>
#include <QDir>

namespace astragal::test {

class History : public WindowTest {
protected:
    void rollQuickly(int rolls) const {
        for (int roll = 0; roll < rolls; ++roll) {
            ui->session.roller()->rollText("1d6");
        }
        ui->rest();
    }
};

TEST_F(History, IsCopiedSearchedRolledAgainAndExported) {
    const QAbstractItemModelTester tester(ui->session.history(),
                                          QAbstractItemModelTester::FailureReportingMode::Warning);
    const Landed first = ui->roll("2d6+3");
    ui->roll("-1d4[불]");
    ui->key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_SHOWS("notice", "History copied");
    EXPECT_EQ(
        clipboard().section('\n', 0, 0),
        QString("2d6+3: (%1, %2) + 3 = %3").arg(first.dice[0].face).arg(first.dice[1].face).arg(first.total));
    ui->click("tab3");
    ui->fill("historySearch", "2D6");
    EXPECT_EQ(ui->historySize(), 1);
    ui->click("historyRow0");
    EXPECT_EQ(ui->rollsMade(), 2);
    ui->session.history()->saveCsv(scratch("history.csv"));
    const QByteArray csv = saved("history.csv");
    EXPECT_TRUE(csv.startsWith("\xEF\xBB\xBFtime,name,expression"));
    EXPECT_TRUE(csv.contains("\"'-1d4[불]\""));
    EXPECT_EQ(csv.count("\r\n"), 4);
    ui->roll("2x let @a = 1d1; @a+1");
    ui->session.result()->copy();
    EXPECT_TRUE(clipboard().endsWith(": @a = (1); @a + 1 = 2; @a = (1); @a + 1 = 2"))
        << clipboard().toStdString();
}

TEST_F(History, IsSearchedByTheWordsOfItsVerdicts) {
    ui->roll("1d6>=1");
    ui->roll("1d6>=7");
    restart();
    ui->roll("1d8>=9");
    ui->roll("1d8");
    ui->click("tab3");
    ui->fill("historySearch", "FAIL");
    Driver::until([&] { return ui->historySize() == 2; });
    EXPECT_SHOWS("historyRow1", "1d6>=7");
    prefer("language", "Korean");
    ui->fill("historySearch", "성공");
    EXPECT_SHOWS("historyRow0", "1d6>=1");
    EXPECT_EQ(ui->historySize(), 1);
}

TEST_F(History, ASearchMayEmptyALongHistoryRightAfterItIsLaidOut) {
    rollQuickly(50);
    ui->click("tab3");
    QQuickItem* list = ui->find("historyList");
    for (const auto& [search, rows] : {std::pair{"1d8", 0}, {"1d6", 50}, {"1d8", 0}}) {
        ui->session.history()->setSearch(search);
        QMetaObject::invokeMethod(list, "forceLayout");
        list->setHeight(list->height() + 1);
        EXPECT_EQ(list->property("count"), rows);
    }
}

TEST_F(History, RollsThatCouldNotBeStoredAreStoredAtTheClose) {
    addSet({0, "Mine", {{0, "Axe", "1d12+3"}}});
    refuseWritesTo("history");
    ui->roll("3x 1d6");
    EXPECT_SHOWS("notice", "no room");
    allowWrites();
    ui.reset();
    EXPECT_EQ(sql("SELECT count(*) FROM history"), 3);
}

TEST_F(History, CanBeTurnedOffAndIsReadInPages) {
    ui->click("tab3");
    ui->click("keepHistory");
    ui->roll("1d8");
    restart();
    EXPECT_EQ(sql("SELECT count(*) FROM window_parts WHERE key LIKE 'record/%'"), 0);
    ui->roll("100x 1d2");
    EXPECT_EQ(ui->historySize(), 1);
    ui->click("keepHistory");
    ui->click("tab0"); // The list on show would ask for pages by itself.
    ui->roll("60x 1d2");
    ui->key(Qt::Key_Space); // Still in the air when the program closes.
    restart();
    Driver::until([&] { return ui->historySize() == 2; }); // A page ends with a whole roll.
    EXPECT_EQ(ui->historyCard(1).headline.count(u'·'), 59);
    ui->session.history()->fetchMore({});
    Driver::until([&] { return ui->historySize() == 3; });
    ui->click("tab3");
    ui->click("clearHistory");
    ui->click("confirm");
    restart();
    EXPECT_EQ(sql("SELECT count(*) FROM window_parts WHERE key LIKE 'record/%'"), 0);
    EXPECT_EQ(sql("SELECT count(*) FROM history"), 0);
    ui->key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_SHOWS("notice", "The history is empty");
}

TEST_F(History, KeepsFewRollsInMemoryAndLosesNone) {
    constexpr int rolls = 1200;
    const QDateTime start = QDateTime::currentDateTime().addSecs(-rolls);
    app::History& history = *ui->session.history();
    QStringList wanted;
    const auto add = [&](int count) {
        for (int roll = 0; roll < count; ++roll) {
            const qint64 total = wanted.size();
            history.add({{0, start.addSecs(total), "", "1d10000", "", total}});
            history.listAdded();
            wanted.append(QString::number(total));
        }
        const QString file = QString("%1.csv").arg(wanted.size());
        history.saveCsv(scratch(file));
        EXPECT_EQ(saved(file).count("1d10000"), wanted.size());
    };
    ui->click("tab0");
    refuseWritesTo("history");
    add(rolls / 2);
    EXPECT_EQ(ui->historySize(), rolls / 2) << "what could not be stored stays";
    allowWrites();
    add(rolls / 2);
    EXPECT_LT(ui->historySize(), rolls);
    Driver::until([&] {
        history.fetchMore({});
        return ui->historySize() >= rolls;
    });
    QStringList listed;
    for (int row = 0; row < ui->historySize(); ++row) {
        listed.prepend(ui->historyCard(row).headline.remove(u','));
    }
    EXPECT_EQ(listed, wanted);
    add(1);
}

TEST_F(History, AnEveningHasEachPlayersLuckAndALogWithoutSecrets) {
    ui->roll("1d6");
    sql("UPDATE history SET time = time - 7 * 86400000");
    restart();
    addSet({0, "Mi*ra", {{0, "Axe", "1d4"}}});
    const lang::Total axe = ui->roll("Axe").total;
    addSet({0, "Oak", {}});
    const bool succeeded = ui->roll("1d10>=8").verdict->success;
    ui->session.roller()->rollText("/gmroll 1d1+4710");
    restart();
    ui->click("tab3");
    EXPECT_EQ(ui->text("roller1"), "Oak");
    EXPECT_EQ(ui->text("roller2"), "Mi*ra");
    ui->item("openEvening3");
    ui->key(Qt::Key_V, Qt::ShiftModifier);
    ui->click("openEvening0");
    EXPECT_EQ(ui->text("luck0"), app::decimalText(25.0 * axe - 12.5, 0) + '%');
    EXPECT_EQ(ui->text("luck1"), succeeded ? "85%" : "35%");
    EXPECT_SHOWS("player1", "the odds expect 0.3");
    EXPECT_EQ(ui->find("player2"), nullptr);
    ui->click("copyLog");
    EXPECT_TRUE(clipboard().contains(QRegularExpression(R"(## Mi\\\*ra\n\n- \d\d:\d\d Axe: \(\d\) = \d\n)")))
        << clipboard().toStdString();
    EXPECT_FALSE(clipboard().contains("471") || clipboard().contains("1d6"));
    ui->click("saveLog");
    answerFileDialog("log.md");
    EXPECT_EQ(saved("log.md"), clipboard().toUtf8());
}

TEST_F(History, ADamagedFileIsReportedAndLeftAndRollingGoesOn) {
    ui.reset();
    QFile file(home.filePath("astragal/astragal.sqlite"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(QByteArray(5000, 'x'));
    file.close();
    restart();
    EXPECT_SHOWS("notice", "is damaged");
    ui->roll("1d6");
    EXPECT_EQ(ui->historySize(), 1);
    ui.reset();
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    EXPECT_EQ(file.readAll(), QByteArray(5000, 'x'));
}

} // namespace astragal::test
