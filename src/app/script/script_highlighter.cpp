#include "app/script/script_highlighter.h"

#include "syntax/lex/folded_chars.h"
#include "syntax/lex/keywords.h"
#include "syntax/lex/lexer.h"

namespace astragal::app {
namespace {

bool isKeywordToken(const syntax::Token& token, const syntax::Token& next, const syntax::Games& games) {
    if (token.kind == syntax::Token::Kind::Word) {
        // Such a word is free for a face or a label, unless its bracket or its name follows.
        const bool leads = next.is("(") || next.kind == syntax::Token::Kind::Name;
        return (leads && syntax::keywordSpelled(token.text)) || syntax::isGameWord(games, token.text);
    }
    // After dice, min and max are their rules.
    return token.kind == syntax::Token::Kind::Symbol && syntax::keywordSpelled(token.text) &&
           (!token.isAnyOf({"min", "max"}) || next.is("("));
}

} // namespace

ScriptHighlighter::ScriptHighlighter(QObject* parent) : QSyntaxHighlighter(parent) {
    connect(&pause_, &Delay::elapsed, this, &ScriptHighlighter::rehighlight);
    connect(this, &ScriptHighlighter::recoloured, this, &ScriptHighlighter::rehighlight);
}

void ScriptHighlighter::follow(ScriptEditor* editor, QQuickTextDocument* document) {
    editor_ = editor;
    setDocument(document->textDocument());
    // A key can change how other lines are read, and where the error is. They follow after a pause.
    constexpr int millisecondsOfPause = 150;
    connect(editor, &ScriptEditor::advised, this, [this] { pause_.start(millisecondsOfPause); });
}

void ScriptHighlighter::restyle() {
    using enum syntax::Token::Kind;
    const std::string whole = styled_.toStdString();
    const std::string_view text =
        std::string_view(whole).substr(0, syntax::offsetAfterCharacters(whole, lang::limits::characters));
    const syntax::Games games = editor_->options().games.all();
    std::vector<syntax::Token> tokens = syntax::tokenize(text, syntax::LineBreaks::EndStatements, games);
    std::erase_if(tokens, [](const syntax::Token& token) { return token.kind == Comment; });
    const auto isOfDice = [&](std::size_t i) {
        return i + 1 < tokens.size() && tokens[i].kind == Symbol &&
               (tokens[i].lettered || tokens[i].isAnyOf({"!", "!!"})) &&
               !isKeywordToken(tokens[i], tokens[i + 1], games);
    };
    const auto styleOf = [&](std::size_t i) {
        const syntax::Token& token = tokens[i];
        if (isKeywordToken(token, tokens[i + 1], games)) {
            return Style::Keyword;
        }
        const bool touchesDice =
            (i > 0 && !token.spaced && isOfDice(i - 1)) || (!tokens[i + 1].spaced && isOfDice(i + 1));
        if (isOfDice(i) || (token.kind == Number && touchesDice)) {
            return Style::Dice;
        }
        if (token.kind == Word || token.kind == Quoted || token.kind == Label) {
            return Style::Word;
        }
        return token.kind == Name ? Style::Name : Style::Plain;
    };
    styles_.clear();
    std::size_t done = 0;
    const auto fillUpTo = [&](std::size_t byte, Style style) {
        if (byte > done) {
            styles_.insert(styles_.end(), QString::fromUtf8(text.substr(done, byte - done)).size(), style);
            done = byte;
        }
    };
    // Nothing but spaces and comments lies between tokens.
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        fillUpTo(tokens[i].span.begin, Style::Comment);
        fillUpTo(tokens[i].span.end, styleOf(i));
    }
    fillUpTo(text.size(), Style::Comment);
    styles_.resize(styled_.size(), Style::Plain);
}

QTextCharFormat ScriptHighlighter::formatOf(Style style, bool wrong) const {
    const std::array colours{QColor(), keyword_, dice_, name_, word_, comment_};
    QTextCharFormat format;
    if (wrong || style != Style::Plain) {
        format.setForeground(wrong ? mistake_ : colours.at(static_cast<std::size_t>(style)));
    }
    if (style == Style::Dice) {
        format.setFontWeight(QFont::Bold);
    }
    if (wrong) {
        QColor veil = mistake_;
        veil.setAlphaF(0.16F);
        format.setBackground(veil);
        format.setFontUnderline(true);
    }
    return format;
}

void ScriptHighlighter::highlightBlock(const QString& line) {
    if (!editor_) {
        return;
    }
    // The document changes before the editor hears of it.
    const int start = currentBlock().position();
    if (styled_.size() + 1 != document()->characterCount() ||
        QStringView(styled_).mid(start, line.size()) != line) {
        styled_ = document()->toPlainText();
        restyle();
    }
    const auto lookAt = [this, start, error = editor_->errorRange()](int column) {
        return std::pair(styles_.at(start + column),
                         start + column >= error.first && start + column < error.second);
    };
    for (int first = 0, next = 1; first < line.size(); ++next) {
        if (next == line.size() || lookAt(next) != lookAt(first)) {
            setFormat(first, next - first, formatOf(lookAt(first).first, lookAt(first).second));
            first = next;
        }
    }
}

} // namespace astragal::app
