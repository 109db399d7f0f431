#include "app/odds/live_odds.h"

#include "app/core/exact_odds.h"

namespace astragal::app {

void LiveOdds::count(const lang::Plan& plan, int answer, const std::vector<lang::Hold>& holds) {
    if (plan_ && lang::countsLike(plan_->program(), plan.program()) && answer_ == answer && holds_ == holds) {
        return;
    }
    plan_ = plan;
    answer_ = answer;
    holds_ = holds;
    odds_.reset();
    counting_ = true;
    jobs_.start([this, plan, answer, holds](const LatestJobRunner::Job& job) {
        job.deliver([this, odds = ExactOdds::of(plan, answer, holds, job.stop)] {
            odds_ = odds.value_or(nullptr);
            error_ = odds ? odds::OddsError() : odds.error();
            counting_ = false;
            Q_EMIT counted();
        });
    });
}

} // namespace astragal::app
