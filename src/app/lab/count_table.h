#pragma once

#include "app/compose/current_roll.h"
#include "app/core/notices.h"
#include "app/core/row_model.h"
#include "app/core/window_state.h"
#include "app/lab/class_throws.h"
#include "spreadsheet/event_counts.h"

namespace astragal::app {

struct GroupCounts {
    std::int64_t trials = 0;
    std::int64_t happened = 0;
};
using CountsOrFault = tl::expected<GroupCounts, QString>;

/// Each group's trials and how often the event happened, typed or tapped. Each event keeps its own table.
class CountTable : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lab has it")
    Q_PROPERTY(astragal::app::RowModel* rows READ rows CONSTANT)
    /// The row that taps are counted in.
    Q_PROPERTY(int chosen READ chosen WRITE choose NOTIFY changed)
    Q_PROPERTY(QString chosenName READ chosenName NOTIFY changed)
    Q_PROPERTY(bool any READ any NOTIFY changed)
    Q_PROPERTY(bool canTakeBack READ canTakeBack NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    static constexpr int mostGroups = 100;

    enum class Column { Name, Trials, Happened };
    Q_ENUM(Column)

    CountTable(const CurrentRoll& currentRoll, WindowState& state, Notices& notices);

    Q_INVOKABLE void type(int row, astragal::app::CountTable::Column column, const QString& text);
    /// Counts one more trial.
    Q_INVOKABLE void tap(bool happened);
    Q_INVOKABLE void takeBack();
    Q_INVOKABLE void clear();
    /// Fills a column downwards from `row`.
    void paste(int row, Column column, const QStringList& cells);
    /// Puts the groups in the rows from `row` on.
    void paste(int row, std::span<const spreadsheet::EventCount> groups);
    /// Takes up the table of the present event.
    void follow();

    /// The groups whose counts are whole and sound.
    ClassThrows throws() const;
    RowModel* rows() { return &rows_; }
    int chosen() const { return chosen_; }
    void choose(int row);
    QString chosenName() const { return nameAt(chosen_); }
    bool any() const { return !entries_.isEmpty(); }
    bool canTakeBack() const { return !entries_.value(chosen_).taps.isEmpty(); }
    QString problem() const;

Q_SIGNALS:
    void changed();

private:
    /// A row as it was typed.
    struct Entry {
        QString name;
        QString trials;
        QString happened;
        QString taps; ///< A 1 or a 0 for each of the last trials, if they were tapped.

        bool operator==(const Entry&) const = default;
    };

    QString nameAt(int row) const;
    /// A group that leaves its trials out made as many as the one above.
    QString trialsAt(int row) const;
    /// A row that has no count of the event yet gives no trials.
    CountsOrFault countsAt(int row) const;
    Entry& entryAt(int row);
    void setCell(int row, Column column, const QString& text);
    void setCounts(GroupCounts counts, const QString& taps);
    void offerUndo(const QString& news);
    void store();
    void list();

    const CurrentRoll& currentRoll_;
    WindowState& state_;
    Notices& notices_;
    QString key_;
    QList<Entry> entries_;
    int chosen_ = 0;
    RowModel rows_{{"name", "unnamed", "trials", "usualTrials", "happened", "frequency", "mistaken"}};
};

} // namespace astragal::app
