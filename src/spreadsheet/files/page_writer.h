#pragma once

#include "spreadsheet/document.h"

namespace astragal::spreadsheet {

/// Writes the sheets of a workbook as tab-separated text. It throws a `Text` before that grows too long.
/// Blanks cost nothing unless a cell follows them, since a sheet may end in a million empty rows.
class PageWriter {
public:
    void startPage(std::string_view name);
    /// Cells come from left to right, and rows from the top. Both count from 0.
    void addCell(std::uint64_t column, std::string_view text, std::uint64_t repeats = 1);
    /// Makes the cells since the last call a row.
    void endRow(std::uint64_t row, std::uint64_t repeats = 1);

    std::vector<Page> pages() && { return std::move(pages_); }

private:
    void append(std::string& to, std::string_view text, std::uint64_t repeats) const;

    std::vector<Page> pages_;
    std::size_t earlierBytes_ = 0; ///< Of all pages but the last.
    std::uint64_t rows_ = 0;
    std::uint64_t columns_ = 0;
    std::string line_;
};

/// Throws a `Text` if a workbook may not hold so much text.
void checkWorkbookText(std::uint64_t bytes);

/// To the 15 digits that spreadsheets keep.
std::string numberText(double number);
std::string percentText(double share);

} // namespace astragal::spreadsheet
