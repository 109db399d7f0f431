#include "app/lab/script_link.h"

namespace astragal::app {

ScriptLink::ScriptLink(ExpressionField& field, Comparison& comparison)
    : field_(field), comparison_(comparison) {
    connect(&comparison, &Comparison::replaced, this, [this] { linked_.reset(); });
    connect(&comparison, &Comparison::rollWanted, this, [this] {
        writeToField();
        Q_EMIT rollWanted();
    });
    connect(&field, &ExpressionField::editorWanted, this, [this](const QString& script, int cursor) {
        if (!script.isEmpty()) {
            comparison_.replaceScript(script);
            link();
        }
        Q_EMIT editorWanted();
        comparison_.editor()->placeCursor(cursor);
    });
}

void ScriptLink::update() {
    if (linked_ && linked_->field == field_.text() && linked_->editor != comparison_.editor()->text()) {
        writeToField();
    }
}

void ScriptLink::writeToField() {
    const std::optional<QString> plain = comparison_.plainText();
    plain ? field_.load(*plain) : field_.type(comparison_.editor()->text());
    link();
}

} // namespace astragal::app
