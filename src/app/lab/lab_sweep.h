#pragma once

#include "app/charts/sweep_chart.h"
#include "app/core/exports.h"
#include "app/core/window_state.h"
#include "app/script/script_editor.h"

#include <QJsonObject>

namespace astragal::report {
struct SweepOrder;
}

namespace astragal::app {

/// The lab's sweep of a script over one or two of its names.
class LabSweep : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lab has it")
    Q_PROPERTY(astragal::app::ScriptEditor* editor READ editor CONSTANT)
    Q_PROPERTY(QString rowRange MEMBER rowRange_ NOTIFY asked)
    Q_PROPERTY(QString columnRange MEMBER columnRange_ NOTIFY asked)
    Q_PROPERTY(int answerIndex MEMBER answerIndex_ NOTIFY asked)
    Q_PROPERTY(QStringList measures READ measures NOTIFY changed)
    Q_PROPERTY(int measure READ measure WRITE setMeasure NOTIFY changed)
    Q_PROPERTY(QStringList slices READ slices NOTIFY changed)
    Q_PROPERTY(int slice MEMBER slice_ NOTIFY viewed)
    Q_PROPERTY(bool curves MEMBER curves_ NOTIFY viewed)
    Q_PROPERTY(QStringList names MEMBER names_ NOTIFY changed)
    Q_PROPERTY(QStringList rowChoices READ rowChoices NOTIFY changed)
    Q_PROPERTY(int rowName READ rowName WRITE setRowName NOTIFY changed)
    Q_PROPERTY(int columnName READ columnName WRITE setColumnName NOTIFY changed)
    Q_PROPERTY(QStringList answers READ answers NOTIFY changed)
    Q_PROPERTY(bool ofBands READ ofBands NOTIFY changed)
    Q_PROPERTY(bool suitsCurves READ suitsCurves NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER problem_ NOTIFY changed)
    Q_PROPERTY(QString remark MEMBER remark_ NOTIFY changed)
    Q_PROPERTY(bool running MEMBER running_ NOTIFY progressed)
    Q_PROPERTY(double progress MEMBER progress_ NOTIFY progressed)
    Q_PROPERTY(astragal::app::Figure* chart READ chart CONSTANT)

public:
    LabSweep(const frontend::ReadOptions& options, WindowState& state, Notices& notices, Exports& exports);

    /// Brings back the fields as they were left. They are counted once they are on show.
    void restore();

    Q_INVOKABLE void count();
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void showExample(int example);
    Q_INVOKABLE void saveTable(const QUrl& file) const;
    void refresh();

    QJsonObject contents() const;
    /// It can be undone.
    void replace(const QJsonObject& other);
    /// Sweeps `script` over the names that suit it best. It can be undone.
    void replaceScript(const QString& script);

    QStringList rowChoices() const { return QStringList{tr("none")} + names_; }
    /// An index into `names`, or -1 where only the columns are swept.
    int rowName() const { return static_cast<int>(names_.indexOf(rowName_)); }
    void setRowName(int index);
    int columnName() const { return static_cast<int>(names_.indexOf(columnName_)); }
    void setColumnName(int index);
    QStringList answers() const;
    /// The names of the measures that this result has.
    QStringList measures() const;
    /// An index into `measures`.
    int measure() const { return static_cast<int>(offeredMeasures().indexOf(shownMeasure())); }
    void setMeasure(int index);
    /// The values of the rows' name, if the chart can show only one of them at a time.
    QStringList slices() const;
    bool ofBands() const { return shownMeasure() == SweepMeasure::Bands; }
    ScriptEditor* editor() { return &editor_; }
    bool suitsCurves() const { return chart_.suitsCurves(); }
    Figure* chart() { return &chart_; }

Q_SIGNALS:
    void asked();
    void viewed();
    void changed();
    void progressed();

private:
    void store();
    void fill(const QJsonObject& contents);
    void show(const QJsonObject& contents);
    void offerToUndo(const QJsonObject& before);
    void followNames();
    /// Values around the number that the script gives the name, if it gives one.
    QString rangeFor(const QString& name, const QString& otherwise) const;
    QList<SweepMeasure> offeredMeasures() const;
    SweepMeasure shownMeasure() const;
    void start(report::SweepOrder order);
    void finish(std::shared_ptr<const report::SweepResult> swept, const QString& problem);

    WindowState& state_;
    Notices& notices_;
    Exports& exports_;
    ScriptEditor editor_;
    QString rowName_ = QStringLiteral("@n");
    QString rowRange_ = QStringLiteral("1..12");
    QString columnName_ = QStringLiteral("@need");
    QString columnRange_ = QStringLiteral("1..6");
    QHash<QString, QString> lastRanges_; ///< By name, so that one which is typed again has its values again.
    int answerIndex_ = 0;
    SweepMeasure measure_ = SweepMeasure::Chance; ///< The one that was chosen, which a result may not have.
    int slice_ = 0;
    bool curves_ = false;

    QStringList names_{rowName_, columnName_};
    std::shared_ptr<const report::SweepResult> swept_;
    QString problem_;
    QString remark_;
    bool running_ = false;
    double progress_ = 0;
    SweepChart chart_;
    LatestJobRunner jobs_;
};

} // namespace astragal::app
