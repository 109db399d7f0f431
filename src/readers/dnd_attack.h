#pragma once

#include "readers/prose.h"

namespace astragal::readers {

/// Adds the attack of one action or trait of D&D's fifth edition, if it is one, and its other dice as rolls.
void addDndAction(const Passage& action, const Source& source, Contents& contents);

} // namespace astragal::readers
