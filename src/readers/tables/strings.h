#pragma once

#include <span>
#include <string>
#include <vector>

// Small jobs on UTF-8.
namespace astragal::readers::tables {

using Strings = std::vector<std::string>;

/// Without the white space at its ends.
std::string trimmed(std::string_view text);
/// Trimmed, and with one space for each run of white space.
std::string simplified(std::string_view text);
/// In Unicode's form NFKC, where full-width digits are plain ones.
std::string folded(std::string_view text);
std::string joined(std::span<const std::string> parts, std::string_view separator);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

} // namespace astragal::readers::tables
