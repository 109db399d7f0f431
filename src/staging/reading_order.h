#pragma once

#include "staging/throw_layout.h"

namespace astragal::staging {

/// Whether the dice mean little where they fall: those of a loop's turns, and those that meet in pairs.
bool needsOrder(const roll::Record& record);

/// How the dice of one pool follow each other.
enum class Sorting { AsThrown, ByFace };

struct Placed {
    int index = 0; ///< Of a staged die.
    Gap gapBefore = Gap::BetweenGroups;
};

/// Groups the dice by result, turn and term. Within a turn the pairs that met come first.
std::vector<Placed> readingOrder(const roll::Record& record, std::span<const StagedDie> stagedDice,
                                 Sorting sorting);

} // namespace astragal::staging
