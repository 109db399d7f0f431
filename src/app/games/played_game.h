#pragma once

#include "app/games/game_form.h"

namespace astragal::app {

/// Tells the field which game is being played: the one chosen in the window, or else the chosen set's.
/// Turning to a set that names a game chooses that game in the window too.
class PlayedGame : public QObject {
    Q_OBJECT

public:
    PlayedGame(ExpressionField& field, GameForm& form, const SavedRolls& saved, Preferences& preferences);

    /// Call it once the games and the sets are known. It leaves the window's game as the user left it.
    void start();

private:
    void followSet();
    void tellField();
    /// The id of the file that describes `game`, or an empty string.
    QString fileOf(const QString& game) const;

    ExpressionField& field_;
    GameForm& form_;
    const SavedRolls& saved_;
    Preferences& preferences_;
    QString gameOfSet_;
};

} // namespace astragal::app
