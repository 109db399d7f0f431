#pragma once

#include "roll/column_program.h"
#include "roll/roll_cache.h"

namespace astragal::roll {

/// What one of a script's answers came to, roll by roll.
struct AnswerRolls {
    std::vector<Total> totals;
    /// Those of its verdicts. Empty if it has none, or if they follow from the totals.
    std::vector<Total> ranks;
};

/// Makes many rolls with no record: as a `ColumnProgram` where the script allows, and otherwise one by one.
class BulkRoller {
public:
    /// `program` must outlive it.
    BulkRoller(const lang::Program& program, std::size_t rolls);

    /// Makes its number of rolls, and gives an entry for each answer. They last until the next call.
    std::span<const AnswerRolls> roll(random::Draws& draws);

private:
    void rollByColumns(random::Draws& draws);
    void rollOneByOne(random::Draws& draws);

    const lang::Program& program_;
    std::size_t rolls_;
    std::optional<ColumnProgram> columns_;
    RollCache cache_;
    std::vector<AnswerRolls> answers_;
};

} // namespace astragal::roll
