// Nothing confirmed is lost to a kill or to another running copy.

#include "storage/database_fixture.h"
#include "storage/forms.h"
#include "storage/other_copy.h"

#include <QThread>

#include <random>

namespace astragal::test {
namespace {

/// One write of a sequence that goes through every kind.
void writeStep(Database& database, int step) {
    const QString name = QString::number(step);
    const QList<RollSet> sets = must(database.sets());
    switch (step % 10) {
    case 0:
        must(database.addSets({setOf(name, {"a", "b"}), setOf("spare", {"c"})}, 0));
        break;
    case 1:
        must(database.addRoll(sets[0].id, {.name = name, .expression = "1d6"}, 1));
        break;
    case 2:
        must(database.updateRoll({sets[0].rolls[0].id, name, "2d8"}));
        break;
    case 3:
        must(database.moveRoll(sets[0].rolls[2].id, 0));
        break;
    case 4:
        must(database.removeRoll(sets[0].rolls[1].id));
        break;
    case 5:
        must(rename(database, sets[0].id, name));
        break;
    case 6:
        must(database.removeSet(sets[1].id));
        break;
    case 7: // As a renaming does, with a table that has been drawn from and a fight that is on.
        must(database.updateRolls(
            {{sets[0].rolls[0].id,
              name,
              {},
              {},
              storage::jsonOf(storage::TableForm{QStringList(500, name), {}, false, true, {step}})},
             {sets[0].rolls[1].id,
              name,
              {},
              {},
              storage::jsonOf(storage::Initiative{{name}, {}, {{name, step}}})}}));
        break;
    case 8:
        must(database.setStudy("sweep", {QString::number(step % 30), {{"expression", name}}}));
        break;
    default:
        if (step % 50 == 49) {
            must(database.clearHistory());
        } else {
            must(database.append(QList<HistoryEntry>(3, entryOf(step, name, QString(pageSize, 'x')))));
        }
    }
}

const int writeFromStep = OtherCopy::define([](const QString& path, const QString& first) {
    const auto database = must(Database::open(path));
    for (int step = first.toInt();; ++step) {
        writeStep(*database, step);
        OtherCopy::confirm();
    }
});

TEST_F(StoreDatabase, TwoHundredKillsLoseNothingThatWasConfirmed) {
    std::mt19937 random(2);
    int done = 0;
    int caughtMidWrite = 0;
    for (int round = 0; round < 200; ++round) {
        OtherCopy writer(writeFromStep, path(), QString::number(done));
        ASSERT_TRUE(writer.confirms());
        QThread::usleep(random() % 5000);
        writer.kill();
        ASSERT_EQ(writer.status(), OtherCopy::killed);
        caughtMidWrite += QFile::exists(path() + "-journal") ? 1 : 0;

        const auto unharmed = must(Database::open(pathOf("unharmed.sqlite")));
        do {
            writeStep(*unharmed, done++);
        } while (writer.confirms());
        const auto survivor = contentsOf(*open());
        if (survivor != contentsOf(*unharmed)) { // The last write may be whole, though not yet confirmed.
            writeStep(*unharmed, done++);
        }
        ASSERT_TRUE(survivor == contentsOf(*unharmed)) << "round " << round;
    }
    EXPECT_EQ(sql("PRAGMA integrity_check"), "ok");
    EXPECT_GT(caughtMidWrite, 0);
    RecordProperty("writes", done);
    RecordProperty("caughtMidWrite", caughtMidWrite);
}

constexpr int diedInAWrite = 9;
const int dieAfterWrites = OtherCopy::define([](const QString& path, const QString& writes) {
    const WatchedDisk disk([left = writes.toInt()](bool) mutable {
        if (left-- == 0) {
            std::_Exit(diedInAWrite);
        }
        return WatchedDisk::Fault::None;
    });
    must(Database::open(path));
});

TEST_F(StoreDatabase, AKillAtAnyWriteOfTheFirstStartLeavesAUsableFile) {
    int kills = 0;
    for (;; ++kills) {
        QFile::remove(path());
        const int status = OtherCopy(dieAfterWrites, path(), QString::number(kills)).status();
        if (status == 0) {
            break;
        }
        ASSERT_EQ(status, diedInAWrite);
        fill();
        EXPECT_EQ(outlineOf(*open()), "Mira(Bow Dagger)");
    }
    EXPECT_GT(kills, 5);
}

constexpr int each = 30;
const int workAs = OtherCopy::define([](const QString& path, const QString& name) {
    const auto database = must(Database::open(path));
    must(database->addSets({setOf(name)}));
    for (int i = 0; i < each; ++i) {
        must(database->addRoll(must(database->sets())[0].id, {.name = name, .expression = "1d6"}, 0));
        must(database->append({entryOf(i, name)}));
    }
});

TEST_F(StoreDatabase, TwoCopiesStartedTogetherKeepAllOfEachOthersWork) {
    OtherCopy left(workAs, path(), "left");
    OtherCopy right(workAs, path(), "right");
    ASSERT_EQ(left.status(), 0);
    ASSERT_EQ(right.status(), 0);
    const auto database = open();
    for (const char* name : {"left", "right"}) {
        EXPECT_EQ(outlineOf(*database).count(name), each + 1);
        EXPECT_EQ(historyOf(*database, name).size(), each);
    }
}

TEST_F(StoreDatabase, AStaleEditIsRefusedUntilTheUserInsists) {
    fill();
    const auto here = open();
    const auto there = open();
    const RollSet mira = must(here->sets())[0];
    must(there->updateRoll({mira.rolls[0].id, "Longbow", "1d20"}));
    must(there->updateRoll({mira.rolls[1].id, "Knife", "1d20"}));
    must(rename(*there, mira.id, "Mirabel"));

    EXPECT_TRUE(refused(here->updateRoll({mira.rolls[0].id, "Bow", "1d20+5"}), "roll was changed"));
    EXPECT_TRUE(refused(here->removeRoll(mira.rolls[1].id), "roll was changed"));
    EXPECT_TRUE(refused(rename(*here, mira.id, "M"), "set was changed"));
    EXPECT_EQ(outlineOf(*open()), "Mirabel(Longbow Knife)");

    must(here->updateRoll({mira.rolls[0].id, "Bow", "1d20+5"}));
    must(here->removeRoll(mira.rolls[1].id));
    must(rename(*here, mira.id, "M"));
    must(there->addRoll(mira.id, {.name = "Sling", .expression = "1d4"}));
    EXPECT_TRUE(refused(here->removeSet(mira.id), "set was changed"));
    EXPECT_EQ(outlineOf(*open()), "M(Bow Sling)");
    must(here->removeSet(mira.id));
    EXPECT_EQ(outlineOf(*open()), "");
}

TEST_F(StoreDatabase, AStaleIdNeverNamesAnotherCopysNewRoll) {
    fill();
    const auto here = open();
    const RollSet mira = must(here->sets())[0];
    must(open()->removeSet(mira.id));
    must(open()->addSets({setOf("Oak", {"Club"})}));
    EXPECT_TRUE(refused(here->updateRoll(mira.rolls[0]), "roll was deleted"));
    EXPECT_TRUE(refused(here->moveRoll(mira.rolls[0].id, 0), "roll was deleted"));
    EXPECT_TRUE(refused(here->addRoll(mira.id, mira.rolls[0]), "set was deleted"));
    EXPECT_TRUE(refused(here->removeSet(mira.id), "set was deleted"));
    EXPECT_EQ(outlineOf(*here), "Oak(Club)");
}

} // namespace
} // namespace astragal::test
