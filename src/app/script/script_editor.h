#pragma once

#include "app/compose/completer.h"

#include <QPointer>
#include <QQuickTextDocument>
#include <QTextDocument>

namespace astragal::app {

/// A script of many lines while it is edited. Its owner reads the text, and says what is wrong with it.
/// The document of the text area keeps the steps to undo, so a change from here goes through that too.
class ScriptEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page of the lab has it")
    Q_PROPERTY(QString text READ text NOTIFY edited)
    Q_PROPERTY(astragal::app::Completer* completer READ completer CONSTANT)
    Q_PROPERTY(astragal::app::RowModel* lines READ lines CONSTANT)
    Q_PROPERTY(bool mistaken READ mistaken NOTIFY advised)
    Q_PROPERTY(QString message READ message NOTIFY advised)
    Q_PROPERTY(QStringList fixes READ fixes NOTIFY advised)
    Q_PROPERTY(QString fontFamily READ fontFamily CONSTANT)

public:
    /// It takes the names and the games of `fieldOptions`.
    ScriptEditor(const frontend::ReadOptions& fieldOptions, QString text);

    /// The text area holds `text` already.
    Q_INVOKABLE void attach(QQuickTextDocument* document);
    /// The text area was edited.
    Q_INVOKABLE void type(const QString& text);
    /// Starts a new line in place of the selection, indented as the one before.
    Q_INVOKABLE void breakLine(int from, int to);
    Q_INVOKABLE void useFix(int index);
    Q_INVOKABLE void goToError() { placeCursor(errorRange().second); }
    /// Gives the text area the focus, now or as soon as there is one.
    void placeCursor(int position);

    /// Changes only what differs, as one step to undo.
    void setText(const QString& text);
    /// Shows the error of a reading of the text, or else its first hint.
    void advise(const frontend::Reading& reading);
    /// Puts the marker of each series beside the line where its result starts, given in bytes.
    void markResults(const std::vector<std::optional<std::size_t>>& starts);
    void retranslate() { Q_EMIT advised(); }

    /// A script is in Astragal's own notation, whatever the field's dialect and game.
    frontend::ReadOptions options() const;
    QString text() const { return text_; }
    Completer* completer() { return &completer_; }
    /// Each line's place in the text area, and what stands in the margin there.
    RowModel* lines() { return &lines_; }
    bool mistaken() const { return advice_ && advice_->code != Diagnostic::Hint; }
    QString message() const;
    /// The lines that each fix changes.
    QStringList fixes() const;
    /// The positions of what is wrong. They are equal if nothing is.
    std::pair<int, int> errorRange() const;
    static QString fontFamily();

Q_SIGNALS:
    void edited();
    void advised();
    void cursorWanted(int position);

private:
    void take(const QString& text);
    /// `joins` makes it part of the last step to undo.
    void writeToDocument(bool joins);
    int lineAt(int position) const { return static_cast<int>(text_.left(position).count('\n')); }
    void listLines();

    const frontend::ReadOptions& fieldOptions_;
    QString text_;
    QPointer<QTextDocument> document_;
    std::optional<int> wantedCursor_;
    std::optional<Diagnostic> advice_;
    std::map<int, int> seriesByLine_;
    RowModel lines_{{"place", "symbol", "tint", "wrong"}};
    Completer completer_;
};

} // namespace astragal::app
