#include "app/history/history.h"

#include "app/core/words.h"
#include "app/result/card_text.h"
#include "app/result/entries.h"

namespace astragal::app {
namespace {

/// Writes each open roll as `textOf` gives it.
Exports::Writer writerOf(HistoryLog::Walk walk,
                         std::function<std::string(const storage::HistoryRoll&)> textOf) {
    return [walk = std::move(walk), textOf = std::move(textOf)](const Exports::Sink& sink) {
        const bool whole = walk([&](const storage::HistoryRoll& roll, double share) {
            return sink(roll.front().secret == 0 ? textOf(roll) : std::string(), share);
        });
        return whole ? QString() : History::tr("Some of the kept rolls could not be read.");
    };
}

QString textOf(const storage::HistoryRoll& roll, const frontend::GameSet& games) {
    return linesOf(cardOf(roll, games)).join(u"\n  ");
}

} // namespace

History::History(const frontend::GameSet& games, DatabaseThread& storage, const Preferences& preferences,
                 const SecretRolls& secrets, Notices& notices, Exports& exports)
    : log_(storage, preferences), games_(games), secrets_(secrets), notices_(notices), exports_(exports),
      onDatabaseThread_([&storage](std::function<void()> job) { storage.run(std::move(job)); }),
      evening_(games, log_, notices, exports) {
    connect(&secrets, &SecretRolls::readableChanged, this, &History::retranslate);
    connect(&log_, &HistoryLog::released, this, &History::relist);
    relist();
}

void History::add(const storage::HistoryRoll& roll, const std::optional<storage::RollKey>& replaced) {
    log_.add(roll, replaced);
    const auto isReplaced = [&replaced](const storage::HistoryRoll& other) {
        return replaced == storage::RollKey{other.front().time, other.front().secret};
    };
    if (const auto old = replaced ? std::ranges::find_if(std::as_const(listed_), isReplaced) : listed_.cend();
        old != listed_.cend()) {
        const auto row = static_cast<int>(old - listed_.cbegin());
        beginRemoveRows({}, row, row);
        listed_.removeAt(row);
        endRemoveRows();
        if (row < listed_.size()) {
            Q_EMIT dataChanged(index(row), index(row), {EveningName, RollerName});
        }
    }
    if (roll.front().secret == 0) {
        inTheAir_.append(roll);
    } else {
        listNewest(roll);
    }
}

void History::listAdded() {
    for (const storage::HistoryRoll& roll : std::exchange(inTheAir_, {})) {
        listNewest(roll);
    }
    log_.releaseStored(); // Not while a roll is in the air, since a page of older ones would give it away.
}

bool History::isFound(const storage::HistoryRoll& roll) const {
    return std::ranges::any_of(roll,
                               [this](const storage::HistoryEntry& entry) { return search_.finds(entry); });
}

void History::listNewest(const storage::HistoryRoll& roll) {
    if (isFound(roll)) {
        beginInsertRows({}, 0, 0);
        listed_.prepend(roll);
        endInsertRows();
        if (listed_.size() > 1) {
            Q_EMIT dataChanged(index(1), index(1), {EveningName, RollerName});
        }
        noteListed(roll);
    }
}

void History::noteListed(const storage::HistoryRoll& roll) {
    if (roll.front().secret != 0 && !std::exchange(listsHidden_, true)) {
        Q_EMIT listsHiddenChanged();
    }
}

void History::askToClear() {
    notices_.ask({tr("Clear the history?"),
                  tr("This erases every roll, with the hidden ones and the tallies, and cannot be undone."),
                  tr("Clear"), [this] { clear(); }});
}

void History::clear() {
    Q_EMIT aboutToClear();
    log_.clear();
    inTheAir_.clear();
    listsHidden_ = false;
    Q_EMIT listsHiddenChanged();
    relist();
}

void History::rollAgain(int row) {
    Q_EMIT rollWanted(storage::HistoryEntry(firstAt(row)));
}

void History::setSearch(const QString& search) {
    search_ = searchFor(search, games_);
    search_.inHidden = secrets_.readable();
    relist();
    Q_EMIT searchChanged();
}

void History::relist() {
    beginResetModel();
    listed_.clear();
    for (const storage::HistoryRoll& roll : log_.recent()) {
        if (isFound(roll) && !inTheAir_.contains(roll)) {
            listed_.prepend(roll);
        }
    }
    oldestListed_ = std::numeric_limits<qint64>::max();
    ++listing_;
    moreOlder_ = true;
    endResetModel();
    fetchMore({});
}

void History::fetchMore(const QModelIndex& parent) {
    constexpr int pageSize = 100;
    if (!canFetchMore(parent)) {
        return;
    }
    moreOlder_ = false;
    log_.readOlder(
        oldestListed_, pageSize, search_, [this, listing = listing_](const HistoryLog::Rolls* page) {
            if (listing != listing_) {
                return;
            }
            if (page && !page->isEmpty()) {
                beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(page->size()) - 1);
                listed_.append(*page);
                oldestListed_ = page->back().front().id;
                endInsertRows();
                std::ranges::for_each(*page, std::bind_front(&History::noteListed, this));
            }
            const auto sizeOf = [](const storage::HistoryRoll& roll) { return roll.size(); };
            moreOlder_ = !page || std::transform_reduce(page->begin(), page->end(), qsizetype{0}, std::plus(),
                                                        sizeOf) >= pageSize;
        });
}

void History::copy() {
    const auto line = [games = games_, before = std::string()](const storage::HistoryRoll& roll) mutable {
        return std::exchange(before, "\n") + textOf(roll, games).toStdString();
    };
    exports_.copy(listsHidden_ ? tr("History copied, without the hidden rolls") : tr("History copied"),
                  listsHidden_ ? tr("Hidden rolls are not copied") : tr("The history is empty"),
                  writerOf(log_.walk(), line), onDatabaseThread_);
}

void History::saveCsv(const QUrl& file) {
    const auto row = [games = games_](const storage::HistoryRoll& roll) {
        std::string rows;
        for (const storage::HistoryEntry& entry : roll) {
            rows += csvRowOf(entry, games);
        }
        return rows;
    };
    const auto writer = [rows = writerOf(log_.walk(), row)](const Exports::Sink& sink) {
        sink(csvHeader(), 0);
        return rows(sink);
    };
    exports_.save(file, writer, onDatabaseThread_);
}

void History::copyRow(int row) {
    if (firstAt(row).secret == 0) {
        notices_.copy(textOf(listed_[row], games_), tr("Result copied"));
    }
}

void History::openEvening(int row) {
    evening_.open(eveningOf(firstAt(row).time));
}

void History::retranslate() {
    if (!search_.text.isEmpty()) {
        setSearch(search_.text);
    } else if (rowCount({}) > 0) {
        Q_EMIT dataChanged(index(0), index(rowCount({}) - 1));
    }
}

int History::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(listed_.size());
}

QHash<int, QByteArray> History::roleNames() const {
    return {{Told, "card"},     {Time, "time"},           {Line, "line"},
            {Hidden, "hidden"}, {EveningName, "evening"}, {RollerName, "roller"}};
}

bool History::startsEvening(int row) const {
    return row == 0 || eveningOf(firstAt(row).time) != eveningOf(firstAt(row - 1).time);
}

QString History::rollerAbove(int row) const {
    const auto whoAt = [this](int each) { return isMasked(each) ? QString() : firstAt(each).who; };
    const QString above = startsEvening(row) ? QString() : whoAt(row - 1);
    if (whoAt(row) == above) {
        return {};
    }
    return whoAt(row).isEmpty() ? nameOfNobody() : bidiIsolated(whoAt(row));
}

QVariant History::data(const QModelIndex& index, int role) const {
    constexpr qsizetype longestLine = 240;
    const int row = index.row();
    if (row < 0 || row >= listed_.size()) {
        return {};
    }
    switch (role) {
    case Told:
        return QVariant::fromValue(isMasked(row) ? Card{.title = tr("Hidden roll")}
                                                 : cardOf(listed_[row], games_));
    case Time:
        return firstAt(row).time.toLocalTime().toString(u"HH:mm");
    case Line:
        return isMasked(row) ? tr("Hidden roll") : textOf(listed_[row], games_).left(longestLine);
    case Hidden:
        return firstAt(row).secret != 0;
    case EveningName:
        return startsEvening(row) ? nameOfEvening(eveningOf(firstAt(row).time)) : QString();
    case RollerName:
        return rollerAbove(row);
    default:
        return {};
    }
}

} // namespace astragal::app
