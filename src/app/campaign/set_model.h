#pragma once

#include "app/campaign/roll_preview.h"
#include "app/core/latest_job_runner.h"
#include "app/core/row_model.h"
#include "app/saved/saved_rolls.h"

namespace astragal::app {

/// The chosen set as lists for QML. In each, the column `row` is the roll's index in the set.
class SetModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(QString search MEMBER search_ NOTIFY searchChanged)
    Q_PROPERTY(int size READ size NOTIFY listed)
    Q_PROPERTY(astragal::app::RowModel* found READ found CONSTANT)
    Q_PROPERTY(astragal::app::RowModel* rolls READ rolls CONSTANT)
    Q_PROPERTY(astragal::app::RowModel* switches READ switches CONSTANT)
    Q_PROPERTY(astragal::app::RowModel* counters READ counters CONSTANT)
    Q_PROPERTY(astragal::app::RowModel* numbers READ numbers CONSTANT)
    Q_PROPERTY(astragal::app::RowModel* others READ others CONSTANT)

public:
    explicit SetModel(SavedRolls& saved);

    /// The `row` at `index` of one of the lists, or -1.
    Q_INVOKABLE static int rowAt(astragal::app::RowModel* list, int index);
    void refresh();
    /// Asks for the entry to be rolled or flipped, or to be edited if it is a value that throws no dice.
    Q_INVOKABLE void pick(int row);
    Q_INVOKABLE void edit(int row) { Q_EMIT editWanted(row); }
    /// Moves it past its neighbour on the sheet. `step` is -1 or 1.
    Q_INVOKABLE void move(int row, int step);
    Q_INVOKABLE void putAllBack(int row) { saved_.refill(saved_.chosen().rolls.value(row).id); }
    Q_INVOKABLE void remove(int row) { saved_.removeRoll(row); }

    int size() const { return static_cast<int>(saved_.resolvedSet().set().rolls.size()); }
    /// The entries that match the search. Those whose names start with it come first.
    RowModel* found() { return &found_; }
    /// The first few entries that can be rolled.
    RowModel* rolls() { return &rolls_; }
    RowModel* switches() { return &switches_; }
    // The three parts of the sheet. The first two hold only the first few of their kind.
    RowModel* counters() { return &counters_; }
    RowModel* numbers() { return &numbers_; }
    RowModel* others() { return &others_; }

Q_SIGNALS:
    void pressed(int row);
    void editWanted(int row);
    void searchChanged();
    void listed();

private:
    void list();
    Row rowOf(int row, const storage::SavedRoll& roll, qsizetype rollsBefore, qsizetype switchesBefore) const;

    static inline const QByteArrayList columns{"row",    "name",   "kind",    "key",   "on",
                                               "detail", "figure", "problem", "drops", "share"};

    SavedRolls& saved_;
    QString search_;
    QHash<qint64, RollPreview> previews_;
    RowModel found_{columns};
    RowModel rolls_{columns};
    RowModel switches_{columns};
    RowModel counters_{columns};
    RowModel numbers_{columns};
    RowModel others_{columns};
    LatestJobRunner jobs_;
};

} // namespace astragal::app
