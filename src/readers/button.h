#pragma once

#include "frontend/game_set.h"
#include "readers/contents.h"

namespace astragal::readers {

/// Reads Roll20 buttons or macros, or the rolls in a text with Foundry's enrichers. Gives nothing if the text
/// is neither, and throws a `Text` if it has too many rolls.
std::optional<Contents> readButtons(std::string_view text, const frontend::GameSet& games);

} // namespace astragal::readers
