#pragma once

#include "app/compose/current_roll.h"
#include "app/core/notices.h"
#include "app/core/row_model.h"
#include "app/core/window_state.h"
#include "app/lab/sheet_report.h"
#include "app/odds/live_odds.h"

#include <QUrl>

namespace astragal::app {

/// Real rolls as they were pasted or opened, and how their table is read.
class ClassData : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lab has it")
    Q_PROPERTY(QString pasted READ pasted WRITE setPasted NOTIFY asked)
    Q_PROPERTY(QString fileName READ fileName NOTIFY asked)
    Q_PROPERTY(bool across READ across WRITE setAcross NOTIFY shown)
    Q_PROPERTY(QStringList roles READ roles NOTIFY shown)
    Q_PROPERTY(QList<bool> skipped READ skipped NOTIFY shown)
    Q_PROPERTY(QString notes READ notes NOTIFY shown)
    Q_PROPERTY(QString suggestion READ suggestion NOTIFY shown)
    Q_PROPERTY(QStringList readings READ readings NOTIFY shown)
    Q_PROPERTY(astragal::app::RowModel* grid READ grid CONSTANT)
    /// Why the table gives no throws, if it does not.
    Q_PROPERTY(QString problem READ problem NOTIFY shown)
    Q_PROPERTY(bool mistaken READ mistaken NOTIFY shown)
    Q_PROPERTY(bool cancelled MEMBER cancelled_ NOTIFY shown)
    /// The share of a long table that has been read. It is negative at other times.
    Q_PROPERTY(double progress MEMBER progress_ NOTIFY progressed)

public:
    /// What the user gave and chose.
    struct Input {
        QString pasted = {};
        QString fileName = {}; ///< A paste that is too long to edit gets a name here too.
        std::shared_ptr<const std::string> text = nullptr;
        spreadsheet::SheetChoices choices = {};
    };

    ClassData(const CurrentRoll& currentRoll, const LiveOdds& liveOdds, WindowState& state, Notices& notices);

    /// Brings back the text and the choices as they were left.
    void restore();

    /// Reads the table again, on a worker, against the present roll.
    Q_INVOKABLE void read();
    /// Stops reading, until the data, a choice or the roll changes.
    Q_INVOKABLE void cancel();
    void stopReading() { readings_.cancel(); }

    Q_INVOKABLE void open(const QUrl& file);
    Q_INVOKABLE void clear();
    /// Gives a column the next role.
    Q_INVOKABLE void cycleRole(int column);
    /// Takes one of the `readings`.
    Q_INVOKABLE void chooseReading(int index);
    /// Puts a text that was pasted elsewhere in place of the data.
    void takePaste(const QString& text);
    /// Treats a paste that is too long to edit as a file.
    Q_INVOKABLE void takeLongPaste(const QString& text);

    ClassThrows throws() const;
    QString problem() const;
    bool mistaken() const { return report_.reading.fault && report_.reading.options.empty(); }
    const Input& input() const { return input_; }
    QString pasted() const { return input_.pasted; }
    void setPasted(const QString& pasted);
    QString fileName() const { return input_.fileName; }
    bool across() const { return report_.reading.across; }
    void setAcross(bool across);
    QStringList roles() const;
    /// Whether each column is skipped.
    QList<bool> skipped() const;
    QString notes() const;
    QString suggestion() const { return QString::fromStdString(report_.suggestion); }
    /// The ways to read the table that the user is asked to choose from.
    QStringList readings() const;
    /// The first rows and columns of the table.
    RowModel* grid() { return &grid_; }

Q_SIGNALS:
    void asked();
    void shown();
    void progressed();

private:
    void setInput(Input input);
    /// Sets the input, and offers to undo that.
    void replace(Input input, const QString& news);
    void store();
    void show(SheetReport report);
    void setProgress(double progress);

    const CurrentRoll& currentRoll_;
    const LiveOdds& liveOdds_;
    WindowState& state_;
    Notices& notices_;
    Input input_;
    std::shared_ptr<const std::string> storedText_;
    SheetReport report_;
    std::shared_ptr<const ExactOdds> readAgainst_;
    bool cancelled_ = false;
    double progress_ = -1;
    RowModel grid_{{"cells", "counts"}};
    LatestJobRunner openings_;
    LatestJobRunner readings_;
};

} // namespace astragal::app
