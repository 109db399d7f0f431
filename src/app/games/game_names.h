#pragma once

#include "frontend/game_set.h"

#include <QStringList>

namespace astragal::app {

/// The games that a set can name, for a drop-down list. The first row is for no game.
class GameNames {
public:
    explicit GameNames(const frontend::GameSet& games);

    const QStringList& names() const { return names_; }
    QString idAt(int row) const { return ids_.value(row); }
    int rowOf(const QString& id) const;

private:
    frontend::GameSet games_;
    QStringList ids_;
    QStringList names_;
};

} // namespace astragal::app
