#include "syntax/parse/names.h"

#include "syntax/lex/folded_chars.h"
#include "syntax/parse/grammar.h"
#include "syntax/parse/syntax_errors.h"

#include <ranges>

namespace astragal::syntax {
namespace {

/// A parameter hides an earlier name.
const BoundName* boundIn(std::span<const BoundName> scope, const std::string& name) {
    const auto found = std::ranges::find(std::views::reverse(scope), name, &BoundName::name);
    return found == scope.rend() ? nullptr : &*found;
}

const BoundName* boundNamed(const ParseContext& input, const std::string& name) {
    return boundIn(input.scope, name);
}

/// If two definitions have the same name, the later one wins.
const Definition* definitionNamed(const ParseContext& input, const std::string& name) {
    const auto found =
        std::ranges::find(input.outer.rbegin(), input.outer.rend(), name,
                          [](const Definition& definition) { return plainName(definition.name); });
    return found == input.outer.rend() ? nullptr : &*found;
}

/// The keyword among `tokens` that binds `name`, or null.
const Token* binderIn(std::span<const Token> tokens, const std::string& name) {
    const auto found = std::ranges::adjacent_find(tokens, [&name](const Token& keyword, const Token& bound) {
        return bound.kind == Token::Kind::Name && bound.text == name && keyword.bindsName();
    });
    return found == tokens.end() ? nullptr : &*found;
}

/// Whether the statement that starts at `first` goes on past all of `taken`.
bool isStillOpen(const Token* first, std::span<const Token> taken) {
    int depth = 0;
    return std::none_of(first, taken.data() + taken.size(), [&depth](const Token& token) {
        depth += token.depthChange();
        return depth < 0 || (depth == 0 && token.is(";"));
    });
}

/// Why a name that the text binds somewhere is not bound here.
std::optional<Text> whyOutOfScope(const ParseContext& input, const std::string& name) {
    if (const Token* binder = binderIn(input.taken(), name)) {
        return isStillOpen(binder, input.taken()) ? Text::tr("{0} cannot be defined by itself.")
                                                  : Text::tr("{0} lasts only to the end of its brackets.");
    }
    return binderIn(input.remaining(), name) ? std::optional(Text::tr("{0} is used before it is defined."))
                                             : std::nullopt;
}

/// Whether a statement such as `@a = 1d6;` comes next, which lacks its `let`.
bool seesAssignment(const ParseContext& input) {
    const bool startsStatement = input.taken().empty() || input.taken().back().isAnyOf({";", "("});
    return startsStatement && input.sees("=", 1) &&
           std::ranges::any_of(input.remaining(), [](const Token& token) { return token.is(";"); });
}

/// The known names that `use` may have been meant as: with a typo, or with dice run into it as in `@nd6`.
std::vector<std::string> respellingsOf(const ParseContext& input, const Token& use) {
    std::vector<std::string> known;
    std::ranges::transform(input.scope, std::back_inserter(known), &BoundName::name);
    for (const Definition& definition : input.outer) {
        if (auto name = plainName(definition.name); name && !boundNamed(input, *name)) {
            known.push_back(std::move(*name));
        }
    }
    constexpr std::size_t mostOffered = 3;
    std::vector<std::string> fixes;
    for (const std::string& name : known) {
        if (name.size() > 2 && isOneTypoFrom(use.text, name)) {
            fixes.push_back(input.with(use.span, "@" + name));
        } else if (use.text.starts_with(name) && use.text.find_first_of("dkrc") != std::string::npos &&
                   use.text.find_first_of("0123456789", name.size()) != std::string::npos) {
            fixes.push_back(input.with(use.span, "(@" + name + ")" + use.text.substr(name.size())));
        }
    }
    fixes.resize(std::min(fixes.size(), mostOffered));
    return fixes;
}

[[noreturn]] void failUndefined(const ParseContext& input, const Token& use, bool asDie) {
    const std::string name = "@" + use.text;
    if (seesAssignment(input)) {
        throw Diagnostic{Diagnostic::Incomplete,
                         use.span,
                         Text::tr("Put let before a name to define it."),
                         {input.withInserted(use.span.begin, input.sees("{", 2) ? "die " : "let ")}};
    }
    Diagnostic error{Diagnostic::UnknownText, use.span, Text::tr("{0} is not defined.").with(name),
                     respellingsOf(input, use)};
    if (error.fixes.empty()) {
        error.fixes = {
            input.withInserted(input.firstStatement, "let " + name + (asDie ? " = 6; " : " = 1; "))};
    }
    throw std::move(error);
}

void requireSpelled(const Token& name) {
    if (name.text.empty()) {
        throw Diagnostic{Diagnostic::Incomplete, name.span,
                         Text::tr("A name must follow the @, as in @str.")};
    }
}

std::vector<Token> outerUsesIn(std::string_view text) {
    const std::vector<Token> tokens = tokenize(
        text.substr(0, offsetAfterCharacters(text, lang::limits::characters)), LineBreaks::EndStatements);
    std::vector<Token> uses;
    std::vector<std::string> parameters; // Those of the function that is being defined.
    bool listsParameters = false;
    for (int depth = 0, depthOfFunction = 0; const Token& token : tokens) {
        depth += token.depthChange();
        if (token.kind == Token::Kind::Word && token.text == "def") {
            listsParameters = true;
            depthOfFunction = depth;
        } else if (token.is("=")) {
            listsParameters = false;
        } else if (depth < depthOfFunction || (depth == depthOfFunction && token.is(";"))) {
            parameters.clear();
        } else if (token.kind == Token::Kind::Name && listsParameters) {
            parameters.push_back(token.text);
        } else if (token.kind == Token::Kind::Name && !token.text.empty() && !binderIn(tokens, token.text) &&
                   std::ranges::count(parameters, token.text) == 0) {
            uses.push_back(token);
        }
    }
    return uses;
}

} // namespace

bool isKnown(const ParseContext& input, const std::string& name) {
    return boundNamed(input, name) || definitionNamed(input, name);
}

const BoundName& bindingAhead(const ParseContext& input, std::size_t ahead, bool asDie) {
    const Token& use = input.peek(ahead);
    requireSpelled(use);
    if (const BoundName* bound = boundNamed(input, use.text)) {
        return *bound;
    }
    if (std::optional<Text> why = whyOutOfScope(input, use.text)) {
        throw Diagnostic{Diagnostic::OutOfOrder, use.span, std::move(*why).with("@" + use.text)};
    }
    if (const Definition* definition = definitionNamed(input, use.text)) {
        throw ExternalUse{definition, use.span, asDie};
    }
    failUndefined(input, use, asDie);
}

// lupdate files the messages of a function that returns a qualified type under the wrong context.
using lang::Node;
using std::string;

bool isCards(const Node& pool, std::span<const BoundName> scope) {
    if (const auto* name = pool.as<lang::Name>()) {
        const BoundName* bound = boundIn(scope, name->text);
        return bound && bound->kind == BoundName::Kind::Cards;
    }
    if (pool.as<lang::Keep>() || pool.is(lang::Opposed::Kind::Without)) {
        return isCards(pool.first(), scope);
    }
    const auto isOfCards = [scope](const Node& member) { return isCards(member, scope); };
    return pool.as<lang::Dice>() ? pool.as<lang::Dice>()->isCards()
                                 : pool.as<lang::Group>() && std::ranges::all_of(pool.members(), isOfCards);
}

BoundName boundBy(const Node& statement, std::span<const BoundName> scope) {
    using enum BoundName::Kind;
    const Node& value = statement.first();
    BoundName bound{.name = statement.as<lang::Statement>()->name,
                    .external = statement.as<lang::Statement>()->external};
    if (const auto* function = value.as<lang::Function>()) {
        bound.kind = Function;
        bound.function = std::make_shared<const lang::Function>(*function);
        bound.parameters = function->parameters.size();
    } else if (statement.is(lang::Statement::Kind::Let)) {
        bound.kind = isCards(value, scope) ? Cards : Value;
    } else {
        bound.kind = statement.is(lang::Statement::Kind::Bag) ? Bag : Die;
        bound.dice = *value.as<lang::Dice>();
    }
    return bound;
}

Node parseName(ParseContext& input) {
    const BoundName bound = bindingAhead(input);
    const Token& use = input.next();
    if (bound.isDie()) {
        throw Diagnostic{Diagnostic::Impossible,
                         use.span,
                         Text::tr("{0} is a kind of die. Put d before it to roll one.").with("@" + use.text),
                         {input.withInserted(use.span.begin, "1d")}};
    }
    if (bound.kind == BoundName::Kind::Bag) {
        throw Diagnostic{Diagnostic::Impossible,
                         use.span,
                         Text::tr("{0} is a bag. Say how many to draw from it.").with("@" + use.text),
                         {input.with(use.span, "draw(1, @" + use.text + ")")}};
    }
    return bound.kind == BoundName::Kind::Function ? parseArguments(input, bound)
                                                   : Node{lang::Name{use.text}, {}, {}, use.span};
}

string parseNewName(ParseContext& input) {
    if (!input.seesKind(Token::Kind::Name)) {
        input.failMissing(Text::tr("A name that starts with @ must come here, as in let @a = 1d6."),
                          {input.withInserted(input.peek().span.begin, "@")});
    }
    const Token& token = input.next();
    requireSpelled(token);
    if (const BoundName* bound = boundNamed(input, token.text)) {
        Text message = bound->external ? Text::tr("{0} is taken by a definition that this roll uses.")
                                       : Text::tr("{0} is already defined, and a name is defined only once.");
        throw Diagnostic{Diagnostic::Repeated, token.span, std::move(message).with("@" + token.text)};
    }
    return token.text;
}

std::vector<std::string> outerNamesIn(std::string_view text) {
    std::vector<std::string> names;
    for (const Token& use : outerUsesIn(text)) {
        if (std::ranges::count(names, use.text) == 0) {
            names.push_back(use.text);
        }
    }
    return names;
}

std::string renamed(std::string_view text, const std::string& name, std::string_view replacement) {
    std::string result(text);
    std::vector<Token> uses = outerUsesIn(text);
    std::ranges::reverse(uses);
    for (const Token& use : uses) {
        result = use.text == name ? spliced(result, use.span, replacement) : result;
    }
    return result;
}

std::optional<std::string> plainName(std::string_view typed) {
    const std::string trimmed = cleanProse(typed);
    std::string_view letters = trimmed;
    for (const std::string_view at : {"@", "＠"}) {
        letters.remove_prefix(trimmed.starts_with(at) ? at.size() : 0);
    }
    std::string name = nameLength(letters) == letters.size() ? foldName(letters) : std::string();
    return name.empty() ? std::nullopt : std::optional(std::move(name));
}

} // namespace astragal::syntax
