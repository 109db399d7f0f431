#include "lab/lab_run.h"

#include "astragal/notation/detail/characters.h"
#include "astragal/report/detail/csv_rows.h"
#include "core/entropy.h"
#include "core/words.h"
#include "odds/exact_odds.h"

#include <QElapsedTimer>

namespace astragal::app {
namespace {

constexpr std::int64_t fewestRolls = 10;

stats::Checkpoint checkpointOf(const stats::Experiment& experiment,
                               const std::optional<rules::Condition>& target) {
    stats::Checkpoint point = stats::Checkpoint::of(experiment.tally(), std::nullopt);
    if (const auto hits = target ? experiment.rollsThatPass(*target) : std::nullopt) {
        point.target = target;
        point.hits = *hits;
    }
    return point;
}

} // namespace

LabRun::LabRun(Composer& composer, const Counter& counter, const Preferences& preferences, Notices& notices,
               Exports& exports)
    : composer_(composer), counter_(counter), preferences_(preferences), notices_(notices),
      exports_(exports) {
    connect(&counter, &Counter::counted, this, &LabRun::refresh);
    connect(&composer, &Composer::changed, this, &LabRun::follow);
}

std::string LabRun::plainSeed() const {
    return notation::detail::plainSeed(seed_.toStdString());
}

void LabRun::follow() {
    const auto fits = [this, seed = plainSeed()](const std::shared_ptr<const Snapshot>& run) {
        return run->seed == seed && run->experiment.plan().rollsLike(composer_.plan());
    };
    bool moved = std::exchange(target_, composer_.plan().success()) != composer_.plan().success();
    if (!run_ || !fits(run_)) {
        if (run_) {
            setAside_.push_back(std::move(run_));
        }
        const auto earlier = std::ranges::find_if(setAside_, fits);
        run_ = earlier == setAside_.end() ? nullptr : *earlier;
        std::erase(setAside_, run_);
        goal_ = tally().rolls();
        moved = true;
    }
    if (moved) {
        runToGoal();
    } else {
        refresh();
    }
}

bool LabRun::lacksTarget() const {
    const std::optional<rules::Condition> check = composer_.plan().success();
    return run_ && check && !run_->experiment.rollsThatPass(*check);
}

std::optional<std::int64_t> LabRun::rollsAsked() const {
    const auto rolls = notation::parseWholeNumber(size_.toStdString());
    return rolls >= fewestRolls && rolls <= stats::Experiment::mostRolls ? rolls : std::nullopt;
}

void LabRun::start() {
    const std::optional<rules::Plan> plan = composer_.submit();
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
    lane_.cancel();
    const std::shared_ptr<const Snapshot> run =
        lacksTarget() ? shareLarge(Snapshot{run_->seed, run_->key, {composer_.plan(), run_->key}, {}}) : run_;
    from_ = run ? run->experiment.tally().rolls() : 0;
    reached_ = from_;
    running_ = from_ < goal_;
    if (running_) {
        const Order order{goal_, tally().rolls(), composer_.plan().success(),
                          preferences_.animation == Preferences::Pace::Normal};
        lane_.start([this, run, order](const Lane::Job& job) { work(*run, order, job); });
    }
    refresh();
}

// This runs on the lane, and touches members only in what it delivers.
void LabRun::work(Snapshot run, const Order& order, const Lane::Job& job) {
    constexpr int millisecondsBetweenViews = 50;
    constexpr unsigned long millisecondsPerCheckpoint = 15; // So that even a short run is seen to grow.
    const stats::Tally& tally = run.experiment.tally();
    QElapsedTimer sinceView;
    sinceView.start();
    while (tally.rolls() < order.goal && !job.stop.stop_requested()) {
        const std::int64_t next =
            std::min(order.goal, std::max(fewestRolls, stats::nextCheckpoint(tally.rolls())));
        run.experiment.step(next - tally.rolls(), job.stop);
        const bool shown = tally.rolls() >= order.shownFrom;
        if (tally.rolls() == next) {
            run.checkpoints.push_back(checkpointOf(run.experiment, order.target));
            QThread::msleep(order.paced && shown ? millisecondsPerCheckpoint : 0);
        }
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
    lane_.cancel();
    running_ = false;
    goal_ = tally().rolls();
    refresh();
}

void LabRun::reset() {
    run_.reset();
    cancel();
}

void LabRun::setSize(const QString& size) {
    size_ = size;
    Q_EMIT changed();
}

void LabRun::setSeed(const QString& seed) {
    seed_ = seed;
    follow();
}

void LabRun::setFollowsTarget(bool follows) {
    followsTarget_ = follows;
    refresh();
}

const stats::Tally& LabRun::tally() const {
    static const stats::Tally none;
    return run_ ? run_->experiment.tally() : none;
}

Convergence::Content LabRun::convergenceContent() const {
    const std::optional<rules::Condition> check = composer_.plan().success();
    Convergence::Content content{{}, std::nullopt, goal_ > 0 ? goal_ : 10'000, followsTarget()};
    if (const auto& odds = counter_.odds(); odds && followsTarget()) {
        const double chance = odds->distribution.chance(*check).toDouble();
        content.expected = {chance, std::sqrt(chance * (1 - chance))};
    } else if (odds) {
        content.expected = {odds->mean, odds->standardDeviation};
    }
    for (const stats::Checkpoint& point :
         run_ ? std::span(run_->checkpoints) : std::span<const stats::Checkpoint>()) {
        if (const auto value = followsTarget() ? point.frequencyOf(*check) : point.mean) {
            content.points.push_back({point.rolls, *value});
        }
    }
    return content;
}

void LabRun::refresh() {
    if (!counter_.counting()) {
        const rules::Plan& plan = composer_.plan();
        const QString subject =
            seeded() ? steadied(tr("%1 (seed “%2”)").arg(diceOf(plan), seed_.trimmed())) : diceOf(plan);
        histogram_.show({subject, counter_.odds(), plan.success(), std::nullopt}, tally());
        convergence_.show(convergenceContent());
    }
    Q_EMIT changed();
}

double LabRun::progress() const {
    return running_ ? static_cast<double>(reached_ - from_) / static_cast<double>(goal_ - from_) : 0;
}

QString LabRun::problem() const {
    return rollsAsked() ? QString()
                        : tr("Give a whole number of rolls from %1 to %2.")
                              .arg(grouped(fewestRolls), grouped(stats::Experiment::mostRolls));
}

QString LabRun::summary() const {
    if (!started()) {
        return tr("No rolls yet");
    }
    const auto& odds = counter_.odds();
    const auto beside = [&](const QString& seen, const QString& exact) {
        return odds ? tr("%1 (exact %2)").arg(seen, exact) : seen;
    };
    QStringList parts{
        tr("%1 rolls").arg(grouped(tally().rolls())),
        tr("mean %1").arg(beside(decimalText(tally().mean(), 3), odds ? decimalText(odds->mean, 3) : ""))};
    if (lacksTarget()) {
        parts.append(running_ ? tr("counting the target…") : tr("target not counted"));
    } else if (const auto check = composer_.plan().success()) {
        const odds::Fraction met{*run_->experiment.rollsThatPass(*check), tally().rolls()};
        parts.append(
            (composer_.plan().game() ? tr("any success %1") : tr("target met %1"))
                .arg(beside(translated(report::percent(met)),
                            odds ? translated(report::percent(odds->distribution.chance(*check))) : "")));
    }
    return parts.join(QStringLiteral(" · "));
}

void LabRun::saveTable(const QUrl& file) const {
    exports_.save(file,
                  [run = started() ? run_ : nullptr, odds = counter_.odds()](const Exports::Sink& sink) {
                      if (run) {
                          report::detail::writeTallyCsv(run->experiment.tally(),
                                                        odds ? &odds->distribution : nullptr, sink);
                      } else if (odds) {
                          report::detail::writeOddsCsv(odds->distribution, sink);
                      } else {
                          report::detail::writeTallyCsv({}, nullptr, sink);
                      }
                      return QString();
                  });
}

} // namespace astragal::app
