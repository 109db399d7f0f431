#pragma once

#include "readers/contents.h"
#include "storage/forms.h"

namespace astragal::campaign {

/// How a table that `readers::read` gave is saved. It opens with the same rows and the same chances.
storage::TableForm tableFormOf(const readers::Contents::Table& table);

} // namespace astragal::campaign
