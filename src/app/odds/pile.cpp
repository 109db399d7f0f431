#include "odds/pile.h"

#include "astragal/stats/experiment.h"
#include "core/entropy.h"

namespace astragal::app {

Pile::Heap& Pile::heapOf(const rules::Plan& plan) {
    const auto heap =
        std::ranges::find_if(heaps_, [&](const Heap& each) { return each.plan.rollsLike(plan); });
    return heap == heaps_.end() ? heaps_.emplace_back(Heap{plan, {}}) : *heap;
}

const stats::Tally& Pile::tally() const {
    static const stats::Tally none;
    const auto heap = std::ranges::find_if(
        heaps_, [this](const Heap& each) { return each.plan.rollsLike(composer_.plan()); });
    return heap == heaps_.end() ? none : heap->tally;
}

void Pile::add(const Show& show) {
    if (show.holds.empty()) {
        std::vector<rules::Total> totals;
        std::ranges::transform(show.roll.results, std::back_inserter(totals), &roll::Result::total);
        heapOf(show.roll.plan).tally.merge(stats::Tally(totals));
        Q_EMIT changed();
    }
}

void Pile::rollMany(int rolls) {
    heapOf(composer_.plan()).owed += rolls;
    rollWhatIsOwed();
}

void Pile::clear() {
    std::erase_if(heaps_, [this](const Heap& heap) { return heap.plan.rollsLike(composer_.plan()); });
    rollWhatIsOwed();
    Q_EMIT changed();
}

// One heap at a time. A job that is stopped leaves its rolls owed.
void Pile::rollWhatIsOwed() {
    lane_.cancel();
    const auto heap = std::ranges::find_if(heaps_, [](const Heap& each) { return each.owed > 0; });
    if (heap == heaps_.end()) {
        return;
    }
    const std::optional<random::Key> key = random::Key::fromSystem();
    if (!key) {
        heap->owed = 0;
        notices_.warn(noEntropyMessage());
        return;
    }
    lane_.start([this, plan = heap->plan, key, owed = heap->owed](const Lane::Job& job) {
        stats::Experiment experiment(plan, *key);
        experiment.runTo(owed, job.stop);
        job.deliver([this, plan, rolled = experiment.tally()] {
            Heap& paid = heapOf(plan);
            paid.owed = 0;
            paid.tally.merge(rolled);
            rollWhatIsOwed();
            Q_EMIT changed();
        });
    });
}

} // namespace astragal::app
