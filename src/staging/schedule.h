#pragma once

#include "staging/staging.h"

namespace astragal::staging {

/// Numbers the waves of the bodies without the gaps that tiles leave, and fits the tiles in between. However
/// many turns a loop takes, its waves are few and its tiles soon shown.
Staging scheduled(ThrowLayout throwLayout, const roll::Record& record);

} // namespace astragal::staging
