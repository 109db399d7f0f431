#pragma once

#include "dialects/translation.h"
#include "lang/game_system.h"

namespace astragal::dialects {

/// A BCDice command, as the players of one game mean it.
struct GameTranslation {
    /// What the game has added to BCDice's common commands.
    enum class Share { None, Dice, Command };

    Translation translation;
    Share share = Share::None;
    std::optional<Text> refusal = std::nullopt; ///< Set for a command of the game's that cannot be rolled.
};

/// Throws as `fromBcdice` does.
GameTranslation fromBcdiceIn(const lang::GameSystem& system, std::string_view text,
                             const PlainReader& readPlain);

} // namespace astragal::dialects
