#pragma once

#include "app/campaign/questions.h"
#include "app/tray/roller.h"

namespace astragal::app {

/// Plays the chosen set: rolls what is saved in it, asks for its values, and flips its switches.
class Campaign : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(astragal::app::Questions* questions READ questions CONSTANT)
    Q_PROPERTY(QString typedName READ typedName NOTIFY typedNameChanged)

public:
    Campaign(SavedRolls& saved, ExpressionField& field, Roller& roller, const SecretRolls& secrets,
             Notices& notices);

    /// Rolls the saved roll in `row` of the chosen set, or flips it if it is a switch.
    Q_INVOKABLE void press(int row, int advantage = 0);
    /// The same, with advantage while Shift is down and with disadvantage while Ctrl is.
    Q_INVOKABLE void click(int row);
    /// Rolls what is in the field with the higher or the lower of two d20. A saved roll keeps its name.
    Q_INVOKABLE void rollWithAdvantage(bool highest);
    /// Sets the saved roll in the field up again, as the set now has it.
    void followSet();
    /// Adds `step` to a value that is a plain number, or to a counter.
    Q_INVOKABLE void adjust(int row, int step);
    /// Rolls the field, or the saved roll whose name is in it.
    Q_INVOKABLE void rollTyped();
    /// Asks the queries of a macro that is not saved, and rolls it.
    void rollMacro(const QString& macro, const QString& name);
    /// A table, an attack or an initiative is found again by its name, since the history keeps only its dice.
    /// A hidden roll is hidden again.
    void rollAgain(const storage::HistoryEntry& entry);
    /// `text` is the name of a saved roll in any set, or else an expression. A link is loaded but not rolled.
    void rollRequested(const QString& text);

    Q_INVOKABLE void addSample();

    Questions* questions() { return &questions_; }
    /// If the field's text is no expression but begins the name of one saved roll, this is that name.
    QString typedName() const;

Q_SIGNALS:
    void typedNameChanged();

private:
    /// How a saved roll is made this once.
    struct Manner {
        bool hidden;
        int advantage;
    };

    const campaign::ResolvedSet& resolvedSet() const { return saved_.resolvedSet(); }
    void giveFieldItsNames();
    const storage::SavedRoll* typedRoll() const;
    void start(storage::SavedRoll roll, Manner manner = {});
    void throwDice(const storage::SavedRoll& roll, Manner manner);
    storage::Expected<> setUp(const storage::SavedRoll& roll, Manner manner);
    std::optional<storage::Expected<Roller::Drawn>> drawFromTable(random::Draws& draws);
    void markDrawsAsSeen(const ShownRoll& show);

    SavedRolls& saved_;
    ExpressionField& field_;
    CurrentRoll& currentRoll_ = *field_.currentRoll();
    Roller& roller_;
    const SecretRolls& secrets_;
    Notices& notices_;
    Questions questions_{saved_, field_.options()};
};

} // namespace astragal::app
