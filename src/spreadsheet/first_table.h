#pragma once

#include "spreadsheet/document.h"

#include <optional>

namespace astragal::spreadsheet {

struct FileTable {
    std::string text;
    /// The name of its sheet, if the workbook has others that are not empty.
    std::optional<std::string> sheet;
};

/// The text in which to look for rolls: of a workbook, the first sheet that holds a table of numbers.
tl::expected<FileTable, Text> firstTableIn(std::string_view bytes);

} // namespace astragal::spreadsheet
