#include "app/lab/lesson_scene.h"

#include "analysis/convergence.h"
#include "analysis/experiment.h"
#include "analysis/fit.h"
#include "app/core/exact_odds.h"
#include "app/core/words.h"

namespace astragal::app {

void LessonScene::clear() {
    jobs_.cancel();
    found_ = {};
    revealed_ = false;
    headline_.assign({});
    Q_EMIT changed();
}

void LessonScene::start(const LessonSetUp& setUp, const random::Key& key) {
    setUp_ = setUp;
    clear();
    jobs_.start([this, setUp, key](const LatestJobRunner::Job& job) { find(setUp, key, job); });
}

void LessonScene::find(const LessonSetUp& setUp, const random::Key& key, const LatestJobRunner::Job& job) {
    Findings found;
    for (const LessonSetUp::Roll& roll : setUp.rolls) {
        found.plans.push_back(roll.plan());
        if (!found.odds.emplace_back(ExactOdds::of(found.plans.back(), 0, {}, job.stop).value_or(nullptr))) {
            return;
        }
    }
    if (setUp.kind == LessonSetUp::Kind::Experiment) {
        experiment(std::move(found), setUp.trials, key, job);
        return;
    }
    if (setUp.kind == LessonSetUp::Kind::Streaks) {
        random::Generator generator(key);
        found.tally = analysis::tallyAfterStreak(6, 3, 1'000'000, generator.draws());
    } else if (setUp.kind == LessonSetUp::Kind::Counts) {
        found.tally = setUp.counts;
        if (const auto fit = analysis::fit(found.odds.front()->totals, found.tally, job.stop)) {
            found.statistics = translated(report::statistics(*fit));
        }
    }
    deliver(found, job);
}

void LessonScene::experiment(Findings found, std::int64_t rolls, const random::Key& key,
                             const LatestJobRunner::Job& job) {
    constexpr std::chrono::milliseconds timeToLook(25);
    const std::optional<lang::SuccessSet> event = found.plans.front().program().answers.front().successSet;
    analysis::Experiment run(found.plans.front(), key);
    while (run.rolls() < rolls && !job.stop.stop_requested()) {
        run.runTo(std::clamp<std::int64_t>(analysis::nextCheckpoint(run.rolls()), 10, rolls), job.stop);
        found.tally = run.tallies().front().totals;
        const auto trials = static_cast<double>(run.rolls());
        found.sum = event ? static_cast<double>(analysis::rollsWithin(found.tally, *event))
                          : found.tally.mean() * trials;
        found.points.push_back({run.rolls(), found.sum / trials});
        deliver(found, job);
        job.sleep(timeToLook);
    }
}

void LessonScene::deliver(const Findings& found, const LatestJobRunner::Job& job) {
    job.deliver([this, found] {
        found_ = found;
        refresh();
    });
}

void LessonScene::reveal() {
    revealed_ = true;
    refresh();
}

void LessonScene::refresh() {
    if (found_.plans.empty()) {
        return;
    }
    if (setUp_.kind == LessonSetUp::Kind::Grid) {
        grid_.show(found_.plans.front(), 0);
    } else if (setUp_.kind == LessonSetUp::Kind::Tree) {
        tree_.show(found_.plans.front(), 0);
    } else if (setUp_.kind == LessonSetUp::Kind::Comparison) {
        std::vector<OverlayChart::Series> series;
        series.reserve(setUp_.rolls.size());
        for (int slot = 0; slot < setUp_.rolls.size(); ++slot) {
            series.push_back({slot, setUp_.rolls[slot].name, {}, found_.odds[slot]});
        }
        curves_.show(std::move(series),
                     setUp_.atLeast ? OverlayChart::View::AtLeast : OverlayChart::View::Exactly);
    } else {
        showRolls();
    }
    Q_EMIT changed();
}

void LessonScene::showRolls() {
    const lang::Program& program = found_.plans.front().program();
    const lang::ResultSpec& answer = program.answers.front();
    const std::shared_ptr<const ExactOdds> exact =
        revealed_ || setUp_.kind == LessonSetUp::Kind::Counts ? found_.odds.front() : nullptr;
    bars_.show({setUp_.rolls.front().name, exact, answer.successSet}, barNamesOf(program, answer),
               found_.tally);
    bars_.figure()->setProperty("normal", setUp_.normal);
    if (setUp_.kind != LessonSetUp::Kind::Experiment ||
        (!answer.successSet && program.of(answer).showsWord)) {
        return;
    }
    Headline headline{found_.tally.rolls(), found_.sum, answer.successSet.has_value()};
    Convergence::Content content{found_.points, std::nullopt, setUp_.trials, headline.ofEvent};
    if (exact) {
        headline.exact = odds::chanceOfSuccess(answer, *exact).value_or(exact->totals.mean());
        content.expected = headline.ofEvent ? Convergence::Expectation::ofChance(headline.exact->toDouble())
                                            : Convergence::Expectation{exact->mean, exact->standardDeviation};
    }
    headline_.assign(headline.rows());
    curve_.show(std::move(content));
}

Figure* LessonScene::chart() {
    switch (setUp_.kind) {
    case LessonSetUp::Kind::Grid:
        return &grid_;
    case LessonSetUp::Kind::Tree:
        return &tree_;
    case LessonSetUp::Kind::Comparison:
        return &curves_;
    default:
        return setUp_.settles ? &curve_ : bars_.figure();
    }
}

} // namespace astragal::app
