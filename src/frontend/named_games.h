#pragma once

#include "frontend/read.h"

// The games that `ReadOptions::game` can name. See "Say which game you play" in docs/games.md.
namespace astragal::frontend {

struct NamedGame {
    std::string id; ///< The one to store and to show.
    lang::Phrase name;
    std::string file; ///< The id of the game whose file describes it.
    /// Null if naming it changes no command. It lives as long as the `GameSet`.
    const lang::GameSystem* system = nullptr;
};

/// In the order of their files. Variants are not among them.
std::vector<NamedGame> namedGames(const GameSet& games = {});

/// Takes a system's id, with or without `:Korean`, or the id of any game's file. Case matters only where it
/// tells two ids apart. The error suggests ids.
tl::expected<NamedGame, Diagnostic> findGame(std::string_view id, const GameSet& games = {});

/// The ids of the games that have `command` among their own, which may be followed by a comment. The first is
/// the one that is meant if no game is named. A plain roll, such as `2D6+1>=5`, belongs to none.
/// It ignores `options.game`.
std::vector<std::string> gamesKnowing(std::string_view command, const ReadOptions& options = {});

} // namespace astragal::frontend
