#pragma once

#include "app/campaign/attack_draft.h"
#include "app/campaign/bag_draft.h"
#include "app/campaign/combatant_draft.h"
#include "app/campaign/list_draft.h"
#include "app/campaign/value_draft.h"
#include "app/dice_editor/die_draft.h"
#include "app/saved/draft.h"

namespace astragal::app {

/// Has an editor for each kind of saved thing, and opens the one that suits.
class Editors : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(astragal::app::Draft* draft READ draft CONSTANT)
    Q_PROPERTY(astragal::app::DieDraft* dieDraft READ dieDraft CONSTANT)
    Q_PROPERTY(astragal::app::ValueDraft* valueDraft READ valueDraft CONSTANT)
    Q_PROPERTY(astragal::app::AttackDraft* attackDraft READ attackDraft CONSTANT)
    Q_PROPERTY(astragal::app::BagDraft* bagDraft READ bagDraft CONSTANT)
    Q_PROPERTY(astragal::app::ListDraft* listDraft READ listDraft CONSTANT)
    Q_PROPERTY(astragal::app::CombatantDraft* combatantDraft READ combatantDraft CONSTANT)

public:
    Editors(SavedRolls& saved, TurnOrder& turns, const ExpressionField& field, WindowState& state,
            Notices& notices);

    /// `row` is in the chosen set.
    Q_INVOKABLE void edit(int row);
    /// `subject` is as `Editor` stores it.
    void reopen(const QJsonObject& subject);
    bool anyOpen() { return std::ranges::any_of(all(), &Editor::isOpen); }

    Draft* draft() { return &draft_; }
    DieDraft* dieDraft() { return &dieDraft_; }
    ValueDraft* valueDraft() { return &valueDraft_; }
    AttackDraft* attackDraft() { return &attackDraft_; }
    BagDraft* bagDraft() { return &bagDraft_; }
    ListDraft* listDraft() { return &listDraft_; }
    CombatantDraft* combatantDraft() { return &combatantDraft_; }

Q_SIGNALS:
    void opened(astragal::app::Editor* editor);

private:
    std::array<Editor*, 7> all() {
        return {&draft_, &dieDraft_, &valueDraft_, &attackDraft_, &bagDraft_, &listDraft_, &combatantDraft_};
    }

    const SavedRolls& saved_;
    Draft draft_;
    DieDraft dieDraft_;
    ValueDraft valueDraft_;
    AttackDraft attackDraft_;
    BagDraft bagDraft_;
    ListDraft listDraft_;
    CombatantDraft combatantDraft_;
};

} // namespace astragal::app
