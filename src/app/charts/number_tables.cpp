#include "app/charts/number_tables.h"

#include "app/charts/frequency_text.h"
#include "app/core/exact_odds.h"
#include "app/core/words.h"
#include "odds/summary.h"

namespace astragal::app {
namespace {

/// Nobody reads more digits, and reducing them would hold the window up.
bool isWritable(const odds::BigInt& number) {
    constexpr unsigned mostBits = 1000;
    return number == 0 || boost::multiprecision::msb(abs(number)) < mostBits;
}

QString withFraction(const odds::Fraction& exact) {
    const QString fraction =
        isWritable(exact.denominator) ? QString::fromStdString(exact.toString()) : QString();
    const QString rounded = decimalText(exact.toDouble(), 3);
    return fraction.contains('/') && fraction.size() <= longestFraction
               ? QStringLiteral("%1 (%2)").arg(rounded, fraction)
               : rounded;
}

} // namespace

QStringList Numbers::chanceHeadings() {
    return {tr("cases"), tr("fraction"), tr("chance")};
}

QStringList Numbers::cellsOf(const odds::Fraction& chance) {
    const bool writable = isWritable(chance.denominator);
    return {writable ? QString::fromStdString(chance.numerator.str()) : QStringLiteral("…"),
            writable ? QString::fromStdString(chance.toString()) : QStringLiteral("…"), percentText(chance)};
}

QStringList Numbers::rolledHeadings() {
    return {tr("frequency"), tr("relative frequency")};
}

QStringList Numbers::cellsOf(std::int64_t rolled, std::int64_t rolls) {
    return {grouped(rolled), frequencyText(static_cast<double>(rolled) / static_cast<double>(rolls), rolls)};
}

QString Numbers::chanceText(const odds::Fraction& chance) {
    const QStringList cells = cellsOf(chance);
    return cells[1].contains('/') && cells[1].size() <= longestFraction
               ? QStringLiteral("%1 (%2)").arg(cells[1], cells[2])
               : cells[2];
}

QList<std::pair<QString, QString>> Numbers::summaryOf(const ExactOdds& exact) {
    constexpr std::size_t fewTotals = 2000;
    const odds::Distribution& totals = exact.totals;
    const bool few = totals.outcomes().size() <= fewTotals && isWritable(totals.denominator());
    QStringList percentiles;
    for (const int percent : {5, 25, 75, 95}) {
        percentiles.append(
            QStringLiteral("%1%: %2").arg(percent).arg(grouped(odds::percentileOf(totals, percent))));
    }
    QList<std::pair<QString, QString>> summary{
        {tr("expected value"), few ? withFraction(totals.mean()) : decimalText(exact.mean, 3)},
        {tr("variance"), few ? withFraction(odds::varianceOf(totals))
                             : decimalText(exact.standardDeviation * exact.standardDeviation, 3)},
        {tr("standard deviation"), decimalText(exact.standardDeviation, 3)},
        {tr("median"), decimalText(exact.median, 1)},
        {tr("percentiles"), percentiles.join(u", ")}};
    if (!totals.openEnd() && totals.denominator() <= lang::limits::total) {
        summary.prepend({tr("all cases"), grouped(totals.denominator().convert_to<std::int64_t>())});
    }
    return summary;
}

} // namespace astragal::app
