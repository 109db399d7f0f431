#pragma once

#include <string>

namespace astragal::readers::tables {

/// Takes out what Jekyll and Obsidian add to Markdown, and writes each table as md4c needs it.
std::string plainMarkdown(std::string_view text);

} // namespace astragal::readers::tables
