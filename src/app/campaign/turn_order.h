#pragma once

#include "app/campaign/counters.h"
#include "app/tray/roller.h"
#include "campaign/initiative.h"

namespace astragal::app {

/// The fight that an initiative began. It is kept with that roll, whichever set is chosen, until it ends.
class TurnOrder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(int turn READ turn NOTIFY changed)
    Q_PROPERTY(int seenTurn READ seenTurn NOTIFY changed)
    Q_PROPERTY(int round READ round NOTIFY changed)
    Q_PROPERTY(astragal::app::RowModel* places READ places CONSTANT)
    Q_PROPERTY(astragal::app::RowModel* seenPlaces READ seenPlaces CONSTANT)

public:
    TurnOrder(SavedRolls& saved, Roller& roller, const SecretRolls& secrets, Notices& notices);

    /// Starts a fight if `show` is an initiative. One that was hidden has started its fight already.
    void take(const ShownRoll& show);
    /// Moves on by `step` turns, or back if it is negative.
    Q_INVOKABLE void advance(int step);
    Q_INVOKABLE void giveTurnTo(int place) { advance(place - fight_.turn); }
    Q_INVOKABLE void toggleTarget(int place);
    Q_INVOKABLE void move(int place, int step);
    Q_INVOKABLE void remove(int place);
    /// Heals, or hurts if `amount` is negative, and offers to undo that.
    Q_INVOKABLE void addHitPoints(int place, int amount);
    Q_INVOKABLE void end();
    /// Its news tells no number of the combatant's, since the players may see it.
    Counters::Change changeHitPoints(const QString& name, qint64 amount);
    void replace(int place, const storage::Combatant& combatant);
    /// Rolls for latecomers, who have one roll, and puts them into the order.
    void admit(QList<campaign::Entrant> entrants);
    /// Admits whom `line` names. With no fight on, it adds the line to the list of a saved fight, or to a new
    /// one.
    void enlist(const QString& line);
    void list();

    const storage::Initiative& fight() const { return fight_; }
    bool active() const { return !fight_.order.isEmpty(); }
    int turn() const { return fight_.turn; }
    /// The index in `seenPlaces` of whoever has the turn, or of the next who is seen.
    int seenTurn() const;
    int round() const { return fight_.round; }
    /// Who makes a roll: the one that `owner` names, or else whoever has the turn. It is empty where the
    /// players may not know.
    QString whoRolls(const QString& owner) const;
    /// Whether showing `owner` would give away a combatant who is unseen.
    bool namesSomeoneUnseen(const QString& owner) const;
    RowModel* places() { return &places_; }
    /// As the players see them.
    RowModel* seenPlaces() { return &seenPlaces_; }

Q_SIGNALS:
    void changed();

private:
    void read();
    void start(const storage::SavedRoll& roll, const ShownRoll& show);
    void showTotals(const QMap<QString, qint64>& byName);
    /// The combatant whose name `owner` starts with, or null.
    const storage::Combatant* namedBy(const QString& owner) const;
    int rollUnseen(const campaign::Entrant& entrant, const campaign::ResolvedSet& resolvedSet);
    void store(const storage::Initiative& fight) { saved_.amend({withForm(roll_, fight)}); }
    Row rowOf(int place, bool forPlayers) const;

    static inline const QByteArrayList columns{"place",    "name",   "total",      "health",
                                               "share",    "armour", "conditions", "current",
                                               "targeted", "fallen", "unseen",     "spoken"};
    SavedRolls& saved_;
    Roller& roller_;
    const SecretRolls& secrets_;
    Notices& notices_;
    storage::SavedRoll roll_;
    storage::Initiative fight_;
    RowModel places_{columns};
    RowModel seenPlaces_{columns};
};

} // namespace astragal::app
