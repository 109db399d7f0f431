#pragma once

#include "analysis/tally.h"
#include "lang/plan.h"
#include "random/generator.h"

#include <map>

namespace astragal::roll {
class BulkRoller;
}

namespace astragal::analysis {

std::int64_t rollsWithin(const Tally& tally, const lang::SuccessSet& successSet);

/// What one of a script's answers came to, over many rolls.
struct ResultTally {
    Tally totals;
    std::map<const lang::Verdict*, std::int64_t> verdicts; ///< Empty for an answer that has none.

    void merge(const ResultTally& other, const std::stop_token& stop = {});
    std::int64_t rollsWith(const lang::Verdict& verdict) const;
    /// Counts by the verdicts that the rolls were given when they were made.
    std::int64_t successes() const;
    /// Counts for `answer`, which may have another target than the rolls had. Absent when it is not judged,
    /// and when its totals share bins.
    std::optional<std::int64_t> successesOf(const lang::ResultSpec& answer) const;
};

/// Many rolls of one plan, with a tally for each answer. The key fixes the whole sequence, so the tallies
/// after n rolls are the same on any number of threads, and however the run was divided or interrupted.
class Experiment {
public:
    static constexpr std::int64_t mostRolls = 1'000'000'000; ///< In one run.

    /// It uses at most `threads` threads, or one for each core, and makes do with those that it gets.
    Experiment(lang::Plan plan, const random::Key& key, unsigned threads = 0);

    /// Makes up to `rolls` more rolls, but no more than take a few hundredths of a second, so that the caller
    /// can show progress. When `stop` is requested it may make none.
    void step(std::int64_t rolls, const std::stop_token& stop = {});
    /// Steps until the tallies hold `rolls` rolls in all.
    void runTo(std::int64_t rolls, const std::stop_token& stop = {});

    const lang::Plan& plan() const { return plan_; }
    std::int64_t rolls() const { return tallies_.front().totals.rolls(); }
    std::span<const ResultTally> tallies() const { return tallies_; }
    /// `answer` stands at `index` in a script that rolls like this one. Absent unless the count is exact.
    std::optional<std::int64_t> successesOf(std::size_t index, const lang::ResultSpec& answer) const;

private:
    /// The rolls of `block`, as far as they lie in [first, last) of the whole sequence.
    std::vector<ResultTally> rollBlock(std::int64_t block, std::int64_t first, std::int64_t last,
                                       roll::BulkRoller& roller) const;

    lang::Plan plan_;
    random::Key key_;
    unsigned threads_;
    std::int64_t blockSize_; ///< Rolls that come from one stream of the key.
    std::vector<ResultTally> tallies_;
};

} // namespace astragal::analysis
