#include "app/campaign/bag_draft.h"

#include "storage/declaration.h"

namespace astragal::app {

BagDraft::BagDraft(SavedRolls& saved, const frontend::ReadOptions& options, WindowState& state,
                   Notices& notices)
    : FormDraft(saved, options, state, notices) {
    connect(&filling_, &BagFilling::edited, this, [this] {
        if (isOpen()) {
            Q_EMIT edited();
        }
    });
}

void BagDraft::open(const storage::SavedRoll& roll) {
    if (isOpen()) {
        return;
    }
    if (const auto bag = storage::formAs<storage::Bag>(roll)) {
        const QString notation = roll.expression.startsWith("bag") ? roll.expression.mid(3) : roll.expression;
        filling_.load(resolvedSet().contentsOf(roll).value_or(lang::Dice()), notation.trimmed(), bag->count);
    } else {
        filling_.load({});
    }
    beginWith(QStringLiteral("bag"), roll);
}

QJsonObject BagDraft::fields() const {
    QJsonObject all = FormDraft::fields();
    all["filling"] = filling_.json();
    return all;
}

void BagDraft::setFields(const QJsonObject& fields) {
    FormDraft::setFields(fields);
    filling_.load(fields["filling"].toObject());
}

// What is out stays out. A roll that was in the air when the editor opened may have landed since.
void BagDraft::fill(storage::SavedRoll& roll) {
    const storage::SavedRoll* stored = resolvedSet().withId(roll.id);
    storage::Bag bag = storage::formAs<storage::Bag>(stored ? *stored : roll).value_or(storage::Bag());
    bag.count = filling_.count();
    const QString contents = filling_.text().value_or(QString());
    roll.name = campaign::valueNameFor(roll.name);
    roll.expression = storage::declaresBag(contents) ? contents : "bag " + contents;
    roll = storage::withDeclarationTidied(withForm(roll, bag));
}

QString BagDraft::preview(const storage::SavedRoll& roll, const campaign::ResolvedSet& resolvedSet) {
    usage_.clear();
    if (QString problem = problemWithValueName(roll.name); !problem.isEmpty()) {
        return problem;
    }
    usage_ = tr("Rolls draw from it like this: draw(2, %1)").arg(roll.name);
    const storage::Expected<QString> contents = filling_.text();
    return contents ? resolvedSet.problemWith(roll) : contents.error();
}

} // namespace astragal::app
