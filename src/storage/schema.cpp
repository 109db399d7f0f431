#include "storage/schema.h"

#include "storage/database.h"

#include <QFileInfo>

#include <array>
#include <cassert>

namespace astragal::storage {
namespace {

constexpr qint64 applicationId = 0x41535447; // "ASTG"

/// AUTOINCREMENT never gives an id twice, so a stale id in another running copy cannot name the wrong row.
void createVersion1(Connection& connection) {
    connection.run(QString("PRAGMA application_id = %1").arg(applicationId));
    connection.run(R"(CREATE TABLE sets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    position INTEGER NOT NULL,
    name TEXT NOT NULL))");
    connection.run(R"(CREATE TABLE rolls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    set_id INTEGER NOT NULL REFERENCES sets (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    expression TEXT NOT NULL))");
    connection.run("CREATE INDEX rolls_in_order ON rolls (set_id, position)");
    connection.run(R"(CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time INTEGER NOT NULL,
    name TEXT NOT NULL,
    expression TEXT NOT NULL,
    working TEXT NOT NULL,
    total INTEGER NOT NULL,
    verdict TEXT NOT NULL,
    natural_twenty INTEGER NOT NULL,
    natural_one INTEGER NOT NULL,
    held INTEGER NOT NULL,
    search_key BLOB NOT NULL))");
}

void addLabelsAndWords(Connection& connection) {
    connection.run("ALTER TABLE history ADD COLUMN label TEXT NOT NULL DEFAULT ''");
    connection.run("ALTER TABLE history ADD COLUMN word TEXT NOT NULL DEFAULT ''");
}

void addLooks(Connection& connection) {
    connection.run("ALTER TABLE sets ADD COLUMN looks TEXT NOT NULL DEFAULT '{}'");
    connection.run("ALTER TABLE rolls ADD COLUMN look TEXT NOT NULL DEFAULT '{}'");
}

void addForms(Connection& connection) {
    connection.run("ALTER TABLE rolls ADD COLUMN form TEXT NOT NULL DEFAULT '{}'");
}

void addStudies(Connection& connection) {
    connection.run(R"(CREATE TABLE studies (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    contents TEXT NOT NULL))");
}

void addSecretsAndWindows(Connection& connection) {
    connection.run("ALTER TABLE history ADD COLUMN game TEXT NOT NULL DEFAULT ''");
    connection.run("ALTER TABLE history ADD COLUMN secret INTEGER NOT NULL DEFAULT 0");
    connection.run(QString("UPDATE history SET secret = %1 WHERE %1 != 0").arg(secretBeforeVersion6));
    connection.run("CREATE INDEX hidden_entries ON history (secret) WHERE secret != 0");
    connection.run(R"(CREATE TABLE window_parts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    window INTEGER NOT NULL,
    key TEXT NOT NULL,
    contents TEXT NOT NULL,
    UNIQUE (window, key)))");
}

void addDetails(Connection& connection) {
    connection.run("ALTER TABLE history ADD COLUMN details TEXT NOT NULL DEFAULT '{}'");
    connection.run("DROP INDEX hidden_entries");
    connection.run("CREATE INDEX entries_by_time ON history (time)");
}

void addGamesAndImports(Connection& connection) {
    connection.run("ALTER TABLE sets ADD COLUMN game TEXT NOT NULL DEFAULT ''");
    connection.run("ALTER TABLE sets ADD COLUMN imported TEXT NOT NULL DEFAULT '{}'");
}

/// Migration N takes version N - 1 to version N. Users' files depend on each, so add and never edit.
constexpr std::array migrations{&createVersion1, &addLabelsAndWords,    &addLooks,   &addForms,
                                &addStudies,     &addSecretsAndWindows, &addDetails, &addGamesAndImports};
static_assert(migrations.size() == Database::formatVersion);

/// Reads all the saved rolls but only the newest history, so a long history does not slow the start.
void checkForDamage(Connection& connection, int version) {
    // SQLite reads a cut-off last page as zeros, and a one-byte file as an empty one.
    if (QFileInfo(connection.path()).size() % connection.number("PRAGMA page_size") != 0) {
        connection.refuseAsDamaged();
    }
    if (version == 0) {
        return;
    }
    for (const char* table : {"sets", "rolls", "sqlite_sequence"}) {
        if (connection.run(QString("PRAGMA integrity_check(%1)").arg(table)).value(0).value(0) != "ok") {
            connection.refuseAsDamaged();
        }
    }
    connection.run("SELECT * FROM history ORDER BY id DESC LIMIT 1");
}

int inspect(Connection& connection) {
    const Transaction reading(connection, Access::Read);
    const int version = checkedVersion(connection);
    checkForDamage(connection, version);
    return version;
}

} // namespace

void prepareSchema(Connection& connection) {
    if (inspect(connection) == 0) {
        // Clearing the history then shrinks the file. SQLite takes this only before the first transaction.
        connection.run("PRAGMA auto_vacuum = FULL");
        Transaction transaction(connection, Access::Write);
        migrateFrom(checkedVersion(connection), connection); // Another copy may have got here first.
        transaction.commit();
    }
}

void migrateFrom(int version, Connection& connection) {
    assert(version <= Database::formatVersion);
    for (; version < Database::formatVersion; ++version) {
        migrations.at(version)(connection);
        connection.run(QString("PRAGMA user_version = %1").arg(version + 1));
    }
}

int checkedVersion(Connection& connection) {
    const qint64 application = connection.number("PRAGMA application_id");
    const qint64 version = connection.number("PRAGMA user_version");
    if (application == 0 && version == 0 && connection.number("SELECT count(*) FROM sqlite_master") == 0) {
        return 0;
    }
    if (application != applicationId) {
        throw StorageError{Tr::tr("%1 is another program's database, and was left as "
                                  "it is. Move it away, then start Astragal again.")
                               .arg(connection.path())};
    }
    if (version > Database::formatVersion) {
        throw StorageError{Tr::tr("%1 is from a newer Astragal (format %2), and was left as it "
                                  "is. Update Astragal to use it.")
                               .arg(connection.path(), QString::number(version))};
    }
    if (version < 1) {
        connection.refuseAsDamaged();
    }
    return static_cast<int>(version);
}

} // namespace astragal::storage
