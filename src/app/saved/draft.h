#pragma once

#include "app/compose/expression_field.h"
#include "app/games/game_names.h"
#include "app/saved/editor.h"

namespace astragal::app {

/// The saved roll or set that is being named or edited.
class Draft : public astragal::app::Editor {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(astragal::app::Draft::Subject subject READ subject NOTIFY opened)
    Q_PROPERTY(QString name MEMBER name_ NOTIFY edited)
    Q_PROPERTY(QString expression MEMBER expression_ NOTIFY edited)
    Q_PROPERTY(QString game MEMBER game_ NOTIFY edited)
    Q_PROPERTY(QStringList gameNames READ gameNames NOTIFY opened)
    Q_PROPERTY(int gameRow READ gameRow WRITE chooseGame NOTIFY reviewed)

public:
    enum class Subject { NewSet, SetName, Roll };
    Q_ENUM(Subject)

    /// Expressions are typed as in `field`, and stored in the plain form.
    Draft(SavedRolls& saved, const ExpressionField& field, WindowState& state, Notices& notices);

    /// `row` is that of a roll in the chosen set, or -1 for a new one.
    Q_INVOKABLE void open(astragal::app::Draft::Subject subject, int row = -1);

    Subject subject() const { return subject_; }
    QStringList gameNames() const { return GameNames(field_.options().games).names(); }
    int gameRow() const { return GameNames(field_.options().games).rowOf(game_); }
    void chooseGame(int row) { setProperty("game", GameNames(field_.options().games).idAt(row)); }

protected:
    Review review() override;
    void store(const SavedRolls::Then& done) override;

private:
    QString problemWithName() const;

    const ExpressionField& field_;
    Subject subject_ = Subject::Roll;
    storage::RollSet set_;
    storage::SavedRoll roll_;
    QString name_;
    QString expression_;
    QString game_;
    QString plain_;
};

} // namespace astragal::app
