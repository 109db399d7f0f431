#pragma once

#include "app/lab/comparison.h"

namespace astragal::app {

/// Passes one script between the field and the lab's editor. The field takes the edits for as long as
/// neither has been given another text.
class ScriptLink : public QObject {
    Q_OBJECT

public:
    ScriptLink(ExpressionField& field, Comparison& comparison);

    /// Puts any edits into the field.
    void update();

Q_SIGNALS:
    void editorWanted();
    /// The field holds the script now.
    void rollWanted();

private:
    struct Texts {
        QString field;
        QString editor;
    };

    void link() { linked_ = {field_.text(), comparison_.editor()->text()}; }
    void writeToField();

    ExpressionField& field_;
    Comparison& comparison_;
    std::optional<Texts> linked_; ///< As they were when they last agreed.
};

} // namespace astragal::app
