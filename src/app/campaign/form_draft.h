#pragma once

#include "app/core/words.h"
#include "app/saved/editor.h"

namespace astragal::app {

/// What the editors of values, bags, attacks and lists share.
class FormDraft : public astragal::app::Editor {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is only a base")
    Q_PROPERTY(QString name MEMBER name_ NOTIFY edited)

public:
    FormDraft(SavedRolls& saved, const frontend::ReadOptions& options, WindowState& state, Notices& notices);

protected:
    Review review() override;
    void store(const SavedRolls::Then& done) override { saved().put(set_, roll_, done); }

    /// Call it once the fields are filled from `roll`, which has no id if it is new.
    void beginWith(const QString& kind, const storage::SavedRoll& roll);
    /// Puts the fields into `roll`, which has its name.
    virtual void fill(storage::SavedRoll& roll) = 0;
    /// Shows what `roll` comes to in `resolvedSet`. Returns what is wrong with it, or an empty string.
    virtual QString preview(const storage::SavedRoll& roll, const campaign::ResolvedSet& resolvedSet) = 0;

    /// Converts a field's text to the plain form. Any hints become remarks.
    QString plain(const QString& typed);
    /// Stored text is read literally, so the user must settle an ambiguous text before it is saved.
    /// Returns whether any such question is open.
    bool askIfAmbiguous(const QString& typed, const frontend::Reading& reading);
    QString typedFor(const QString& plain) const {
        return plain.isEmpty() ? plain : app::typedFor(plain, options_);
    }
    static QString problemWithValueName(const QString& name);
    void remark(const QStringList& remarks) { remarks_ += remarks; }
    const campaign::ResolvedSet& resolvedSet() const { return saved().resolvedSet(); }

private:
    QString problemWithName() const;

    const frontend::ReadOptions& options_;
    storage::RollSet set_;
    storage::SavedRoll roll_;
    QString name_;

    QString question_;
    QStringList remarks_;
};

} // namespace astragal::app
