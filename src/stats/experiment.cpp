#include "astragal/stats/experiment.h"

#include "astragal/roll/roll.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <thread>

namespace astragal::stats {
namespace {

/// A block takes a few milliseconds at most. Changing this changes what every seed gives.
std::int64_t blockSizeFor(const rules::Plan& plan) {
    constexpr double dicePerBlock = 131'072;
    return std::clamp<std::int64_t>(std::llround(dicePerBlock / (plan.expectedDice() + 1)), 1, 8192);
}

unsigned threadsFor(unsigned asked) {
    const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
    return asked > 0 ? std::min(asked, cores) : cores;
}

/// Starts `work` on up to `count` threads: as many as the system gives.
std::vector<std::future<Tally>> startHelpers(std::int64_t count, const std::function<Tally()>& work) {
    std::vector<std::future<Tally>> helpers;
    try {
        while (std::ssize(helpers) < count) {
            helpers.push_back(std::async(std::launch::async, work));
        }
    } catch (const std::system_error&) {
        return helpers;
    }
    return helpers;
}

} // namespace

Experiment::Experiment(rules::Plan plan, const random::Key& key, unsigned threads)
    : plan_(std::move(plan)), key_(key), threads_(threadsFor(threads)), blockSize_(blockSizeFor(plan_)) {}

void Experiment::rollBlock(std::int64_t block, std::int64_t first, std::int64_t last,
                           std::vector<Total>& totals) const {
    const std::int64_t start = block * blockSize_;
    totals.resize(blockSize_);
    random::Generator generator(key_, block);
    roll::rollTotals(plan_, generator.draws(), totals);
    totals.resize(std::min(blockSize_, last - start));
    totals.erase(totals.begin(), totals.begin() + std::max<std::int64_t>(0, first - start));
}

void Experiment::step(std::int64_t rolls, const std::stop_token& stop) {
    constexpr std::int64_t blocksPerThread = 32;
    const std::int64_t first = tally_.rolls();
    const std::int64_t firstBlock = first / blockSize_;
    const std::int64_t last = std::min(first + rolls, (firstBlock + blocksPerThread * threads_) * blockSize_);
    if (last <= first) {
        return;
    }
    const std::int64_t endBlock = (last - 1) / blockSize_ + 1;

    std::atomic<std::int64_t> nextBlock = firstBlock;
    std::atomic<std::int64_t> successes = 0;
    const std::optional<rules::Condition> check = plan_.success();
    const auto work = [&] {
        Tally share;
        std::vector<Total> totals;
        for (std::int64_t block = nextBlock++; block < endBlock && !stop.stop_requested();
             block = nextBlock++) {
            rollBlock(block, first, last, totals);
            const Tally rolled(totals); // Too few totals to share bins.
            successes += check ? rolled.within(check->passing()) : 0;
            share.merge(rolled, stop);
        }
        return share;
    };
    auto helpers = startHelpers(std::min<std::int64_t>(threads_, endBlock - firstBlock) - 1, work);
    Tally stepped = work();
    for (std::future<Tally>& helper : helpers) {
        stepped.merge(helper.get(), stop);
    }
    if (!stop.stop_requested()) { // Half a step would leave a gap in the sequence.
        tally_.merge(stepped, stop);
    }
    successes_ += tally_.rolls() == last ? successes.load() : 0;
}

std::optional<std::int64_t> Experiment::rollsThatPass(const rules::Condition& check) const {
    if (tally_.binWidth() == 1) {
        return tally_.within(check.passing());
    }
    return check == plan_.success() ? std::optional(successes_) : std::nullopt;
}

void Experiment::runTo(std::int64_t rolls, const std::stop_token& stop) {
    while (tally_.rolls() < rolls && !stop.stop_requested()) {
        step(rolls - tally_.rolls(), stop);
    }
}

} // namespace astragal::stats
