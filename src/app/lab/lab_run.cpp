#include "app/lab/lab_run.h"

#include "app/core/stored_forms.h"
#include "app/core/words.h"
#include "app/lab/representative_roll.h"
#include "syntax/lex/characters.h"

#include <QElapsedTimer>

namespace astragal::app {
namespace {

constexpr std::int64_t fewestRolls = 10;

/// A run up to this long is made again when a game's target moves its bands.
constexpr std::int64_t mostRemade = 1'000'000;

constexpr auto experimentKey = "lab/experiment";

} // namespace

LabRun::LabRun(ExpressionField& field, const LiveOdds& liveOdds, const Preferences& preferences,
               WindowState& state, Notices& notices, Exports& exports)
    : field_(field), liveOdds_(liveOdds), preferences_(preferences), state_(state), notices_(notices),
      exports_(exports) {
    size_ = state.part(experimentKey).value(u"size").toString(size_);
    seed_ = state.part(experimentKey).value(u"seed").toString();
    connect(&liveOdds, &LiveOdds::counted, this, &LabRun::refresh);
    connect(&currentRoll_, &CurrentRoll::changed, this, &LabRun::follow);
    connect(&field, &ExpressionField::submitted, this, [this] {
        if (watched()) { // The tray is wanted for a roll of its own.
            cancel();
        }
    });
}

std::string LabRun::plainSeed() const {
    return syntax::trimmedAndComposed(seed_.toStdString());
}

void LabRun::follow() {
    const auto fits = [this, seed = plainSeed()](const std::shared_ptr<const Snapshot>& run) {
        return run->seed == seed && run->experiment.plan().rollsLike(currentRoll_.plan());
    };
    bool moved = std::exchange(target_, currentRoll_.answer().successSet) != currentRoll_.answer().successSet;
    if (!run_ || !fits(run_)) {
        if (run_) {
            otherRuns_.push_back(std::move(run_));
        }
        const auto earlier = std::ranges::find_if(otherRuns_, fits);
        run_ = earlier == otherRuns_.end() ? nullptr : *earlier;
        std::erase(otherRuns_, run_);
        goal_ = tally().rolls();
        if (!run_ && onShow_) {
            resume();
        }
        moved = true;
    }
    if (moved) {
        runToGoal();
    } else {
        refresh();
    }
}

void LabRun::setOnShow(bool onShow) {
    if (std::exchange(onShow_, onShow) != onShow && onShow) {
        follow();
    }
}

QString LabRun::storedRunKey() const {
    return "run/" + diceKeyOf(currentRoll_.plan()) + '/' + QString::fromStdString(plainSeed());
}

void LabRun::resume() {
    const QJsonObject stored = state_.part(storedRunKey());
    const QByteArray bytes = QByteArray::fromHex(stored["key"].toString().toLatin1());
    if (random::Key key; bytes.size() == std::ssize(key.bytes)) {
        std::ranges::copy(bytes, key.bytes.begin());
        run_ = shareLarge(Snapshot{plainSeed(), key, {currentRoll_.plan(), key}, {}});
        goal_ = std::min<std::int64_t>(stored["rolls"].toInteger(), analysis::Experiment::mostRolls);
    }
}

void LabRun::store() {
    if (!started() || !run_->experiment.plan().rollsLike(currentRoll_.plan())) {
        return;
    }
    const QString key = QString::fromLatin1(QByteArrayView(run_->key.bytes).toByteArray().toHex());
    const QJsonObject stored = state_.part(storedRunKey());
    // A run that is being made again is shorter than it was.
    if (stored["key"] != key || stored["rolls"].toInteger() < tally().rolls()) {
        state_.setPart(storedRunKey(), {{"key", key}, {"rolls", qint64{tally().rolls()}}});
    }
}

bool LabRun::lacksTarget() const {
    return started() && hasTarget() && !successes();
}

bool LabRun::lacksBands() const {
    return run_ && currentRoll_.info().game &&
           !lang::countsLike(run_->experiment.plan().program(), currentRoll_.program());
}

std::optional<std::int64_t> LabRun::successes() const {
    return run_->experiment.successesOf(currentRoll_.answerIndex(), currentRoll_.answer());
}

std::optional<std::int64_t> LabRun::rollsAsked() const {
    const auto rolls = wholeNumberIn(size_);
    return rolls >= fewestRolls && rolls <= analysis::Experiment::mostRolls ? rolls : std::nullopt;
}

void LabRun::start() {
    const std::optional<lang::Plan> plan = field_.submit();
    if (!plan || !rollsAsked()) {
        return;
    }
    if (!run_) {
        const std::optional<random::Key> key =
            seeded() ? random::Key::fromSeed(plainSeed()) : random::Key::fromSystem();
        if (!key) {
            notices_.warn(noEntropyMessage());
            return;
        }
        run_ = shareLarge(Snapshot{plainSeed(), *key, {*plan, *key}, {}});
    }
    goal_ = tally().rolls() + *rollsAsked();
    runToGoal();
}

// Bins cannot tell what met a new target, but the key gives the same rolls again.
void LabRun::runToGoal() {
    jobs_.cancel();
    afterLanding_.reset();
    const bool remade = lacksTarget() || (lacksBands() && goal_ <= mostRemade);
    const std::shared_ptr<const Snapshot> run =
        remade ? shareLarge(Snapshot{run_->seed, run_->key, {currentRoll_.plan(), run_->key}, {}}) : run_;
    from_ = run ? run->experiment.rolls() : 0;
    reached_ = from_;
    running_ = from_ < goal_;
    if (running_) {
        const Order order{goal_, tally().rolls(), currentRoll_.plan(),
                          preferences_.animation == Preferences::Pace::Normal,
                          remade ? Pace::Instant : pace_};
        jobs_.start([this, run, order](const LatestJobRunner::Job& job) {
            if (order.pace == Pace::Instant) {
                runInBulk(*run, order, job);
            } else {
                runWithDice(*run, order, job);
            }
        });
    }
    refresh();
}

void LabRun::advance(Snapshot& run, std::int64_t rolls, const Order& order, const std::stop_token& stop) {
    const std::int64_t checkpoint =
        std::min(order.goal, std::max(fewestRolls, analysis::nextCheckpoint(run.experiment.rolls())));
    run.experiment.step(std::min(rolls, checkpoint) - run.experiment.rolls(), stop);
    if (run.experiment.rolls() == checkpoint && checkpoint >= fewestRolls) {
        std::vector<Milestone>& reached = run.milestones.emplace_back();
        for (const lang::ResultSpec& answer : order.asked.program().answers) {
            const std::size_t index = reached.size();
            reached.push_back({analysis::Checkpoint::of(run.experiment.tallies()[index].totals),
                               answer.successSet, run.experiment.successesOf(index, answer)});
        }
    }
}

void LabRun::runWithDice(Snapshot run, const Order& order, const LatestJobRunner::Job& job) {
    constexpr std::array millisecondsToLook{450, 220, 90};
    const std::int64_t stride =
        order.pace == Pace::Fast ? std::max<std::int64_t>(10, run.experiment.rolls() / 20) : 1;
    const std::int64_t last = std::min(order.goal, run.experiment.rolls() + stride);
    job.sleep(std::chrono::milliseconds(millisecondsToLook.at(static_cast<std::size_t>(order.pace))));
    while (run.experiment.rolls() < last - 1 && !job.stop.stop_requested()) {
        advance(run, last - 1, order, job.stop);
    }
    const analysis::Experiment before = run.experiment;
    advance(run, last, order, job.stop);
    // The complement keeps clear of the run's own streams, which count up from 0.
    random::Generator generator(run.key, ~static_cast<std::uint64_t>(last));
    std::optional<roll::Record> dice =
        job.stop.stop_requested() ? std::nullopt : diceOfNewRoll(before, run.experiment, generator.draws());
    job.deliver([this, dice, view = shareLarge(std::move(run))] {
        afterLanding_ = view;
        if (dice) {
            Q_EMIT thrown(*dice, pace_ == Pace::Slow);
        } else {
            diceLanded();
        }
    });
}

void LabRun::diceLanded() {
    if (afterLanding_) {
        const std::int64_t from = from_;
        run_ = afterLanding_;
        runToGoal();
        from_ = from;
        Q_EMIT changed();
    }
}

void LabRun::setPace(Pace pace) {
    pace_ = pace;
    runToGoal();
}

// This runs on the job runner, and touches members only in what it delivers.
void LabRun::runInBulk(Snapshot run, const Order& order, const LatestJobRunner::Job& job) {
    constexpr int millisecondsBetweenViews = 50;
    constexpr int millisecondsPerCheckpoint = 15; // So that even a short run is seen to grow.
    const analysis::Tally& tally = run.experiment.tallies().front().totals;
    QElapsedTimer sinceView;
    sinceView.start();
    while (tally.rolls() < order.goal && !job.stop.stop_requested()) {
        advance(run, order.goal, order, job.stop);
        const bool shown = tally.rolls() >= order.shownFrom;
        job.sleep(std::chrono::milliseconds(order.paced && shown ? millisecondsPerCheckpoint : 0));
        if (tally.rolls() == order.goal || sinceView.hasExpired(millisecondsBetweenViews)) {
            job.deliver([this, reached = tally.rolls(), view = shown ? shareLarge(run) : nullptr] {
                receive(reached, view);
            });
            sinceView.restart();
        }
    }
}

void LabRun::receive(std::int64_t reached, const std::shared_ptr<const Snapshot>& view) {
    reached_ = reached;
    run_ = view ? view : run_;
    if (reached == goal_ || (view && lacksTarget())) {
        runToGoal();
    } else {
        refresh();
    }
}

void LabRun::cancel() {
    jobs_.cancel();
    afterLanding_.reset();
    running_ = false;
    goal_ = tally().rolls();
    refresh();
}

void LabRun::reset() {
    notices_.offerUndo(
        tr("Cleared the experiment"), [this, key = storedRunKey(), run = state_.part(storedRunKey())] {
            state_.setPart(key, run);
            otherRuns_.clear(); // One may be a later run of these dice. The rest can be made again.
            run_.reset();
            follow();
        });
    state_.setPart(storedRunKey(), {});
    run_.reset();
    cancel();
}

void LabRun::setSize(const QString& size) {
    size_ = size;
    state_.setPart(experimentKey, {{"size", size_}, {"seed", seed_}});
    Q_EMIT changed();
}

void LabRun::setSeed(const QString& seed) {
    seed_ = seed;
    state_.setPart(experimentKey, {{"size", size_}, {"seed", seed_}});
    follow();
}

void LabRun::setFollowsTarget(bool follows) {
    followsTarget_ = follows;
    refresh();
}

const analysis::Tally& LabRun::tally() const {
    static const analysis::Tally none;
    return run_ ? run_->experiment.tallies()[currentRoll_.answerIndex()].totals : none;
}

void LabRun::refresh() {
    store();
    if (!liveOdds_.counting()) {
        const QString dice = currentRoll_.subject();
        const QString subject =
            seeded() ? bidiIsolated(tr("%1 (seed “%2”)").arg(dice, seed_.trimmed())) : dice;
        histogram_.show({subject, liveOdds_.odds(), currentRoll_.answer().successSet},
                        barNamesOf(currentRoll_.program(), currentRoll_.answer()), tally());
        convergence_.show(convergenceContent());
        verdicts_.assign(verdictRows());
    }
    Q_EMIT changed();
}

double LabRun::progress() const {
    return running_ ? static_cast<double>(reached_ - from_) / static_cast<double>(goal_ - from_) : 0;
}

QString LabRun::problem() const {
    return rollsAsked() ? QString()
                        : tr("Give a whole number of rolls from %1 to %2.")
                              .arg(grouped(fewestRolls), grouped(analysis::Experiment::mostRolls));
}

} // namespace astragal::app
