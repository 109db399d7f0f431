#pragma once

#include "readers/palette_values.h"

namespace astragal::readers {

/// Reads the lines of a chat palette, which may use `definitions` besides its own.
Contents contentsOfPalette(std::string_view palette, std::vector<PaletteDefinition> definitions,
                           frontend::ReadOptions options);

} // namespace astragal::readers
