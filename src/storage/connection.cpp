#include "storage/connection.h"

#include "storage/private_files.h"
#include "storage/storage_error.h"

#include <QFileInfo>
#include <QLoggingCategory>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace astragal::storage {
namespace {

Q_LOGGING_CATEGORY(storageLog, "astragal.storage", QtWarningMsg)

/// SQLite's result codes. An extended code has its primary code in the low byte.
enum class SqliteCode {
    Error = 1,
    Busy = 5,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26,
    Moved = 1032,
};

QString patternFor(SqliteCode code) {
    switch (code) {
    case SqliteCode::Busy:
        return Tr::tr("Another program is using %1. Try again in a moment.");
    case SqliteCode::ReadOnly:
        return Tr::tr("%1 is read-only, so nothing was saved. Allow writing to "
                      "the file and its folder, then start Astragal again.");
    case SqliteCode::InputOutput:
        return Tr::tr("The disk failed to read or write %1. Check that it is "
                      "connected and not full, then try again.");
    case SqliteCode::Full:
        return Tr::tr("The disk that holds %1 is full, so nothing was saved. Free some space and try again.");
    case SqliteCode::CannotOpen:
        return Tr::tr("Cannot open %1. Check that its disk is not full or "
                      "read-only, and that you may write to its folder.");
    case SqliteCode::NotADatabase:
        return Tr::tr("%1 is damaged or is not a database, and was left as it is. "
                      "Restore it from a backup, or move it away to start afresh.");
    case SqliteCode::Moved:
        return Tr::tr("%1 was moved or deleted while it was open, so nothing "
                      "was saved. Start Astragal again.");
    default:
        return {};
    }
}

/// Qt binds a null string as NULL, but to the user it is only empty.
QVariant neverNull(const QVariant& value) {
    const bool nullText = value.typeId() == QMetaType::QString && value.toString().isNull();
    return nullText ? QVariant(QString("")) : value;
}

} // namespace

Connection::Connection(QString path)
    : path_(std::move(path)),
      database_(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString())) {}

Connection::~Connection() {
    const QString name = database_.connectionName();
    database_ = {}; // Qt removes a connection only once no handle to it is left.
    QSqlDatabase::removeDatabase(name);
}

void Connection::open() {
    if (!database_.isValid()) {
        throw StorageError{
            Tr::tr("A part of Astragal is missing, so nothing can be saved. Install it again.")};
    }
    const QFileInfo file(path_);
    makePrivateFolder(file.absolutePath()); // If this fails, so does open(), with the message that fits.
    database_.setDatabaseName(file.absoluteFilePath());
    database_.setConnectOptions("QSQLITE_BUSY_TIMEOUT=5000");
    if (!database_.open()) {
        refuse(database_.lastError());
    }
    qCDebug(storageLog) << "The database is open";
    makePrivate(path_); // SQLite gives its journal the same rights.
    // The default rollback journal stays: a write-ahead log would keep cleared history readable, and needs a
    // writable folder even to read. Deleting the journal is the commit, and only EXTRA syncs that.
    run("PRAGMA synchronous = EXTRA");
    run("PRAGMA secure_delete = ON");
    run("PRAGMA foreign_keys = ON");
    run("PRAGMA cache_size = -256"); // Kibibytes. The system keeps the file's pages too.
}

Connection::Rows Connection::run(const QString& sql, const QVariantList& values) {
    QSqlQuery query(database_);
    query.setForwardOnly(true);
    if (!query.prepare(sql)) {
        refuse(query.lastError());
    }
    for (const QVariant& value : values) {
        query.addBindValue(neverNull(value));
    }
    if (!query.exec()) {
        refuse(query.lastError());
    }
    const int columns = query.record().count();
    Rows rows;
    while (query.next()) {
        QVariantList& row = rows.emplace_back();
        for (int column = 0; column < columns; ++column) {
            row.append(query.value(column));
        }
    }
    if (query.lastError().isValid()) { // next() is false at a damaged page, just as at the end.
        refuse(query.lastError());
    }
    return rows;
}

qint64 Connection::number(const QString& sql, const QVariantList& values) {
    return run(sql, values).value(0).value(0).toLongLong();
}

qint64 Connection::insert(const QString& sql, const QVariantList& values) {
    return number(sql + " RETURNING id", values);
}

void Connection::refuseAsDamaged() {
    damaged_ = true;
    throw StorageError{Tr::tr("%1 is damaged, and was left as it is. Restore it from "
                              "a backup, or move it away to start afresh.")
                           .arg(path_)};
}

void Connection::refuse(const QSqlError& error) {
    const int extended = error.nativeErrorCode().toInt();
    qCDebug(storageLog) << "SQLite refused with code" << extended;
    const auto code =
        static_cast<SqliteCode>(extended == static_cast<int>(SqliteCode::Moved) ? extended : extended & 0xff);
    // The statements are fixed, so a plain error means that a table or a column is gone.
    if (code == SqliteCode::Corrupt || code == SqliteCode::Error) {
        refuseAsDamaged();
    }
    if (const QString pattern = patternFor(code); !pattern.isEmpty()) {
        throw StorageError{pattern.arg(path_)};
    }
    throw StorageError{Tr::tr("Cannot use %1: %2").arg(path_, error.text())};
}

Transaction::Transaction(Connection& connection, Access access) : connection_(connection) {
    if (access == Access::Write && connection.damaged_) {
        connection.refuseAsDamaged();
    }
    // A writer that began as a reader would fail at once on another copy's lock, where this one waits.
    connection.run(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    if (!committed_) {
        connection_.database_.rollback(); // Fails harmlessly where SQLite has rolled back by itself.
    }
}

void Transaction::commit() {
    connection_.run("COMMIT");
    committed_ = true;
}

} // namespace astragal::storage
