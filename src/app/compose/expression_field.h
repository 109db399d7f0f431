#pragma once

#include "app/compose/current_roll.h"
#include "app/core/background_reader.h"
#include "app/script/lines.h"
#include "frontend/read.h"

#include <QJsonObject>

namespace astragal::app {

/// The text of the roll. The picker, the target and every form edit this one text.
class ExpressionField : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(astragal::app::CurrentRoll* currentRoll READ currentRoll CONSTANT)
    Q_PROPERTY(QString text READ shownText NOTIFY changed)
    Q_PROPERTY(bool showsName READ showsName NOTIFY changed)
    Q_PROPERTY(int lineCount READ lineCount NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    Q_PROPERTY(int errorStart READ errorStart NOTIFY changed)
    Q_PROPERTY(int errorEnd READ errorEnd NOTIFY changed)
    Q_PROPERTY(QStringList fixes READ fixes NOTIFY changed)

public:
    /// The key of `contents` in the window's state.
    static inline const QString stateKey = QStringLiteral("field");

    /// It sets `currentRoll` whenever it has read its text.
    explicit ExpressionField(CurrentRoll& currentRoll);

    /// The field was edited. A pasted link becomes its roll at once.
    Q_INVOKABLE void type(const QString& text);
    /// Sets up an expression in the plain form or a link, under the name of a saved roll if it is one.
    Q_INVOKABLE void load(const QString& text, const QString& name = {}) { setUp(text, {.name = name}); }
    void setUp(const QString& text, CurrentRoll::Origin origin);
    /// Sets up an edit of the present roll. A script of several lines keeps its layout and its comments.
    void write(const lang::Script& script, const QString& name = {});
    /// Puts the notation of a saved roll in place of its name.
    Q_INVOKABLE void showNotation() { setUp(currentRoll_.plainText(), {}); }
    /// Asks for the script editor. Given a position, a new line is started there.
    Q_INVOKABLE void openEditor(int breakAt = -1);
    /// Copies a part of the field, with line breaks in place of their marks.
    Q_INVOKABLE static void copy(const QString& selected);
    /// What stands for a fix on its button.
    Q_INVOKABLE QString labelOf(const QString& fix) const { return changedLinesOf(fix, text_); }
    /// Brings back what the field held before the typing began.
    Q_INVOKABLE void takeBack();
    /// Goes back (-1) or on (1) through the texts that were rolled, or typed and then replaced.
    Q_INVOKABLE void recall(int step);
    /// Waits for a slow check of what was typed.
    void finishReading() { reader_.finish(); }
    /// Gives the plan to roll, and remembers it for `recall`. A typed link is only set up, and a macro asks
    /// its questions first.
    std::optional<lang::Plan> submit();

    /// What the field holds, right or wrong, for the window's state.
    QJsonObject contents() const;
    void restore(const QJsonObject& contents);
    void retranslate() { Q_EMIT changed(); }

    /// The options for reading a roll, in this field and in every other.
    const frontend::ReadOptions& options() const { return options_; }
    void setNames(std::vector<syntax::Definition> names);
    void setGames(frontend::GameSet games);
    /// The roll in the field stays the same roll.
    void setDialect(dialects::Dialect dialect) { retype(dialect, options_.game); }
    /// So it does here.
    void setGame(const std::string& game) { retype(*options_.typedIn, game); }

    CurrentRoll* currentRoll() const { return &currentRoll_; }
    QString text() const { return text_; }
    /// A saved roll stands in the field as its name, unless there is a mistake to point at.
    bool showsName() const { return !currentRoll_.origin().name.isEmpty() && !error_; }
    QString shownText() const {
        return showsName() ? bidiIsolated(currentRoll_.origin().name) : withBreaksMarked(text_);
    }
    int lineCount() const { return static_cast<int>(text_.trimmed().count('\n')) + 1; }
    /// Whether the text last changed by one key, and has not been rolled since.
    bool typing() const { return typing_; }
    /// The cause of a mistake, or the roll in plain words.
    QString message() const;
    int errorStart() const { return error_ ? positionIn(text_, error_->span.begin) : 0; }
    int errorEnd() const { return error_ ? positionIn(text_, error_->span.end) : 0; }
    QStringList fixes() const;
    const std::vector<Diagnostic>& hints() const { return hints_; }

Q_SIGNALS:
    /// The text was set.
    void edited();
    /// The message, the fixes or the hints may have changed.
    void changed();
    void submitted();
    /// A roll was asked for while the text is not valid.
    void refused();
    /// A roll was asked for, but the text is a macro with questions.
    void queried(const QString& macro);
    /// Much text came into the field at once.
    void pasted(const QString& text);
    void editorWanted(const QString& script, int cursor);

private:
    void setText(const QString& text, CurrentRoll::Origin origin, bool openLink = false);
    void retype(dialects::Dialect dialect, const std::string& game);
    frontend::Reading read(bool openLink);
    void show(std::optional<frontend::Reading> reading, CurrentRoll::Origin origin);
    void rememberText();

    CurrentRoll& currentRoll_;
    frontend::ReadOptions options_{.typedIn = dialects::Dialect::Plain};
    QString text_;
    std::function<void()> takeBack_; ///< It is null unless there is typing that has not been rolled.
    bool translated_ = false;
    bool typing_ = false;
    std::optional<Diagnostic> error_;
    std::vector<Diagnostic> hints_;
    QStringList rolled_;
    qsizetype recalled_ = 0; ///< How far back `recall` has gone.
    QString draft_;          ///< What was in the field before that.
    BackgroundReader reader_;
};

} // namespace astragal::app
