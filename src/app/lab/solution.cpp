#include "app/lab/solution.h"

#include "app/core/exact_odds.h"
#include "app/core/words.h"
#include "odds/summary.h"

namespace astragal::app {
namespace {

/// "= 0.25", or "≈ 0.2222" where it has been rounded.
QString decimalAfter(const odds::Fraction& exact) {
    const double value = exact.toDouble();
    const double size = std::abs(value);
    const int places = size > 0 && size < 0.001 ? 2 - static_cast<int>(std::floor(std::log10(size))) : 4;
    const bool rounded = exact.numerator * pow(odds::BigInt(10), places) % exact.denominator != 0;
    constexpr int mostPlaces = 12;
    return (rounded ? QStringLiteral("≈ ") : QStringLiteral("= ")) +
           (places > mostPlaces ? QString::number(value, 'g', 3) : decimalText(value, places));
}

Row solutionRow(const QString& name, const odds::Fraction& exact) {
    constexpr int longest = 14;
    const QStringList terms = QString::fromStdString(exact.toString()).split('/');
    const bool writable =
        std::ranges::all_of(terms, [](const QString& term) { return term.size() <= longest; });
    const bool whole = terms.size() == 1;
    return {{"name", name},
            {"numerator", writable ? (whole ? grouped(terms[0].toLongLong()) : terms[0]) : QString()},
            {"denominator", writable ? terms.value(1) : QString()},
            {"decimal", writable && whole ? QString() : decimalAfter(exact)}};
}

} // namespace

Solution::Solution(const CurrentRoll& currentRoll, const LiveOdds& liveOdds)
    : currentRoll_(currentRoll), liveOdds_(liveOdds) {
    connect(&currentRoll, &CurrentRoll::changed, this, &Solution::refresh);
    connect(&liveOdds, &LiveOdds::counted, this, &Solution::refresh);
}

void Solution::setOnShow(bool onShow) {
    onShow_ = onShow;
    refresh();
}

void Solution::refresh() {
    constexpr std::size_t mostTotals = 2'000; // The variance of more would hold up the window.
    counting_ = liveOdds_.counting();
    if (onShow_ && !counting_) {
        const std::shared_ptr<const ExactOdds>& exact = liveOdds_.odds();
        QList<Row> rows;
        if (exact && currentRoll_.info().hasSuccess()) {
            rows.append(
                solutionRow(tr("Probability"), odds::chanceOfSuccess(currentRoll_.answer(), *exact).value()));
        } else if (exact && !currentRoll_.info().isWord()) {
            rows.append(solutionRow(QStringLiteral("E(X)"), exact->totals.mean()));
            if (exact->totals.outcomes().size() <= mostTotals) {
                rows.append(solutionRow(QStringLiteral("V(X)"), odds::varianceOf(exact->totals)));
            }
        }
        note_ = exact ? QString() : translated(report::whyUncounted(liveOdds_.whyUncounted()));
        figures_.assign(std::move(rows));
    }
    Q_EMIT changed();
}

} // namespace astragal::app
