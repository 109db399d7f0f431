#pragma once

#include "app/charts/case_tree.h"
#include "app/charts/pair_grid.h"
#include "app/lab/comparison.h"
#include "app/lab/fairness.h"
#include "app/lab/lab_sweep.h"
#include "app/lab/lesson_runner.h"

namespace astragal::app {

/// The lab's pages, and how a lesson sets them up.
class Lab : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(Page page MEMBER page_ NOTIFY turned)
    Q_PROPERTY(bool open MEMBER open_ NOTIFY turned)
    Q_PROPERTY(bool asTree READ asTree WRITE setAsTree NOTIFY casesChanged)
    Q_PROPERTY(astragal::app::Figure* cases READ cases NOTIFY casesChanged)
    Q_PROPERTY(astragal::app::LabRun* run READ run CONSTANT)
    Q_PROPERTY(astragal::app::Fairness* fairness READ fairness CONSTANT)
    Q_PROPERTY(astragal::app::Comparison* comparison READ comparison CONSTANT)
    Q_PROPERTY(astragal::app::LabSweep* sweep READ sweep CONSTANT)
    Q_PROPERTY(astragal::app::LessonRunner* lessonRunner READ lessonRunner CONSTANT)

public:
    enum class Page { Experiment, Fairness, Compare, Cases, Lessons, Sweep };
    Q_ENUM(Page)

    Lab(ExpressionField& field, const LiveOdds& liveOdds, const Preferences& preferences, WindowState& state,
        Notices& notices, Exports& exports);

    /// Brings back its pages as they were left. Call it once the games and the set's values are known.
    void restore();

    /// Opens Fairness on a file of real rolls.
    void testFile(const QUrl& file);
    void retranslate();

    bool isOpen() const { return open_; }
    bool showsFairness() const { return open_ && page_ == Page::Fairness; }
    /// Whether the cases are drawn as a tree. The user's choice decides, unless only one form suits the dice.
    bool asTree() const;
    void setAsTree(bool asTree);
    Figure* cases() { return asTree() ? static_cast<Figure*>(&tree_) : &grid_; }
    LabRun* run() { return &run_; }
    Fairness* fairness() { return &fairness_; }
    Comparison* comparison() { return &comparison_; }
    LabSweep* sweep() { return &sweep_; }
    LessonRunner* lessonRunner() { return &lessonRunner_; }

Q_SIGNALS:
    void turned();
    void casesChanged();
    /// The lab has something to show, and should be opened.
    void wanted();

private:
    void refreshCases();
    void turnTo(Page page);
    void setUpLesson(const QJsonObject& setUp);

    ExpressionField& field_;
    const CurrentRoll& currentRoll_ = *field_.currentRoll();
    WindowState& state_;
    Page page_ = Page::Experiment;
    bool open_ = false;
    Page lessonPage_ = Page::Lessons;
    bool prefersTree_ = false;
    PairGrid grid_;
    CaseTree tree_;
    LabRun run_;
    Fairness fairness_;
    Comparison comparison_;
    LabSweep sweep_;
    LessonRunner lessonRunner_;
};

} // namespace astragal::app
