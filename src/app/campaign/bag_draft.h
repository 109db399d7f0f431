#pragma once

#include "app/campaign/bag_filling.h"
#include "app/campaign/form_draft.h"

namespace astragal::app {

/// A saved bag or deck that is being made or edited.
class BagDraft : public astragal::app::FormDraft {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(astragal::app::BagFilling* filling READ filling CONSTANT)
    Q_PROPERTY(QString usage MEMBER usage_ NOTIFY reviewed)

public:
    BagDraft(SavedRolls& saved, const frontend::ReadOptions& options, WindowState& state, Notices& notices);

    Q_INVOKABLE void openNew() { open({}); }
    void open(const storage::SavedRoll& roll);

    BagFilling* filling() { return &filling_; }

protected:
    void fill(storage::SavedRoll& roll) override;
    QString preview(const storage::SavedRoll& roll, const campaign::ResolvedSet& resolvedSet) override;
    QJsonObject fields() const override;
    void setFields(const QJsonObject& fields) override;

private:
    BagFilling filling_;
    QString usage_;
};

} // namespace astragal::app
