#include "roll/sample_tries.h"

#include "roll/evaluator.h"

namespace astragal::roll {

std::optional<double> sampleTries(const lang::Program& program, const lang::Node& block, random::Draws& draws,
                                  std::int64_t effort) {
    constexpr int enoughHits = 30;
    Evaluator evaluator(program, draws);
    evaluator.limitEffort(effort);
    std::int64_t tries = 0;
    try {
        for (int hits = 0; hits < enoughHits; ++tries) {
            hits += evaluator.meetsGivens(block) ? 1 : 0;
        }
    } catch (const Evaluator::Exhausted&) {
        return std::nullopt;
    }
    return static_cast<double>(tries) / enoughHits;
}

} // namespace astragal::roll
