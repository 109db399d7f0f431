#include "app/saved/draft.h"

#include "app/compose/macro.h"
#include "app/core/words.h"

namespace astragal::app {

Draft::Draft(SavedRolls& saved, const ExpressionField& field, WindowState& state, Notices& notices)
    : Editor(saved, state, notices), field_(field) {}

void Draft::open(Subject subject, int row) {
    if (isOpen()) {
        return;
    }
    subject_ = subject;
    set_ = saved().chosenOrFirst();
    roll_ = set_.rolls.value(row);
    name_ = subject == Subject::SetName ? set_.name : roll_.name;
    game_ = subject == Subject::SetName ? set_.game : QString();
    expression_.clear();
    if (subject != Subject::Roll) {
        begin(QStringLiteral("set"), subject == Subject::SetName ? set_.id : 0);
        return;
    }
    if (const auto macro = storage::formAs<storage::Macro>(roll_)) {
        expression_ = withBreaksMarked(macro->text);
    } else {
        expression_ =
            withBreaksMarked(roll_.id == 0 ? field_.text() : typedFor(roll_.expression, field_.options()));
    }
    begin(QStringLiteral("roll"), roll_.id, roll_.id == 0 ? field_.currentRoll()->plainText() : QString());
}

auto Draft::review() -> Review {
    if (subject_ != Subject::Roll) {
        return {problemWithName()};
    }
    const QString typed = withBreaksRestored(expression_);
    const bool isMacro = asksQuestions(typed, field_.options());
    const frontend::Reading reading = (isMacro ? readMacro : readingOf)(typed, field_.options());
    plain_ = QString::fromStdString(reading.plain);
    QStringList remarks = linesOf(reading.hints);
    if (isMacro) {
        remarks = {tr("It asks its questions each time that you click it.")};
    } else if (reading.plan && plain_ != typed) {
        remarks.prepend(tr("It is saved as %1").arg(bidiIsolated(withBreaksMarked(plain_))));
    }
    return {reading.plan ? problemWithName() : explanationOf(reading.plan.error()), remarks};
}

QString Draft::problemWithName() const {
    const storage::SavedRoll roll{roll_.id, name_.simplified(), plain_};
    if (QString problem = lengthProblemOf(roll.name); !problem.isEmpty()) {
        return problem;
    }
    if (subject_ != Subject::Roll || !campaign::definedBy(roll)) {
        return roll.name.isEmpty() ? tr("Give it a name.") : QString();
    }
    return redefinesName(roll, set_) ? tr("This set has that name already.")
                                     : saved().resolvedSet().with(roll).problemWith(roll);
}

void Draft::store(const SavedRolls::Then& done) {
    const QString name = name_.simplified();
    if (subject_ == Subject::NewSet) {
        saved().addSets({{.name = name, .rolls = {}, .game = game_}}, done);
    } else if (subject_ == Subject::SetName) {
        const auto edit = [name, game = game_](storage::RollSet set) {
            set.name = name;
            set.game = game;
            return set;
        };
        saved().editSet(set_.id, edit,
                        (name == set_.name ? tr("Changed “%1”") : tr("Renamed “%1”")).arg(set_.name), done);
    } else {
        storage::SavedRoll roll{roll_.id, name, withoutBidiControls(plain_).trimmed(), roll_.look};
        if (const QString typed = withBreaksRestored(expression_);
            asksQuestions(typed, field_.options()) && !campaign::definedBy(roll)) {
            roll = withForm(roll, storage::Macro{withoutBidiControls(typed)});
        }
        saved().put(set_, roll, done);
    }
}

} // namespace astragal::app
