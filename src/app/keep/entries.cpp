#include "keep/entries.h"

#include "astragal/report/breakdown.h"
#include "astragal/report/csv.h"
#include "core/words.h"

namespace astragal::app {
namespace {

std::optional<notation::Text> storedVerdict(const store::Entry& entry) {
    const std::optional<rules::Band> band = rules::bandWithId(entry.verdict.toStdString());
    return band ? std::optional(report::nameOf(*band)) : std::nullopt;
}

QString verdictIdOf(const roll::Result& result) {
    if (!result.band && !result.success) {
        return {};
    }
    const rules::Band band =
        result.band.value_or(result.succeeded() ? rules::Band::Success : rules::Band::Failure);
    return QString::fromStdString(std::string(rules::idOf(band)));
}

} // namespace

QList<store::Entry> entriesOf(const Show& show) {
    const QString expression = printed(show.roll.plan);
    QList<store::Entry> entries;
    for (const roll::Result& result : show.roll.results) {
        entries.append({0, QDateTime::currentDateTimeUtc(), show.name, expression,
                        QString::fromStdString(report::workingOf(show.roll, result)), result.total,
                        verdictIdOf(result), report::shows(roll::Natural::Twenty, show.roll, result),
                        report::shows(roll::Natural::One, show.roll, result), !show.holds.empty()});
    }
    return entries;
}

QString verdictText(const store::Entry& entry) {
    return translated(storedVerdict(entry).value_or(notation::Text()));
}

QString naturalsText(const store::Entry& entry) {
    return translated(report::naturalsOf(entry.naturalTwenty, entry.naturalOne).value_or(notation::Text()));
}

store::Search searchFor(const QString& text) {
    const auto names = [&](const notation::Text& words) {
        return translated(words).contains(text.normalized(QString::NormalizationForm_KC),
                                          Qt::CaseInsensitive);
    };
    store::Search search{
        text, {}, names(*report::naturalsOf(true, false)), names(*report::naturalsOf(false, true))};
    for (int index = 0; index <= static_cast<int>(rules::Band::Critical); ++index) {
        if (const auto band = static_cast<rules::Band>(index); names(report::nameOf(band))) {
            search.verdicts.append(QString::fromStdString(std::string(rules::idOf(band))));
        }
    }
    return search;
}

QString lineOf(const store::Entry& entry) {
    const notation::Text line =
        report::lineOf(entry.expression.toStdString(), entry.working.toStdString(), entry.total,
                       storedVerdict(entry), report::naturalsOf(entry.naturalTwenty, entry.naturalOne));
    return steadied((entry.name.isEmpty() ? QString() : entry.name + QStringLiteral(" · ")) +
                    store::translated(line));
}

std::string csvHeader() {
    return std::string(report::byteOrderMark) + "time,name,expression,working,total,verdict,natural,held" +
           std::string(report::csvLineEnd);
}

std::string csvRowOf(const store::Entry& entry) {
    const auto cell = [](const QString& text) { return report::csvText(text.toStdString()) + ','; };
    return cell(entry.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss")) + cell(entry.name) +
           cell(entry.expression) + cell(entry.working) + std::to_string(entry.total) + ',' +
           cell(verdictText(entry)) + cell(naturalsText(entry)) + (entry.held ? '1' : '0') +
           std::string(report::csvLineEnd);
}

} // namespace astragal::app
