#include "app/history/history_log.h"

#include "app/core/window_state.h"
#include "storage/history_entry.h"

namespace astragal::app {
namespace {

bool hasKey(const storage::HistoryEntry& entry, const storage::RollKey& key) {
    return entry.time == key.time && entry.secret == key.secret;
}

/// Visits the stored entries in order, and steps over damaged ones. Returns false if some were out of reach,
/// because the file failed or another running copy cleared the history meanwhile.
bool visitUpTo(qint64 lastId, storage::Database& database,
               const std::function<bool(const storage::HistoryEntry&)>& visit) {
    constexpr int pageSize = 100; // The working of one roll may be a few hundred kilobytes.
    if (const auto last = database.entriesBefore(lastId + 1, 1)) { // Replacing a roll takes its entries away.
        lastId = last->value(0).id;
    }
    bool whole = true;
    for (qint64 reached = 0, singlyUpTo = 0; reached < lastId;) {
        const auto page = database.entriesAfter(reached, reached < singlyUpTo ? 1 : pageSize);
        if (!page && database.damaged()) {
            whole = false;
            reached += reached < singlyUpTo ? 1 : 0;
            singlyUpTo = reached + pageSize;
            continue;
        }
        if (!page || page->isEmpty() || page->front().id > lastId) {
            return false;
        }
        for (const storage::HistoryEntry& entry : *page) {
            if (entry.id > lastId || !visit(entry)) {
                return whole;
            }
            reached = entry.id;
        }
    }
    return whole;
}

} // namespace

/// The state that only the database's thread touches.
struct HistoryLog::StoredPart {
    /// The newest entry in the file before any recent one, once the file has been read.
    std::optional<qint64> lastOlder;
    QList<storage::HistoryEntry> unwritten;
    QList<storage::RollKey> replaced;

    storage::Expected<> open(storage::Database& database) {
        return lastOlder ? storage::Expected<>()
                         : database.newestEntry().map([this](qint64 newest) { lastOlder = newest; });
    }

    storage::Expected<> write(storage::Database& database) {
        return open(database)
            .and_then([&] { return database.append(unwritten, replaced); })
            .map([this](const auto& /*ids*/) {
                unwritten.clear();
                replaced.clear();
            });
    }

    storage::Expected<Rolls> read(storage::Database& database, qint64 before, int count,
                                  const storage::Search& search) {
        return open(database)
            .and_then([&] { return database.find(search, std::min(before, *lastOlder + 1), count); })
            .and_then(
                [&](const QList<storage::HistoryEntry>& found) { return database.wholeRollsOf(found); });
    }
};

HistoryLog::HistoryLog(DatabaseThread& storage, const Preferences& preferences)
    : storage_(storage), preferences_(preferences), stored_(std::make_shared<StoredPart>()) {
    connect(&preferences, &Preferences::changed, this, &HistoryLog::store);
}

HistoryLog::~HistoryLog() {
    change([stored = stored_](storage::Database& database) {
        return stored->unwritten.isEmpty() ? storage::Expected<>() : stored->write(database);
    });
}

void HistoryLog::change(std::function<storage::Expected<>(storage::Database&)> work) {
    storage_.ask(this, std::move(work), [](const storage::Expected<>& /*outcome*/) {});
}

void HistoryLog::add(const storage::HistoryRoll& roll, const std::optional<storage::RollKey>& replaced) {
    if (replaced) {
        const auto isReplaced = [&](const storage::HistoryRoll& other) {
            return hasKey(other.front(), *replaced);
        };
        handedOver_ -= std::count_if(recent_.cbegin(), recent_.cbegin() + handedOver_, isReplaced);
        recent_.removeIf(isReplaced);
        replaced_.append(*replaced);
    }
    recent_.append(roll);
    store();
}

void HistoryLog::store() {
    if (!preferences_.keepHistory || handedOver_ == recent_.size()) {
        return;
    }
    // The entries are noted first, since the work is not run when the file cannot be opened.
    storage_.run(
        [stored = stored_, fresh = recent_.mid(handedOver_), replaced = std::exchange(replaced_, {})] {
            for (const storage::RollKey& key : replaced) {
                stored->unwritten.removeIf(
                    [&key](const storage::HistoryEntry& entry) { return hasKey(entry, key); });
            }
            for (const storage::HistoryRoll& roll : fresh) {
                stored->unwritten.append(roll);
            }
            stored->replaced.append(replaced);
        });
    handedOver_ = recent_.size();
    change([stored = stored_](storage::Database& database) { return stored->write(database); });
}

void HistoryLog::releaseStored() {
    constexpr qsizetype mostRecent = 500;
    if (recent_.size() < mostRecent || handedOver_ < recent_.size()) {
        return;
    }
    const auto lastWritten = [stored = stored_](storage::Database& database) {
        return stored->unwritten.isEmpty() ? database.newestEntry() : 0;
    };
    storage_.poll(this, lastWritten, [this, rolls = recent_](const storage::Expected<qint64>& last) {
        // Some may have been replaced or cleared meanwhile.
        if (last.value_or(0) == 0 || recent_.mid(0, rolls.size()) != rolls) {
            return;
        }
        recent_.remove(0, rolls.size());
        handedOver_ -= rolls.size();
        storage_.run([stored = stored_, last = *last] { stored->lastOlder = last; });
        Q_EMIT released();
    });
}

void HistoryLog::clear() {
    recent_.clear();
    handedOver_ = 0;
    storage_.run([stored = stored_] { stored->unwritten.clear(); });
    change([stored = stored_](storage::Database& database) {
        stored->lastOlder.reset(); // Whatever a failure leaves in the file counts as older.
        return database.clearHistory({WindowState::records, WindowState::secrets});
    });
}

void HistoryLog::readOlder(qint64 before, int count, const storage::Search& search,
                           std::function<void(const Rolls*)> use) {
    storage_.poll(
        this,
        [=, stored = stored_](storage::Database& database) {
            return stored->read(database, before, count, search);
        },
        [use = std::move(use)](const storage::Expected<Rolls>& page) { use(page ? &*page : nullptr); });
}

void HistoryLog::readDuring(const QDateTime& start, const QDateTime& end, std::function<void(Rolls)> use) {
    const auto readOlder = [=, stored = stored_](storage::Database& database) {
        return stored->open(database)
            .and_then([&] { return database.entriesDuring(start, end); })
            .map([&](QList<storage::HistoryEntry> entries) {
                entries.removeIf(
                    [&](const storage::HistoryEntry& entry) { return entry.id > *stored->lastOlder; });
                return storage::rollsIn(entries);
            });
    };
    storage_.ask(
        this, readOlder, [=, recent = recent_, use = std::move(use)](const storage::Expected<Rolls>& older) {
            Rolls rolls = older.value_or(Rolls());
            std::ranges::copy_if(recent, std::back_inserter(rolls), [&](const storage::HistoryRoll& roll) {
                return roll.front().time >= start && roll.front().time < end;
            });
            std::ranges::stable_sort(rolls, {},
                                     [](const storage::HistoryRoll& roll) { return roll.front().time; });
            use(rolls);
        });
}

HistoryLog::Walk HistoryLog::walk() const {
    return [&storage = storage_, stored = stored_, recent = recent_](const Visitor& visit) {
        qint64 visited = 0;
        bool wanted = true;
        const auto take = [&](const storage::HistoryRoll& roll, qint64 left) {
            visited += roll.size();
            wanted =
                wanted && visit(roll, static_cast<double>(visited) / static_cast<double>(visited + left));
        };
        storage::HistoryRoll gathered;
        const auto takeGathered = [&] {
            if (!gathered.isEmpty()) { // Ids have next to no gaps, so they tell how many are left.
                take(gathered, *stored->lastOlder - gathered.back().id + recent.size());
                gathered.clear();
            }
        };
        const auto gather = [&](const storage::HistoryEntry& entry) {
            if (!gathered.isEmpty() && !storage::continues(gathered, entry)) {
                takeGathered();
            }
            gathered.append(entry);
            return wanted;
        };
        storage::Database* database = storage.database();
        const bool whole =
            database && stored->open(*database) && visitUpTo(*stored->lastOlder, *database, gather);
        takeGathered();
        for (qsizetype left = recent.size(); const storage::HistoryRoll& roll : recent) {
            take(roll, --left);
        }
        return whole;
    };
}

} // namespace astragal::app
