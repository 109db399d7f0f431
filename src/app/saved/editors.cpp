#include "app/saved/editors.h"

namespace astragal::app {

Editors::Editors(SavedRolls& saved, TurnOrder& turns, const ExpressionField& field, WindowState& state,
                 Notices& notices)
    : saved_(saved), draft_(saved, field, state, notices), dieDraft_(saved, state, notices),
      valueDraft_(saved, field.options(), state, notices),
      attackDraft_(saved, field.options(), state, notices), bagDraft_(saved, field.options(), state, notices),
      listDraft_(saved, field.options(), state, notices), combatantDraft_(saved, turns, state, notices) {
    for (Editor* editor : all()) {
        connect(editor, &Editor::opened, this, [this, editor] { Q_EMIT opened(editor); });
        connect(editor, &Editor::wanted, this, &Editors::reopen);
    }
}

void Editors::edit(int row) {
    const storage::SavedRoll roll = saved_.chosen().rolls.value(row);
    const storage::Form form = storage::formOf(roll);
    if (std::holds_alternative<storage::Attack>(form)) {
        attackDraft_.open(roll);
    } else if (std::holds_alternative<storage::Bag>(form)) {
        bagDraft_.open(roll);
    } else if (storage::standsAlone(form)) {
        listDraft_.open(roll);
    } else if (!campaign::definedBy(roll)) {
        draft_.open(Draft::Subject::Roll, row);
    } else if (!roll.form.isEmpty() || !dieDraft_.openDie(row)) {
        valueDraft_.open(roll);
    }
}

void Editors::reopen(const QJsonObject& subject) {
    const QString kind = subject["kind"].toString();
    const qint64 id = subject["id"].toInteger();
    const QList<storage::SavedRoll> rolls = saved_.chosen().rolls;
    if (kind == "set") {
        draft_.open(id == 0 ? Draft::Subject::NewSet : Draft::Subject::SetName);
    } else if (kind == "combatant") {
        combatantDraft_.open(static_cast<int>(id) - 1);
    } else if (kind == "look") {
        dieDraft_.openLooks();
    } else if (const auto roll = std::ranges::find(rolls, id, &storage::SavedRoll::id); id != 0) {
        if (roll != rolls.end()) {
            edit(static_cast<int>(roll - rolls.begin()));
        }
    } else if (kind == "roll") {
        draft_.open(Draft::Subject::Roll);
    } else if (kind == "die") {
        dieDraft_.openNewDie();
    } else if (kind == "value") {
        valueDraft_.openNew();
    } else if (kind == "attack") {
        attackDraft_.openNew();
    } else if (kind == "bag") {
        bagDraft_.openNew();
    } else if (kind == "table") {
        listDraft_.openNewTable();
    } else if (kind == "initiative") {
        listDraft_.openNewInitiative();
    }
}

} // namespace astragal::app
