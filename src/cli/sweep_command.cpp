#include "cli/bars.h"
#include "cli/input.h"
#include "cli/json.h"
#include "cli/language.h"
#include "frontend/layout.h"
#include "report/figures.h"
#include "report/sweep.h"
#include "report/sweep_csv.h"
#include "syntax/print/print.h"

#include <fmt/format.h>

#include <ostream>

namespace astragal::cli {
namespace {

using report::SweepOrder;
using std::string;
using TextTable = std::vector<std::vector<std::string>>;

SweepOrder orderIn(const Request& request) {
    SweepOrder order{request.expression,
                     readOptionsOf(request),
                     {},
                     static_cast<int>(numberFor(request.result, {1, lang::limits::results})) - 1,
                     request.distribution};
    for (const std::string& range : request.ranges) {
        const std::optional<syntax::Definition> assignment = assignmentIn(range);
        if (!assignment) {
            throw badInput(
                Text::tr("--over takes a name and its range, as in --over n=1..10, not “{0}”.").with(range));
        }
        const auto axis = report::SweepAxis::of(assignment->name, assignment->text);
        if (!axis) {
            throw badInput(axis.error());
        }
        order.axes.push_back(*axis);
    }
    return order;
}

Json sweepJson(const report::SweepResult& swept) {
    Json json{{"names", Json::array()}, {"cells", Json::array()}};
    for (const report::SweepAxis& axis : swept.axes) {
        json["names"].push_back({{"name", axis.name}, {"values", axis.values}});
    }
    for (std::size_t index = 0; const auto& [mean, success, bands, totals, problem] : swept.cells) {
        Json& cell = json["cells"].emplace_back(Json{{"values", swept.valuesAt(index++)}});
        if (mean) {
            cell.update({{"mean", mean->toDouble()}, {"exact_mean", mean->toString()}});
        }
        if (success) {
            cell["success"] = success->toString();
        }
        for (std::size_t band = 0; const odds::Fraction& chance : bands) {
            cell["bands"].push_back({{"id", swept.bands[band++].id}, {"probability", chance.toString()}});
        }
        if (totals) {
            cell["denominator"] = totals->denominator().str();
            addOutcomes(cell, swept.info(), *totals);
        }
        if (problem) {
            cell["error"] = problem->render();
        }
    }
    return json;
}

string percentCell(const odds::Fraction& chance) {
    return localized(report::percent(chance));
}

TextTable tableOfFigures(const report::SweepResult& swept, bool asMeans) {
    const bool hasColumns = swept.axes.size() > 1;
    TextTable rows{{"@" + swept.axes.front().name + (hasColumns ? " \\ @" + swept.axes.back().name : "")}};
    for (const lang::Total value : hasColumns ? swept.axes.back().values : std::vector<lang::Total>()) {
        rows.front().push_back(std::to_string(value));
    }
    const auto textOf = [asMeans](const odds::Fraction& figure) {
        return asMeans ? report::decimal(figure.toDouble()) : percentCell(figure);
    };
    const std::size_t width = swept.cells.size() / swept.axes.front().values.size();
    for (std::size_t index = 0; const report::SweepCell& cell : swept.cells) {
        if (index % width == 0) {
            rows.push_back({std::to_string(swept.valuesAt(index).front())});
        }
        const std::optional<odds::Fraction>& figure = asMeans ? cell.mean : cell.success;
        rows.back().push_back(figure ? textOf(*figure) : "-");
        ++index;
    }
    return rows;
}

TextTable tableOfBands(const report::SweepResult& swept) {
    TextTable rows(1);
    for (const report::SweepAxis& axis : swept.axes) {
        rows.front().push_back("@" + axis.name);
    }
    for (const report::SweepBand& band : swept.bands) {
        rows.front().push_back(localized(band.name));
    }
    for (std::size_t index = 0; const report::SweepCell& cell : swept.cells) {
        std::vector<string>& row = rows.emplace_back();
        for (const lang::Total value : swept.valuesAt(index++)) {
            row.push_back(std::to_string(value));
        }
        std::ranges::transform(cell.bands, std::back_inserter(row), percentCell);
        row.resize(rows.front().size(), "-");
    }
    return rows;
}

/// A line for each total, and a column for each value of the last name.
TextTable tableOfTotals(const report::SweepAxis& axis, std::span<const report::SweepCell> cells) {
    TextTable rows{{"@" + axis.name}};
    for (const lang::Total value : axis.values) {
        rows.front().push_back(std::to_string(value));
    }
    for (const lang::Bounds bin : report::binsOf(cells, mostBars).bins) {
        rows.push_back({localized(report::totalsIn(bin))});
        for (const report::SweepCell& cell : cells) {
            rows.back().push_back(cell.totals ? percentCell(cell.totals->chance(bin)) : "-");
        }
    }
    return rows;
}

void writeTable(std::ostream& out, const TextTable& rows) {
    // With one name, the heading is a cell shorter than the rows.
    std::vector<std::size_t> widths(rows.back().size());
    for (const std::vector<std::string>& row : rows) {
        std::ranges::transform(row, widths, widths.begin(), [](const std::string& cell, std::size_t most) {
            return std::max(most, widthOf(cell));
        });
    }
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t column = 0; const std::string& cell : row) {
            out << std::string(widths[column] - widthOf(cell) + (column > 0 ? 2 : 0), ' ') << cell;
            ++column;
        }
        out << '\n';
    }
}

void writeSweep(std::ostream& out, const report::SweepResult& swept, const Request& request, bool asBands) {
    const string subject = frontend::hasSeveralLines(request.expression)
                               ? syntax::titleOf(swept.example.program().answers[swept.answer])
                               : request.expression;
    const auto writeTitle = [&](const Text& title) { out << localized(Text(title).with(subject)) << '\n'; };
    if (asBands) {
        writeTitle(Text::tr("{0}: chance of each band"));
        writeTable(out, tableOfBands(swept));
    } else if (request.distribution) {
        writeTitle(Text::tr("{0}: chance of each total"));
        for (std::size_t row = 0; row < swept.rowCount(); ++row) {
            if (swept.axes.size() > 1) {
                out << fmt::format("\n@{} = {}\n", swept.axes.front().name, swept.axes.front().values[row]);
            }
            writeTable(out, tableOfTotals(swept.axes.back(), swept.row(row)));
        }
    } else {
        const bool asMeans = request.means || !swept.hasSuccess();
        writeTitle(asMeans ? Text::tr("{0}: mean") : Text::tr("{0}: chance of success"));
        writeTable(out, tableOfFigures(swept, asMeans));
    }
}

} // namespace

void runSweep(const Request& request, const Console& console) {
    int shown = 0;
    const auto swept = report::sweep(orderIn(request), {}, [&](double share) {
        if (const auto percent = static_cast<int>(100 * share);
            console.errIsTerminal && std::exchange(shown, percent) != percent) {
            console.err << (percent < 100 ? fmt::format("{}%\r", percent) : "    \r") << std::flush;
        }
    });
    if (!swept) {
        throw badInput(swept.error());
    }
    if (request.bands && swept->bands.empty()) {
        throw badInput(Text::tr("This result has no bands. Name some, as in {0}.")
                           .with(string("match 2d6+@mod {6-: Miss, 7..9: Partial, else: Hit}")));
    }
    // A word has no mean and no totals, so its bands are all there is to show.
    const bool asBands = request.bands || swept->info().isWord();
    const report::RowSink print = [&console](std::string_view row, double /*share*/) {
        return static_cast<bool>(console.out << row);
    };
    printHints(swept->hints, console);
    if (request.json) {
        writeJson(console.out, sweepJson(*swept));
        console.out << '\n';
    } else if (request.csv && request.distribution && !asBands) {
        report::writeSweptTotalsCsv(*swept, print);
    } else if (request.csv) {
        report::writeSweepCsv(*swept, asBands, print);
    } else {
        writeSweep(console.out, *swept, request, asBands);
        if (const auto failed =
                std::ranges::find_if(swept->cells, [](const auto& cell) { return cell.problem.has_value(); });
            failed != swept->cells.end()) {
            console.err << "-: " << localized(*failed->problem) << '\n';
        }
    }
}

} // namespace astragal::cli
