#pragma once

#include "base/text.h"

#include <span>
#include <string_view>

namespace astragal::syntax {

/// A keyword that is a word of its own, unlike the letters of a die's rules.
struct Keyword {
    enum class Place { StartsStatement, StartsValue, FollowsValue };

    std::string_view word;
    Place place = Place::StartsValue;
    std::string_view follower; ///< What is typed next: a bracket, a space or nothing.
    Text meaning;
    /// Whether it is notation wherever it stands. Any other is so only before its bracket or its name, and is
    /// otherwise free for comments and faces.
    bool reserved = true;
    std::string_view korean = {}; ///< Another spelling, for one that is not reserved.
};

std::span<const Keyword> keywords();
/// Gives null when `word` is no keyword.
const Keyword* keywordSpelled(std::string_view word);
bool isReserved(std::string_view word);

} // namespace astragal::syntax
