#pragma once

#include "analysis/convergence.h"
#include "analysis/experiment.h"
#include "app/charts/convergence.h"
#include "app/charts/result_chart.h"
#include "app/compose/expression_field.h"
#include "app/core/exports.h"
#include "app/core/preferences.h"
#include "app/core/row_model.h"
#include "app/core/window_state.h"
#include "app/odds/live_odds.h"
#include "roll/record.h"

#include <QUrl>

namespace astragal::app {

/// The lab's experiment on the roll in the field. It has a key of its own, so a seed never reaches the tray.
/// Each expression and seed keeps its run until that is reset. Only a run's key and length are stored, and
/// its rolls are made again from those.
class LabRun : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lab has it")
    Q_PROPERTY(astragal::app::Figure* histogram READ histogram NOTIFY changed)
    Q_PROPERTY(astragal::app::Figure* convergence READ convergence CONSTANT)
    Q_PROPERTY(QString size READ size WRITE setSize NOTIFY changed)
    Q_PROPERTY(QString seed READ seed WRITE setSeed NOTIFY changed)
    Q_PROPERTY(Pace pace READ pace WRITE setPace NOTIFY changed)
    Q_PROPERTY(bool seeded READ seeded NOTIFY changed)
    Q_PROPERTY(bool followsTarget READ followsTarget WRITE setFollowsTarget NOTIFY changed)
    Q_PROPERTY(bool hasTarget READ hasTarget NOTIFY changed)
    Q_PROPERTY(bool running READ running NOTIFY changed)
    Q_PROPERTY(bool started READ started NOTIFY changed)
    Q_PROPERTY(double progress READ progress NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(bool hasMean READ hasMean NOTIFY changed)
    Q_PROPERTY(astragal::app::RowModel* verdicts READ verdicts CONSTANT)

public:
    /// In the tray, `Slow` throws each roll, `Brisk` shows each at rest, and `Fast` shows one in many.
    enum class Pace { Slow, Brisk, Fast, Instant };
    Q_ENUM(Pace)

    LabRun(ExpressionField& field, const LiveOdds& liveOdds, const Preferences& preferences,
           WindowState& state, Notices& notices, Exports& exports);

    /// A stored run is made again only once the lab is on show.
    void setOnShow(bool onShow);

    /// Makes `size` more rolls.
    Q_INVOKABLE void start();
    /// The dice of `thrown` lie still, so their roll may join the bars.
    void diceLanded();
    /// Stops the run, and keeps the rolls so far.
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void reset();
    Q_INVOKABLE void saveTable(const QUrl& file) const;

    /// The tally of the chosen result.
    const analysis::Tally& tally() const;
    Figure* histogram() { return histogram_.figure(); }
    Figure* convergence() { return &convergence_; }
    Pace pace() const { return pace_; }
    void setPace(Pace pace);
    QString size() const { return size_; }
    void setSize(const QString& size);
    QString seed() const { return seed_; }
    void setSeed(const QString& seed);
    bool seeded() const { return !plainSeed().empty(); }
    bool followsTarget() const { return (followsTarget_ && hasTarget()) || !hasMean(); }
    void setFollowsTarget(bool follows);
    bool hasTarget() const { return currentRoll_.info().hasSuccess(); }
    bool hasMean() const { return barNamesOf(currentRoll_.program(), currentRoll_.answer()).empty(); }
    /// How often each band of a game came up, beside its exact chance.
    RowModel* verdicts() { return &verdicts_; }
    bool running() const { return running_; }
    /// Whether it is running with its dice in the tray.
    bool watched() const { return running_ && pace_ != Pace::Instant; }
    bool started() const { return tally().rolls() > 0; }
    double progress() const;
    QString problem() const;
    QString summary() const;

Q_SIGNALS:
    void changed();
    void thrown(const astragal::roll::Record& record, bool tumbling);

private:
    /// Where one result stood at a checkpoint.
    struct Milestone {
        analysis::Checkpoint point;
        std::optional<lang::SuccessSet> target;
        std::optional<std::int64_t> successes; ///< They are judged by `target`, or else by the roll.
    };
    /// All that is needed to show a run, and to go on with it.
    struct Snapshot {
        std::string seed;
        random::Key key;
        analysis::Experiment experiment;
        std::vector<std::vector<Milestone>> milestones; ///< Indexed by checkpoint, then by answer.
    };
    struct Order {
        std::int64_t goal = 0;
        std::int64_t shownFrom = 0; ///< Rolls before this are only being made again.
        lang::Plan asked;           ///< Its targets are the ones that are counted.
        bool paced = false;
        Pace pace = Pace::Instant;
    };

    /// Takes up the run of the present dice and seed, and counts it against the present target.
    void follow();
    QString storedRunKey() const;
    /// Starts on the stored run of the present dice and seed, if there is one.
    void resume();
    void store();
    /// Whether the run's totals share bins, and it has not counted the present target as it went.
    bool lacksTarget() const;
    /// Whether its rolls were put in the bands of a game with another target.
    bool lacksBands() const;
    std::optional<std::int64_t> successes() const;
    void runToGoal();
    void refresh();
    std::string plainSeed() const;
    std::optional<std::int64_t> rollsAsked() const;
    void runInBulk(Snapshot run, const Order& order, const LatestJobRunner::Job& job);
    /// Makes the next few rolls, and finds dice for the last of them.
    void runWithDice(Snapshot run, const Order& order, const LatestJobRunner::Job& job);
    /// Goes on to `rolls`, or to a checkpoint before that.
    static void advance(Snapshot& run, std::int64_t rolls, const Order& order, const std::stop_token& stop);
    void receive(std::int64_t reached, const std::shared_ptr<const Snapshot>& view);
    Convergence::Content convergenceContent() const;
    QList<Row> verdictRows() const;

    ExpressionField& field_;
    const CurrentRoll& currentRoll_ = *field_.currentRoll();
    const LiveOdds& liveOdds_;
    const Preferences& preferences_;
    WindowState& state_;
    Notices& notices_;
    Exports& exports_;
    ResultChart histogram_;
    Convergence convergence_;
    QString size_ = QStringLiteral("10,000");
    QString seed_;
    Pace pace_ = Pace::Instant;
    std::shared_ptr<const Snapshot> afterLanding_; ///< The run once the dice in the tray have landed.
    bool followsTarget_ = true;
    bool onShow_ = false;
    bool running_ = false;
    std::int64_t from_ = 0;
    std::int64_t reached_ = 0;
    std::int64_t goal_ = 0;
    std::optional<lang::SuccessSet> target_;
    RowModel verdicts_{{"label", "share", "observed", "exact"}};
    std::shared_ptr<const Snapshot> run_;
    std::vector<std::shared_ptr<const Snapshot>> otherRuns_;
    LatestJobRunner jobs_;
};

} // namespace astragal::app
