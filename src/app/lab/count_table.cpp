#include "app/lab/count_table.h"

#include "app/charts/frequency_text.h"
#include "app/core/stored_forms.h"
#include "app/core/words.h"
#include "app/lab/counted_event.h"
#include "spreadsheet/cell.h"

namespace astragal::app {
namespace {

constexpr std::int64_t mostTrialsOfGroup = 1'000'000'000;

QString keyOfCounts(const CurrentRoll& roll) {
    const std::optional<CountedEvent> event = CountedEvent::of(roll);
    const auto textOf = [](lang::Bounds range) {
        return QStringLiteral("%1..%2").arg(range.low).arg(range.high);
    };
    const QString target = event && event->totals ? stringsOf(event->totals->ranges, textOf).join(',')
                                                  : printed(roll.answer().node());
    return QStringLiteral("counts/%1/%2/%3")
        .arg(QString::number(roll.answerIndex()), diceKeyOf(roll.plan()), target);
}

/// It is read as a sheet's cell is, so "12회" and "1,000" are counts too.
std::optional<std::int64_t> typedCountIn(const QString& text) {
    const std::string typed = text.toStdString();
    const spreadsheet::Cell cell = spreadsheet::readCell(spreadsheet::trimmed(typed), {});
    return cell.whole() && !cell.ambiguous && cell.value >= 0 && cell.value <= mostTrialsOfGroup
               ? std::optional(cell.value)
               : std::nullopt;
}

} // namespace

CountTable::CountTable(const CurrentRoll& currentRoll, WindowState& state, Notices& notices)
    : currentRoll_(currentRoll), state_(state), notices_(notices) {}

void CountTable::follow() {
    const QString key = keyOfCounts(currentRoll_);
    chosen_ = std::exchange(key_, key) == key ? chosen_ : 0;
    entries_.clear();
    for (const QJsonValue group : state_.part(key_).value(u"groups").toArray()) {
        entries_.append({group["name"].toString(), group["trials"].toString(), group["happened"].toString(),
                         group["taps"].toString()});
    }
    list();
}

void CountTable::store() {
    while (!entries_.isEmpty() && entries_.last() == Entry()) {
        entries_.removeLast();
    }
    QJsonArray groups;
    for (const auto& [name, trials, happened, taps] : std::as_const(entries_)) {
        groups.append(
            QJsonObject{{"name", name}, {"trials", trials}, {"happened", happened}, {"taps", taps}});
    }
    state_.setPart(key_, groups.isEmpty() ? QJsonObject() : QJsonObject{{"groups", groups}});
    list();
}

void CountTable::list() {
    constexpr int fewestRows = 6;
    // The row that is being edited must not vanish when it is emptied.
    const int size =
        std::clamp(std::max(static_cast<int>(entries_.size()), chosen_) + 1, fewestRows, mostGroups);
    QList<Row> rows;
    for (int row = 0; row < size; ++row) {
        const Entry entry = entries_.value(row);
        const auto counts = countsAt(row);
        const auto [trials, happened] = counts.value_or(GroupCounts());
        rows.append(
            {{"name", entry.name},
             {"unnamed", ClassThrows::nameOf(row)},
             {"trials", entry.trials},
             {"usualTrials", trialsAt(row)},
             {"happened", entry.happened},
             {"frequency",
              trials > 0 ? frequencyText(static_cast<double>(happened) / static_cast<double>(trials), trials)
                         : QString()},
             {"mistaken", !counts}});
    }
    rows_.assign(std::move(rows));
    Q_EMIT changed();
}

QString CountTable::nameAt(int row) const {
    const QString name = entries_.value(row).name.simplified();
    return name.isEmpty() ? ClassThrows::nameOf(row) : bidiIsolated(name);
}

QString CountTable::trialsAt(int row) const {
    const QString trials = entries_.value(row).trials.trimmed();
    return trials.isEmpty() && row > 0 ? trialsAt(row - 1) : trials;
}

CountsOrFault CountTable::countsAt(int row) const {
    const Entry entry = entries_.value(row);
    for (const QString& text : {entry.trials.trimmed(), entry.happened.trimmed()}) {
        if (!text.isEmpty() && !typedCountIn(text)) {
            return tl::unexpected(tr("“%1” is not a whole number from 0 to %2.")
                                      .arg(bidiIsolated(text), grouped(mostTrialsOfGroup)));
        }
    }
    const std::optional<std::int64_t> trials = typedCountIn(trialsAt(row));
    const std::optional<std::int64_t> happened = typedCountIn(entry.happened);
    if (!happened) {
        return GroupCounts();
    }
    if (!trials) {
        return tl::unexpected(tr("Give the number of trials."));
    }
    if (*happened > *trials) {
        return tl::unexpected(
            tr("The event cannot happen %1 times in %2 trials.").arg(grouped(*happened), grouped(*trials)));
    }
    return GroupCounts{*trials, *happened};
}

QString CountTable::problem() const {
    for (int row = 0; row < entries_.size(); ++row) {
        if (const auto counts = countsAt(row); !counts) {
            return tr("%1 is left out. %2").arg(nameAt(row), counts.error());
        }
    }
    return {};
}

ClassThrows CountTable::throws() const {
    ClassThrows throws{.ofEvent = true};
    for (int row = 0; row < entries_.size(); ++row) {
        if (const auto [trials, happened] = countsAt(row).value_or(GroupCounts()); trials > 0) {
            throws.groups.push_back({nameAt(row), ClassThrows::tallyOfEvent(trials, happened)});
            for (const QChar tap : entries_[row].taps) {
                throws.groups.back().inOrder.push_back(tap.digitValue());
            }
        }
    }
    return throws;
}

CountTable::Entry& CountTable::entryAt(int row) {
    entries_.resize(std::max<qsizetype>(entries_.size(), row + 1));
    return entries_[row];
}

void CountTable::setCell(int row, Column column, const QString& text) {
    Entry& entry = entryAt(row);
    if (column == Column::Name) {
        entry.name = text;
    } else {
        (column == Column::Trials ? entry.trials : entry.happened) = text;
        entry.taps.clear();
    }
}

void CountTable::type(int row, Column column, const QString& text) {
    setCell(row, column, text);
    store();
}

void CountTable::choose(int row) {
    chosen_ = std::clamp(row, 0, mostGroups - 1);
    list();
}

void CountTable::setCounts(GroupCounts counts, const QString& taps) {
    // The group below keeps the trials that it took from this one.
    for (int row = chosen_ + 1; row < entries_.size(); ++row) {
        if (!entries_[row].happened.trimmed().isEmpty()) {
            entries_[row].trials = trialsAt(row);
        }
    }
    const auto textOf = [&](std::int64_t count) {
        return counts.trials > 0 ? QString::number(count) : QString();
    };
    entryAt(chosen_) = {entries_.value(chosen_).name, textOf(counts.trials), textOf(counts.happened), taps};
    store();
}

void CountTable::tap(bool happened) {
    if (const auto counts = countsAt(chosen_)) {
        setCounts({counts->trials + 1, counts->happened + (happened ? 1 : 0)},
                  entries_.value(chosen_).taps + (happened ? u'1' : u'0'));
    }
}

void CountTable::takeBack() {
    const QString taps = entries_.value(chosen_).taps;
    if (const auto counts = countsAt(chosen_); counts && !taps.isEmpty()) {
        setCounts({counts->trials - 1, counts->happened - taps.back().digitValue()}, taps.chopped(1));
    }
}

void CountTable::offerUndo(const QString& news) {
    notices_.offerUndo(news, [this, key = key_, before = state_.part(key_)] {
        state_.setPart(key, before);
        follow();
    });
}

void CountTable::clear() {
    offerUndo(tr("Cleared the counts"));
    entries_.clear();
    chosen_ = 0;
    store();
}

void CountTable::paste(int row, Column column, const QStringList& cells) {
    if (row + cells.size() > mostGroups) {
        notices_.warn(tr("Nothing was pasted: this table has room for %1 groups.").arg(mostGroups));
        return;
    }
    offerUndo(tr("Pasted the counts"));
    for (const QString& cell : cells) {
        setCell(row++, column, cell.trimmed());
    }
    store();
}

void CountTable::paste(int row, std::span<const spreadsheet::EventCount> groups) {
    offerUndo(tr("Pasted the counts"));
    for (const auto& [name, trials, happened] : groups) {
        Entry& entry = entryAt(row++);
        entry = {name.empty() ? entry.name : QString::fromStdString(name),
                 QString::number(trials),
                 QString::number(happened),
                 {}};
    }
    store();
}

} // namespace astragal::app
