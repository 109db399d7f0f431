#include "app/lab/running_frequency.h"

namespace astragal::app {

RunningFrequency::RunningFrequency(const ClassThrows& throws, std::optional<lang::SuccessSet> counted)
    : counted_(std::move(counted)) {
    constexpr std::int64_t mostPoints = 500;
    const std::int64_t stride = 1 + throws.all().rolls() / mostPoints;
    for (const ClassThrows::Group& group : throws.groups) {
        if (group.tally.rolls() == 0) {
            continue;
        }
        add(group, stride);
        if (throws.groups.size() > 1) {
            points_.back().group = group.name;
            points_.back().valueOfGroup = sumOf(group.tally) / static_cast<double>(group.tally.rolls());
        }
    }
}

double RunningFrequency::worthOf(lang::Total total) const {
    return static_cast<double>(counted_ ? lang::Total{counted_->holds(total)} : total);
}

double RunningFrequency::sumOf(const analysis::Tally& tally) const {
    double sum = 0;
    for (const auto& [total, observed] : tally.counts()) {
        sum += worthOf(total) * static_cast<double>(observed);
    }
    return sum;
}

void RunningFrequency::add(const ClassThrows::Group& group, std::int64_t stride) {
    const analysis::Tally ordered(group.inOrder);
    trials_ += group.tally.rolls() - ordered.rolls();
    sum_ += sumOf(group.tally) - sumOf(ordered);
    mark();
    for (const lang::Total total : group.inOrder) {
        sum_ += worthOf(total);
        if (++trials_ % stride == 0) {
            mark();
        }
    }
    mark();
}

void RunningFrequency::mark() {
    if (trials_ > (points_.empty() ? 0 : points_.back().rolls)) {
        points_.push_back({trials_, sum_ / static_cast<double>(trials_)});
    }
}

} // namespace astragal::app
