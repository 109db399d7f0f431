#pragma once

#include "app/charts/convergence.h"
#include "app/lab/class_data.h"
#include "app/lab/count_table.h"
#include "app/lab/headline.h"
#include "app/lab/tap_log.h"

namespace astragal::app {

/// The real throws of a class, and how their relative frequency closes in on the exact chance.
class Groups : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lab has it")
    Q_PROPERTY(Source source READ source WRITE setSource NOTIFY changed)
    Q_PROPERTY(astragal::app::CountTable* counts READ counts CONSTANT)
    Q_PROPERTY(astragal::app::TapLog* taps READ taps CONSTANT)
    Q_PROPERTY(astragal::app::ClassData* sheet READ sheet CONSTANT)
    Q_PROPERTY(astragal::app::Figure* chart READ chart CONSTANT)
    Q_PROPERTY(astragal::app::RowModel* headline READ headline CONSTANT)
    Q_PROPERTY(bool hasEvent READ hasEvent NOTIFY changed)
    Q_PROPERTY(bool any READ any NOTIFY changed)
    /// What keeps the throws from being counted or charted.
    Q_PROPERTY(QString hint READ hint NOTIFY changed)

public:
    /// The ways to enter throws. Each keeps what it was given, and one at a time is charted.
    enum class Source { Counts, Taps, Sheet };
    Q_ENUM(Source)

    Groups(const CurrentRoll& currentRoll, const LiveOdds& liveOdds, WindowState& state, Notices& notices);

    void restore();
    /// The throws are gathered only while a page shows them.
    void setActive(bool active);
    /// Pastes several cells at a cell of `counts`. A table of results goes to the `sheet`.
    /// Gives false if the clipboard holds one cell, which the field can paste by itself.
    Q_INVOKABLE bool paste(int row, astragal::app::CountTable::Column column);
    void open(const QUrl& file);

    const ClassThrows& throws() const { return throws_; }
    Source source() const { return source_; }
    void setSource(Source source);
    CountTable* counts() { return &counts_; }
    TapLog* taps() { return &taps_; }
    ClassData* sheet() { return &sheet_; }
    Figure* chart() { return &chart_; }
    RowModel* headline() { return &headline_; }
    bool hasEvent() const;
    bool any() const { return !throws_.groups.empty(); }
    QString hint() const;

Q_SIGNALS:
    void changed();

private:
    /// Has the chosen source take up the present roll.
    void follow();
    void refresh();
    void pasteTable(int row, const QString& text);

    const CurrentRoll& currentRoll_;
    const LiveOdds& liveOdds_;
    WindowState& state_;
    Notices& notices_;
    bool active_ = false;
    Source source_ = Source::Counts;
    ClassThrows throws_;
    Convergence chart_;
    RowModel headline_{Headline::columns};
    CountTable counts_;
    TapLog taps_;
    ClassData sheet_;
};

} // namespace astragal::app
