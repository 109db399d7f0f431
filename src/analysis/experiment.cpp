#include "analysis/experiment.h"

#include "roll/bulk_roller.h"
#include "roll/seed_order.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <thread>

namespace astragal::analysis {
namespace {

using Tallies = std::vector<ResultTally>;

/// How many blocks each thread rolls in one step. They must be many, because a system may leave a new thread
/// on a busy core for some milliseconds.
std::int64_t blocksPerStep(const lang::Program& program) {
    constexpr double dicePerStep = 4'000'000;
    const double dicePerBlock = static_cast<double>(roll::blockSizeFor(program)) * roll::workOfARoll(program);
    return std::max<std::int64_t>(std::llround(dicePerStep / dicePerBlock), 32);
}

unsigned threadsFor(unsigned asked) {
    const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
    return asked > 0 ? std::min(asked, cores) : cores;
}

/// Starts `work` on up to `count` threads: as many as the system gives.
std::vector<std::future<Tallies>> startHelpers(std::int64_t count, const std::function<Tallies()>& work) {
    std::vector<std::future<Tallies>> helpers;
    try {
        while (std::ssize(helpers) < count) {
            helpers.push_back(std::async(std::launch::async, work));
        }
    } catch (const std::system_error&) {
        return helpers;
    }
    return helpers;
}

ResultTally tallyOf(const roll::AnswerRolls& rolled, const lang::Program& program,
                    const lang::ResultSpec& answer, std::size_t first, std::size_t end) {
    ResultTally tally{Tally(std::span(rolled.totals).subspan(first, end - first)), {}};
    if (!rolled.ranks.empty()) {
        const Tally ranks(std::span(rolled.ranks).subspan(first, end - first));
        for (const auto& [rank, observed] : ranks.counts()) {
            tally.verdicts[&program.of(answer).verdicts[rank]] = observed;
        }
    } else if (answer.successSet) { // A block has too few totals to share bins.
        const std::int64_t successes = rollsWithin(tally.totals, *answer.successSet);
        tally.verdicts = {{&lang::plainVerdicts().front(), tally.totals.rolls() - successes},
                          {&lang::plainVerdicts().back(), successes}};
    }
    return tally;
}

void mergeEach(Tallies& tallies, const Tallies& more, const std::stop_token& stop) {
    tallies.resize(std::max(tallies.size(), more.size()));
    for (std::size_t answer = 0; answer < more.size(); ++answer) {
        tallies[answer].merge(more[answer], stop);
    }
}

} // namespace

std::int64_t rollsWithin(const Tally& tally, const lang::SuccessSet& successSet) {
    std::int64_t rolls = 0;
    for (const lang::Bounds range : successSet.ranges) {
        rolls += tally.within(range);
    }
    return rolls;
}

void ResultTally::merge(const ResultTally& other, const std::stop_token& stop) {
    totals.merge(other.totals, stop);
    for (const auto& [verdict, rolls] : other.verdicts) {
        verdicts[verdict] += rolls;
    }
}

std::int64_t ResultTally::rollsWith(const lang::Verdict& verdict) const {
    const auto found = verdicts.find(&verdict);
    return found == verdicts.end() ? 0 : found->second;
}

std::int64_t ResultTally::successes() const {
    std::int64_t rolls = 0;
    for (const auto& [verdict, observed] : verdicts) {
        rolls += verdict->success ? observed : 0;
    }
    return rolls;
}

std::optional<std::int64_t> ResultTally::successesOf(const lang::ResultSpec& answer) const {
    if (answer.successSet) {
        return totals.binWidth() == 1 ? std::optional(rollsWithin(totals, *answer.successSet)) : std::nullopt;
    }
    return verdicts.empty() ? std::nullopt : std::optional(successes());
}

Experiment::Experiment(lang::Plan plan, const random::Key& key, unsigned threads)
    : plan_(std::move(plan)), key_(key), threads_(threadsFor(threads)),
      blockSize_(roll::blockSizeFor(plan_.program())), tallies_(plan_.program().answers.size()) {}

Tallies Experiment::rollBlock(std::int64_t block, std::int64_t first, std::int64_t last,
                              roll::BulkRoller& roller) const {
    const lang::Program& program = plan_.program();
    const std::int64_t start = block * blockSize_;
    random::Generator generator(key_, block);
    Tallies tallies;
    for (const roll::AnswerRolls& rolled : roller.roll(generator.draws())) {
        tallies.push_back(tallyOf(rolled, program, program.answers[tallies.size()],
                                  std::max<std::int64_t>(0, first - start),
                                  std::min(blockSize_, last - start)));
    }
    return tallies;
}

void Experiment::step(std::int64_t rolls, const std::stop_token& stop) {
    const std::int64_t blocksPerThread = blocksPerStep(plan_.program());
    const std::int64_t first = this->rolls();
    const std::int64_t firstBlock = first / blockSize_;
    const std::int64_t last = std::min(first + rolls, (firstBlock + blocksPerThread * threads_) * blockSize_);
    if (last <= first) {
        return;
    }
    const std::int64_t endBlock = (last - 1) / blockSize_ + 1;

    std::atomic<std::int64_t> nextBlock = firstBlock;
    const auto work = [&] {
        Tallies share;
        roll::BulkRoller roller(plan_.program(), blockSize_);
        for (std::int64_t block = nextBlock++; block < endBlock && !stop.stop_requested();
             block = nextBlock++) {
            mergeEach(share, rollBlock(block, first, last, roller), stop);
        }
        return share;
    };
    auto helpers = startHelpers(std::min<std::int64_t>(threads_, endBlock - firstBlock) - 1, work);
    Tallies stepped = work();
    for (std::future<Tallies>& helper : helpers) {
        mergeEach(stepped, helper.get(), stop);
    }
    mergeEach(stepped, tallies_, stop);
    if (!stop.stop_requested()) {                     // Half a step would leave a gap in the sequence.
        std::ranges::move(stepped, tallies_.begin()); // References to the tallies stay good.
    }
}

void Experiment::runTo(std::int64_t rolls, const std::stop_token& stop) {
    while (this->rolls() < rolls && !stop.stop_requested()) {
        step(rolls - this->rolls(), stop);
    }
}

std::optional<std::int64_t> Experiment::successesOf(std::size_t index, const lang::ResultSpec& answer) const {
    const bool ownTarget =
        answer.successSet && answer.successSet == plan_.program().answers[index].successSet;
    return ownTarget ? tallies_[index].successes() : tallies_[index].successesOf(answer);
}

} // namespace astragal::analysis
