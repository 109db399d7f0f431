#pragma once

#include "readers/source.h"

// The readers of characters and monsters. Each is in the file of its name.
namespace astragal::readers {

Reader readCcfolia;
Reader readPathbuilder;
Reader readStatBlocks;
Reader readPalette;
/// Only one with lines that nothing else has. Its headings and lists would pass for tables.
Reader readEvidentPalette;
/// A formula is given whole or not at all, and all are hidden after a command such as `/gmroll`. A mistyped
/// roll or script is no prose.
Reader readProse;

} // namespace astragal::readers
