#include "keep/archive.h"

namespace astragal::app {
namespace {

/// False if the file fails, or if another running copy clears the history on the way.
bool visitUpTo(qint64 lastId, store::Database& database,
               const std::function<bool(const store::Entry&)>& visit) {
    constexpr int pageSize = 100; // The working of one roll may be a few hundred kilobytes.
    for (qint64 reached = 0; reached < lastId;) {
        const auto page = database.entriesAfter(reached, pageSize);
        if (!page || page->isEmpty() || page->front().id > lastId) {
            return page && reached == 0;
        }
        for (const store::Entry& entry : *page) {
            if (entry.id > lastId || !visit(entry)) {
                return true;
            }
            reached = entry.id;
        }
    }
    return true;
}

} // namespace

/// Only the vault's thread touches it.
struct Archive::Ledger {
    /// The newest entry in the file before any of tonight's, once the file has been read.
    std::optional<qint64> lastOlder;
    Entries unwritten;

    store::Outcome<> open(store::Database& database) {
        return lastOlder ? store::Outcome<>()
                         : database.newestEntry().map([this](qint64 newest) { lastOlder = newest; });
    }

    store::Outcome<> write(store::Database& database) {
        return open(database)
            .and_then([&] { return database.append(unwritten); })
            .map([this](const auto& /*ids*/) { unwritten.clear(); });
    }

    store::Outcome<Entries> read(store::Database& database, qint64 before, int count,
                                 const store::Search& search) {
        return open(database).and_then(
            [&] { return database.find(search, std::min(before, *lastOlder + 1), count); });
    }
};

Archive::Archive(Vault& vault, const Preferences& preferences)
    : vault_(vault), preferences_(preferences), ledger_(std::make_shared<Ledger>()) {
    connect(&preferences, &Preferences::changed, this, &Archive::store);
}

Archive::~Archive() {
    vault_.ask(
        this,
        [ledger = ledger_](store::Database& database) {
            return ledger->unwritten.isEmpty() ? store::Outcome<>() : ledger->write(database);
        },
        [](const store::Outcome<>& /*written*/) {});
}

void Archive::add(const Entries& entries) {
    tonight_.append(entries);
    store();
}

void Archive::store() {
    if (!preferences_.keepHistory || handedOver_ == tonight_.size()) {
        return;
    }
    // The entries are noted first, since the work is not run when the file cannot be opened.
    vault_.run([ledger = ledger_, fresh = Entries(tonight_.cbegin() + handedOver_, tonight_.cend())] {
        ledger->unwritten.append(fresh);
    });
    handedOver_ = tonight_.size();
    vault_.ask(
        this, [ledger = ledger_](store::Database& database) { return ledger->write(database); },
        [](const store::Outcome<>& /*written*/) {});
}

void Archive::clear() {
    tonight_.clear();
    handedOver_ = 0;
    vault_.run([ledger = ledger_] { ledger->unwritten.clear(); });
    vault_.ask(
        this,
        [ledger = ledger_](store::Database& database) {
            ledger->lastOlder.reset(); // Whatever a failure leaves in the file counts as older.
            return database.clearHistory();
        },
        [](const store::Outcome<>& /*cleared*/) {});
}

void Archive::readOlder(qint64 before, int count, const store::Search& search,
                        std::function<void(const Entries*)> use) {
    vault_.poll(
        this,
        [=, ledger = ledger_](store::Database& database) {
            return ledger->read(database, before, count, search);
        },
        [use = std::move(use)](const store::Outcome<Entries>& page) { use(page ? &*page : nullptr); });
}

Archive::Walk Archive::walk() const {
    return [&vault = vault_, ledger = ledger_, tonight = tonight_](const Visitor& visit) {
        qint64 visited = 0;
        bool wanted = true;
        const auto take = [&](const store::Entry& entry, qint64 left) {
            ++visited;
            wanted =
                wanted && visit(entry, static_cast<double>(visited) / static_cast<double>(visited + left));
            return wanted;
        };
        // Ids have next to no gaps, so they tell how many are left.
        const auto takeOlder = [&](const store::Entry& entry) {
            return take(entry, *ledger->lastOlder - entry.id + tonight.size());
        };
        store::Database* database = vault.database();
        const bool whole =
            database && ledger->open(*database) && visitUpTo(*ledger->lastOlder, *database, takeOlder);
        for (qsizetype left = tonight.size(); const store::Entry& entry : tonight) {
            take(entry, --left);
        }
        return whole;
    };
}

} // namespace astragal::app
