#pragma once

#include "roll/throws.h"

namespace astragal::roll {

/// What a node comes to in each roll of a batch.
struct ColumnValue {
    Column total = nullptr;
    Column rank = nullptr; ///< That of its verdict, if it has one.
    /// Absent unless it is a pool whose members are known one by one.
    std::optional<Columns> members = std::nullopt;
    Columns sides = {}; ///< For things that were drawn and all kept, the side of each.
};

/// A script that throws the same pools in every roll, so that a batch of rolls can throw all its dice first.
/// Each part of the script is then worked out once for the whole batch, and both branches of an `if` are.
struct ColumnProgram {
    ColumnSteps steps;
    bool poolByPool = false; ///< See `drawsByColumn`.
    std::vector<Throw> throws = {};
    std::vector<ColumnValue> answers = {};

    /// `rolls` is at most the height of the columns.
    void roll(random::Draws& draws, std::size_t rolls) {
        const std::size_t atOnce = poolByPool || throws.size() == 1 ? rolls : 1;
        for (std::size_t first = 0; first < rolls; first += atOnce) {
            for (const Throw& throwPool : throws) {
                throwPool(draws, first, first + atOnce);
            }
        }
        steps.run(rolls);
    }
};

} // namespace astragal::roll
