#include "app/result/last_result.h"

#include "app/core/words.h"
#include "app/result/card_text.h"
#include "app/result/entries.h"
#include "storage/forms.h"

namespace astragal::app {
namespace {

/// Says that a `given` had it drawn again.
QString redrawsOf(const ShownRoll& show) {
    std::int64_t redraws = 0;
    for (const roll::Round& round : show.record.rounds) {
        redraws += round.redraws;
    }
    return translated(report::redrawsOf(redraws).value_or(Text()));
}

Row earlierRowOf(const Card& card) {
    const bool isVerdict = card.tone != 0;
    return {{"title", card.heading()},
            {"headline", isVerdict ? QString() : card.brief()},
            {"verdict", isVerdict ? card.headline : card.verdict},
            {"tone", isVerdict ? card.tone : card.verdictTone}};
}

} // namespace

void LastResult::take(std::shared_ptr<const ShownRoll> show) {
    constexpr qsizetype mostShown = 5;
    if (present() && show_->time == show->time) {
        rolls_.removeFirst();
    }
    show_ = std::move(show);
    rolls_.prepend(entriesOf(*show_));
    rolls_.resize(std::min(rolls_.size(), mostShown));
    retranslate();
}

void LastResult::amend(std::shared_ptr<const ShownRoll> show) {
    if (present() && show_->time == show->time) {
        take(std::move(show));
        return;
    }
    for (storage::HistoryRoll& roll : rolls_) {
        roll = roll.front().time == show->time ? entriesOf(*show) : roll;
    }
    retranslate();
}

void LastResult::retranslate() {
    if (!present()) {
        Q_EMIT changed();
        return;
    }
    card_ = cardOf(rolls_.front(), games_);
    card_.remark = dotted(card_.remark, redrawsOf(*show_));
    QList<Row> rows;
    for (const storage::HistoryRoll& roll : rolls_.mid(1)) {
        rows.append(earlierRowOf(cardOf(roll, games_)));
    }
    earlier_.assign(std::move(rows));
    Q_EMIT changed();
}

int LastResult::amount() const {
    // Of the rolls that a form writes, only an attack deals anything.
    if (!present() ||
        (!show_->gloss.isEmpty() && entries().constFirst().part != storage::HistoryEntry::Part::Attack)) {
        return 0;
    }
    const qint64 whole = wholeAmountOf(entries()).value_or(0);
    const bool halved = entries().constLast().part == storage::HistoryEntry::Part::Half;
    return static_cast<int>(std::clamp<qint64>(halved ? halfOf(whole) : whole, 0, storage::Counter::largest));
}

void LastResult::copy() const {
    if (present()) {
        notices_.copy(linesOf(cardOf(entries(), games_)).join(u"\n  "), tr("Result copied"));
    }
}

} // namespace astragal::app
