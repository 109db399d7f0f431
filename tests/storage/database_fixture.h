#pragma once

#include "storage/database.h"
#include "storage/disk.h"
#include "storage/fixture.h"

namespace astragal::test {

using storage::Database;
using storage::HistoryEntry;
using storage::RollSet;
using storage::SavedRoll;

inline constexpr qint64 pastNewest = std::numeric_limits<qint64>::max();
inline constexpr int pageSize = 4096;

inline HistoryEntry entryOf(qint64 total, const QString& name = {}, const QString& working = "(4, 5) + 3") {
    return {.time = QDateTime::fromMSecsSinceEpoch(1'700'000'000'123 + total),
            .name = name,
            .expression = "2d6+3",
            .working = working,
            .total = total};
}

inline QList<HistoryEntry> entriesUpTo(int count) {
    QList<HistoryEntry> entries;
    for (int total = 1; total <= count; ++total) {
        entries.append(entryOf(total));
    }
    return entries;
}

inline RollSet setOf(const QString& name, const QStringList& rolls = {}) {
    RollSet set{.name = name};
    for (const QString& roll : rolls) {
        set.rolls.append({.name = roll, .expression = "1d20"});
    }
    return set;
}

inline storage::Expected<> rename(Database& database, qint64 set, const QString& name) {
    return database.updateSet({set, {}, {}}, {set, name, {}});
}

/// "set(roll roll) set()".
inline QString outlineOf(Database& database) {
    QStringList sets;
    for (const RollSet& set : must(database.sets())) {
        QStringList rolls;
        for (const SavedRoll& roll : set.rolls) {
            rolls.append(roll.name);
        }
        sets.append(set.name + '(' + rolls.join(' ') + ')');
    }
    return sets.join(' ');
}

inline QList<HistoryEntry> historyOf(Database& database, const QString& search = {}) {
    return must(database.entriesBefore(pastNewest, 1'000'000, search));
}

inline auto contentsOf(Database& database) {
    return std::pair(must(database.sets()), std::pair(historyOf(database), must(database.studies("sweep"))));
}

class StoreDatabase : public StoreFixture {
protected:
    QString path() const { return pathOf("astragal.sqlite"); }
    std::unique_ptr<Database> open() const { return must(Database::open(path())); }

    void fill(int entries = 3) const {
        const auto database = open();
        must(database->addSets({setOf("Mira", {"Bow", "Dagger"})}));
        must(database->append(entriesUpTo(entries)));
    }

    /// Works on the file as another program would. Gives the last value selected.
    QString sql(const QString& statements) const {
        const auto keep = [](void* last, int, char** values, char**) {
            *static_cast<QString*>(last) = values[0];
            return 0;
        };
        QString last;
        sqlite3* raw = nullptr;
        sqlite3_open(qUtf8Printable(path()), &raw);
        EXPECT_EQ(sqlite3_exec(raw, qUtf8Printable(statements), keep, &last, nullptr), SQLITE_OK)
            << sqlite3_errmsg(raw);
        sqlite3_close(raw);
        return last;
    }

    void expectRefusedUntouched(const QString& cause) const {
        const QByteArray before = bytesOf(path());
        const auto outcome = Database::open(path());
        EXPECT_TRUE(refused(outcome, cause));
        EXPECT_TRUE(refused(outcome, path()));
        EXPECT_TRUE(bytesOf(path()) == before);
    }
};

} // namespace astragal::test
