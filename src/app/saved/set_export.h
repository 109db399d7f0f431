#pragma once

#include "app/core/exports.h"
#include "app/core/row_model.h"
#include "app/saved/saved_rolls.h"

namespace astragal::app {

/// Writes out the sets that the user ticks.
class SetExport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(astragal::app::RowModel* sets READ sets CONSTANT)
    Q_PROPERTY(bool anyTicked READ anyTicked NOTIFY changed)

public:
    SetExport(SavedRolls& saved, Exports& exports);

    /// Starts an export, with only the chosen set ticked.
    Q_INVOKABLE void tickChosen();
    Q_INVOKABLE void tick(int row, bool ticked);
    Q_INVOKABLE QString suggestedFileName() const;
    Q_INVOKABLE void exportTicked(const QUrl& file);

    RowModel* sets() { return &rows_; }
    bool anyTicked() const { return !ticked().isEmpty(); }

Q_SIGNALS:
    void changed();

private:
    QList<storage::RollSet> ticked() const;
    void list();

    SavedRolls& saved_;
    Exports& exports_;
    QSet<qint64> tickedIds_;
    RowModel rows_{{"name", "ticked"}};
};

} // namespace astragal::app
