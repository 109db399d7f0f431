#pragma once

#include "readers/contents.h"
#include "storage/forms.h"

namespace astragal::campaign {

/// The set that `contents` make by themselves. Its rolls are numbered from 1, so that it can be resolved.
storage::RollSet setOf(const readers::Contents& contents);

} // namespace astragal::campaign
