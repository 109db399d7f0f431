#pragma once

#include "readers/prose.h"

// A game's stat block. Its text has no markup, single spaces, and a hyphen for each dash.
namespace astragal::readers {

struct StatBlockLayout {
    Pattern anchor; ///< What every block has once.
    Pattern title;  ///< Before the anchor, with the group `name`.
    /// Tells some lines of a block that lack the anchor. Absent where prose reads them as well.
    std::optional<Pattern> excerpt;
    Contents (*read)(std::string_view block, const Source& source);
};

const StatBlockLayout& dndLayout();
const StatBlockLayout& pathfinderLayout();
const StatBlockLayout& cthulhuLayout();

/// The refusal of creatures whose numbers cannot be told apart.
Text severalCreatures();

/// The group `number` of the first match, which has up to six digits.
std::optional<int> numberAfter(const Pattern& label, std::string_view block);

/// Adds a d20 check for each skill of "Skills Perception +4, Sleight of Hand +6".
void addListedSkills(std::string_view block, Contents& contents);

} // namespace astragal::readers
