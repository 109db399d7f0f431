#include "app/lab/comparison_results.h"

#include "app/charts/number_tables.h"
#include "app/charts/series_style.h"
#include "app/core/exact_odds.h"
#include "app/core/words.h"
#include "report/csv.h"

namespace astragal::app {
namespace {

/// Every word of `entries`, once, in the order that they were written.
std::vector<std::string> wordsIn(std::span<const ComparisonResults::Entry> entries) {
    std::vector<std::string> words;
    for (const ComparisonResults::Entry& entry : entries) {
        for (const lang::NamedValue& wording : entry.info().shownWords()) {
            if (entry.odds && std::ranges::count(words, wording.face.caption()) == 0) {
                words.push_back(wording.face.caption());
            }
        }
    }
    return words;
}

odds::Fraction chanceOfWord(const ComparisonResults::Entry& entry, const std::string& word) {
    for (const auto& [total, face] : entry.info().shownWords()) {
        if (face.caption() == word) {
            return entry.odds->totals.chance(lang::Bounds{total, total});
        }
    }
    return {};
}

std::string numberCell(double number) {
    return QString::number(number, 'g', 12).toStdString();
}

std::string csvNameOf(const ComparisonResults::Entry& entry) {
    return syntax::titleOf(entry.answer());
}

/// The entry's statistics, then its chance to beat each of `rivals`. The cells are empty for words.
std::string figureCells(const ComparisonResults::Entry& entry,
                        std::span<const ComparisonResults::Entry* const> rivals) {
    constexpr std::size_t ownFigures = 5;
    if (entry.info().isWord()) {
        return std::string(ownFigures + rivals.size(), ','); // NOLINT(modernize-return-braced-init-list)
    }
    const ExactOdds& odds = *entry.odds;
    const auto [lowest, highest] = odds.totals.range();
    std::string cells = ',' + numberCell(odds.mean) + ',' + numberCell(odds.standardDeviation);
    for (const lang::Total total : {odds.totals.median(), lowest, highest}) {
        cells += ',' + std::to_string(total);
    }
    for (const ComparisonResults::Entry* rival : rivals) {
        cells += ',' + numberCell(odds::chanceToBeat(odds.totals, rival->odds->totals).toDouble());
    }
    return cells;
}

} // namespace

QString ComparisonResults::Entry::name() const {
    return subjectOf(plan.program(), answer());
}

QString ComparisonResults::Entry::chancesOfBands() const {
    if (!odds) {
        return {};
    }
    const auto ofBand = [this](const lang::Verdict& band) {
        return translated(report::nameOf(band)) + QChar::Nbsp + percentText(odds->chanceOf(band));
    };
    const auto ofWord = [this](const lang::NamedValue& word) {
        return wordText(word.face.caption()) + QChar::Nbsp +
               percentText(odds->totals.chance(lang::Bounds{word.value, word.value}));
    };
    return (stringsOf(info().bands(), ofBand) + stringsOf(info().shownWords(), ofWord)).join(u" · ");
}

ComparisonResults ComparisonResults::count(const lang::Plan& plan, const ComparisonResults& before,
                                           const std::stop_token& stop) {
    const bool isKnown =
        !before.entries.empty() && before.entries.front().plan.script().block == plan.script().block;
    ComparisonResults compared;
    for (int index = 0; index < std::min<std::ptrdiff_t>(std::ssize(plan.program().answers), mostSeries);
         ++index) {
        Entry& entry = compared.entries.emplace_back(Entry{plan, index});
        entry.odds =
            isKnown ? before.entries.at(index).odds : ExactOdds::of(plan, index, {}, stop).value_or(nullptr);
        entry.success = entry.odds && entry.info().hasSuccess()
                            ? odds::chanceOfSuccess(entry.answer(), *entry.odds)
                            : std::nullopt;
        entry.exactSuccess = entry.success ? QString::fromStdString(entry.success->toString()) : QString();
    }
    const std::vector<const Entry*> rivals = compared.numeric();
    constexpr std::size_t mostPaired = 4; // Past that, only the first meets each of the others.
    for (auto first = rivals.begin();
         first != rivals.end() && (first == rivals.begin() || rivals.size() <= mostPaired); ++first) {
        for (auto second = first + 1; second != rivals.end() && !stop.stop_requested(); ++second) {
            const odds::Fraction wins = odds::chanceToBeat((*first)->odds->totals, (*second)->odds->totals);
            compared.duels.push_back({(*first)->name(), (*second)->name(), wins,
                                      odds::chanceToBeat((*second)->odds->totals, (*first)->odds->totals),
                                      QString::fromStdString(wins.toString())});
        }
    }
    return compared;
}

std::vector<const ComparisonResults::Entry*> ComparisonResults::numeric() const {
    std::vector<const Entry*> found;
    for (const Entry& entry : entries) {
        if (entry.odds && !entry.info().isWord()) {
            found.push_back(&entry);
        }
    }
    return found;
}

bool ComparisonResults::byWord() const {
    return !wordsIn(entries).empty() &&
           std::ranges::all_of(numeric(), [](const Entry* entry) { return entry->info().showsWord; });
}

bool ComparisonResults::hasChecks() const {
    return std::ranges::any_of(entries, [](const Entry& entry) { return entry.success.has_value(); });
}

bool ComparisonResults::duelsShareDice() const {
    lang::Names read;
    for (const Entry* entry : numeric()) {
        const lang::Names own = entry->plan.program().closureOf(entry->info().uses);
        if ((own & std::exchange(read, read | own)).any()) {
            return true;
        }
    }
    return false;
}

std::vector<OverlayChart::Series> ComparisonResults::series() const {
    std::vector<OverlayChart::Series> all;
    for (const Entry* entry : numeric()) {
        const lang::Node& node = entry->answer().node();
        const bool nameLacksTest = entry->answer().label.empty() && node.as<lang::Check>() &&
                                   entry->answer().successSet && node.children.size() == 2;
        const QString check =
            entry->success
                ? QStringLiteral("%1 (%2)").arg(nameLacksTest ? printed(node.children[1]) : QString(),
                                                percentText(*entry->success))
                : QString();
        all.push_back({entry->index, entry->name(), check, entry->odds});
    }
    return all;
}

void ComparisonResults::showWords(WordBars& chart) const {
    std::vector<WordBars::Row> rows;
    NumberTable numbers{{chart.axisTitles().second}};
    for (const std::string& word : wordsIn(entries)) {
        WordBars::Row& row = rows.emplace_back(WordBars::Row{wordText(word)});
        numbers.rows.append({row.word});
        for (const Entry& entry : entries) {
            if (entry.odds) {
                const odds::Fraction chance = chanceOfWord(entry, word);
                numbers.rows.last().append(Numbers::chanceText(chance));
                row.chances.push_back(chance.toDouble());
                row.figure += QStringLiteral("  %1 %2").arg(symbolOfSeries(entry.index), percentText(chance));
            }
        }
        row.reading = row.word + ':' + row.figure;
    }
    std::vector<int> series;
    QStringList legend;
    for (const Entry& entry : entries) {
        if (entry.odds) {
            series.push_back(entry.index);
            numbers.headings.append(entry.name());
            legend.append(symbolOfSeries(entry.index) + u' ' + entry.name());
        }
    }
    chart.show({std::move(rows), legend.join(u"   "), numbers.headings.mid(1).join(u", "), numbers, series});
}

void ComparisonResults::writeCurves(const Exports::Sink& sink) const {
    const std::vector<const Entry*> curves = numeric();
    sink(std::string(report::byteOrderMark) + "expression,total,probability,at_least,at_most" +
             std::string(report::csvLineEnd),
         0);
    for (double done = 0; const Entry* entry : curves) {
        const odds::Distribution& totals = entry->odds->totals;
        const std::string name = report::csvText(csvNameOf(*entry));
        odds::BigInt upToHere;
        for (const auto& [total, count] : totals.outcomes()) {
            std::string line = name + ',' + std::to_string(total);
            for (const odds::BigInt& part : {count, totals.denominator() - upToHere, upToHere + count}) {
                line += ',' + numberCell(odds::Fraction{part, totals.denominator()}.toDouble());
            }
            upToHere += count;
            if (!sink(line + std::string(report::csvLineEnd), done / static_cast<double>(curves.size()))) {
                return;
            }
        }
        ++done;
    }
}

std::string ComparisonResults::csv() const {
    const std::vector<const Entry*> rivals = numeric();
    const std::vector<std::string> words = wordsIn(entries);
    std::string text =
        std::string(report::byteOrderMark) + "expression,mean,standard_deviation,median,lowest,highest";
    for (const Entry* rival : rivals) {
        text += ',' + report::csvText("beats " + csvNameOf(*rival));
    }
    for (const std::string& word : words) {
        text += ',' + report::csvText("shows " + word);
    }
    text += (hasChecks() ? ",success" : "") + std::string(report::csvLineEnd);
    for (const Entry& entry : entries) {
        if (!entry.odds) {
            continue;
        }
        text += report::csvText(csvNameOf(entry)) + figureCells(entry, rivals);
        for (const std::string& word : words) {
            text += ',' + numberCell(chanceOfWord(entry, word).toDouble());
        }
        text += hasChecks() ? ',' + (entry.success ? numberCell(entry.success->toDouble()) : "") : "";
        text += report::csvLineEnd;
    }
    return text;
}

} // namespace astragal::app
