#pragma once

#include "spreadsheet/grid.h"

namespace astragal::spreadsheet {

/// Strips spaces, quotes and list brackets from both ends.
std::string_view trimmed(std::string_view cell);

/// A whole number may be as a spreadsheet writes it in some locale: 53,222 or 53.222 or 53 222, 6.0 or 6,00.
/// The sides of a coin and the throws of Yut are numbers where just their totals are `possible`.
/// So are the `words`.
Cell readCell(std::string_view text, lang::Bounds possible, const ResultWords& words = {});
/// Whether it is such a side or throw, and so surely no numbering.
bool isNamedResult(const Cell& cell, lang::Bounds possible);

} // namespace astragal::spreadsheet
