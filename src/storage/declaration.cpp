#include "storage/declaration.h"

#include "lang/limits.h"
#include "storage/forms.h"
#include "syntax/lex/lexer.h"
#include "syntax/outer_names.h"

namespace astragal::storage {
namespace {

using syntax::Token;

/// Empty unless the text is one statement, and that declares a bag or a function.
std::vector<Token> tokensOfDeclaration(const QString& expression) {
    std::vector<Token> tokens = syntax::tokenize(expression.left(lang::limits::characters).toStdString(),
                                                 syntax::LineBreaks::EndStatements);
    if (tokens.front().kind != Token::Kind::Word || !tokens.front().bindsName()) {
        return {};
    }
    int depth = 0;
    const auto partsStatements = [&depth](const Token& token, const Token& next) {
        depth += token.depthChange();
        return depth == 0 && token.is(";") && next.kind != Token::Kind::End;
    };
    return std::ranges::adjacent_find(tokens, partsStatements) == tokens.end() ? tokens
                                                                               : std::vector<Token>();
}

} // namespace

bool declaresBag(const QString& expression) {
    const std::vector<Token> tokens = tokensOfDeclaration(expression);
    return !tokens.empty() && tokens.front().text == "bag";
}

std::optional<int> parametersOf(const QString& expression) {
    const std::vector<Token> tokens = tokensOfDeclaration(expression);
    if (tokens.empty() || tokens.front().text != "def") {
        return std::nullopt;
    }
    const auto opening = std::ranges::find_if(tokens, &Token::opens);
    return static_cast<int>(std::ranges::count(opening,
                                               std::ranges::find_if(opening, tokens.end(), &Token::closes),
                                               Token::Kind::Name, &Token::kind));
}

SavedRoll withDeclarationTidied(SavedRoll roll) {
    const std::vector<Token> tokens = tokensOfDeclaration(roll.expression);
    if (tokens.empty()) {
        return roll;
    }
    const bool isBag = tokens.front().text == "bag";
    if (const Token& name = tokens[1]; name.kind == Token::Kind::Name) {
        const std::string rest =
            roll.expression.toStdString().substr((isBag && tokens[2].is("=") ? tokens[2] : name).span.end);
        // A function may call itself by the name that it is losing.
        roll.expression = QString::fromStdString(
            syntax::renamed(tokens.front().text + rest, name.text, roll.name.toStdString()));
    }
    if (isBag && roll.form.isEmpty()) {
        roll.form = jsonOf(Bag());
    }
    return roll;
}

} // namespace astragal::storage
