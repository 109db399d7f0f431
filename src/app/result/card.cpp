#include "app/result/card.h"

#include "app/core/words.h"
#include "app/result/entries.h"

#include <QRegularExpression>

namespace astragal::app {
namespace {

using Entry = storage::HistoryEntry;

QString figureOfEntry(const Entry& entry) {
    return entry.word.isEmpty() ? grouped(entry.total).replace('-', QChar(u'−')) : valueText(entry);
}

QString listed(const QStringList& texts) {
    return texts.join(QStringLiteral(" · "));
}

int toneOf(const std::optional<lang::Verdict>& band) {
    return !band || band->neutral ? 0 : (band->success ? 1 : -1);
}

QString halvesOf(const storage::HistoryRoll& entries) {
    const auto half = [](const Entry& entry) { return grouped(halfOf(entry.total)); };
    const auto twice = [](const Entry& entry) { return grouped(2 * entry.total); };
    return entries.front().word.isEmpty()
               ? QStringLiteral("½ %1 · ×2 %2")
                     .arg(stringsOf(entries, half).join(u", "), stringsOf(entries, twice).join(u", "))
               : QString();
}

} // namespace

class CardWriter {
    Q_DECLARE_TR_FUNCTIONS(astragal::app::CardWriter)

public:
    CardWriter(const storage::HistoryRoll& roll, const frontend::GameSet& games)
        : games_(games), rolled_(roll), first_(roll.front()) {
        // Finding the game of an old entry takes a parse, which a plain check can do without.
        const bool isPlain =
            first_.verdict.isEmpty() || first_.verdict == "success" || first_.verdict == "failure";
        game_ = first_.game.isEmpty() && isPlain ? nullptr : gameOf(first_, games);
        while (rolled_.size() > 1 &&
               (rolled_.back().part == Entry::Part::Spending || rolled_.back().part == Entry::Part::Half)) {
            later_.prepend(rolled_.takeLast());
        }
    }

    Card write() && {
        const QString what = titleOf(first_, games_);
        card_.who = bidiIsolated(first_.who);
        card_.title = bidiIsolated(first_.target.isEmpty() ? what : what + " → " + first_.target);
        card_.named = what != first_.expression && what != first_.title;
        takeOutSecondStep();
        if (first_.part == Entry::Part::Attack) {
            writeAttacks();
        } else if (isOneTurnOfAGame()) {
            writeGame();
        } else {
            writeResults();
        }
        std::ranges::for_each(std::as_const(later_), [this](const Entry& entry) { writeLater(entry); });
        if (std::ranges::any_of(std::as_const(rolled_), &Entry::held) && card_.remark.isEmpty()) {
            card_.remark = tr("some dice held");
        }
        return std::move(card_);
    }

private:
    /// Each label of a second step ends in its mark, which the card says once.
    void takeOutSecondStep() {
        const QString mark =
            game_ && game_->secondStep ? QString::fromStdString(game_->secondStep->done.english) : "";
        if (!mark.isEmpty() && first_.label.endsWith(mark)) {
            card_.remark = translated(game_->secondStep->done);
            for (Entry& entry : rolled_) {
                entry.label = entry.label.section(QStringLiteral(" · "), 0, -2);
            }
        }
    }

    bool isFurther(const Entry& entry) const {
        return std::ranges::count(game_->furtherResults, entry.label.toStdString(), &lang::Phrase::english) >
               0;
    }

    bool isOneTurnOfAGame() const {
        return game_ && !game_->bands.empty() &&
               std::all_of(rolled_.begin() + 1, rolled_.end(), [this](const Entry& entry) {
                   return entry.part == Entry::Part::Again || isFurther(entry);
               });
    }

    void writeAttacks() {
        const auto missed = [this](const Entry& entry) { return toneOf(bandOf(entry, games_)) < 0; };
        const auto isOpen = [](const Entry& entry) {
            return entry.part == Entry::Part::Attack && entry.verdict.isEmpty();
        };
        for (const Entry& entry : std::as_const(rolled_)) {
            card_.rows.append({.label = entry.part == Entry::Part::Attack
                                            ? tr("%1 to hit").arg(grouped(entry.toHit))
                                            : bidiIsolated(entry.label),
                               .figure = missed(entry) ? QString() : figureOfEntry(entry),
                               .verdict = verdictText(entry, games_),
                               .tone = toneOf(bandOf(entry, games_)),
                               .working = entry.working});
        }
        if (std::ranges::all_of(std::as_const(rolled_), missed)) {
            card_.headline = rolled_.size() == 1 ? card_.rows.front().verdict : tr("All miss");
            card_.tone = -1;
            card_.worded = true;
            return;
        }
        Entry sum;
        sum.total = wholeAmountOf(rolled_).value();
        card_.headline = figureOfEntry(sum);
        card_.halves = halvesOf({sum});
        const auto open = std::ranges::count_if(std::as_const(rolled_), isOpen);
        card_.caption =
            open == 0 ? tr("damage") : (open == 1 ? tr("damage, if it hits") : tr("damage, if all hit"));
    }

    void writeGame() {
        storage::HistoryRoll throws;
        QStringList numbers;
        for (const Entry& entry : std::as_const(rolled_)) {
            if (isFurther(entry) && !throws.isEmpty()) {
                numbers.append(labelOf(entry, games_) + QChar(QChar::Nbsp) + figureOfEntry(entry));
            } else {
                throws.append(entry);
            }
        }
        const CardRow row = rowOf(throws);
        const QString totalName =
            game_->totalName.english == game_->name.english ? QString() : translated(game_->totalName);
        if (game_->headlinesTotal) {
            headlineFigureOf(row, throws);
            numbers.prepend(totalName);
        } else {
            card_.headline =
                listed(stringsOf(throws, [this](const Entry& each) { return verdictText(each, games_); }));
            card_.tone = toneOf(bandOf(throws.back(), games_));
            card_.worded = true;
            numbers.prepend(totalName.isEmpty() ? tr("Rolled %1").arg(row.figure)
                                                : totalName + QChar(QChar::Nbsp) + row.figure);
        }
        numbers.removeAll({});
        card_.caption = listed(numbers);
        card_.working = row.working;
        card_.naturals = naturalsIn(throws);
    }

    void writeResults() {
        QList<storage::HistoryRoll> byLabel;
        for (const Entry& entry : std::as_const(rolled_)) {
            const auto labelIn = [](const storage::HistoryRoll& entries) { return entries.front().label; };
            const auto same = std::ranges::find(byLabel, entry.label, labelIn);
            (same == byLabel.end() ? byLabel.emplace_back() : *same).append(entry);
        }
        if (byLabel.size() > 1) {
            std::ranges::transform(byLabel, std::back_inserter(card_.rows),
                                   [this](const storage::HistoryRoll& entries) { return rowOf(entries); });
        } else {
            const CardRow row = rowOf(rolled_);
            headlineFigureOf(row, rolled_);
            card_.remark = dotted(card_.remark, row.label);
            card_.halves = halvesOf(rolled_);
            card_.working = row.working;
        }
        card_.naturals = naturalsIn(rolled_);
    }

    void headlineFigureOf(const CardRow& row, const storage::HistoryRoll& entries) {
        card_.headline = row.figure;
        card_.worded = entries.size() > 1 || !first_.word.isEmpty();
        card_.verdict = row.verdict;
        card_.verdictTone = row.tone;
    }

    /// One result, with its repeats.
    CardRow rowOf(const storage::HistoryRoll& entries) const {
        const Entry& first = entries.front();
        const std::optional<lang::Verdict> band = bandOf(first, games_);
        CardRow row{labelOf(first, games_),
                    listed(stringsOf(entries, figureOfEntry)),
                    verdictText(first, games_),
                    toneOf(band),
                    band ? QString() : halvesOf(entries),
                    stringsOf(entries, &Entry::working).join(u"; ")};
        if (band && band->neutral) {
            row.verdict =
                listed(stringsOf(entries, [this](const Entry& each) { return verdictText(each, games_); }));
        } else if (band && entries.size() > 1) {
            const auto successes = std::ranges::count_if(
                entries, [this](const Entry& each) { return toneOf(bandOf(each, games_)) > 0; });
            row.verdict = tr("%1 of %2 succeed").arg(successes).arg(entries.size());
            row.tone = successes > 0 ? 1 : -1;
            if (game_ && !game_->bands.empty()) {
                const auto told = [this](const Entry& each) {
                    return each.working + ' ' + verdictText(each, games_);
                };
                row.working = stringsOf(entries, told).join(u"; ");
            }
        }
        return row;
    }

    /// Among several results it says which had them.
    QString naturalsIn(const storage::HistoryRoll& entries) const {
        constexpr qsizetype mostNamed = 2;
        Entry all;
        QStringList named;
        for (const Entry& entry : entries) {
            all.naturalTwenty |= entry.naturalTwenty;
            all.naturalOne |= entry.naturalOne;
            if (entry.naturalTwenty || entry.naturalOne) {
                named.append(tr("%1 (%2)").arg(naturalsText(entry), entry.label.isEmpty()
                                                                        ? figureOfEntry(entry)
                                                                        : labelOf(entry, games_)));
            }
        }
        return entries.size() > 1 && named.size() <= mostNamed ? named.join(u", ") : naturalsText(all);
    }

    void writeLater(const Entry& entry) {
        if (entry.part == Entry::Part::Half) {
            QString& figure = card_.sideBySide() ? card_.rows.back().figure : card_.headline;
            card_.remark = tr("half of %1").arg(std::exchange(figure, figureOfEntry(entry)));
            card_.halves.clear();
            return;
        }
        const bool isHeadline = card_.verdict.isEmpty();
        (isHeadline ? card_.headline : card_.verdict) = verdictText(entry, games_);
        (isHeadline ? card_.tone : card_.verdictTone) = toneOf(bandOf(entry, games_));
        card_.remark = tr("spent %1 %2").arg(figureOfEntry(entry), labelOf(entry, games_));
    }

    const frontend::GameSet& games_;
    storage::HistoryRoll rolled_;
    storage::HistoryRoll later_; ///< What followed without dice.
    Entry first_;
    std::shared_ptr<const lang::GameRules> game_;
    Card card_;
};

Card cardOf(const storage::HistoryRoll& roll, const frontend::GameSet& games) {
    return CardWriter(roll, games).write();
}

QString CardRow::markedUpWorking() const {
    constexpr qsizetype longest = 240;
    static const QRegularExpression dropped(QStringLiteral(R"(\[[^\]]*\](*SKIP)(*FAIL)|~~(.*?)~~)"));
    return bidiIsolated(working.left(longest)).toHtmlEscaped().replace(dropped, QStringLiteral("<s>\\1</s>"));
}

QString Card::heading() const {
    return dotted(who, title);
}

QString Card::brief() const {
    return sideBySide() ? listed(stringsOf(rows, &CardRow::figure)) : headline;
}

QString Card::spoken() const {
    QStringList parts{worded || headline.isEmpty() || !caption.isEmpty()
                          ? headline
                          : CardWriter::tr("Total %1").arg(headline),
                      caption, verdict};
    for (const CardRow& each : rows) {
        parts += {each.label, each.figure, each.verdict};
    }
    parts += {naturals, remark, heading()};
    parts.removeAll({});
    return parts.join(u", ");
}

std::optional<qint64> wholeAmountOf(const storage::HistoryRoll& roll) {
    storage::HistoryRoll rolled = roll;
    rolled.removeIf([](const Entry& entry) { return entry.part == Entry::Part::Half; });
    if (rolled.front().part == Entry::Part::Attack) {
        return std::transform_reduce(rolled.cbegin(), rolled.cend(), qint64{0}, std::plus(),
                                     std::mem_fn(&Entry::total));
    }
    const Entry& last = rolled.back();
    const bool isRepeated = std::ranges::count(rolled, last.label, &Entry::label) > 1;
    const bool isNumber = last.word.isEmpty() && last.verdict.isEmpty() && last.game.isEmpty();
    return isNumber && !isRepeated ? std::optional(last.total) : std::nullopt;
}

qint64 halfOf(qint64 amount) {
    return (amount - std::abs(amount % 2)) / 2;
}

} // namespace astragal::app
