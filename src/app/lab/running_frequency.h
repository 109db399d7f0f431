#pragma once

#include "app/charts/convergence.h"
#include "app/lab/class_throws.h"
#include "lang/program.h"

namespace astragal::app {

/// Adds up the throws of a class, group after group. A throw is worth 1 if it is among the `counted` totals
/// and 0 if not. Without those it is worth its total, and the result is a running mean.
class RunningFrequency {
public:
    RunningFrequency(const ClassThrows& throws, std::optional<lang::SuccessSet> counted);

    double sumOf(const analysis::Tally& tally) const;
    std::int64_t trials() const { return trials_; }
    double sum() const { return sum_; }
    /// One for the end of each group, and some hundreds at most for the throws whose order is known.
    const std::vector<Convergence::Point>& points() const { return points_; }

private:
    double worthOf(lang::Total total) const;
    void add(const ClassThrows::Group& group, std::int64_t stride);
    void mark();

    std::optional<lang::SuccessSet> counted_;
    std::int64_t trials_ = 0;
    double sum_ = 0;
    std::vector<Convergence::Point> points_;
};

} // namespace astragal::app
