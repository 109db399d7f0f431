#include "tray/last_result.h"

#include "astragal/report/breakdown.h"
#include "core/words.h"
#include "keep/entries.h"

namespace astragal::app {
namespace {

// In characters.
constexpr qsizetype briefRoom = 36;
constexpr qsizetype earlierRoom = 24;

QString titleOf(const Show& show) {
    return steadied(show.name.isEmpty() ? printed(show.roll.plan) : show.name);
}

/// As many whole totals as fit in `room` characters, and always the first.
QString totalOf(const Show& show, qsizetype room = std::numeric_limits<qsizetype>::max()) {
    QString totals;
    for (const roll::Result& result : show.roll.results) {
        const QString next = grouped(result.total).replace('-', QChar(u'−'));
        if (!totals.isEmpty() && totals.size() + next.size() > room) {
            return totals + QStringLiteral("\u00A0…");
        }
        totals += totals.isEmpty() ? next : QStringLiteral(" · ") + next;
    }
    return totals;
}

QString verdictOf(const Show& show) {
    const std::vector<roll::Result>& results = show.roll.results;
    const std::optional<notation::Text> verdict = report::verdictOf(results.front());
    if (verdict && results.size() > 1) {
        return LastResult::tr("%1 of %2 succeed")
            .arg(std::ranges::count_if(results, &roll::Result::succeeded))
            .arg(results.size());
    }
    return translated(verdict.value_or(notation::Text()));
}

bool anySuccessIn(const Show& show) {
    return std::ranges::any_of(show.roll.results, &roll::Result::succeeded);
}

} // namespace

void LastResult::take(std::shared_ptr<const Show> show) {
    constexpr qsizetype mostShown = 5;
    shows_.prepend(std::move(show));
    shows_.resize(std::min(shows_.size(), mostShown));
    retranslate();
}

void LastResult::retranslate() {
    QList<QVariantList> rows;
    for (const auto& show : shows_.mid(1)) {
        const QString verdict = verdictOf(*show);
        const bool summedUp = show->roll.results.size() > 1 && !verdict.isEmpty();
        rows.append({titleOf(*show), summedUp ? QString() : totalOf(*show, earlierRoom), verdict,
                     anySuccessIn(*show)});
    }
    earlier_.assign(std::move(rows));
    Q_EMIT changed();
}

QString LastResult::title() const {
    return present() ? titleOf(*show()) : QString();
}

QString LastResult::total() const {
    return present() ? totalOf(*show()) : QString();
}

QString LastResult::briefTotal() const {
    return present() ? totalOf(*show(), briefRoom) : QString();
}

QString LastResult::verdict() const {
    return present() ? verdictOf(*show()) : QString();
}

bool LastResult::success() const {
    return present() && anySuccessIn(*show());
}

QString LastResult::naturals() const {
    const auto appears = [this](roll::Natural natural) {
        return present() && std::ranges::any_of(show()->roll.results, [&](const roll::Result& result) {
                   return report::shows(natural, show()->roll, result);
               });
    };
    return translated(report::naturalsOf(appears(roll::Natural::Twenty), appears(roll::Natural::One))
                          .value_or(notation::Text()));
}

QString LastResult::spoken() const {
    QStringList parts{tr("Total %1").arg(total()), verdict(), naturals(), title()};
    parts.removeAll({});
    return present() ? parts.join(QStringLiteral(", ")) : tr("No roll yet");
}

void LastResult::copy() const {
    if (!present()) {
        return;
    }
    QStringList lines;
    std::ranges::transform(entriesOf(*show()), std::back_inserter(lines), lineOf);
    notices_.copy(lines.join('\n'), tr("Result copied"));
}

} // namespace astragal::app
