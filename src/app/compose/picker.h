#pragma once

#include "app/compose/expression_field.h"
#include "app/compose/target_spec.h"
#include "app/core/row_model.h"

#include <QColor>

namespace astragal::app {

/// Builds the expression with − and + for each kind of die, and for the modifier.
class Picker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(astragal::app::RowModel* dice READ dice CONSTANT)
    Q_PROPERTY(QString modifier READ modifier NOTIFY changed)

public:
    explicit Picker(ExpressionField& field);

    Q_INVOKABLE static QColor tintOf(int sides, int finish);
    Q_INVOKABLE void addDie(int sides);
    Q_INVOKABLE void removeDie(int sides);
    Q_INVOKABLE void adjustModifier(int step);

    RowModel* dice() { return &dice_; }
    QString modifier() const;

Q_SIGNALS:
    void changed();

private:
    void refresh();
    /// What the buttons build on: nothing, when the field is empty.
    TargetedRoll roll() const;
    /// The chosen result of `script`, which is the field's, and the values of the names that it reads.
    std::vector<lang::Node*> partsOfResult(lang::Script& script) const;
    lang::Node* firstPoolOfResult(lang::Script& script, int sides) const;
    /// Changes the chosen result, and keeps its target.
    void edit(const std::function<void(lang::Script&, lang::Node& subject)>& change);

    ExpressionField& field_;
    const CurrentRoll& currentRoll_ = *field_.currentRoll();
    RowModel dice_{{"sides", "count", "info"}};
};

} // namespace astragal::app
