#pragma once

#include "app/core/preferences.h"

namespace astragal::app {

/// Each is a file in shaders/finishes, named as in `storage::Look::finishes`.
using Finish = Preferences::Finish;

/// Only sticks have this finish.
inline constexpr Finish woodFinish{-1};

/// The URL of the finish's shader, without its suffix.
QString shaderOf(Finish finish);

} // namespace astragal::app
