#pragma once

#include "readers/contents.h"

namespace astragal::readers {

/// Adds an attack of Pathfinder 2e, with `damage` such as "1d10+6 piercing plus 1d6 fire and Grab". What
/// is no part of every hit, such as persistent damage, becomes a roll of its own.
void addStrike(const std::string& name, lang::Total bonus, std::string_view damage, Contents& contents);

} // namespace astragal::readers
