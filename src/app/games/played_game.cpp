#include "app/games/played_game.h"

#include "frontend/named_games.h"

namespace astragal::app {

PlayedGame::PlayedGame(ExpressionField& field, GameForm& form, const SavedRolls& saved,
                       Preferences& preferences)
    : field_(field), form_(form), saved_(saved), preferences_(preferences) {}

void PlayedGame::start() {
    gameOfSet_ = saved_.chosen().game;
    connect(&saved_, &SavedRolls::changed, this, &PlayedGame::followSet);
    connect(&preferences_, &Preferences::placeChanged, this, &PlayedGame::tellField);
    tellField();
}

QString PlayedGame::fileOf(const QString& game) const {
    if (game.isEmpty()) {
        return {};
    }
    const auto named = frontend::findGame(game.toStdString(), field_.options().games);
    return named ? QString::fromStdString(named->file) : QString();
}

void PlayedGame::followSet() {
    const QString before = std::exchange(gameOfSet_, saved_.chosen().game);
    if (before != gameOfSet_ && (!gameOfSet_.isEmpty() || fileOf(before) == fileOf(preferences_.game))) {
        form_.showQuickRollsOf(fileOf(gameOfSet_));
    }
    tellField();
}

// One file may describe several games, and the set's is then the more exact.
void PlayedGame::tellField() {
    const QString inWindow = fileOf(preferences_.game);
    const QString ofSet = fileOf(gameOfSet_);
    const bool setDecides = !ofSet.isEmpty() && (inWindow.isEmpty() || inWindow == ofSet);
    field_.setGame((setDecides ? gameOfSet_ : inWindow).toStdString());
}

} // namespace astragal::app
