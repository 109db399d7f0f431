#pragma once

#include <string>
#include <string_view>
#include <vector>

// What the buttons of Roll20 and Foundry are written in: text with brackets and HTML's entities.
namespace astragal::dialects {

/// The limit of a button as it is pasted, and with its answers. Its roll has the limit of any other.
inline constexpr int buttonCharacters = 20'000;
inline constexpr std::size_t longestButtonBytes = std::size_t{4} * buttonCharacters;

bool fitsButton(std::string_view text);

inline bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}
std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view ascii);

/// `/W gm hello` is the word "/w" and the rest. With no slash at the start, all is the rest.
struct SlashCommand {
    std::string word;
    std::string_view rest;
};
SlashCommand slashCommandOf(std::string_view line);

/// The offset just past the square bracket that closes the one at `opening`, or `npos`.
std::size_t pastClosingBracket(std::string_view text, std::size_t opening);
/// The trimmed parts between the separators that stand in no brackets. Empty parts are left out.
std::vector<std::string_view> splitOutsideBrackets(std::string_view text, char separator);

/// Undoes one level of the entities that stand for signs, such as `&#125;` and `&amp;`.
std::string withoutEntities(std::string_view text);
/// Writes the signs that mean something in a query as entities.
std::string withEntities(std::string_view text);
/// One line, without HTML's tags, entities and the stars of emphasis.
std::string withoutMarkup(std::string_view prose);

} // namespace astragal::dialects
