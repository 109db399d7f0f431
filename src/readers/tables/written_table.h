#pragma once

#include "base/text.h"
#include "readers/tables/ranges.h"

/// Random tables. This header reads the lines of one, as books and spreadsheets print them. A saved table is
/// kept as its lines, so what they are taken to mean must not change.
namespace astragal::readers::tables {

inline constexpr std::size_t mostRows = 10'000;

struct WrittenTable {
    WrittenRows rows = {};
    Strings dice = {}; ///< The dice that its heading names, or else the die that its ranges imply.
    std::optional<Text> dieAmbiguity = std::nullopt; ///< Why the die must be typed, if it must.
    std::vector<Text> errors = {};                   ///< Why the lines cannot be read this way.
    std::vector<Text> remarks = {}; ///< What was taken for a heading, or for the rest of a row.
};

/// Whether the numbers that start the lines are likelier ranges than the start of their text.
bool looksNumbered(std::span<const std::string> lines);
/// What to ask before `looksNumbered` is believed, where the lines could as well be read another way.
/// Choosing a plain list or numbered rows answers it.
std::optional<Text> questionAboutLayout(std::span<const std::string> lines);
WrittenTable readTable(std::span<const std::string> lines, bool numbered);

/// The line that `readTable` reads as this row. A bar would part cells, so it becomes a full-width one.
std::string lineFor(lang::Bounds range, std::string_view text);

Text tooManyRows();

} // namespace astragal::readers::tables
