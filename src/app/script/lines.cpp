#include "app/script/lines.h"

#include "frontend/layout.h"

#include <QRegularExpression>

namespace astragal::app {
namespace {

constexpr QChar lineBreakMark = u'↵';

QString withPlainBreaks(QString text) {
    static const QRegularExpression lineBreak(QStringLiteral(R"(\r\n?|[\x{2028}\x{2029}])"));
    return text.replace(lineBreak, QStringLiteral("\n"));
}

} // namespace

QString withBreaksMarked(const QString& text) {
    QString marked = withPlainBreaks(text);
    while (marked.endsWith('\n')) {
        marked.chop(1);
    }
    return marked.replace('\n', lineBreakMark);
}

QString withBreaksRestored(const QString& text) {
    return withPlainBreaks(text).replace(lineBreakMark, '\n');
}

bool hasSeveralLines(const QString& text) {
    return frontend::hasSeveralLines(text.toStdString());
}

QString changedLinesOf(const QString& fix, const QString& text) {
    QStringList lines = withoutBidiControls(fix).split('\n');
    const QStringList old = withoutBidiControls(text).split('\n');
    lines.removeIf([&old](const QString& line) { return old.contains(line); });
    return bidiIsolated(withBreaksMarked(lines.isEmpty() ? fix : lines.join('\n').trimmed()));
}

int positionIn(const QString& text, std::size_t byte) {
    return static_cast<int>(QString::fromUtf8(text.toUtf8().left(static_cast<qsizetype>(byte))).size());
}

QValidator::State OneLineValidator::validate(QString& text, int& cursor) const {
    const qsizetype before = withPlainBreaks(text.left(cursor)).size();
    text = withBreaksMarked(text);
    cursor = static_cast<int>(std::min(before, text.size()));
    return BidiValidator::validate(text, cursor);
}

} // namespace astragal::app
