#include "campaign/table_form.h"

#include "readers/tables/written_table.h"

namespace astragal::campaign {

storage::TableForm tableFormOf(const readers::Contents::Table& table) {
    storage::TableForm form{
        .die = QString::fromStdString(table.die), .numbered = true, .withoutRepeats = table.withoutRepeats};
    for (const auto& [range, text] : table.rows) {
        form.lines.append(QString::fromStdString(readers::tables::lineFor(range, text)));
    }
    return form;
}

} // namespace astragal::campaign
