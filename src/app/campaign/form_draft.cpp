#include "app/campaign/form_draft.h"

#include "campaign/renaming.h"

namespace astragal::app {

FormDraft::FormDraft(SavedRolls& saved, const frontend::ReadOptions& options, WindowState& state,
                     Notices& notices)
    : Editor(saved, state, notices), options_(options) {}

void FormDraft::beginWith(const QString& kind, const storage::SavedRoll& roll) {
    set_ = saved().chosenOrFirst();
    roll_ = roll;
    name_ = roll.name;
    begin(kind, roll.id);
}

QString FormDraft::plain(const QString& typed) {
    const frontend::Reading reading = readingOf(typed, options_);
    askIfAmbiguous(typed, reading);
    if (reading.plan && !reading.plan->program().pools.empty()) {
        remarks_ += linesOf(reading.hints);
    }
    return withoutBidiControls(reading.plan ? QString::fromStdString(reading.plain) : typed).trimmed();
}

// Any other mistake is found by `preview`, which knows what the field is for.
bool FormDraft::askIfAmbiguous(const QString& typed, const frontend::Reading& reading) {
    if (question_.isEmpty() && !reading.plan && resolvedSet().read(typed)) {
        question_ =
            QStringLiteral("%1: %2").arg(bidiIsolated(typed.trimmed()), explanationOf(reading.plan.error()));
    }
    return !question_.isEmpty();
}

QString FormDraft::problemWithValueName(const QString& name) {
    if (name == '@') {
        return tr("Give it a name.");
    }
    return syntax::plainName(name.toStdString()) ? QString()
                                                 : tr("This name can have only letters, digits and _.");
}

QString FormDraft::problemWithName() const {
    if (QString problem = lengthProblemOf(roll_.name); !problem.isEmpty()) {
        return problem;
    }
    const auto isTaken = [this](const storage::SavedRoll& other) {
        return other.id != roll_.id && campaign::definedBy(other) == campaign::definedBy(roll_) &&
               campaign::keyOf(other.name) == campaign::keyOf(roll_.name);
    };
    if (std::ranges::any_of(resolvedSet().set().rolls, isTaken)) {
        return tr("This set has that name already.");
    }
    const auto followers = campaign::followersOf(roll_, resolvedSet());
    return followers ? QString() : followers.error();
}

auto FormDraft::review() -> Review {
    remarks_.clear();
    question_.clear();
    roll_.name = withoutBidiControls(name_).simplified();
    fill(roll_);
    // Other rolls will follow the new name. They are renamed here too, so that a cycle through them is found.
    campaign::ResolvedSet after = resolvedSet().with(roll_);
    for (const storage::SavedRoll& follower :
         campaign::followersOf(roll_, resolvedSet()).value_or(QList<storage::SavedRoll>())) {
        after = after.with(follower);
    }
    const QString fault = preview(roll_, after);
    const QString problem = question_.isEmpty() ? fault : question_;
    return {bidiIsolated(problem.isEmpty() ? problemWithName() : problem), remarks_,
            !name_.trimmed().isEmpty()};
}

} // namespace astragal::app
