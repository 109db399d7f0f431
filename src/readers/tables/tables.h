#pragma once

#include "readers/source.h"

// The readers of random tables. Each is a `Reader`. See docs/importing.md.
namespace astragal::readers::tables {

/// One RollTable, or an array of them.
MaybeContents readRollTables(const Source& source);
/// The tables of a Markdown file, and the lists under its headings.
MaybeContents readMarkdown(const Source& source);
/// CSV or a sheet of a workbook, with a column of ranges or weights.
MaybeContents readDelimited(const Source& source);
/// Lines that start with their ranges, as a book prints them.
MaybeContents readNumberedLines(const Source& source);
/// A line for each row, under a heading such as "d20" or "Name".
MaybeContents readHeadedList(const Source& source);
/// Short lines with no numbers. Much else looks like that, so it is to be tried last.
MaybeContents readPlainList(const Source& source);

} // namespace astragal::readers::tables
