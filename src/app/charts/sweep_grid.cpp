#include "app/charts/sweep_grid.h"

#include "app/core/words.h"
#include "report/sweep.h"

namespace astragal::app {
namespace {

SweepGrid::Axis axisOfName(const report::SweepAxis& axis) {
    return {bidiIsolated('@' + QString::fromStdString(axis.name)), stringsOf(axis.values, grouped)};
}

} // namespace

SweepGrid SweepGrid::of(const std::shared_ptr<const report::SweepResult>& swept, SweepMeasure measure,
                        int slice) {
    using CellValue = std::optional<odds::Fraction>;
    const bool hasTwoNames = swept->axes.size() > 1;
    SweepGrid grid;
    grid.measure = measure;
    grid.columns = axisOfName(swept->axes.back());
    std::function<const report::SweepCell&(int, int)> cellAt;
    if (measure == SweepMeasure::Bands) {
        const auto nameOf = [](const report::SweepBand& band) { return translated(band.name); };
        grid.rows = {QCoreApplication::translate("SweepGrid", "outcome"), stringsOf(swept->bands, nameOf),
                     false};
        cellAt = [=](int /*band*/, int column) -> auto& { return swept->row(slice)[column]; };
        grid.figureAt = [=](int band, int column) {
            return cellAt(band, column).problem ? CellValue() : cellAt(band, column).bands[band];
        };
    } else if (measure == SweepMeasure::Totals) {
        constexpr int mostBins = 60;
        const std::vector<lang::Bounds> bins = report::binsOf(swept->row(slice), mostBins).bins;
        grid.rows = grid.columns;
        grid.columns = {QCoreApplication::translate("SweepGrid", "total"), stringsOf(bins, totalsText),
                        false};
        cellAt = [=](int row, int /*bin*/) -> auto& { return swept->row(slice)[row]; };
        grid.figureAt = [=](int row, int bin) {
            return cellAt(row, bin).totals ? cellAt(row, bin).totals->chance(bins[bin]) : CellValue();
        };
    } else {
        grid.rows = hasTwoNames ? axisOfName(swept->axes.front()) : grid.rows;
        cellAt = [=](int row, int column) -> auto& { return swept->row(row)[column]; };
        grid.figureAt = [=](int row, int column) {
            return measure == SweepMeasure::Mean ? cellAt(row, column).mean : cellAt(row, column).success;
        };
    }
    if (hasTwoNames && measure >= SweepMeasure::Bands) {
        grid.condition = axisOfName(swept->axes.front()).valueAt(slice);
    }
    grid.problemAt = [=](int row, int column) {
        return translated(cellAt(row, column).problem.value_or(Text()));
    };
    return grid;
}

} // namespace astragal::app
