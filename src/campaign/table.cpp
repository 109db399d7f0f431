#include "campaign/table.h"

#include "campaign/table_reader.h"
#include "campaign/tr.h"
#include "frontend/game_set.h"

#include <list>

namespace astragal::campaign {
namespace {

/// The parts of a set that the reading of its tables depends on. What has been drawn is not among them.
struct TableSources {
    QList<storage::SavedRoll> tables;
    std::vector<syntax::Definition> values; ///< Empty if no table uses a value.

    bool operator==(const TableSources&) const = default;
};

TableSources sourcesOf(const ResolvedSet& resolvedSet) {
    TableSources sources;
    bool usesValues = false;
    for (const storage::SavedRoll& roll : resolvedSet.set().rolls) {
        if (const auto form = storage::formAs<storage::TableForm>(roll)) {
            QJsonObject& written = sources.tables.emplace_back(roll).form;
            written.remove(u"drawn");
            written.remove(u"unseen");
            usesValues |= mayUseValue(form->die) || std::ranges::any_of(form->lines, mayUseValue);
        }
    }
    if (usesValues) {
        sources.values = resolvedSet.definitions();
    }
    return sources;
}

/// The readers of the last few sets, the latest first.
class RecentReaders {
public:
    std::shared_ptr<TableReader> readerFor(const ResolvedSet& resolvedSet) {
        const std::scoped_lock lock(mutex_);
        // Rows may call games and errors are translated, so a change of games or language clears the cache.
        if (auto setting = std::pair(resolvedSet.games(), Tr::tr("Die")); setting != setting_) {
            setting_ = std::move(setting);
            entries_.clear();
        }
        const QList<storage::SavedRoll>& rolls = resolvedSet.set().rolls;
        if (entries_.empty() || !entries_.front().rolls.isSharedWith(rolls)) {
            bringForward(sourcesOf(resolvedSet), resolvedSet);
            entries_.front().rolls = rolls;
        }
        return entries_.front().reader;
    }

private:
    struct Entry {
        TableSources sources;
        std::shared_ptr<TableReader> reader;
        /// The rolls of the last set that had these sources, by which it is recognised cheaply.
        QList<storage::SavedRoll> rolls = {};
    };

    void bringForward(TableSources sources, const ResolvedSet& resolvedSet) {
        constexpr std::size_t mostKept = 3;
        if (const auto known = std::ranges::find(entries_, sources, &Entry::sources);
            known != entries_.end()) {
            entries_.splice(entries_.begin(), entries_, known);
            return;
        }
        entries_.push_front({std::move(sources), std::make_shared<TableReader>(resolvedSet)});
        if (entries_.size() > mostKept) {
            entries_.pop_back();
        }
    }

    std::mutex mutex_;
    std::pair<frontend::GameSet, QString> setting_;
    std::list<Entry> entries_;
};

} // namespace

std::vector<std::string> utf8Of(const QStringList& lines) {
    std::vector<std::string> converted;
    std::ranges::transform(lines, std::back_inserter(converted), &QString::toStdString);
    return converted;
}

Expected<Setup> RandomTable::setup() const {
    if (!errors.isEmpty()) {
        return tl::unexpected(errors.front());
    }
    return Setup{die, (withoutRepeats ? Tr::tr("roll %1 on a table of %2 rows, without repeats")
                                      : Tr::tr("roll %1 on a table of %2 rows"))
                          .arg(die, QString::number(rows.size()))};
}

QSet<int> RandomTable::spent(const QList<int>& drawn) const {
    const QSet<int> all(drawn.begin(), drawn.end());
    return withoutRepeats && waysBut(all) > 0 ? all : QSet<int>();
}

odds::BigInt RandomTable::waysBut(const QSet<int>& spent) const {
    odds::BigInt ways = 0;
    for (int index = 0; const TableRow& row : rows) {
        if (!spent.contains(index++)) {
            ways += row.ways;
        }
    }
    return ways;
}

TableBook::TableBook(const ResolvedSet& resolvedSet) {
    static RecentReaders recent;
    reader_ = recent.readerFor(resolvedSet);
}

const RandomTable& TableBook::open(const storage::SavedRoll& roll) {
    return reader_->open(roll);
}

} // namespace astragal::campaign
