#pragma once

#include "base/text.h"

#include <tl/expected.hpp>

// Turns the bytes of a file that somebody brings into text.
namespace astragal::spreadsheet {

/// The most that a file may have, and the most text that a workbook's sheets may come to.
inline constexpr std::size_t mostFileBytes = 16'000'000;

struct Page {
    std::string name; ///< The sheet's name. A text file's page has none.
    std::string text; ///< Valid UTF-8, without a byte order mark.
};

/// A text file gives one page. An .xlsx or .ods workbook gives one for each visible sheet, even an empty one:
/// a line for each row, tabs between the cells, and quotes as in CSV. Dates are written as 2026-03-02.
/// There is at least one page. For any other file, the error says what it seems to be and what to do.
/// To refuse a longer file, this needs only its first `mostFileBytes + 1` bytes.
tl::expected<std::vector<Page>, Text> pagesOf(std::string_view bytes);

} // namespace astragal::spreadsheet
