#pragma once

#include "dialects/bcdice.h"
#include "frontend/interpretation.h"
#include "frontend/named_games.h"

// How a named game's bare commands enter a reading.
namespace astragal::frontend {

/// Absent where the text is no BCDice command. `game` must have a system.
std::optional<dialects::GameTranslation> translateIn(const NamedGame& game, std::string_view text,
                                                     const ReadOptions& options);

/// The same, and absent too if the command cannot be rolled.
std::optional<lang::Plan> readCommandOf(const NamedGame& game, std::string_view text,
                                        const ReadOptions& options);

/// Gives the game's meaning to those checks and calls of a valid reading that are its commands, however they
/// were spaced or ordered: `1 + 2d6 >= 5`.
Reading withCommandsOf(const NamedGame& game, Reading reading, std::string_view text,
                       const ReadOptions& options);

struct GamesReading {
    NamedGame game;
    std::string plain; ///< Empty if the game knows the command, but it cannot be rolled.
};

/// How each game that has `text` among its bare commands reads it.
std::vector<GamesReading> readingsByGames(std::string_view text, const ReadOptions& options);

/// Reads BCDice's common commands. Absent where `text` is none of them, or cannot be rolled.
std::optional<lang::Plan> readCommonCommand(std::string_view text, const ReadOptions& options);

} // namespace astragal::frontend
