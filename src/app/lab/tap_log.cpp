#include "app/lab/tap_log.h"

#include "app/core/exact_odds.h"
#include "app/core/stored_forms.h"
#include "app/core/words.h"

namespace astragal::app {

TapLog::TapLog(const CurrentRoll& currentRoll, const LiveOdds& liveOdds, WindowState& state, Notices& notices)
    : currentRoll_(currentRoll), liveOdds_(liveOdds), state_(state), notices_(notices) {}

QString TapLog::key() const {
    return "taps/" + QString::number(currentRoll_.answerIndex()) + '/' + diceKeyOf(currentRoll_.plan());
}

QList<QList<lang::Total>> TapLog::tapsOfAll() const {
    const QJsonObject stored = state_.part(key());
    QJsonArray groups = stored["others"].toArray();
    groups.prepend(stored["totals"].toArray());
    QList<QList<lang::Total>> all;
    for (const QJsonValue group : std::as_const(groups)) {
        QList<lang::Total>& totals = all.emplace_back();
        for (const QJsonValue total : group.toArray()) {
            totals.append(total.toInteger());
        }
    }
    return all;
}

void TapLog::setTaps(const QList<lang::Total>& taps) {
    QList<QList<lang::Total>> all = tapsOfAll();
    all.resize(std::max<qsizetype>(all.size(), group_ + 1));
    all[group_] = taps;
    QJsonArray groups;
    for (const QList<lang::Total>& group : std::as_const(all)) {
        QJsonArray totals;
        for (const qint64 total : group) {
            totals.append(total);
        }
        groups.append(totals);
    }
    const QJsonValue first = groups.takeAt(0);
    const bool none = std::ranges::all_of(all, &QList<lang::Total>::isEmpty);
    state_.setPart(key(), none ? QJsonObject() : QJsonObject{{"totals", first}, {"others", groups}});
    list();
}

ClassThrows TapLog::throws() const {
    ClassThrows throws;
    for (int group = 0; const QList<lang::Total>& taps : tapsOfAll()) {
        if (!taps.isEmpty()) {
            throws.groups.push_back(
                {ClassThrows::nameOf(group), analysis::Tally(taps), {taps.begin(), taps.end()}});
        }
        ++group;
    }
    return throws;
}

void TapLog::setGroup(int group) {
    group_ = std::clamp(group, 0, mostGroups() - 1);
    list();
}

void TapLog::list() {
    const auto& exact = liveOdds_.odds();
    const QList<lang::Total> tapped = taps();
    QList<Row> rows;
    totals_.clear();
    for (const odds::Outcome& outcome : exact && exact->totals.outcomes().size() <= mostFaces
                                            ? exact->totals.outcomes()
                                            : std::span<const odds::Outcome>()) {
        totals_.append(outcome.total);
        rows.append({{"face", valueText(currentRoll_.info(), outcome.total)},
                     {"count", static_cast<int>(tapped.count(outcome.total))}});
    }
    faces_.assign(std::move(rows));
    Q_EMIT changed();
}

void TapLog::tap(int face) {
    if (!liveOdds_.counting()) {
        setTaps(taps() << totals_.at(face));
    }
}

void TapLog::takeBack() {
    if (canTakeBack()) {
        setTaps(taps().first(taps().size() - 1));
    }
}

void TapLog::clear() {
    notices_.offerUndo(tr("Cleared the tally"), [this, cleared = key(), totals = state_.part(key())] {
        state_.setPart(cleared, totals);
        list();
    });
    state_.setPart(key(), {});
    setGroup(0);
}

} // namespace astragal::app
