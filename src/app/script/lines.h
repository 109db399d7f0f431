#pragma once

#include "app/core/direction.h"

// A script keeps its lines even in a field that has only one, where a mark stands for each line break.
namespace astragal::app {

/// Puts ↵ for each line break but those at the end.
QString withBreaksMarked(const QString& text);
/// Puts a newline for each ↵, and for each other kind of line break.
QString withBreaksRestored(const QString& text);

bool hasSeveralLines(const QString& text);
/// What tells `fix` from the script `text`: the lines that it changes, as one line.
QString changedLinesOf(const QString& fix, const QString& text);
/// Converts an offset in UTF-8 to a position in UTF-16.
int positionIn(const QString& text, std::size_t byte);

/// Also marks the line breaks of what is pasted into a field of one line.
class OneLineValidator : public astragal::app::BidiValidator {
    Q_OBJECT
    QML_ELEMENT

public:
    using BidiValidator::BidiValidator;

    State validate(QString& text, int& cursor) const override;
};

} // namespace astragal::app
