#pragma once

#include "app/compose/expression_field.h"
#include "app/saved/saved_rolls.h"
#include "app/tray/secret_rolls.h"
#include "campaign/bag_draws.h"

namespace astragal::app {

/// What is left in the saved bag that the field draws from. Whatever is called private counts hidden draws
/// too, while those may be read.
class BagBoard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString left MEMBER left_ NOTIFY changed)
    Q_PROPERTY(QString privatelyLeft MEMBER privatelyLeft_ NOTIFY changed)
    Q_PROPERTY(bool conceals MEMBER conceals_ NOTIFY changed)
    Q_PROPERTY(int columns MEMBER columns_ NOTIFY changed)
    Q_PROPERTY(astragal::app::RowModel* things READ things CONSTANT)

public:
    BagBoard(SavedRolls& saved, const ExpressionField& field, const SecretRolls& secrets);

    Q_INVOKABLE void putAllBack() { saved_.refill(bag_.id); }
    /// Puts back one of the things in `row` that is known to be out. If none is, it takes one out.
    Q_INVOKABLE void toggle(int row);

    bool active() const { return bag_.id != 0; }
    QString name() const { return bidiIsolated(campaign::shownNameOf(bag_)); }
    /// A row for each kind of thing that the bag holds when it is full.
    RowModel* things() { return &things_; }

Q_SIGNALS:
    void changed();

private:
    void refresh();
    const storage::SavedRoll* bagInField() const;
    void list(const lang::Dice& full, const storage::Bag& bag);

    SavedRolls& saved_;
    const ExpressionField& field_;
    const SecretRolls& secrets_;
    storage::SavedRoll bag_;
    QString left_;
    QString privatelyLeft_;
    bool conceals_ = false; ///< Whether hidden rolls have drawn things that even the private count leaves in.
    int columns_ = 1;
    RowModel things_{{"thing", "label", "red", "copies", "remaining", "privatelyRemaining"}};
};

/// How much of the unseen draws the main window may show.
inline campaign::Insight insightOf(const SecretRolls& secrets) {
    return secrets.readable() ? campaign::Insight::Hidden : campaign::Insight::None;
}

} // namespace astragal::app
