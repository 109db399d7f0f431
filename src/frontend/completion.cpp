#include "frontend/completion.h"

#include "syntax/lex/folded_chars.h"
#include "syntax/lex/keywords.h"
#include "syntax/lex/lexer.h"

namespace astragal::frontend {
namespace {

using Tokens = std::span<const syntax::Token>;

/// A name that the text binds, and where its value is written.
struct Declared {
    std::string name;
    Span value;
    int depth = 0;
    bool complete = false;
};

/// The names that are still in scope after `tokens`.
std::vector<Declared> declaredIn(Tokens tokens) {
    std::vector<Declared> names;
    int depth = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const syntax::Token& token = tokens[i];
        depth += token.depthChange();
        std::erase_if(names, [depth](const Declared& declared) { return declared.depth > depth; });
        if (i >= 2 && tokens[i - 2].bindsName() && tokens[i - 1].kind == syntax::Token::Kind::Name) {
            names.push_back({tokens[i - 1].text, {token.span.end, token.span.end}, depth});
        } else if (token.is(";") && !names.empty() && names.back().depth == depth && !names.back().complete) {
            names.back().value.end = token.span.begin;
            names.back().complete = true;
        }
    }
    std::erase_if(names, [](const Declared& declared) { return !declared.complete; });
    return names;
}

std::vector<Completion> namesFor(std::string_view text, Tokens before, const syntax::Token& typed,
                                 std::span<const syntax::Definition> outer) {
    std::vector<Completion> completions;
    const auto offer = [&](const std::string& name, std::string_view value) {
        const bool isNew = std::ranges::find(completions, "@" + name, &Completion::text) == completions.end();
        if (isNew && name != typed.text && name.starts_with(typed.text)) {
            completions.push_back({typed.span, "@" + name, syntax::cleanProse(value)});
        }
    };
    for (const Declared& declared : declaredIn(before)) {
        offer(declared.name, syntax::textAt(text, declared.value));
    }
    for (const syntax::Definition& definition : outer) {
        if (const std::optional<std::string> name = syntax::plainName(definition.name)) {
            offer(*name, definition.text);
        }
    }
    return completions;
}

/// Whether `tokens` end among the faces of a die, whose words are the user's own.
bool endsAmongFaces(Tokens tokens) {
    std::vector<bool> open;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].opens()) {
            const bool startsFaces =
                tokens[i].is("{") && ((i >= 1 && tokens[i - 1].is("d")) ||
                                      (i >= 3 && (tokens[i - 3].is("die") || tokens[i - 3].text == "bag")) ||
                                      (i >= 4 && tokens[i - 4].text == "draw"));
            open.push_back(startsFaces || (i >= 1 && tokens[i - 1].is("choice")));
        } else if (tokens[i].closes() && !open.empty()) {
            open.pop_back();
        }
    }
    return std::ranges::find(open, true) != open.end();
}

bool fitsAfter(const syntax::Keyword& keyword, Tokens before) {
    const auto has = [before](std::string_view symbol) {
        return std::ranges::any_of(before, [symbol](const syntax::Token& token) { return token.is(symbol); });
    };
    const bool followsValue = !before.empty() && before.back().endsValue();
    if (keyword.word == "then" || keyword.word == "else") {
        const bool startsRow = keyword.word == "else" && has("match") && before.back().isAnyOf({",", ";"});
        return startsRow || (followsValue && has(keyword.word == "then" ? "if" : "then"));
    }
    if (keyword.place == syntax::Keyword::Place::StartsStatement) {
        return before.empty() || before.back().isAnyOf({";", "("}) ||
               (before.size() == 2 && before.back().is("x"));
    }
    return followsValue == (keyword.place == syntax::Keyword::Place::FollowsValue);
}

/// Offers keywords and games for the letters at the end of `tokens`.
std::vector<Completion> keywordsFor(std::string_view text, Tokens tokens, const GameSet& games) {
    std::size_t first = tokens.size() - 1;
    while (first > 0 && !tokens[first].spaced && tokens[first - 1].lettered) {
        --first;
    }
    const Tokens before = tokens.first(first);
    const bool isRule = !before.empty() && before.back().endsValue() && !tokens[first].spaced;
    const Span span{tokens[first].span.begin, tokens.back().span.end};
    const std::string typed = syntax::foldName(syntax::textAt(text, span));
    if (isRule || typed.size() < 2 || endsAmongFaces(before)) {
        return {};
    }
    std::vector<Completion> completions;
    for (const syntax::Keyword& keyword : syntax::keywords()) {
        const std::string_view word = keyword.korean.starts_with(typed) ? keyword.korean : keyword.word;
        const bool isDone = word == typed && keyword.follower != "(" && keyword.follower != "[";
        if (word.starts_with(typed) && !isDone && fitsAfter(keyword, before)) {
            completions.push_back({span, std::string(word).append(keyword.follower), keyword.meaning});
        }
    }
    const bool startsValue = before.empty() || !before.back().endsValue();
    for (const auto& game : startsValue ? games.all() : syntax::Games()) {
        const std::vector<lang::CallForm::Part>& parts = game->calls.front().parts;
        const bool opens = parts.size() > 1 && parts[1].kind == lang::CallForm::Part::Kind::List;
        const std::string word = parts.front().text.substr(0, parts.front().text.find_first_of("(<>"));
        const bool isOffered = std::ranges::any_of(
            completions, [&](const Completion& each) { return each.text.starts_with(word); });
        if (word.starts_with(typed) && (opens || word != typed) && !isOffered) {
            completions.push_back(
                {span, word + (opens || parts.front().text.find('(') != std::string::npos ? "(" : ""),
                 syntax::textOf(game->name)});
        }
    }
    return completions;
}

} // namespace

std::vector<Completion> completionsAt(std::string_view text, std::size_t cursor, const ReadOptions& options) {
    const std::string_view typed = text.substr(0, cursor);
    const bool isMidWord = syntax::nameLength(text.substr(typed.size())) > 0;
    if (isMidWord || syntax::offsetAfterCharacters(typed, lang::limits::characters) < typed.size()) {
        return {};
    }
    std::vector<syntax::Token> tokens = syntax::tokenize(typed, syntax::LineBreaks::EndStatements);
    std::erase_if(tokens, [](const syntax::Token& token) {
        return token.kind == syntax::Token::Kind::End || token.kind == syntax::Token::Kind::Comment;
    });
    if (tokens.empty() || tokens.back().span.end != typed.size()) {
        return {};
    }
    const Tokens before = Tokens(tokens).first(tokens.size() - 1);
    if (tokens.back().kind == syntax::Token::Kind::Name) {
        const bool isNew = !before.empty() && before.back().bindsName();
        return isNew ? std::vector<Completion>() : namesFor(typed, before, tokens.back(), options.names);
    }
    return tokens.back().lettered ? keywordsFor(typed, tokens, options.games) : std::vector<Completion>();
}

} // namespace astragal::frontend
