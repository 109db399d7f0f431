#include "app/lab/class_throws.h"

namespace astragal::app {

analysis::Tally ClassThrows::tallyOfEvent(std::int64_t trials, std::int64_t happened) {
    return analysis::Tally::ofCounts({{0, trials - happened}, {1, happened}});
}

analysis::Tally ClassThrows::all() const {
    analysis::Tally all;
    for (const Group& group : groups) {
        all.merge(group.tally);
    }
    return all;
}

} // namespace astragal::app
