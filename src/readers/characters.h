#pragma once

#include "readers/source.h"

// The readers of characters and monsters. Each is in the file of its name.
namespace astragal::readers {

Reader readCcfolia;
Reader readPathbuilder;
Reader readStatBlocks;
Reader readPalette;
/// A formula is given whole or not at all, and all are hidden after a command such as `/gmroll`. A mistyped
/// roll or script is no prose.
Reader readProse;

} // namespace astragal::readers
