#include "app/script/script_editor.h"

#include "app/charts/series_style.h"
#include "app/core/words.h"
#include "app/script/lines.h"

#include <QAbstractTextDocumentLayout>
#include <QFontDatabase>
#include <QTextBlock>

namespace astragal::app {

ScriptEditor::ScriptEditor(const frontend::ReadOptions& fieldOptions, QString text)
    : fieldOptions_(fieldOptions), text_(std::move(text)),
      completer_({[this] { return text_; }, [this](const QString& completed) { setText(completed); },
                  [this] { return options(); }}) {
    connect(&completer_, &Completer::completed, this, &ScriptEditor::placeCursor);
    connect(this, &ScriptEditor::advised, this, &ScriptEditor::listLines);
}

frontend::ReadOptions ScriptEditor::options() const {
    return {fieldOptions_.names, fieldOptions_.games, dialects::Dialect::Plain};
}

void ScriptEditor::attach(QQuickTextDocument* document) {
    document_ = document->textDocument();
    // The layout says so while it is still at work, when it must not be asked for a place.
    connect(document_->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &ScriptEditor::listLines, Qt::QueuedConnection);
    listLines();
    if (const std::optional<int> position = std::exchange(wantedCursor_, std::nullopt)) {
        placeCursor(*position);
    }
}

void ScriptEditor::placeCursor(int position) {
    if (document_) {
        Q_EMIT cursorWanted(std::min(position, static_cast<int>(text_.size())));
    } else {
        wantedCursor_ = position;
    }
}

void ScriptEditor::type(const QString& text) {
    take(text);
    if (text_ != text) {
        QMetaObject::invokeMethod(this, [this] { writeToDocument(true); }, Qt::QueuedConnection);
    }
}

void ScriptEditor::setText(const QString& text) {
    take(text);
    writeToDocument(false);
}

void ScriptEditor::take(const QString& text) {
    // A text area gives a space back for a no-break space.
    const QString shown = bidiIsolated(withBreaksRestored(text).replace(QChar::Nbsp, ' '));
    if (std::exchange(text_, shown) == shown) {
        return;
    }
    if (advice_) { // Its words stay until the next reading, so that they do not flicker.
        advice_ = {advice_->code, {}, advice_->message};
    }
    completer_.dismiss();
    Q_EMIT edited();
    Q_EMIT advised();
}

void ScriptEditor::writeToDocument(bool joins) {
    const QString old = document_ ? document_->toPlainText() : text_;
    if (old == text_) {
        return;
    }
    qsizetype start = std::ranges::mismatch(old, std::as_const(text_)).in1 - old.begin();
    start -= start > 0 && old[start - 1].isHighSurrogate() ? 1 : 0;
    qsizetype kept =
        std::mismatch(old.rbegin(), old.rend() - start, text_.crbegin(), text_.crend() - start).first -
        old.rbegin();
    kept -= kept > 0 && old[old.size() - kept].isLowSurrogate() ? 1 : 0;
    QTextCursor cursor(document_);
    joins ? cursor.joinPreviousEditBlock() : cursor.beginEditBlock();
    cursor.setPosition(static_cast<int>(start));
    cursor.setPosition(static_cast<int>(old.size() - kept), QTextCursor::KeepAnchor);
    cursor.insertText(text_.mid(start, text_.size() - kept - start));
    cursor.endEditBlock();
}

void ScriptEditor::breakLine(int from, int to) {
    static const QRegularExpression indent(QStringLiteral("^[ \t]*"));
    const QString line = text_.left(from).section('\n', -1);
    const bool opens = line.trimmed().endsWith('{') || line.trimmed().endsWith('(');
    const QString lineBreak = '\n' + indent.match(line).captured() + (opens ? "  " : "");
    setText(QString(text_).replace(from, to - from, lineBreak));
    placeCursor(from + static_cast<int>(lineBreak.size()));
}

void ScriptEditor::advise(const frontend::Reading& reading) {
    advice_.reset();
    if (!reading.plan && reading.plan.error().code != Diagnostic::Empty) {
        advice_ = reading.plan.error();
    } else if (!reading.hints.empty()) {
        advice_ = reading.hints.front();
    }
    Q_EMIT advised();
}

void ScriptEditor::markResults(const std::vector<std::optional<std::size_t>>& starts) {
    seriesByLine_.clear();
    for (int series = 0; const std::optional<std::size_t>& start : starts) {
        if (start) {
            seriesByLine_.try_emplace(lineAt(positionIn(text_, *start)), series);
        }
        ++series;
    }
    listLines();
}

// What is missing has no place of its own, so the character before it is pointed at.
std::pair<int, int> ScriptEditor::errorRange() const {
    if (!mistaken() || advice_->span.end == 0) {
        return {};
    }
    const int begin = positionIn(text_, advice_->span.begin);
    int end = positionIn(text_, advice_->span.end);
    while (end > 1 && text_[end - 1].isSpace()) {
        --end;
    }
    return {std::min(begin, end - 1), end};
}

QString ScriptEditor::message() const {
    const auto [begin, end] = errorRange();
    const QString words = advice_ ? translated(advice_->message) : QString();
    return begin < end && text_.contains('\n') ? tr("Line %1: %2").arg(lineAt(begin) + 1).arg(words) : words;
}

QStringList ScriptEditor::fixes() const {
    return stringsOf(advice_ ? advice_->fixes : std::vector<std::string>(), [this](const std::string& fix) {
        return changedLinesOf(QString::fromStdString(fix), text_);
    });
}

void ScriptEditor::useFix(int index) {
    const auto afterError = static_cast<int>(text_.size()) - errorRange().second;
    setText(QString::fromStdString(advice_.value().fixes.at(index)));
    placeCursor(std::max(0, static_cast<int>(text_.size()) - afterError));
}

void ScriptEditor::listLines() {
    if (!document_) {
        return;
    }
    const auto [begin, end] = errorRange();
    const int wrongLine = begin < end ? lineAt(begin) : -1;
    QList<Row> rows;
    for (QTextBlock block = document_->begin(); block.isValid(); block = block.next()) {
        const auto series = seriesByLine_.find(block.blockNumber());
        const bool marked = series != seriesByLine_.end() && !mistaken();
        rows.append({{"place", document_->documentLayout()->blockBoundingRect(block).top()},
                     {"symbol", marked ? symbolOfSeries(series->second) : QString()},
                     {"tint", colourOfSeries(marked ? series->second : 0)},
                     {"wrong", block.blockNumber() == wrongLine}});
    }
    lines_.assign(std::move(rows));
}

// The downloads carry no typeface of fixed width, since every desktop has one.
QString ScriptEditor::fontFamily() {
    for (const char* family : {"Consolas", "DejaVu Sans Mono", "Noto Sans Mono", "NanumGothicCoding"}) {
        if (QFontDatabase::hasFamily(family)) {
            QFont::insertSubstitutions(family, QFont::substitutes(QFont().family()));
            return family;
        }
    }
    return QFont().family();
}

} // namespace astragal::app
