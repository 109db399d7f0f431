#pragma once

#include "app/core/latest_job_runner.h"
#include "odds/odds.h"

namespace astragal::app {

struct ExactOdds;

/// Keeps the exact odds of one result up to date.
class LiveOdds : public QObject {
    Q_OBJECT

public:
    void count(const lang::Plan& plan, int answer, const std::vector<lang::Hold>& holds = {});

    bool counting() const { return counting_; }
    /// They are null while counting, and when they are too large to count.
    const std::shared_ptr<const ExactOdds>& odds() const { return odds_; }
    odds::OddsError whyUncounted() const { return error_; }

Q_SIGNALS:
    void counted();

private:
    std::optional<lang::Plan> plan_;
    int answer_ = 0;
    std::vector<lang::Hold> holds_;
    std::shared_ptr<const ExactOdds> odds_;
    odds::OddsError error_ = {};
    bool counting_ = true;
    LatestJobRunner jobs_;
};

} // namespace astragal::app
