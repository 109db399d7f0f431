#include "app/saved/set_export.h"

#include "app/core/direction.h"
#include "storage/set_file.h"

#include <QRegularExpression>

namespace astragal::app {

SetExport::SetExport(SavedRolls& saved, Exports& exports) : saved_(saved), exports_(exports) {
    connect(&saved, &SavedRolls::changed, this, &SetExport::list);
}

void SetExport::tickChosen() {
    tickedIds_ = {saved_.chosen().id};
    list();
}

void SetExport::tick(int row, bool ticked) {
    if (const qint64 id = saved_.sets().value(row).id; ticked) {
        tickedIds_.insert(id);
    } else {
        tickedIds_.remove(id);
    }
    list();
}

QList<storage::RollSet> SetExport::ticked() const {
    QList<storage::RollSet> sets = saved_.sets();
    sets.removeIf([this](const storage::RollSet& set) { return !tickedIds_.contains(set.id); });
    return sets;
}

QString SetExport::suggestedFileName() const {
    constexpr qsizetype longest = 60;
    static const QRegularExpression unfit(QStringLiteral(R"([\\/:*?"<>|.])")); // For a file on any system.
    const QList<storage::RollSet> sets = ticked();
    const QString name = sets.size() == 1 ? sets[0].name.left(longest).replace(unfit, " ").simplified() : "";
    return (name.isEmpty() ? QStringLiteral("astragal-sets") : name) + ".json";
}

void SetExport::exportTicked(const QUrl& file) {
    exports_.save(file, [sets = ticked(), games = saved_.resolvedSet().games()](const Exports::Sink& sink) {
        const auto json = storage::exportSets(sets, [&sink](double share) { return sink({}, share); }, games);
        if (!json) {
            return json.error();
        }
        sink(*json, 1);
        return QString();
    });
}

void SetExport::list() {
    QList<Row> rows;
    for (const storage::RollSet& set : saved_.sets()) {
        rows.append({{"name", bidiIsolated(set.name)}, {"ticked", tickedIds_.contains(set.id)}});
    }
    rows_.assign(std::move(rows));
    Q_EMIT changed();
}

} // namespace astragal::app
