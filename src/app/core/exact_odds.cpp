#include "app/core/exact_odds.h"

#include "app/core/latest_job_runner.h"
#include "odds/summary.h"
#include "report/bins.h"

namespace astragal::app {

ExactOdds::ExactOdds(odds::ResultOdds counted)
    : ResultOdds(std::move(counted)), mean(totals.mean().toDouble()),
      standardDeviation(totals.standardDeviation()), median(odds::middleOf(totals)),
      visible(report::visibleRange(totals)) {
    for (const odds::BigInt& count : successes) {
        successBefore.push_back(successBefore.back() +
                                odds::Fraction{count, totals.denominator()}.toDouble());
    }
}

double ExactOdds::successWithin(lang::Bounds range) const {
    const auto before = [outcomes = totals.outcomes(), this](lang::Total total) {
        return successBefore[std::ranges::lower_bound(outcomes, total, {}, &odds::Outcome::total) -
                             outcomes.begin()];
    };
    return successes.empty() ? 0 : before(range.high + 1) - before(range.low);
}

ExactOdds::OrError ExactOdds::of(const lang::Plan& plan, int answer, std::span<const lang::Hold> holds,
                                 const std::stop_token& stop) {
    auto counted = odds::oddsOf(plan, answer, holds, stop);
    if (!counted || stop.stop_requested()) {
        return tl::unexpected(counted ? odds::OddsError::Cancelled : counted.error());
    }
    if (!plan.program().of(plan.program().answers[answer]).hasSuccess()) {
        counted->successes.clear();
    }
    return shareLarge(ExactOdds(std::move(*counted)));
}

} // namespace astragal::app
