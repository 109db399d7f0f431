#include "app/games/game_names.h"

#include "app/core/words.h"
#include "frontend/named_games.h"

namespace astragal::app {

GameNames::GameNames(const frontend::GameSet& games)
    : games_(games), ids_{QString()}, names_{QCoreApplication::translate("GameNames", "No game")} {
    std::vector<frontend::NamedGame> named = frontend::namedGames(games);
    // Naming any other game would change no command.
    std::erase_if(named, [](const frontend::NamedGame& game) { return game.system == nullptr; });
    std::ranges::sort(named, {}, [](const frontend::NamedGame& game) { return translated(game.name); });
    for (const frontend::NamedGame& game : named) {
        ids_.append(QString::fromStdString(game.id));
        names_.append(translated(game.name));
    }
}

int GameNames::rowOf(const QString& id) const {
    const auto game = frontend::findGame(id.toStdString(), games_);
    return game ? std::max(0, static_cast<int>(ids_.indexOf(QString::fromStdString(game->id)))) : 0;
}

} // namespace astragal::app
