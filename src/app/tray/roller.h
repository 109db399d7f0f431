#pragma once

#include "app/compose/expression_field.h"
#include "app/core/notices.h"
#include "app/saved/saved_rolls.h"
#include "app/tray/secret_rolls.h"
#include "app/tray/tray_controller.h"
#include "random/generator.h"

namespace astragal::app {

/// Makes the tray's rolls.
class Roller : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(bool hidesNext READ hidesNext NOTIFY hidesNextChanged)

public:
    /// A roll that was made in place of the field's.
    struct Drawn {
        roll::Record record;
        TableResult tableResult;
        std::function<void(bool hidden)> made; ///< Runs once it is in the air, or hidden.
    };
    /// Returns nothing where the field's own roll is wanted.
    using Substitute = std::function<std::optional<storage::Expected<Drawn>>(random::Draws&)>;

    /// Without a `key`, every roll is refused with a warning.
    Roller(const std::optional<random::Key>& key, ExpressionField& field, const SavedRolls& saved,
           Holds& holds, TrayController& scene, SecretRolls& secrets, WindowState& state, Notices& notices);

    /// Brings back the hidden rolls, and the dice that lay in the tray or were in the air.
    void restore();

    /// A throw that is under way is finished and recorded first.
    Q_INVOKABLE void roll() { rollWith(std::nullopt); }
    /// Lets go of any held dice first.
    void rollAfresh();
    Q_INVOKABLE void rollText(const QString& text, const QString& name = {});
    /// Rolls what is in the field with the higher or the lower of two d20.
    Q_INVOKABLE void rollWithAdvantage(bool highest);
    /// The pointer was let go in the tray, `drag` pixels from where it was pressed `milliseconds` before.
    /// A drag aims the throw. A click rolls, unless it is on a die while holds are active.
    Q_INVOKABLE void letGo(QPointF point, QPointF drag, int milliseconds, double trayWidth);
    Q_INVOKABLE static bool isDrag(QPointF drag);

    bool hidesNext() const { return secrets_.hiding() || currentRoll_.program().script.hidden; }
    /// Throws a roll that was made hidden, by default the latest. Its faces were drawn then.
    Q_INVOKABLE void reveal(int index = 0);

    /// Throws the field's roll again, but for the dice that stay.
    void rollSecondStep(const lang::SecondStep& step, std::vector<lang::Hold> staying);
    /// Whether the roll in the tray has had its second step or its next throw, which is hidden.
    bool secondStepHidden() const { return secondStepHidden_; }
    /// Throws a roll that is not the field's, once `describe` has named it. Gives null if it cannot.
    std::shared_ptr<const ShownRoll> rollApart(const lang::Plan& plan,
                                               const std::function<void(ShownRoll&)>& describe);
    /// Makes a roll that is never shown, and stays hidden in the history. Gives null if it cannot.
    std::shared_ptr<const ShownRoll> rollUnseen(const lang::Plan& plan, const QString& name);
    /// Puts `show` in the place of the open roll with its time, whose dice it shares.
    void amend(const ShownRoll& show);
    /// Whether the dice in the tray are a roll that the history has.
    bool isOnRecord() const { return !storedShow_.isEmpty(); }
    /// Lays the dice of a stored roll in the tray, unless they are there. They make no new roll.
    void layOut(const QJsonObject& stored);
    /// Shows dice that were rolled elsewhere. They are no roll of the tray's.
    void demonstrate(roll::Record record, bool tumbling);
    void setSkins(DiceSkins skins);
    /// `objection` gives a reason not to roll, or an empty string.
    void askFirst(std::function<QString()> objection) { objection_ = std::move(objection); }
    /// `attribute` says who makes each roll of the field, and against whom.
    void setAttribution(std::function<void(ShownRoll&)> attribute) { attribute_ = std::move(attribute); }
    void setSubstitute(Substitute substitute) { substitute_ = std::move(substitute); }

Q_SIGNALS:
    void hidesNextChanged();
    /// `show` has dice of its own, whether it starts a card or goes on with one. This comes first.
    void made(const astragal::app::ShownRoll& show);
    /// The faces of `show` have been drawn, though nobody has seen them.
    void drawn(const astragal::app::ShownRoll& show);
    /// `show` takes the place of the roll with its time, which was hidden under `secret` unless that is 0.
    void replaced(const astragal::app::ShownRoll& show, qint64 secret);
    void amended(const std::shared_ptr<const astragal::app::ShownRoll>& show);
    /// The dice have stopped, and the result may be told.
    void settled(const std::shared_ptr<const astragal::app::ShownRoll>& show);

    void demonstrated(const std::shared_ptr<const astragal::app::ShownRoll>& show);

private:
    void present(std::shared_ptr<const ShownRoll> show, std::optional<physics::Launch> aimed, bool tumbling);
    void throwOpenly(std::shared_ptr<const ShownRoll> show, std::optional<physics::Launch> aimed);
    void showOnly(std::shared_ptr<const ShownRoll> show, bool tumbling);
    void storeTray();
    /// Warns if there is no generator.
    bool canRoll();
    std::shared_ptr<ShownRoll> newShow(roll::Record record, std::vector<lang::Hold> holds = {});
    bool continuesTurn(const ShownRoll& show) const;
    /// Warns and gives null if a saved bag has too little left, or if `holds` make a `given` too rare.
    std::shared_ptr<ShownRoll> rollPlan(const lang::Plan& plan, std::vector<lang::Hold> holds = {});
    /// Gives `show` what the field and the tray know of it.
    void describeAsFields(ShownRoll& show) const;
    void hideOrPresent(std::shared_ptr<ShownRoll> show, std::optional<physics::Launch> aimed, bool hidden);
    void rollWith(std::optional<physics::Launch> aimed, const lang::SecondStep* step = nullptr);

    ExpressionField& field_;
    const CurrentRoll& currentRoll_ = *field_.currentRoll();
    const SavedRolls& saved_;
    Holds& holds_;
    TrayController& scene_;
    SecretRolls& secrets_;
    WindowState& state_;
    Notices& notices_;
    Substitute substitute_ = [](random::Draws& /*draws*/) { return std::nullopt; };
    std::function<QString()> objection_ = [] { return QString(); };
    std::function<void(ShownRoll&)> attribute_ = [](ShownRoll& /*show*/) {};
    DiceSkins skins_;
    QDateTime lastTime_;
    QDateTime clearedAt_; ///< When the history was last cleared.
    std::optional<random::Generator> generator_;
    std::shared_ptr<const ShownRoll> show_;
    QJsonObject storedShow_; ///< Empty for dice that were rolled elsewhere.
    bool settling_ = false;  ///< Whether `show_` is a roll that is yet to be counted.
    bool secondStepHidden_ = false;
};

} // namespace astragal::app
