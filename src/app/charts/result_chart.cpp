#include "app/charts/result_chart.h"

#include "app/charts/number_tables.h"
#include "app/core/exact_odds.h"
#include "app/core/words.h"

#include <QCoreApplication>

namespace astragal::app {

std::vector<lang::NamedValue> barNamesOf(const lang::Program& program, const lang::ResultSpec& answer) {
    if (answer.node().as<lang::Logic>()) {
        const auto nameOf = [](bool success) {
            return translated(report::nameOfVerdict(success)).toStdString();
        };
        return {{1, {{nameOf(true)}}}, {0, {{nameOf(false)}}}};
    }
    return {program.of(answer).shownWords().begin(), program.of(answer).shownWords().end()};
}

void ResultChart::show(const Histogram::Content& content, std::span<const lang::NamedValue> words,
                       const analysis::Tally& tally) {
    byWord_ = !words.empty();
    if (!byWord_) {
        totals_.show(content, tally);
        return;
    }
    constexpr std::int64_t fewestDrawn = 10; // The shares of fewer rolls would dwarf the exact bars.
    const std::int64_t drawn = content.odds && tally.rolls() < fewestDrawn ? 0 : tally.rolls();
    std::vector<WordBars::Row> rows;
    NumberTable numbers{QStringList{words_.axisTitles().second} +
                        (content.odds ? Numbers::chanceHeadings() : QStringList()) +
                        (tally.rolls() > 0 ? Numbers::rolledHeadings() : QStringList())};
    for (const auto& [total, face] : content.odds || tally.rolls() > 0 ? words : words.first(0)) {
        const lang::Bounds only{total, total};
        const odds::Fraction rolled{tally.within(only), std::max<std::int64_t>(tally.rolls(), 1)};
        const odds::Fraction chance = content.odds ? content.odds->totals.chance(only) : odds::Fraction{};
        const QString word = wordText(face.caption());
        numbers.rows.append(
            QStringList{word} + (content.odds ? Numbers::cellsOf(chance) : QStringList()) +
            (tally.rolls() > 0 ? Numbers::cellsOf(tally.within(only), tally.rolls()) : QStringList()));
        rows.push_back(
            {word,
             {chance.toDouble()},
             drawn > 0 ? rolled.toDouble() : 0,
             content.target && content.target->holds(total),
             content.lastRoll == total,
             (drawn > 0 ? grouped(tally.within(only)) + QStringLiteral(" · ") : QString()) +
                 percentText(content.odds ? chance : rolled),
             word + QStringLiteral(": ") + content.readingOf(only, tally.within(only), tally.rolls())});
    }
    const QString figures =
        content.odds && drawn > 0
            ? u' ' + QCoreApplication::translate("ResultChart", "Figures: times rolled · exact chance.")
            : QString();
    const QString caption = rows.empty() ? QString() : content.captionFor(drawn, false) + figures;
    words_.show({.rows = std::move(rows),
                 .caption = caption,
                 .subject = content.subject,
                 .numbers = std::move(numbers),
                 .legend = content.legendFor(drawn, false) + figures});
}

} // namespace astragal::app
