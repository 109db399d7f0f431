#include "app/lab/sheet_report.h"

#include "app/charts/result_chart.h"
#include "app/core/words.h"
#include "app/lab/counted_event.h"

namespace astragal::app {
namespace {

constexpr int mostRowsShown = 200;

QList<Row> firstRowsOf(spreadsheet::GridView view, const std::vector<bool>& isData) {
    constexpr int longestCell = 200;
    QList<Row> rows;
    for (int row = 0; row < std::min<qsizetype>(std::ssize(isData), qsizetype{10} * mostRowsShown) &&
                      rows.size() < mostRowsShown;
         ++row) {
        QStringList cells;
        for (int column = 0; column < std::min(view.columns(), SheetReport::mostColumnsShown); ++column) {
            cells.append(bidiIsolated(
                QString::fromStdString(view.at(row, column).text()).left(longestCell).simplified()));
        }
        if (!cells.join(QString()).isEmpty()) {
            rows.append({{"cells", cells}, {"counts", static_cast<bool>(isData[row])}});
        }
    }
    return rows;
}

QString groupNameOf(const std::string& name, std::size_t index) {
    return name.empty() ? ClassThrows::nameOf(static_cast<qsizetype>(index))
                        : bidiIsolated(QString::fromStdString(name).simplified());
}

SheetReport reportOfEvent(const spreadsheet::EventTable& table) {
    SheetReport report{.reading = {.notes = table.notes, .fault = table.fault}, .throws = {.ofEvent = true}};
    for (const auto& [name, trials, happened] : table.groups) {
        if (trials > 0) {
            report.throws.groups.push_back({groupNameOf(name, report.throws.groups.size()),
                                            ClassThrows::tallyOfEvent(trials, happened)});
        }
    }
    if (!table.fault) {
        report.reading.notes.push_back(
            Text::tr("The table is read as trials, and times that the event happened."));
    }
    return report;
}

ClassThrows throwsIn(spreadsheet::SheetReading& reading) {
    ClassThrows throws;
    for (auto& [name, tally] : reading.groups) {
        throws.groups.push_back({groupNameOf(name, throws.groups.size()), std::move(tally)});
    }
    if (throws.groups.empty() && reading.all.rolls() > 0) {
        const bool ordered = std::ssize(reading.inOrder) == reading.all.rolls();
        throws.groups.push_back({ClassThrows::nameOf(0), reading.all,
                                 ordered ? std::move(reading.inOrder) : std::vector<lang::Total>()});
    }
    return throws;
}

} // namespace

SheetSubject SheetSubject::of(const CurrentRoll& roll, const odds::Distribution& totals) {
    SheetSubject subject{{totals, roll.plan(), roll.answerIndex()}};
    for (const auto& [total, face] : barNamesOf(roll.program(), roll.answer())) {
        subject.words.add(face.caption(), total);
        subject.words.add(wordText(face.caption()).toStdString(), total);
    }
    if (roll.answer().node().as<lang::Logic>()) {
        for (const auto& [yes, no] : {std::pair("o", "x"), {"○", "×"}, {"yes", "no"}}) {
            subject.words.add(yes, 1);
            subject.words.add(no, 0);
        }
    }
    subject.event = CountedEvent::of(roll).value_or(CountedEvent()).word.toStdString();
    return subject;
}

std::optional<spreadsheet::EventTable> SheetSubject::eventCountsIn(const spreadsheet::Grid& grid) const {
    auto table = spreadsheet::readEventCounts(grid, event);
    const auto isResult = [this](const spreadsheet::EventCount& row) {
        return words.find(row.name).has_value();
    };
    // Rows that are named for the results hold two groups' tallies.
    return table && !table->groups.empty() && std::ranges::all_of(table->groups, isResult) ? std::nullopt
                                                                                           : table;
}

SheetReport SheetReport::of(std::string_view text, const spreadsheet::SheetChoices& choices,
                            const SheetSubject& subject, const std::stop_token& stop,
                            const std::function<void(double)>& onProgress) {
    SheetReport report{.garbled = text.find("\uFFFD") != std::string_view::npos};
    spreadsheet::SheetReading& reading = report.reading;
    try {
        spreadsheet::Progress progress(stop, onProgress);
        const spreadsheet::Grid grid(text, subject.dice.odds.range(), progress, subject.words);
        const auto counts = choices.roles.empty() ? subject.eventCountsIn(grid) : std::nullopt;
        if (counts && counts->certain) {
            return reportOfEvent(*counts);
        }
        reading = spreadsheet::readSheet(grid, subject.dice, choices, progress);
        const auto fit = analysis::fit(subject.dice.odds, reading.all, stop);
        if (spreadsheet::deservesOtherDice(reading, fit)) {
            report.suggestion = spreadsheet::diceThatFit(text, choices, stop);
        }
        // Names beside two counts make no tally of results.
        if (counts && reading.fault && reading.options.empty() && !counts->groups.empty() &&
            !counts->groups.front().name.empty() &&
            !wholeNumberIn(QString::fromStdString(counts->groups.front().name))) {
            return reportOfEvent(*counts);
        }
        report.grid = firstRowsOf({&grid, reading.across}, std::exchange(reading.isData, {}));
        if (!reading.fault) {
            report.throws = throwsIn(reading);
        }
        if (!reading.fault && report.throws.groups.empty()) {
            reading.fault = Text::tr("The table holds no rolls.");
        }
    } catch (const Text& fault) {
        reading.fault = fault;
    }
    return report;
}

} // namespace astragal::app
