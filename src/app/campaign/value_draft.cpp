#include "app/campaign/value_draft.h"

#include "app/core/words.h"
#include "campaign/counter.h"
#include "campaign/renaming.h"
#include "storage/declaration.h"

namespace astragal::app {

void ValueDraft::open(const storage::SavedRoll& roll) {
    const std::optional<storage::Switch> asSwitch = storage::formAs<storage::Switch>(roll);
    kind_ = asSwitch ? Kind::Switch : (storage::formAs<storage::Asked>(roll) ? Kind::Asked : Kind::Value);
    on_ = asSwitch && asSwitch->on;
    expression_ = typedFor(roll.expression);
    most_.clear();
    if (const std::optional<campaign::Count> count = campaign::countOf(roll)) {
        kind_ = Kind::Counter;
        most_ = QString::number(count->most);
    }
    counters_.clear();
    payer_ = 0;
    for (const storage::SavedRoll& other : resolvedSet().set().rolls) {
        if (other.id != roll.id && campaign::countOf(other)) {
            counters_.append(other);
            const bool pays = asSwitch && campaign::keyOf(asSwitch->spends) == campaign::keyOf(other.name);
            payer_ = pays ? static_cast<int>(counters_.size()) : payer_;
        }
    }
    beginWith(QStringLiteral("value"), roll);
}

QStringList ValueDraft::payers() const {
    return QStringList{tr("nothing")} + stringsOf(counters_, campaign::shownNameOf);
}

// Either number stands for both, and "31/38" gives them at once.
void ValueDraft::fillCounter(storage::SavedRoll& roll) {
    const QString left = expression_.section('/', 0, 0).trimmed();
    const QString most = most_.trimmed().isEmpty() ? expression_.section('/', -1) : most_;
    const lang::Total maximum = wholeNumberIn(most).value_or(0);
    const lang::Total now = left.isEmpty() ? maximum : wholeNumberIn(left).value_or(-1);
    if (maximum < 1 || maximum > storage::Counter::largest) {
        counterProblem_ = tr("Give it a maximum from 1 to %1.").arg(grouped(storage::Counter::largest));
    } else if (now < 0 || now > maximum) {
        counterProblem_ = tr("What is left must be a number from 0 to %1.").arg(grouped(maximum));
    } else {
        roll.expression = QString::number(now);
        roll.form = storage::jsonOf(storage::Counter{static_cast<int>(maximum)});
    }
}

void ValueDraft::fill(storage::SavedRoll& roll) {
    roll.name = campaign::valueNameFor(roll.name);
    counterProblem_.clear();
    if (kind_ == Kind::Counter) {
        fillCounter(roll);
        return;
    }
    const bool isFlag = kind_ == Kind::Switch && expression_.trimmed().isEmpty();
    roll.expression = isFlag ? QStringLiteral("1") : plain(expression_);
    const std::array<storage::Form, 3> formsByKind{
        storage::Form(), storage::Switch{on_, counters_.value(payer_ - 1).name}, storage::Asked()};
    roll.form = storage::jsonOf(formsByKind.at(static_cast<std::size_t>(kind_)));
    roll = storage::withDeclarationTidied(roll);
    if (const storage::SavedRoll* before = resolvedSet().withId(roll.id);
        before && storage::parametersOf(roll.expression)) {
        roll.expression = campaign::renamedIn(roll.expression, *before, roll); // It may call itself.
    }
}

QString ValueDraft::previewDeclaration(const storage::SavedRoll& roll,
                                       const campaign::ResolvedSet& resolvedSet) {
    const QString call = campaign::sampleCallOf(roll);
    usage_ = tr("Rolls use it like this: %1").arg(call.isEmpty() ? "draw(1, " + roll.name + ')' : call);
    if (kind_ != Kind::Value) {
        return tr("A function or a bag must be of the kind “Always”.");
    }
    const QString problem = resolvedSet.problemWith(roll);
    if (const auto sample = resolvedSet.read(call); problem.isEmpty() && !call.isEmpty() && !sample) {
        remark({tr("%1 cannot be rolled. %2").arg(call, sample.error())});
    }
    return problem;
}

QString ValueDraft::preview(const storage::SavedRoll& roll, const campaign::ResolvedSet& resolvedSet) {
    usage_.clear();
    if (QString problem = problemWithValueName(roll.name); !problem.isEmpty()) {
        return problem;
    }
    if (kind_ != Kind::Counter &&
        (storage::declaresBag(roll.expression) || storage::parametersOf(roll.expression))) {
        return previewDeclaration(roll, resolvedSet);
    }
    usage_ = tr("Rolls use it like this: 1d20+%1").arg(roll.name);
    if (kind_ == Kind::Counter) {
        usage_ = tr("Rolls read it as %1").arg(roll.name);
        return counterProblem_;
    }
    if (roll.expression.isEmpty()) {
        return tr("Give it a number or dice.");
    }
    const auto plan = resolvedSet.read(roll.expression);
    if (plan && roll.expression.contains('@')) {
        if (const lang::Program& program = plan->program();
            const auto value = program.of(program.answers.front()).constant) {
            remark({tr("It comes to %1 now.").arg(grouped(value->total))});
        }
    }
    return resolvedSet.problemWith(roll);
}

} // namespace astragal::app
