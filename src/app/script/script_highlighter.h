#pragma once

#include "app/script/script_editor.h"
#include "app/workarounds/qt64/delay.h"

#include <QSyntaxHighlighter>

namespace astragal::app {

/// Colours a script by the lexer's tokens, and marks its error.
class ScriptHighlighter : public QSyntaxHighlighter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor keyword MEMBER keyword_ NOTIFY recoloured)
    Q_PROPERTY(QColor dice MEMBER dice_ NOTIFY recoloured)
    Q_PROPERTY(QColor name MEMBER name_ NOTIFY recoloured)
    Q_PROPERTY(QColor word MEMBER word_ NOTIFY recoloured)
    Q_PROPERTY(QColor comment MEMBER comment_ NOTIFY recoloured)
    Q_PROPERTY(QColor mistake MEMBER mistake_ NOTIFY recoloured)

public:
    explicit ScriptHighlighter(QObject* parent = nullptr);

    Q_INVOKABLE void follow(astragal::app::ScriptEditor* editor, QQuickTextDocument* document);

Q_SIGNALS:
    void recoloured();

protected:
    void highlightBlock(const QString& line) override;

private:
    enum class Style : char { Plain, Keyword, Dice, Name, Word, Comment };

    void restyle();
    QTextCharFormat formatOf(Style style, bool wrong) const;

    QPointer<ScriptEditor> editor_;
    Delay pause_;
    QString styled_;
    std::vector<Style> styles_; ///< One for each position of `styled_`.
    QColor keyword_;
    QColor dice_;
    QColor name_;
    QColor word_;
    QColor comment_;
    QColor mistake_;
};

} // namespace astragal::app
