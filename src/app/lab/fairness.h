#pragma once

#include "app/lab/face_tallies.h"
#include "app/lab/groups.h"
#include "app/lab/lab_run.h"

namespace astragal::app {

/// "Are these dice fair?": a chi-square test of some rolls against their exact odds.
class Fairness : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lab has it")
    Q_PROPERTY(astragal::app::Figure* chart READ chart NOTIFY changed)
    Q_PROPERTY(Source source MEMBER source_ NOTIFY asked)
    /// The group that is tested. It counts from 1, and 0 means all groups together.
    Q_PROPERTY(int group MEMBER group_ NOTIFY asked)
    Q_PROPERTY(astragal::app::RowModel* groups READ groups CONSTANT)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(int kind MEMBER kind_ NOTIFY asked)
    Q_PROPERTY(QStringList kinds READ kinds NOTIFY changed)
    Q_PROPERTY(QString sample MEMBER sampleText_ NOTIFY changed)
    Q_PROPERTY(QString statistics MEMBER statistics_ NOTIFY changed)
    Q_PROPERTY(QString meaning MEMBER meaning_ NOTIFY changed)

public:
    enum class Source { Experiment, Tonight, Groups, AfterSixes };
    Q_ENUM(Source)

    Fairness(const CurrentRoll& currentRoll, const LiveOdds& liveOdds, const LabRun& run,
             const Groups& groups, WindowState& state, Exports& exports);

    /// Brings back the choices and the faces as they were left.
    void restore();
    void record(const ShownRoll& show);
    /// Rolls a d6 a million times, to see what follows three sixes.
    Q_INVOKABLE void rollStreaks();
    Q_INVOKABLE void saveTable(const QUrl& file) const;
    /// The test runs only while its page is on show.
    void setActive(bool active);

    QStringList kinds() const { return thrown_.names(); }
    /// A row for all groups together, and then one for each. It is empty unless there are several groups.
    RowModel* groups() { return &groupRows_; }
    Figure* chart() { return chart_.figure(); }

Q_SIGNALS:
    void asked();
    void changed();

private:
    struct Sample;
    /// Gathers the rolls to test, on the job runner.
    using SampleSource = std::function<Sample(const LatestJobRunner::Job&)>;

    void refresh();
    SampleSource sampleSource();
    void takeGroups(Sample& field) const;
    void present(const Sample& sample);

    const CurrentRoll& currentRoll_;
    const LiveOdds& liveOdds_;
    const LabRun& run_;
    const Groups& groups_;
    WindowState& state_;
    Exports& exports_;
    bool active_ = false;
    Source source_ = Source::Experiment;
    int group_ = 0;
    int kind_ = 0;
    FaceTallies thrown_;
    std::optional<random::Key> streakKey_ = random::Key::fromSystem();

    std::shared_ptr<const Sample> tested_;
    ResultChart chart_;
    QString sampleText_;
    QString statistics_;
    QString meaning_;
    QString title_;
    RowModel groupRows_{{"name", "figures", "passes"}};
    LatestJobRunner jobs_;
};

} // namespace astragal::app
