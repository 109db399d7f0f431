#pragma once

#include "app/campaign/form_draft.h"

namespace astragal::app {

/// A named value that is being made or edited.
class ValueDraft : public astragal::app::FormDraft {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(astragal::app::ValueDraft::Kind kind MEMBER kind_ NOTIFY edited)
    Q_PROPERTY(QString expression MEMBER expression_ NOTIFY edited)
    Q_PROPERTY(QString most MEMBER most_ NOTIFY edited)
    Q_PROPERTY(int payer MEMBER payer_ NOTIFY edited)
    Q_PROPERTY(QStringList payers READ payers NOTIFY opened)
    Q_PROPERTY(QString usage MEMBER usage_ NOTIFY reviewed)

public:
    enum class Kind { Value, Switch, Asked, Counter };
    Q_ENUM(Kind)

    using FormDraft::FormDraft;

    Q_INVOKABLE void openNew() { open({}); }
    void open(const storage::SavedRoll& roll);

    /// What a switch can spend: nothing, and then each counter.
    QStringList payers() const;

protected:
    void fill(storage::SavedRoll& roll) override;
    QString preview(const storage::SavedRoll& roll, const campaign::ResolvedSet& resolvedSet) override;

private:
    void fillCounter(storage::SavedRoll& roll);
    QString previewDeclaration(const storage::SavedRoll& roll, const campaign::ResolvedSet& resolvedSet);

    Kind kind_ = Kind::Value;
    bool on_ = false;
    QString expression_;
    QString most_;
    int payer_ = 0; ///< An index into `payers`.
    QList<storage::SavedRoll> counters_;
    QString counterProblem_;
    QString usage_;
};

} // namespace astragal::app
