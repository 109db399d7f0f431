#pragma once

#include "syntax/game_file/toml_section.h"

namespace astragal::syntax {

/// Reads the `[[systems]]` of the file of `game`. Throws `Diagnostic`.
std::vector<lang::GameSystem> systemsIn(TomlSection& file, const lang::GameRules& game);

} // namespace astragal::syntax
