#pragma once

#include "physics/recording.h"

namespace astragal::physics {

/// How good one wave is to watch. It is high if the dice reach the far wall and end near the middle but
/// apart, if the last of them teeters, and if nobody is kept waiting. It goes by the bodies' paths, which
/// show no faces.
float appealOf(const Recording& wave);

} // namespace astragal::physics
