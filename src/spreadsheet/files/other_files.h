#pragma once

#include "spreadsheet/files/zip.h"

#include <optional>

// Says what a file that cannot be read seems to be, and what to do about it.
namespace astragal::spreadsheet {

/// Nothing for a text, a zip archive or a file of no known kind.
std::optional<Text> refusalBySignature(std::string_view bytes);
/// Nothing for a workbook that can be read.
std::optional<Text> refusalOfArchive(Zip& zip);

} // namespace astragal::spreadsheet
