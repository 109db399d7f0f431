#pragma once

#include "base/pattern.h"
#include "readers/source.h"

// What stat blocks share with prose.
namespace astragal::readers {

struct Passage {
    std::string heading; ///< Empty before the first.
    std::string_view text;
};

/// A pattern for a heading such as "Fire Breath (Recharge 5–6).", with the group `heading`.
std::string headingPattern();
std::vector<Passage> passagesIn(std::string_view prose, const Pattern& heading);

/// A pattern for "+4 to hit", with the group `bonus`.
std::string toHitPattern();

/// Adds each roll of the passage, named by its heading and its purpose.
void addRollsOf(const Passage& passage, const Source& source, Contents& contents);

/// Removes Markdown's emphasis, but keeps an asterisk that multiplies two terms.
std::string withoutEmphasis(std::string_view prose);

} // namespace astragal::readers
