#pragma once

#include "app/compose/expression_field.h"
#include "app/core/notices.h"
#include "app/core/row_model.h"
#include "app/core/window_state.h"
#include "problems/form.h"

namespace astragal::app {

/// The form in which a problem is posed. Each change puts the problem's roll in the field, under its
/// sentence.
class ProblemBuilder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lab has it")
    Q_PROPERTY(astragal::app::RowModel* controls READ controls CONSTANT)
    Q_PROPERTY(int columns READ columns CONSTANT)
    Q_PROPERTY(bool posed READ posed NOTIFY changed)
    Q_PROPERTY(QString notation READ notation NOTIFY changed)
    Q_PROPERTY(QString fault READ fault NOTIFY changed)

public:
    /// As in `problems::Control`.
    enum class ControlType { Heading, Label, Choice, Number, Words, Toggle, Add, Remove };
    Q_ENUM(ControlType)

    ProblemBuilder(ExpressionField& field, WindowState& state, Notices& notices);

    /// Call it once the field has been restored.
    void restore();
    void retranslate();

    /// Puts the problem in the field, and offers to undo that if another roll was there.
    Q_INVOKABLE void pose() { change(problem_, false); }
    Q_INVOKABLE void press(const QString& control) { use(control, {}); }
    Q_INVOKABLE void choose(const QString& control, int option) { use(control, option); }
    Q_INVOKABLE void type(const QString& control, const QString& text);
    /// Adds `by` to a number, as far as it can go.
    Q_INVOKABLE void step(const QString& control, int by);
    /// The control `control` shows its last valid text again.
    Q_INVOKABLE void leave(const QString& control);

    RowModel* controls() { return &controls_; }
    int columns() const { return problems::formColumns; }
    /// Whether the roll in the field came from this form.
    bool posed() const;
    QString notation() const { return currentRoll_.plainText(); }
    /// What is wrong with the text being typed, or with the problem.
    QString fault() const;

Q_SIGNALS:
    void changed();

private:
    struct Refusal {
        QString control;
        Text message;
    };

    void use(const QString& control, const problems::Input& input);
    void change(problems::Problem problem, bool discards);
    /// Shows and stores the problem. If it can be rolled and `intoField` is set, it goes into the field.
    void refresh(bool intoField);

    ExpressionField& field_;
    const CurrentRoll& currentRoll_ = *field_.currentRoll();
    WindowState& state_;
    Notices& notices_;
    problems::Problem problem_ = problems::usualProblem();
    QString roll_; ///< What it last put in the field.
    QString fault_;
    std::optional<Refusal> refusal_;
    RowModel controls_{{"kind", "span", "key", "name", "value", "options", "chosen", "mistaken"}};
};

} // namespace astragal::app
