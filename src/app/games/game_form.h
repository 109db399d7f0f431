#pragma once

#include "app/compose/expression_field.h"
#include "app/core/preferences.h"
#include "app/core/row_model.h"
#include "app/core/window_state.h"
#include "app/saved/saved_rolls.h"

namespace astragal::app {

/// The chosen game's form, which writes its call so that nobody has to learn the notation.
class GameForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(bool chosen READ chosen NOTIFY changed)
    Q_PROPERTY(QString family READ family NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString about READ about NOTIFY changed)
    Q_PROPERTY(QStringList variants READ variants NOTIFY changed)
    Q_PROPERTY(int variant READ variant WRITE chooseVariant NOTIFY changed)
    Q_PROPERTY(astragal::app::RowModel* quickRolls READ quickRolls CONSTANT)
    Q_PROPERTY(bool allQuickRolls READ allQuickRolls WRITE setAllQuickRolls NOTIFY changed)
    Q_PROPERTY(bool inField READ inField NOTIFY changed)
    Q_PROPERTY(astragal::app::RowModel* fields READ fields CONSTANT)

public:
    GameForm(ExpressionField& field, const SavedRolls& saved, Preferences& preferences, WindowState& state);

    /// Sets up the call of a game, as it was last filled in.
    Q_INVOKABLE void choose(const QString& id);
    /// Chooses the game that the field calls, if any.
    Q_INVOKABLE void followField();
    /// Brings back the plain quick rolls.
    Q_INVOKABLE void leave() { showQuickRollsOf({}); }
    /// Chooses a game, and leaves the field alone.
    void showQuickRollsOf(const QString& id);
    /// Puts the form's call in the field.
    Q_INVOKABLE void write();
    Q_INVOKABLE void adjust(int field, int step);
    Q_INVOKABLE void type(int field, const QString& text);

    /// The chosen game, or null if there is none or its file has gone.
    std::shared_ptr<const lang::GameRules> game() const;
    bool chosen() const { return game() != nullptr; }
    /// The id that the chosen game shares with its variants, or that of one of the `bagGames`.
    QString family() const { return chosen() ? QString::fromStdString(game()->family()) : preferences_.game; }
    QString name() const;
    QString about() const;
    /// The game's usual rolls, with the numbers that are in its form.
    RowModel* quickRolls() { return &quickRolls_; }
    /// Whether the plain quick rolls go beyond the commonest dice, as they always do once a roll is saved.
    bool allQuickRolls() const;
    void setAllQuickRolls(bool all);
    /// The names of the chosen game's variants, or nothing if it has none.
    QStringList variants() const;
    int variant() const;
    /// The new variant keeps what it has in common with the old, such as a skill.
    void chooseVariant(int index);
    /// Whether the field holds a call of the chosen game.
    bool inField() const;
    RowModel* fields() { return &fields_; }

Q_SIGNALS:
    void changed();
    /// One of the `bagGames` was chosen, which have a form of their own.
    void bagChosen();
    /// A game was chosen that is played with the tally.
    void tallyWanted();

private:
    void refresh();
    syntax::Games familyMembers() const;
    lang::GameCall& formOf(const std::shared_ptr<const lang::GameRules>& rules);
    lang::GameCall& call() { return formOf(game()); }
    /// Gives each parameter that reads a counter that of the chosen set, or else the number in its own form.
    void useCounters(lang::GameCall& call);
    void set(int field, lang::Total value);

    ExpressionField& field_;
    const CurrentRoll& currentRoll_ = *field_.currentRoll();
    const SavedRolls& saved_;
    Preferences& preferences_;
    WindowState& state_;
    RowModel quickRolls_{{"expression", "label"}};
    std::map<std::string, lang::GameCall> filled_; ///< Each game's last call, by the game's id.
    RowModel fields_{{"label", "value", "typable"}};
};

} // namespace astragal::app
