#pragma once

#include <cstddef>

/// What is refused at once. See docs/importing.md.
namespace astragal::readers::limits {

inline constexpr std::size_t bytes = 4 << 20;
inline constexpr std::size_t textBytes = 256 << 10; ///< Of a palette, stat blocks or prose.
inline constexpr int jsonDepth = 64;
inline constexpr std::size_t rolls = 1'000;    ///< With attacks and values.
inline constexpr std::size_t nameLength = 200; ///< In UTF-16 units. A longer name is cut.
inline constexpr int counter = 1'000'000;

} // namespace astragal::readers::limits
