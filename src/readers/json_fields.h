#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

// Other programs leave out what is empty or make it null, and write a number as a number or as a string.
namespace astragal::readers {

/// Null if it is absent.
const nlohmann::json& fieldOf(const nlohmann::json& object, std::string_view key);
/// A string, or a number in digits. Empty for null. Any other type throws.
std::string textOfField(const nlohmann::json& field);

} // namespace astragal::readers
