#pragma once

#include "app/charts/case_tree.h"
#include "app/charts/pair_grid.h"
#include "app/lab/comparison.h"
#include "app/lab/fairness.h"
#include "app/lab/lab_sweep.h"
#include "app/lab/lesson_runner.h"
#include "app/lab/problem_builder.h"
#include "app/lab/script_link.h"
#include "app/lab/solution.h"
#include "app/worksheet/worksheet.h"

namespace astragal::app {

/// The lab's jobs and their pages.
class Lab : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(Page page MEMBER page_ NOTIFY turned)
    Q_PROPERTY(Job job READ job WRITE setJob NOTIFY turned)
    Q_PROPERTY(bool open MEMBER open_ NOTIFY turned)
    Q_PROPERTY(bool aboutRoll READ aboutRoll NOTIFY turned)
    Q_PROPERTY(bool showsTray READ showsTray NOTIFY showsTrayChanged)
    Q_PROPERTY(QString wording READ wording NOTIFY wordingChanged)
    Q_PROPERTY(bool asTree READ asTree WRITE setAsTree NOTIFY casesChanged)
    Q_PROPERTY(astragal::app::Figure* cases READ cases NOTIFY casesChanged)
    Q_PROPERTY(bool offersBothViews READ offersBothViews NOTIFY casesChanged)
    Q_PROPERTY(QString whyNoCases READ whyNoCases NOTIFY casesChanged)
    Q_PROPERTY(astragal::app::ProblemBuilder* builder READ builder CONSTANT)
    Q_PROPERTY(astragal::app::Solution* solution READ solution CONSTANT)
    Q_PROPERTY(astragal::app::LabRun* run READ run CONSTANT)
    Q_PROPERTY(astragal::app::Groups* groups READ groups CONSTANT)
    Q_PROPERTY(astragal::app::Worksheet* worksheet READ worksheet CONSTANT)
    Q_PROPERTY(astragal::app::Fairness* fairness READ fairness CONSTANT)
    Q_PROPERTY(astragal::app::Comparison* comparison READ comparison CONSTANT)
    Q_PROPERTY(astragal::app::LabSweep* sweep READ sweep CONSTANT)
    Q_PROPERTY(astragal::app::LessonRunner* lessonRunner READ lessonRunner CONSTANT)

public:
    enum class Job { Pose, Teach, Design };
    Q_ENUM(Job)
    /// In the order of their jobs. The open one is stored by its name.
    enum class Page { Problem, Groups, Experiment, Fairness, Lessons, Worksheet, Script, Sweep };
    Q_ENUM(Page)

    static Job jobOf(Page page);

    Lab(ExpressionField& field, const LiveOdds& liveOdds, const Preferences& preferences, WindowState& state,
        Notices& notices, Exports& exports);

    /// Brings back its pages as they were left. Call it once the games and the set's values are known.
    void restore();

    /// Opens Groups on a file of real rolls.
    void testFile(const QUrl& file);
    /// Opens Fairness on the groups' throws.
    Q_INVOKABLE void testGroups();
    /// Sets up the roll of the open lesson, and opens Groups.
    Q_INVOKABLE void throwLesson();
    Q_INVOKABLE void addLessonToWorksheet();
    void close();
    /// Opens Sweep on the text of Script.
    Q_INVOKABLE void sweepScript();
    void retranslate();

    /// The tray shows while its dice move, and for long enough afterwards to read them.
    void followDice(bool moving);

    bool isOpen() const { return open_; }
    Job job() const { return jobOf(page_); }
    /// Turns to the page where that job was left.
    void setJob(Job job);
    /// Whether the open page is about the roll in the field.
    bool aboutRoll() const { return job() != Job::Design && page_ != Page::Lessons; }
    bool showsTray() const { return showsTray_; }
    /// The roll in the field, in words.
    QString wording() const;
    bool showsRealThrows() const { return open_ && (page_ == Page::Groups || page_ == Page::Fairness); }
    /// Whether the cases are drawn as a tree. The user's choice decides, unless only one form suits the dice.
    bool asTree() const;
    void setAsTree(bool asTree);
    Figure* cases() { return asTree() ? static_cast<Figure*>(&tree_) : &grid_; }
    bool offersBothViews() const {
        return grid_.positions() > 0 && tree_.positions() > 0 && tree_.depth() > 1;
    }
    QString whyNoCases() const {
        return grid_.positions() + tree_.positions() > 0 ? QString() : tree_.caption();
    }
    Q_INVOKABLE double leastHeightOfCases(double width, double zoom) const {
        return asTree() ? tree_.leastHeight(width, zoom) : grid_.leastHeight(width, zoom);
    }
    /// Adds 10,000 rolls to the experiment, at once.
    Q_INVOKABLE void runProblem();
    ProblemBuilder* builder() { return &builder_; }
    Solution* solution() { return &solution_; }
    LabRun* run() { return &run_; }
    Groups* groups() { return &groups_; }
    Worksheet* worksheet() { return &worksheet_; }
    Fairness* fairness() { return &fairness_; }
    Comparison* comparison() { return &comparison_; }
    LabSweep* sweep() { return &sweep_; }
    LessonRunner* lessonRunner() { return &lessonRunner_; }

Q_SIGNALS:
    void turned();
    /// The roll in the field is to be thrown.
    void rollWanted();
    void showsTrayChanged();
    void wordingChanged();
    void casesChanged();

private:
    void refreshCases();
    void turnTo(Page page);
    void setShowsTray(bool shown);

    ExpressionField& field_;
    const CurrentRoll& currentRoll_ = *field_.currentRoll();
    WindowState& state_;
    Page page_ = Page::Problem;
    std::map<Job, Page> lastPages_{
        {Job::Pose, Page::Problem}, {Job::Teach, Page::Groups}, {Job::Design, Page::Script}};
    bool open_ = false;
    bool showsTray_ = false;
    QTimer trayTimer_;
    std::optional<bool> prefersTree_;
    PairGrid grid_;
    CaseTree tree_;
    ProblemBuilder builder_;
    Solution solution_;
    LabRun run_;
    Groups groups_;
    Fairness fairness_;
    Comparison comparison_;
    ScriptLink scriptLink_{field_, comparison_};
    LabSweep sweep_;
    LessonRunner lessonRunner_;
    Worksheet worksheet_;
};

} // namespace astragal::app
