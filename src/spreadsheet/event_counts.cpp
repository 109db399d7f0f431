#include "spreadsheet/event_counts.h"

#include "spreadsheet/headings.h"

#include <numeric>

namespace astragal::spreadsheet {

// lupdate files the messages of a function that returns a qualified type under the wrong context.
using MaybeEventTable = std::optional<EventTable>;

namespace {

class EventTableReader {
public:
    EventTableReader(GridView view, std::string_view event) : view_(view), event_(lowerAndComposed(event)) {}

    /// Reads a table with a heading such as "trials".
    MaybeEventTable byHeadings() && {
        for (int row = 0; row < view_.rows(); ++row) {
            for (int column = 0; column < view_.lengthOf(row); ++column) {
                if (namesTrials(view_.at(row, column).written) && view_.at(row + 1, column).whole()) {
                    return below(row, column);
                }
            }
        }
        return std::nullopt;
    }

    /// Reads a table whose rows all end in two counts, of which one is never the smaller.
    MaybeEventTable byNumbers() && {
        findRows(0);
        // A title or a heading may hold one number.
        rows_.erase(rows_.begin(),
                    std::ranges::find_if(rows_, [this](int row) { return numbersIn(row) > 1; }));
        std::vector<int> counts = columnsWhere([this](int column) {
            return std::ranges::all_of(rows_, [&](int row) { return view_.at(row, column).whole(); });
        });
        if (counts.size() == 3 && numbersItsRows(counts.front())) {
            counts.erase(counts.begin());
        }
        if (rows_.empty() || counts.size() != 2 || numbersItsRows(counts.front())) {
            return std::nullopt;
        }
        const bool trialsFirst = valueAt(rows_.front(), counts[0]) >= valueAt(rows_.front(), counts[1]);
        EventTable table = tableOf(counts[trialsFirst ? 0 : 1], counts[trialsFirst ? 1 : 0]);
        const auto hasEqualTrials = [&](const EventCount& group) {
            return group.trials >= 10 && group.trials == table.groups.front().trials;
        };
        table.certain = table.groups.size() > 2 && std::ranges::all_of(table.groups, hasEqualTrials);
        return table.fault ? std::nullopt : MaybeEventTable(std::move(table));
    }

private:
    Total valueAt(int row, int column) const { return view_.at(row, column).value; }

    std::vector<int> columnsWhere(const std::function<bool(int)>& holds) const {
        std::vector<int> columns(view_.columns());
        std::iota(columns.begin(), columns.end(), 0);
        std::erase_if(columns, std::not_fn(holds));
        return columns;
    }

    std::size_t numbersIn(int row) const {
        return columnsWhere([&](int column) { return view_.at(row, column).whole(); }).size();
    }

    bool numbersItsRows(int column) const {
        Total next = 1;
        return rows_.size() > 1 &&
               std::ranges::all_of(rows_, [&](int row) { return valueAt(row, column) == next++; });
    }

    /// Finds the rows from `first` on that hold a number, and are no sum or share of the others.
    void findRows(int first) {
        for (int row = first; row < view_.rows(); ++row) {
            const Meaning label = view_.at(row, 0).meaning;
            const bool isWorkedOut =
                label == Meaning::Sum || label == Meaning::Mean || label == Meaning::Derived;
            if (!isWorkedOut && numbersIn(row) > 0) {
                rows_.push_back(row);
            }
        }
    }

    MaybeEventTable below(int headings, int trials) {
        findRows(headings + 1);
        const auto headingOf = [&](int column) { return view_.at(headings, column); };
        std::vector<int> counts = columnsWhere([&](int column) {
            const Cell heading = headingOf(column);
            return column != trials && !heading.blank() && heading.meaning != Meaning::Derived &&
                   heading.meaning != Meaning::Label &&
                   (heading.meaning != Meaning::Result || column >= trials) &&
                   std::ranges::any_of(rows_, [&](int row) { return view_.at(row, column).whole(); });
        });
        // A tally of each result may have a column of trials too.
        const bool byResult = counts.size() > 1 && std::ranges::all_of(counts, &Cell::whole, headingOf);
        if (counts.empty() || numbersItsRows(trials)) {
            return std::nullopt;
        }
        if (counts.size() > 1) {
            std::erase_if(counts, [&](int column) {
                const std::string heading = lowerAndComposed(headingOf(column).written);
                return !namesTheEvent(heading) &&
                       (event_.empty() || heading.find(event_) == std::string::npos);
            });
        }
        if (counts.size() != 1 && byResult) {
            return std::nullopt;
        }
        if (counts.size() != 1) {
            return EventTable{.certain = true,
                              .fault =
                                  Text::tr("There are several counts beside the trials. Keep only that of "
                                           "the event, or head it “event”.")};
        }
        EventTable table = tableOf(trials, counts.front(), saysSoFar(headingOf(trials).written));
        table.certain = true;
        return table;
    }

    Total countAt(int row, int column) const {
        const Cell cell = view_.at(row, column);
        if (!cell.whole() || cell.ambiguous || cell.value < 0) {
            throw Text::tr("Line {0}: “{1}” is not a count.").with(view_.lineOf(row, column), cell.text());
        }
        return cell.value;
    }

    std::string nameAt(int row, int firstCount) const {
        std::string name;
        for (int column = 0; column < firstCount; ++column) {
            const std::string part = view_.at(row, column).text();
            name += (name.empty() || part.empty() ? "" : " ") + part;
        }
        return name;
    }

    EventTable tableOf(int trials, int happened, bool headedAsRunning = false) const {
        EventTable table;
        std::int64_t unfinished = 0;
        try {
            for (const int row : rows_) {
                if (view_.at(row, trials).blank() || view_.at(row, happened).blank()) {
                    ++unfinished;
                    continue;
                }
                const EventCount& group = table.groups.emplace_back(EventCount{
                    nameAt(row, std::min(trials, happened)), countAt(row, trials), countAt(row, happened)});
                if (group.happened > group.trials) {
                    throw Text::tr("Line {0}: the event cannot happen {1} times in {2} trials.")
                        .with(view_.lineOf(row, happened), group.happened, group.trials);
                }
            }
        } catch (const Text& fault) {
            return {.fault = fault};
        }
        if (unfinished > 0) {
            table.notes.push_back(
                Text::tr("Groups that lack a count, and are left out: {0}.").with(unfinished));
        }
        undoRunningTotals(table, headedAsRunning);
        return table;
    }

    /// Textbooks list the counts after 50, 100 and 150 trials, with no group's name.
    static void undoRunningTotals(EventTable& table, bool headedAsRunning) {
        std::vector<EventCount>& groups = table.groups;
        const auto isApart = [](const EventCount& before, const EventCount& after) {
            const Total gain = after.happened - before.happened;
            return after.trials <= before.trials || gain < 0 || gain > after.trials - before.trials;
        };
        const bool mayRun = headedAsRunning || (groups.size() > 2 && groups.front().name.empty());
        if (mayRun && std::ranges::adjacent_find(groups, isApart) == groups.end()) {
            for (auto last = std::ssize(groups) - 1; last > 0; --last) {
                groups[last].trials -= groups[last - 1].trials;
                groups[last].happened -= groups[last - 1].happened;
            }
            table.notes.push_back(
                Text::tr("Each count holds the one before, so they are read as running totals."));
        }
    }

    GridView view_;
    std::string event_;
    std::vector<int> rows_;
};

} // namespace

MaybeEventTable readEventCounts(const Grid& grid, std::string_view event) {
    constexpr std::int64_t mostCells = 20'000; // Room for a thousand groups.
    if (std::int64_t{grid.rows()} * grid.columns() > mostCells) {
        return std::nullopt;
    }
    for (const auto read : {&EventTableReader::byHeadings, &EventTableReader::byNumbers}) {
        for (const bool across : {false, true}) {
            if (MaybeEventTable table = (EventTableReader({&grid, across}, event).*read)()) {
                return table;
            }
        }
    }
    return std::nullopt;
}

} // namespace astragal::spreadsheet
