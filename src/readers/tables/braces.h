#pragma once

#include <functional>
#include <string>
#include <vector>

// In a row of a table, braces hold dice to roll or the name of another table.
namespace astragal::readers::tables {

/// Words, and what the pair of braces after them holds.
struct Stretch {
    std::string_view words;
    std::string_view inside;
};

/// Cuts `text` at its outermost pairs of braces. The last stretch is the words after them all.
std::vector<Stretch> stretchesOf(std::string_view text);

/// Turns "2d6 goblins" into "{2d6} goblins".
std::string withDiceInBraces(std::string_view text);

/// Cuts `text` at each of the `separators` that lies outside braces, and for which `cuts` holds.
std::vector<std::string_view>
splitOutsideBraces(std::string_view text, std::initializer_list<std::string_view> separators,
                   const std::function<bool(std::size_t place)>& cuts = nullptr);

} // namespace astragal::readers::tables
