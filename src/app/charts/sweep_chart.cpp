#include "app/charts/sweep_chart.h"

#include "app/charts/number_tables.h"
#include "app/charts/plot.h"
#include "app/core/words.h"

namespace astragal::app {

void SweepChart::show(SweepGrid grid, const QString& subject, bool curves) {
    grid_ = std::move(grid);
    subject_ = subject;
    kind_ = grid_.measure == SweepMeasure::Bands ? Kind::Stacks : Kind::HeatMap;
    kind_ = curves && suitsCurves() ? Kind::Curves : kind_;
    figures_.clear();
    for (int cell = 0; cell < rows() * columns(); ++cell) {
        const std::optional<odds::Fraction> exact = grid_.figureAt(cell / columns(), cell % columns());
        figures_.push_back(exact ? std::optional(exact->toDouble()) : std::nullopt);
    }
    fitScale();
    Q_EMIT changed();
}

// The scale ends on round figures, which are those of the key.
void SweepChart::fitScale() {
    least_ = 0;
    most_ = ofMeans() || grid_.measure == SweepMeasure::Totals ? 0 : 1;
    for (const std::optional<double> figure : figures_) {
        least_ = std::min(least_, figure.value_or(0));
        most_ = std::max(most_, figure.value_or(0));
    }
    most_ = most_ - least_ < 1e-9 ? least_ + 1 : most_;
    const double step = report::roundStep((most_ - least_) / 5.001);
    const auto first = std::llround(std::floor(least_ / step + 1e-9));
    const auto last = std::llround(std::ceil(most_ / step - 1e-9));
    if (kind_ == Kind::HeatMap) {
        least_ = step * static_cast<double>(first);
        most_ = step * static_cast<double>(last);
    }
    key_ = {kind_ == Kind::Stacks ? grid_.rows.labels : QStringList(), kind_ == Kind::HeatMap};
    for (auto tick = first; kind_ == Kind::HeatMap && tick <= last; ++tick) {
        const double level = step * static_cast<double>(tick);
        key_.labels.append(ofMeans() ? decimalText(level, 6) : decimalText(100 * level, 6) + '%');
    }
}

QString SweepChart::measure() const {
    const std::array names{tr("chance of success"), tr("mean"), tr("chance of each outcome"),
                           tr("chance of each total")};
    return names.at(static_cast<std::size_t>(grid_.measure));
}

QString SweepChart::textAt(int row, int column) const {
    if (!figureAt(row, column)) {
        return QStringLiteral("–");
    }
    return ofMeans() ? decimalText(*figureAt(row, column)) : percentText(grid_.figureAt(row, column).value());
}

int SweepChart::positionAt(QPointF point, QSizeF size, const ChartColours& colours) const {
    if (positions() == 0) {
        return -1;
    }
    if (kind_ != Kind::HeatMap) {
        return plotIn(size, colours).columnAt(point.x(), columns());
    }
    const QRectF map = mapIn(size, colours);
    const int column = static_cast<int>((point.x() - map.left()) / map.width() * columns());
    const int row = static_cast<int>((point.y() - map.top()) / map.height() * rows());
    return map.contains(point) && column < columns() && row < rows() ? row * columns() + column : -1;
}

QString SweepChart::reading(int position) const {
    const int row = position / columns();
    const int column = position % columns();
    const QString place = grid_.columns.valueAt(column);
    if (kind_ != Kind::HeatMap && rows() > 1) {
        QStringList parts;
        for (int each = 0; each < rows(); ++each) {
            parts.append((kind_ == Kind::Curves ? symbolOfSeries(each) : grid_.rows.labels[each]) +
                         QChar::Nbsp + textAt(each, column));
        }
        return place + ":  " + parts.join(u"   ");
    }
    const std::optional<odds::Fraction> exact = grid_.figureAt(row, column);
    const QString figure = exact && !ofMeans() ? Numbers::chanceText(*exact) : textAt(row, column);
    return (grid_.rows.name.isEmpty() ? QString() : grid_.rows.valueAt(row) + ", ") + place + ": " +
           (exact ? figure : grid_.problemAt(row, column));
}

QString SweepChart::subject() const {
    return grid_.condition.isEmpty() ? subject_ : QStringLiteral("%1 (%2)").arg(subject_, grid_.condition);
}

QString SweepChart::caption() const {
    if (positions() == 0) {
        return {};
    }
    const QString text =
        grid_.columns.isName
            ? tr("%1: %2, by %3 from left to right.").arg(subject(), measure(), grid_.columns.name)
            : QStringLiteral("%1: %2.").arg(subject(), measure());
    return (text + ' ' + rowsInWords()).trimmed();
}

QString SweepChart::legend() const {
    return dotted(grid_.condition, kind_ == Kind::HeatMap ? tr("Shading: %1").arg(measure()) : rowsInWords());
}

QString SweepChart::rowsInWords() const {
    if (grid_.rows.name.isEmpty() || kind_ == Kind::Stacks) {
        return {};
    }
    if (kind_ == Kind::HeatMap) {
        return tr("Each row is one %1.").arg(grid_.rows.name);
    }
    QString text = grid_.rows.isName ? grid_.rows.name + ':' : QString();
    for (int row = 0; row < rows(); ++row) {
        text += "  " + symbolOfSeries(row) + QChar::Nbsp + grid_.rows.labels[row];
    }
    return text;
}

// One swept name runs down the table, as totals do.
NumberTable SweepChart::table() const {
    if (positions() == 0) {
        return {};
    }
    const bool isTurned = grid_.rows.name.isEmpty() || grid_.measure >= SweepMeasure::Bands;
    const SweepGrid::Axis& down = isTurned ? grid_.columns : grid_.rows;
    const SweepGrid::Axis& across = isTurned ? grid_.rows : grid_.columns;
    NumberTable table{across.name.isEmpty()
                          ? QStringList{down.name, measure()}
                          : QStringList{across.isName ? down.name + " \\ " + across.name : down.name} +
                                across.labels};
    for (int line = 0; line < down.size(); ++line) {
        QStringList& cells = table.rows.emplace_back(QStringList{down.labels[line]});
        for (int place = 0; place < across.size(); ++place) {
            cells.append(isTurned ? textAt(place, line) : textAt(line, place));
        }
    }
    return table;
}

std::pair<QString, QString> SweepChart::axisTitles() const {
    return {grid_.columns.name, kind_ == Kind::HeatMap ? grid_.rows.name : measure()};
}

} // namespace astragal::app
