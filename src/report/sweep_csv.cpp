#include "report/sweep_csv.h"

#include "report/sweep.h"

#include <fmt/format.h>

namespace astragal::report {
namespace {

std::string headingsOfNames(const SweepResult& swept) {
    std::string headings;
    for (const SweepAxis& axis : swept.axes) {
        headings += csvText(axis.name) + ',';
    }
    return headings;
}

std::string cellsOfValues(const SweepResult& swept, std::size_t cell) {
    return fmt::format("{},", fmt::join(swept.valuesAt(cell), ","));
}

std::string cellOfFigure(const std::optional<odds::Fraction>& figure) {
    return figure ? fmt::format("{:.12g}", figure->toDouble()) : std::string();
}

double shareBefore(const SweepResult& swept, std::size_t cell) {
    return static_cast<double>(cell) / static_cast<double>(swept.cells.size());
}

} // namespace

void writeSweepCsv(const SweepResult& swept, bool withBands, const RowSink& sink) {
    const bool judged = swept.hasSuccess();
    const std::size_t bands = withBands ? swept.bands.size() : 0;
    std::string headings = headingsOfNames(swept) + (judged ? "mean,success" : "mean");
    for (const SweepBand& band : std::span(swept.bands).first(bands)) {
        headings += ',' + csvText("shows " + band.id);
    }
    bool wanted = sink(headings.append(csvLineEnd), 0);
    for (std::size_t index = 0; wanted && index < swept.cells.size(); ++index) {
        const SweepCell& cell = swept.cells[index];
        std::string row = cellsOfValues(swept, index) + cellOfFigure(cell.mean);
        row += judged ? ',' + cellOfFigure(cell.success) : "";
        for (std::size_t band = 0; band < bands; ++band) {
            row += ',' + (cell.problem ? "" : cellOfFigure(cell.bands[band]));
        }
        wanted = sink(row.append(csvLineEnd), shareBefore(swept, index));
    }
}

void writeSweptTotalsCsv(const SweepResult& swept, const RowSink& sink) {
    bool headed = false;
    bool wanted = true;
    for (std::size_t index = 0; wanted && index < swept.cells.size(); ++index) {
        if (const std::optional<odds::Distribution>& totals = swept.cells[index].totals) {
            const std::string values = cellsOfValues(swept, index);
            writeOddsCsv(*totals, [&](std::string_view row, double share) {
                const bool isHeading = share == 0;
                if (!isHeading || !std::exchange(headed, true)) {
                    wanted = sink((isHeading ? headingsOfNames(swept) : values) + std::string(row),
                                  shareBefore(swept, index));
                }
                return wanted;
            });
        }
    }
}

} // namespace astragal::report
