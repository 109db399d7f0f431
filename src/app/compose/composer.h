#pragma once

#include "astragal/notation/parse.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace astragal::app {

/// The expression in the field. The picker, the target and every form edit this one text.
class Composer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(bool valid READ valid NOTIFY changed)
    Q_PROPERTY(bool mistaken READ mistaken NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    Q_PROPERTY(int errorStart READ errorStart NOTIFY changed)
    Q_PROPERTY(int errorEnd READ errorEnd NOTIFY changed)
    Q_PROPERTY(QStringList fixes READ fixes NOTIFY changed)

public:
    Composer();

    /// The field was edited. A pasted link becomes its roll at once.
    Q_INVOKABLE void type(const QString& text);
    /// Sets up an expression or a link, under the name of a saved roll if it is one.
    Q_INVOKABLE void load(const QString& text, const QString& name = {});
    /// Goes back (-1) or on (1) through the expressions rolled so far.
    Q_INVOKABLE void recall(int step);

    /// All that follows the field writes its words afresh too.
    void retranslate() { Q_EMIT changed(); }

    /// What the picker and the forms build on: the last valid roll, or nothing once the field has been
    /// emptied.
    rules::Formula base() const;
    void write(const rules::Formula& formula);
    /// Gives the plan to roll, and remembers it for `recall`. A typed link is only set up.
    std::optional<rules::Plan> submit();

    QString text() const { return text_; }
    QString name() const { return name_; }
    bool valid() const { return !error_; }
    /// Whether the text is wrong, rather than only empty.
    bool mistaken() const { return error_ && error_->code != notation::ErrorCode::Empty; }
    /// The last text that was valid.
    const rules::Plan& plan() const { return plan_; }

    /// The cause of a mistake, or the roll in plain words with any other reading of it.
    QString message() const;
    int errorStart() const { return error_ ? positionOf(error_->span.begin) : 0; }
    int errorEnd() const { return error_ ? positionOf(error_->span.end) : 0; }
    QStringList fixes() const;

Q_SIGNALS:
    /// The text is valid and `plan` may be new. This comes before `changed`.
    void planned();
    void changed();
    /// A roll was asked for while the text is not valid.
    void refused();

private:
    void setText(const QString& text, bool openLink);
    tl::expected<rules::Plan, notation::Error> read(bool openLink);
    /// From bytes of UTF-8 to the field's UTF-16 positions.
    int positionOf(std::size_t byte) const;

    QString text_;
    QString name_;
    rules::Plan plan_;
    std::optional<notation::Error> error_;
    QStringList rolled_;
    qsizetype recalled_ = 0; ///< How far back `recall` has gone.
    QString draft_;          ///< What was in the field before that.
};

} // namespace astragal::app
