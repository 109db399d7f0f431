#pragma once

#include "spreadsheet/document.h"
#include "spreadsheet/files/zip.h"

// The visible sheets of a workbook. Each function throws a `Text` if it is damaged, locked or too large.
namespace astragal::spreadsheet {

bool isXlsx(const Zip& zip);
std::vector<Page> sheetsOfXlsx(Zip& zip);
std::vector<Page> sheetsOfOds(Zip& zip);

} // namespace astragal::spreadsheet
