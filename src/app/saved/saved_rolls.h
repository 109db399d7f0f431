#pragma once

#include "app/core/database_thread.h"
#include "app/core/preferences.h"
#include "campaign/resolved_set.h"
#include "frontend/game_set.h"

namespace astragal::app {

/// A copy of `roll` with another form.
storage::SavedRoll withForm(storage::SavedRoll roll, const storage::Form& form);

/// The sets of saved rolls, and which of them is chosen. It lists what the file holds, with the amendments
/// that are still being stored. Changes are made one at a time, in order. Each applies to the roll that was
/// in its row when it was asked for, so a double click deletes once. Whatever deletes or replaces something
/// can be undone.
class SavedRolls : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(QStringList setNames READ setNames NOTIFY changed)
    Q_PROPERTY(int currentSet READ currentSet WRITE setCurrentSet NOTIFY changed)
    Q_PROPERTY(bool none READ none NOTIFY changed)

public:
    /// Runs once a change is stored and listed.
    using Then = std::function<void()>;

    SavedRolls(const frontend::GameSet& games, DatabaseThread& storage, Preferences& preferences,
               Notices& notices);

    /// Reads the sets afresh, with whatever another running copy has saved, and then runs `then`.
    void reload(Then then = [] {});
    /// Resolves the chosen set again and emits `changed`, as is needed when the language or the games change.
    void relist();

    /// Adds each set, under another name if its own is taken.
    void addSets(QList<storage::RollSet> sets, Then then);
    /// Does the same, and tells the user.
    void addWholeSets(QList<storage::RollSet> sets, Then then);
    /// In its turn, stores what `edit` makes of the set, and offers to undo that with the message `news`.
    void editSet(qint64 set, std::function<storage::RollSet(storage::RollSet)> edit, const QString& news,
                 Then then);
    /// Updates `roll` in `set`, and adds either if it is not stored. Rolls that use it follow a new name.
    void put(const storage::RollSet& set, const storage::SavedRoll& roll, Then then);
    /// Changes rolls at once and stores them later, since the very next roll must see a flipped switch. The
    /// change is undone if it cannot be stored.
    void amend(const QList<storage::SavedRoll>& rolls);
    /// Amends the rolls, and offers to undo that with the message `news`.
    void amendUndoably(const QList<storage::SavedRoll>& rolls, const QString& news);
    /// Puts all back in the bag with this id.
    void refill(qint64 bag);
    /// `set` is added if it is not in the file.
    void putLook(const storage::RollSet& set, const QString& label, const storage::Look& look, Then then);
    Q_INVOKABLE void moveRoll(int row, int step);

    Q_INVOKABLE void removeSet();
    Q_INVOKABLE void removeRoll(int row);

    QStringList setNames() const;
    int currentSet() const;
    void setCurrentSet(int index);
    storage::RollSet chosen() const { return sets_.value(currentSet()); }
    /// The chosen set, or a first set that is yet to be stored.
    storage::RollSet chosenOrFirst() const;
    const QList<storage::RollSet>& sets() const { return sets_; }
    /// An empty set if there is no such set.
    const storage::RollSet& setWithId(qint64 id) const;
    /// Whose rolls the chosen set holds. It is empty for the set that Astragal named itself.
    QString ownerOfChosen() const;
    /// Searches every set. Returns null if there is no such roll.
    const storage::SavedRoll* rollWithId(qint64 id) const;
    const campaign::ResolvedSet& resolvedSet() const { return resolvedSet_; }
    /// Whether the file is known to have no sets.
    bool none() const { return everRead_ && sets_.isEmpty(); }
    bool busy() const { return busy_; }

Q_SIGNALS:
    void changed();
    /// No change is left to make.
    void settled();
    void renamed(const astragal::storage::SavedRoll& from, const astragal::storage::SavedRoll& to);

private:
    /// Returns the id of the set to show afterwards.
    using Change = std::function<storage::Expected<qint64>(storage::Database&)>;

    /// Runs `step` once the changes before it are stored and listed. It may `apply` one change.
    void inTurn(std::function<void()> step);
    void takeTurns();
    void apply(Change change, Then then = {});
    /// Reads the sets again after an amendment of `rolls` was refused, and ends the turn. Later amendments of
    /// those rolls are dropped, since they build on it and would overwrite what another window has stored.
    void recoverFromRefusalOf(const QList<storage::SavedRoll>& rolls);
    /// A roll that has to be added goes in at `position`, or at the end.
    void putAt(const storage::RollSet& set, const storage::SavedRoll& roll, Then then, int position = -1);
    /// In its turn, and if the roll is still there, runs `step` with its set and its row.
    void withRollAt(int row, std::function<void(const storage::RollSet&, int)> step);
    /// Makes `change`, and offers `undo`.
    void applyUndoably(Change change, const QString& news, Change undo, Then then = {});
    /// The listed roll with the id of `roll`, or `roll` itself if there is none.
    storage::SavedRoll listedVersionOf(const storage::SavedRoll& roll) const;

    const frontend::GameSet& games_;
    DatabaseThread& storage_;
    Preferences& preferences_;
    Notices& notices_;
    QList<storage::RollSet> sets_;
    QList<std::function<void()>> waiting_;
    bool busy_ = false;
    bool everRead_ = false;
    QList<QList<storage::SavedRoll>> amendments_; ///< Those that are not stored yet, in order.
    campaign::ResolvedSet resolvedSet_;
};

} // namespace astragal::app
