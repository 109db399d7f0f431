#pragma once

#include "spreadsheet/grid.h"

namespace astragal::spreadsheet {

/// A stand-in separator, which means that every digit is a cell.
inline constexpr char betweenDigits = '\x1F';

/// Whether the separator is also common in prose.
inline bool isLoose(char separator) {
    return separator == ' ' || separator == ':' || separator == '=';
}

struct CellSink {
    std::function<void(std::string_view)> takeCell;
    std::function<void()> endRow;
};

/// Finds the separator of the lines that hold numbers. Throws a `Text` if they could be read two ways.
char separatorOf(std::string_view text, lang::Bounds possible, const ResultWords& words);

/// Row numbers match line numbers, so a row that spans lines is followed by blank rows.
/// Throws a `Text` at a quotation mark that is never closed.
void splitCells(std::string_view text, char separator, const CellSink& sink, Progress& progress);

/// Splits the start of the text, and leaves out blank rows and comments.
std::vector<std::vector<std::string>> firstRowsOf(std::string_view text, char separator);
/// The first `size` bytes at most, cut at the end of a line where that is possible.
std::string_view headOf(std::string_view text, std::size_t size);

} // namespace astragal::spreadsheet
