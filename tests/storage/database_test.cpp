// What is stored comes back: sets, rolls, history and its search.

#include "storage/database_fixture.h"

#include <random>

namespace astragal::test {
namespace {

TEST_F(StoreDatabase, MakesItsFolderAndMarksTheFile) {
    EXPECT_EQ(must(must(Database::open(pathOf("새 폴더/it's 100%#/a.sqlite")))->newestEntry()), 0);
    EXPECT_EQ(outlineOf(*open()), "");
    EXPECT_EQ(bytesOf(path()).mid(68, 4), "ASTG");
    EXPECT_EQ(sql("PRAGMA user_version").toInt(), Database::formatVersion);
}

TEST_F(StoreDatabase, KeepsSetsAndRollsInTheUsersOrder) {
    const auto database = open();
    const qint64 mira = must(database->addSets({setOf("Mira", {"a", "b"}), setOf("Oak", {"x"})}));
    const qint64 first = must(database->addSets({setOf("One"), setOf("Two", {"y"})}, 1));
    const qint64 c = must(database->addRoll(mira, {.name = "c", .expression = "1d4"}, 1));
    const qint64 d = must(database->addRoll(mira, {.name = "d", .expression = "1d4"}));
    EXPECT_EQ(outlineOf(*database), "Mira(a c b d) One() Two(y) Oak(x)");

    must(database->moveRoll(d, 0));
    must(database->moveRoll(c, 3));
    must(rename(*database, first, "Uno"));
    EXPECT_EQ(outlineOf(*database), "Mira(d a b c) Uno() Two(y) Oak(x)");

    must(database->moveRoll(d, 1));
    must(database->updateRoll({c, "e", "1d8"}));
    must(database->updateRoll({c, "f", "1d10"}));
    must(database->removeSet(first));
    EXPECT_EQ(outlineOf(*open()), "Mira(a d b f) Two(y) Oak(x)");
    EXPECT_EQ(must(open()->sets())[0].rolls[3], (SavedRoll{c, "f", "1d10"}));
}

TEST_F(StoreDatabase, PutsBackWhatWasRemovedUnderItsOwnId) {
    fill();
    const auto database = open();
    const RollSet mira = must(database->sets())[0];
    must(database->removeRoll(mira.rolls[0].id));
    EXPECT_EQ(outlineOf(*database), "Mira(Dagger)");
    EXPECT_EQ(must(database->addRoll(mira.id, mira.rolls[0], 0)), mira.rolls[0].id);
    EXPECT_EQ(outlineOf(*database), "Mira(Bow Dagger)");

    must(database->removeSet(mira.id));
    EXPECT_EQ(sql("SELECT count(*) FROM rolls"), "0");
    EXPECT_EQ(must(database->addSets({mira}, 0)), mira.id);
    EXPECT_EQ(outlineOf(*database), "Mira(Bow Dagger)");
}

TEST_F(StoreDatabase, PagesHistoryNewestFirst) {
    const auto database = open();
    QList<HistoryEntry> entries = entriesUpTo(5);
    entries[1].verdict = "success";
    entries[1].naturalTwenty = true;
    entries[2].naturalOne = true;
    entries[3].held = true;
    entries[4].total = std::numeric_limits<qint64>::min();
    const QList<qint64> ids = must(database->append(entries));
    ASSERT_EQ(ids.size(), 5);
    for (int i = 0; i < 5; ++i) {
        entries[i].id = ids[i];
    }
    EXPECT_EQ(must(database->newestEntry()), ids[4]);
    EXPECT_EQ(must(database->entriesBefore(pastNewest, 2)), (QList{entries[4], entries[3]}));
    EXPECT_EQ(must(database->entriesBefore(ids[3], 9)), (QList{entries[2], entries[1], entries[0]}));
    EXPECT_TRUE(must(database->entriesBefore(pastNewest, -1)).isEmpty());
}

TEST_F(StoreDatabase, ClearingLeavesNoTraceOfHistoryAndKeepsTheSets) {
    fill(2000);
    const auto database = open();
    const qint64 last = must(database->append({entryOf(1, "Secret door")}))[0];
    const QByteArray before = bytesOf(path());
    ASSERT_TRUE(before.contains("Secret door"));
    must(database->clearHistory());
    EXPECT_FALSE(bytesOf(path()).contains("Secret door"));
    EXPECT_LT(bytesOf(path()).size(), before.size() / 2);
    EXPECT_EQ(must(database->newestEntry()), 0);
    EXPECT_EQ(outlineOf(*database), "Mira(Bow Dagger)");
    EXPECT_GT(must(database->append({entryOf(2)}))[0], last);
}

TEST_F(StoreDatabase, SearchTakesTextAsTextInAnyCase) {
    const auto database = open();
    must(database->append({entryOf(100, "50% off"), entryOf(101, "a_b"), entryOf(102, "axb"),
                           entryOf(103, "Mira's \"bow\"; --"), entryOf(104, "ÉPÉE"), entryOf(105, "활 공격"),
                           entryOf(106, "back\\slash"), entryOf(-107, "", "(~~1~~, 6!)")}));
    const std::vector<std::pair<QString, QList<qint64>>> cases{
        {"%", {100}},
        {"a_b", {101}},
        {"'", {103}},
        {"\"BOW\"; --", {103}},
        {"' OR '1'='1", {}},
        {"épée", {104}},
        {QString("공격").normalized(QString::NormalizationForm_D), {105}},
        {"\\", {106}},
        {"-107", {-107}},
        {"6!", {-107}},
        {"１０２", {102}},
        {"off2d6", {}},
        {"2D6", {-107, 106, 105, 104, 103, 102, 101, 100}}};
    for (const auto& [search, expected] : cases) {
        QList<qint64> totals;
        for (const HistoryEntry& entry : historyOf(*database, search)) {
            totals.append(entry.total);
        }
        EXPECT_EQ(totals, expected) << search.toStdString();
    }
}

TEST_F(StoreDatabase, SearchAlsoFindsTheMarksThatItIsGiven) {
    QList<HistoryEntry> entries = entriesUpTo(5);
    entries[0].verdict = "hit";
    entries[1].verdict = "miss";
    entries[1].game = "attack";
    entries[2].naturalTwenty = true;
    entries[3].naturalOne = true;
    entries[4].name = "Hit points";
    const auto database = open();
    must(database->append(entries));
    const std::vector<std::pair<storage::Search, QList<qint64>>> cases{
        {{"hit"}, {5}},
        {{"hit", {"/hit", "/miss"}}, {5, 1}},
        {{"?", {"attack/miss", "/hit", "') OR ('1"}}, {2, 1}},
        {{"?", {}, true, false}, {3}},
        {{"?", {}, false, true}, {4}}};
    for (const auto& [search, expected] : cases) {
        QList<qint64> totals;
        for (const HistoryEntry& entry : must(database->find(search, pastNewest, 10))) {
            totals.append(entry.total);
        }
        EXPECT_EQ(totals, expected);
        for (const HistoryEntry& entry : entries) {
            EXPECT_EQ(search.finds(entry), expected.contains(entry.total));
        }
    }
}

TEST_F(StoreDatabase, SearchAgreesWithMatches) {
    const QStringList pieces{"a",
                             "A",
                             "%",
                             "_",
                             "'",
                             "\"",
                             "\\",
                             "é",
                             "E\u0301",
                             "ß",
                             "İ",
                             "활",
                             "🎲",
                             "1",
                             " ",
                             "\n",
                             QString(QChar::Null)};
    std::mt19937 random(1);
    const auto text = [&](unsigned longest) {
        QString made;
        for (auto left = random() % (longest + 1); left > 0; --left) {
            made += pieces[random() % pieces.size()];
        }
        return made;
    };
    QList<HistoryEntry> entries;
    for (int i = 0; i < 100; ++i) {
        const QString name = text(6);
        entries.append(entryOf(i, name, text(6)));
    }
    const auto database = open();
    const QList<qint64> ids = must(database->append(entries));
    for (int i = 0; i < entries.size(); ++i) {
        entries[i].id = ids[i];
    }
    std::ranges::reverse(entries);
    for (int i = 0; i < 300; ++i) {
        const QString search = text(3);
        QList<HistoryEntry> expected = entries;
        expected.removeIf([&](const HistoryEntry& entry) { return !storage::matches(entry, search); });
        ASSERT_EQ(historyOf(*database, search), expected) << search.toStdString();
    }
}

TEST_F(StoreDatabase, ReadsLittleMoreOfALongHistoryThanOfAShortOne) {
    const auto readsToShow = [&](qint64 before) {
        const WatchedDisk disk;
        const auto database = open();
        must(database->newestEntry());
        EXPECT_EQ(must(database->entriesBefore(before, 50)).size(), 50);
        return disk.reads();
    };
    fill(100);
    const int whenShort = readsToShow(pastNewest);
    ASSERT_GT(whenShort, 0);
    sql("WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 999) "
        "INSERT INTO history SELECT NULL, time, name, expression, working, total, verdict, natural_twenty, "
        "natural_one, held, search_key, label, word, game, secret, details FROM history, copies");
    ASSERT_EQ(must(open()->newestEntry()), 100'000);
    for (const qint64 before : {100'001, 50'000, 51}) {
        EXPECT_LE(readsToShow(before), whenShort + 6)
            << before; // The tree is deeper. A scan reads over 1,000.
    }
}

} // namespace
} // namespace astragal::test
