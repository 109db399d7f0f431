#pragma once

#include "app/core/database_thread.h"
#include "app/core/preferences.h"
#include "storage/search.h"

namespace astragal::app {

/// Every roll of the history: the recent ones, which are in memory and are stored while history is kept, and
/// the older ones, which are only in the file.
class HistoryLog : public QObject {
    Q_OBJECT

public:
    using Rolls = QList<storage::HistoryRoll>;
    /// Takes a roll, hidden or not, and the progress from 0 to 1. It returns false to end the walk.
    using Visitor = std::function<bool(const storage::HistoryRoll&, double share)>;
    /// Gives false if some of the older rolls could not be read.
    using Walk = std::function<bool(const Visitor&)>;

    HistoryLog(DatabaseThread& storage, const Preferences& preferences);
    /// Tries once more to store what could not be.
    ~HistoryLog() override;

    /// The rolls made since the start or since `released`, oldest first.
    const Rolls& recent() const { return recent_; }
    void add(const storage::HistoryRoll& roll, const std::optional<storage::RollKey>& replaced);
    /// Once there are many recent rolls and all are safely in the file, lets them count as older ones.
    void releaseStored();
    /// Erases the older rolls too, and the rolls in the stored states of other windows.
    void clear();

    /// Passes `use` the older rolls of up to `count` entries with ids under `before`, newest first, or null
    /// on a failure.
    void readOlder(qint64 before, int count, const storage::Search& search,
                   std::function<void(const Rolls*)> use);
    /// Passes `use` all rolls from `start` until just before `end`, oldest first. The user is told if
    /// some cannot be read.
    void readDuring(const QDateTime& start, const QDateTime& end, std::function<void(Rolls)> use);
    /// Goes through all the rolls that there are now, oldest first, a page in memory at a time.
    /// It must run on the database's thread, and so before any later change.
    Walk walk() const;

Q_SIGNALS:
    void released();

private:
    struct StoredPart;

    void store();
    /// Runs `work` on the database's thread. The user is told if it fails.
    void change(std::function<storage::Expected<>(storage::Database&)> work);

    DatabaseThread& storage_;
    const Preferences& preferences_;
    Rolls recent_;
    qsizetype handedOver_ = 0;         ///< How many recent rolls have gone to `stored_`.
    QList<storage::RollKey> replaced_; ///< The keys of replaced rolls that have not gone to `stored_` yet.
    std::shared_ptr<StoredPart> stored_;
};

} // namespace astragal::app
