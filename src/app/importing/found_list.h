#pragma once

#include "app/campaign/roll_preview.h"
#include "app/campaign/table_rows.h"
#include "app/core/latest_job_runner.h"
#include "app/importing/found.h"
#include "app/tray/roller.h"

namespace astragal::app {

/// Lists what was found, each roll with its odds, and what was left out. A roll can be tried before it is
/// saved.
class FoundList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The importer has it")
    Q_PROPERTY(astragal::app::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(astragal::app::RowModel* leftOut READ leftOut CONSTANT)
    Q_PROPERTY(QString tableName READ tableName NOTIFY tableChanged)
    Q_PROPERTY(astragal::app::RowModel* tableRows READ tableRows CONSTANT)

public:
    FoundList(ExpressionField& field, Roller& roller, Notices& notices);

    void show(const Found& found);
    /// Says beside each roll what the import would do to the set that has it already.
    void mark(const std::optional<campaign::Merge>& merge);

    /// Rolls the roll in `row`, or opens it if it is a table.
    Q_INVOKABLE void press(int row);
    Q_INVOKABLE void closeTable();

    RowModel* rows() { return &rows_; }
    RowModel* leftOut() { return &leftOut_; }
    /// The name of the table that is open, or an empty string.
    QString tableName() const { return tableName_; }
    RowModel* tableRows() { return &tableRows_; }

Q_SIGNALS:
    void tableChanged();
    void macroPressed(const QString& macro, const QString& name);

private:
    void list();
    Row rowOf(const storage::SavedRoll& roll, const campaign::ResolvedSet& set, const QString& mark) const;
    static QString wordsFor(campaign::Merge::Fate fate);

    ExpressionField& field_;
    Roller& roller_;
    Notices& notices_;
    QList<campaign::ResolvedSet> sets_;
    std::optional<campaign::Merge> merge_;
    QHash<qint64, RollPreview> previews_;
    QString tableName_;
    RowModel rows_{{"name", "kind", "key", "on", "detail", "figure", "problem"}};
    RowModel leftOut_{{"what", "why"}};
    RowModel tableRows_{tableColumns};
    LatestJobRunner jobs_;
};

} // namespace astragal::app
