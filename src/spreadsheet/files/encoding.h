#pragma once

#include <optional>
#include <string>

namespace astragal::spreadsheet {

/// The text as valid UTF-8, or nothing if it cannot be converted.
std::optional<std::string> decoded(std::string_view bytes);

} // namespace astragal::spreadsheet
