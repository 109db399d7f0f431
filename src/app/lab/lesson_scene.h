#pragma once

#include "app/charts/case_tree.h"
#include "app/charts/convergence.h"
#include "app/charts/overlay_chart.h"
#include "app/charts/pair_grid.h"
#include "app/charts/result_chart.h"
#include "app/core/latest_job_runner.h"
#include "app/lab/headline.h"
#include "app/lab/lessons.h"
#include "random/generator.h"

namespace astragal::app {

/// What a lesson shows once the class has guessed. It holds every exact figure back until `reveal`.
class LessonScene : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lab has it")
    Q_PROPERTY(astragal::app::Figure* chart READ chart NOTIFY changed)
    Q_PROPERTY(astragal::app::RowModel* headline READ headline CONSTANT)
    Q_PROPERTY(bool hasChart READ hasChart NOTIFY changed)
    /// Whether the chart's caption gives nothing away.
    Q_PROPERTY(bool captioned READ captioned NOTIFY changed)
    Q_PROPERTY(QString statistics READ statistics NOTIFY changed)

public:
    /// The `key` decides what is rolled.
    void start(const LessonSetUp& setUp, const random::Key& key);
    void reveal();
    void clear();

    Figure* chart();
    RowModel* headline() { return &headline_; }
    bool hasChart() const { return !found_.plans.empty(); }
    bool captioned() const { return revealed_ || setUp_.kind == LessonSetUp::Kind::Comparison; }
    QString statistics() const { return revealed_ ? found_.statistics : QString(); }

Q_SIGNALS:
    void changed();

private:
    struct Findings {
        std::vector<lang::Plan> plans;
        std::vector<std::shared_ptr<const ExactOdds>> odds;
        analysis::Tally tally;
        std::vector<Convergence::Point> points;
        double sum = 0; ///< The times that the event happened, or else the sum of the totals.
        QString statistics;
    };

    /// These two run on the job runner, and touch members only in what they deliver.
    void find(const LessonSetUp& setUp, const random::Key& key, const LatestJobRunner::Job& job);
    void experiment(Findings found, std::int64_t rolls, const random::Key& key,
                    const LatestJobRunner::Job& job);
    void deliver(const Findings& found, const LatestJobRunner::Job& job);
    void refresh();
    void showRolls();

    LessonSetUp setUp_;
    Findings found_;
    bool revealed_ = false;
    PairGrid grid_;
    CaseTree tree_;
    ResultChart bars_;
    OverlayChart curves_;
    Convergence curve_;
    RowModel headline_{Headline::columns};
    LatestJobRunner jobs_;
};

} // namespace astragal::app
