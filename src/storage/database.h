#pragma once

#include "storage/search.h"

#include <memory>

namespace astragal::storage {

class Connection;
class ConflictDetector;

/// Saved rolls, history and the windows' state in one SQLite file, which several running copies may share.
/// Use it on the thread that opened it. A change that succeeds is on the disk; one that fails changes
/// nothing. A call waits up to five seconds for another copy to finish.
/// Editing or removing what another copy has changed since `sets()` last gave it is refused, once.
/// A `position` is an index in the user's order, where -1 or one past the end means last.
class Database {
public:
    static constexpr int formatVersion = 8;

    /// Makes the file and its folder if need be, for this user alone. A damaged or newer file is refused and
    /// left as it is.
    static Expected<std::unique_ptr<Database>> open(const QString& path);
    ~Database();

    /// Whether a call has met damage. Nothing is written from then on.
    bool damaged() const;

    Expected<QList<RollSet>> sets();
    /// Adds each set, with its rolls, at `position` or at the end. Gives the id of the first.
    /// Here and in `addRoll`, an id other than 0 is kept, so that a deletion can be undone.
    Expected<qint64> addSets(const QList<RollSet>& sets, int position = -1);
    /// Makes the changes that lead from `before` to `after`, and no others. It changes neither the looks of
    /// the set nor the order of the rolls that stay.
    Expected<> updateSet(const RollSet& before, const RollSet& after);
    /// An empty look removes the look of `label`.
    Expected<> setLook(qint64 set, const QString& label, const Look& look);
    Expected<> removeSet(qint64 set);

    Expected<qint64> addRoll(qint64 set, const SavedRoll& roll, int position = -1);
    Expected<> updateRoll(const SavedRoll& roll);
    /// Updates all of the rolls or none.
    Expected<> updateRolls(const QList<SavedRoll>& rolls);
    Expected<> moveRoll(qint64 roll, int position);
    Expected<> removeRoll(qint64 roll);

    /// The studies come sorted by name.
    Expected<QList<SavedAnalysis>> studies(const QString& kind);
    /// Replaces any study of that name. Empty contents remove it.
    Expected<> setStudy(const QString& kind, const SavedAnalysis& study);

    /// The numbers of the windows that have left a state, the latest first.
    Expected<QList<int>> windows();
    Expected<WindowParts> partsOf(int window);
    /// An empty part is removed.
    Expected<> updateParts(int window, const WindowParts& changed);

    /// Gives the new ids, which rise and are never reused. The `replaced` rolls are deleted first.
    Expected<QList<qint64>> append(const QList<HistoryEntry>& entries, const QList<RollKey>& replaced = {});
    /// The id of the newest entry, or 0.
    Expected<qint64> newestEntry();
    /// Up to `count` entries with ids under `before`, newest first, that `matches` the search.
    Expected<QList<HistoryEntry>> entriesBefore(qint64 before, int count, const QString& search = {});
    /// Like `entriesBefore`, but it can also find verdicts and naturals.
    Expected<QList<HistoryEntry>> find(const Search& search, qint64 before, int count);
    /// The whole roll of each entry that `find` gave, once.
    Expected<QList<HistoryRoll>> wholeRollsOf(const QList<HistoryEntry>& found);
    /// The entries from `start` until just before `end`, oldest first.
    Expected<QList<HistoryEntry>> entriesDuring(const QDateTime& start, const QDateTime& end);
    /// Up to `count` entries with ids over `after`, oldest first.
    Expected<QList<HistoryEntry>> entriesAfter(qint64 after, int count);
    /// Also erases every window's parts whose keys start with one of `partPrefixes`.
    Expected<> clearHistory(const QStringList& partPrefixes = {});

private:
    explicit Database(const QString& path);

    std::unique_ptr<Connection> connection_;
    std::unique_ptr<ConflictDetector> lastSeen_;
};

/// Whether the name, expression, working, label, word or total holds `search`, in any case.
bool matches(const HistoryEntry& entry, const QString& search);

} // namespace astragal::storage
