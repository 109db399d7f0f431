#pragma once

#include "app/campaign/bag_filling.h"
#include "syntax/game_file/games.h"

// The bag, the deck and the lots are listed among the games. What fills them is no number, so they have no
// call and no file. Their form writes a plain `draw`.
namespace astragal::app {

/// They have only what the list needs, in the present language.
syntax::Games bagGames();
/// Absent unless `id` is that of one of them.
std::optional<BagFilling::Kind> fillingOfGame(const QString& id);

} // namespace astragal::app
