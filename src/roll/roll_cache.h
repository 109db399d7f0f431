#pragma once

#include "lang/program.h"
#include "random/draws.h"

#include <functional>

namespace astragal::roll {

/// Stores the answers for each sequence of draws, so that one which recurs is not evaluated again.
/// A cache serves one program. It draws exactly what the evaluator would.
class RollCache {
public:
    /// Gets a value for each answer.
    using Sink = std::function<void(std::span<const lang::Value>)>;

    void roll(const lang::Program& program, random::Draws& draws, std::size_t rolls, const Sink& sink);

private:
    /// Whether the rolls have so many ways that those in the tree seldom come again.
    bool isUseless() const;

    /// A tree of draws. Each is stored as its number of sides, and then a place for each side. A place holds
    /// the index of the next draw, or `-1 - i` where the answers are at `values_[i]`, or 0 if no roll has
    /// come this way. The place at index 0 is the root.
    std::vector<std::int32_t> tree_{0};
    std::vector<lang::Value> values_;
    std::int64_t hits_ = 0;
    std::int64_t unstored_ = 0;
};

} // namespace astragal::roll
