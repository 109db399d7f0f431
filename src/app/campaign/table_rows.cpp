#include "app/campaign/table_rows.h"

#include "app/core/words.h"
#include "campaign/table.h"

namespace astragal::app {

QList<Row> rowsOf(const campaign::RandomTable& table, const QSet<int>& spent, int latest) {
    const odds::BigInt all = table.waysBut(spent);
    odds::BigInt most = 1;
    for (const campaign::TableRow& row : table.rows) {
        most = std::max(most, row.ways);
    }
    QList<Row> rows;
    for (const campaign::TableRow& row : table.rows) {
        const auto index = static_cast<int>(rows.size());
        const bool counts = table.errors.isEmpty() && !spent.contains(index);
        rows.append({{"range", QString::fromStdString(readers::tables::rangeText(row.range))},
                     {"words", bidiIsolated(row.text)},
                     {"percent", counts ? percentText({row.ways, all}) : QString()},
                     {"share", counts ? odds::Fraction{row.ways, most}.toDouble() : 0},
                     {"spent", spent.contains(index)},
                     {"latest", index == latest}});
    }
    return rows;
}

} // namespace astragal::app
