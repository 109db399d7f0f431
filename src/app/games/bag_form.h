#pragma once

#include "app/campaign/bag_filling.h"
#include "app/games/game_form.h"

namespace astragal::app {

/// The form of the bag, the deck or the lots, while one of them is chosen among the games.
class BagForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(bool chosen READ chosen NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString about READ about NOTIFY changed)
    Q_PROPERTY(bool orders READ orders WRITE setOrders NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(astragal::app::BagFilling* filling READ filling CONSTANT)

public:
    BagForm(const GameForm& games, ExpressionField& field, SavedRolls& saved, WindowState& state,
            Notices& notices);

    /// Puts the form's draw in the field. Each roll of it starts from a full bag.
    Q_INVOKABLE void write();
    /// Saves the bag in the chosen set, unless it is there already, and asks for a draw from it.
    Q_INVOKABLE void keep();

    bool chosen() const { return game_ != nullptr; }
    QString name() const;
    QString about() const;
    /// Whether all the names are drawn, to put them in order.
    bool orders() const { return orders_; }
    void setOrders(bool orders);
    /// Why nothing can be drawn, or an empty string.
    QString problem() const;
    BagFilling* filling() { return &filling_; }

Q_SIGNALS:
    void changed();
    /// `row` is that of a bag in the chosen set.
    void drawWanted(int row);

private:
    void follow();
    void takeEdit();
    storage::Expected<QString> rollText() const;
    QString unusedName() const;

    const GameForm& games_;
    ExpressionField& field_;
    SavedRolls& saved_;
    WindowState& state_;
    Notices& notices_;
    std::shared_ptr<const lang::GameRules> game_;
    BagFilling filling_;
    bool orders_ = false;
};

} // namespace astragal::app
