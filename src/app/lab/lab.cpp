#include "app/lab/lab.h"

#include "app/core/words.h"

#include <QMetaEnum>

namespace astragal::app {
namespace {

constexpr auto labPageKey = "lab/page";

/// Earlier releases stored the number of a tab.
Lab::Page pageStoredAs(const QJsonValue& stored) {
    using enum Lab::Page;
    if (stored.isDouble()) {
        return QList{Experiment, Fairness, Script, Problem, Lessons, Sweep}.value(stored.toInt(), Problem);
    }
    const int named = QMetaEnum::fromType<Lab::Page>().keyToValue(qPrintable(stored.toString()));
    return named < 0 ? Problem : static_cast<Lab::Page>(named);
}

} // namespace

Lab::Lab(ExpressionField& field, const LiveOdds& liveOdds, const Preferences& preferences, WindowState& state,
         Notices& notices, Exports& exports)
    : field_(field), state_(state), builder_(field, state, notices), solution_(currentRoll_, liveOdds),
      run_(field, liveOdds, preferences, state, notices, exports),
      groups_(currentRoll_, liveOdds, state, notices),
      fairness_(currentRoll_, liveOdds, run_, groups_, state, exports),
      comparison_(field.options(), state, notices, exports), sweep_(field.options(), state, notices, exports),
      lessonRunner_(notices), worksheet_(field, state, notices, exports) {
    connect(&currentRoll_, &CurrentRoll::changed, this, &Lab::refreshCases);
    connect(&field, &ExpressionField::changed, this, &Lab::wordingChanged);
    trayTimer_.setSingleShot(true);
    trayTimer_.callOnTimeout(this, [this] { setShowsTray(false); });
    connect(this, &Lab::turned, this, [this] {
        lastPages_[job()] = page_;
        state_.setPart(labPageKey, {{"page", QVariant::fromValue(page_).toString()}});
        if (!run_.watched()) {
            setShowsTray(false);
        }
        scriptLink_.update();
        run_.setOnShow(open_);
        solution_.setOnShow(open_ && page_ == Page::Problem);
        groups_.setActive(showsRealThrows());
        worksheet_.setActive(open_ && page_ == Page::Worksheet);
        fairness_.setActive(open_ && page_ == Page::Fairness);
        refreshCases();
        if (open_ && page_ == Page::Script) {
            comparison_.count();
        } else if (open_ && page_ == Page::Sweep) {
            sweep_.count();
        }
    });
    connect(&scriptLink_, &ScriptLink::rollWanted, this, &Lab::rollWanted);
    connect(&scriptLink_, &ScriptLink::editorWanted, this, [this] {
        open_ = true;
        turnTo(Page::Script);
    });
}

void Lab::restore() {
    page_ = pageStoredAs(state_.part(labPageKey).value(u"page"));
    builder_.restore();
    groups_.restore();
    worksheet_.restore();
    fairness_.restore();
    comparison_.restore();
    sweep_.restore();
}

void Lab::turnTo(Page page) {
    page_ = page;
    Q_EMIT turned();
}

void Lab::close() {
    open_ = false;
    Q_EMIT turned();
}

Lab::Job Lab::jobOf(Page page) {
    if (page == Page::Problem) {
        return Job::Pose;
    }
    return page < Page::Script ? Job::Teach : Job::Design;
}

void Lab::setJob(Job job) {
    turnTo(lastPages_.at(job));
}

void Lab::followDice(bool moving) {
    constexpr std::chrono::seconds timeToRead(4);
    if (moving) {
        trayTimer_.stop();
        setShowsTray(true);
    } else {
        trayTimer_.start(timeToRead);
    }
}

void Lab::setShowsTray(bool shown) {
    if (std::exchange(showsTray_, shown) != shown) {
        Q_EMIT showsTrayChanged();
    }
}

QString Lab::wording() const {
    return field_.message();
}

void Lab::refreshCases() {
    if (open_ && page_ == Page::Problem) {
        grid_.show(currentRoll_.plan(), currentRoll_.answerIndex());
        tree_.show(currentRoll_.plan(), currentRoll_.answerIndex());
        Q_EMIT casesChanged();
    }
}

bool Lab::asTree() const {
    // A textbook counts equally likely cases in a grid, and multiplies other chances along a tree.
    return offersBothViews() ? prefersTree_.value_or(!tree_.equallyLikely()) : grid_.positions() == 0;
}

void Lab::runProblem() {
    constexpr int rolls = 10'000;
    run_.setPace(LabRun::Pace::Instant);
    run_.setSize(grouped(rolls));
    run_.start();
}

void Lab::setAsTree(bool asTree) {
    prefersTree_ = asTree;
    Q_EMIT casesChanged();
}

void Lab::testFile(const QUrl& file) {
    groups_.open(file);
    open_ = true;
    turnTo(Page::Groups);
}

void Lab::testGroups() {
    fairness_.setProperty("source", QVariant::fromValue(Fairness::Source::Groups));
    turnTo(Page::Fairness);
}

void Lab::throwLesson() {
    field_.load(lessonRunner_.lesson().setUp.rolls.front().text);
    turnTo(Page::Groups);
}

void Lab::addLessonToWorksheet() {
    worksheet_.add(lessonRunner_.lesson());
}

void Lab::sweepScript() {
    sweep_.replaceScript(comparison_.editor()->text());
    turnTo(Page::Sweep);
}

// The run and the test follow the field, which is announced again in a new language.
void Lab::retranslate() {
    builder_.retranslate();
    comparison_.editor()->retranslate();
    sweep_.editor()->retranslate();
    comparison_.refresh();
    sweep_.refresh();
    lessonRunner_.retranslate();
    worksheet_.retranslate();
}

} // namespace astragal::app
