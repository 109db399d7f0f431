#include "frontend/external_name_resolver.h"

#include "frontend/check.h"
#include "syntax/parse/names.h"
#include "syntax/parse/statement_parser.h"

#include <utility>

namespace astragal::frontend {
namespace {

using lang::Node;

void placeAt(Node& node, Span span) {
    node.span = span;
    for (Node& child : node.written()) {
        placeAt(child, span);
    }
}

Diagnostic withinDefinition(const Diagnostic& error, const std::string& name, Span use) {
    return {error.code, use, Text::tr("In the definition of {0}: {1}").with("@" + name, error.message)};
}

/// A game's word lexes as an unknown word or as keywords in a row. Other texts need not load the games.
bool mayCallAGame(std::string_view text, syntax::LineBreaks lineBreaks) {
    const std::vector<syntax::Token> tokens = syntax::tokenize(text, lineBreaks);
    return std::ranges::count(tokens, syntax::Token::Kind::Word, &syntax::Token::kind) > 0 ||
           std::ranges::adjacent_find(tokens, std::logical_and(), &syntax::Token::lettered) != tokens.end();
}

} // namespace

lang::Script ExternalNameResolver::scriptFor(std::string_view text, syntax::LineBreaks lineBreaks) {
    lang::Script script;
    parseResolving(text, lineBreaks,
                   [&script](syntax::ParseContext& input) { script = syntax::parseScript(input); });
    const auto isBag = [](const Node& statement) { return statement.is(lang::Statement::Kind::Bag); };
    if (script.block.children.size() == 1 && std::ranges::any_of(statements_, isBag)) {
        // Its repeats go on drawing from the bag, and do not fill it again.
        script.block.first().as<lang::Statement>()->times = std::exchange(script.repeats, 1);
    }
    if (const auto bag = std::ranges::find_if(statements_, isBag);
        bag != statements_.end() && script.repeats > 1) {
        throw Diagnostic{Diagnostic::Impossible, bag->span,
                         Text::tr("A whole script that draws from a saved bag cannot be repeated. Repeat one "
                                  "result, as in 3x draw(1, {0}).")
                             .with("@" + bag->as<lang::Statement>()->name)};
    }
    script.block.children.insert(script.block.children.begin(), statements_.begin(), statements_.end());
    return script;
}

void ExternalNameResolver::parseResolving(std::string_view text, syntax::LineBreaks lineBreaks,
                                          const std::function<void(syntax::ParseContext&)>& parse) {
    const syntax::Games games = mayCallAGame(text, lineBreaks) ? games_.all() : syntax::Games();
    for (;;) {
        syntax::ParseContext input(text, lineBreaks, games);
        input.outer = outer_;
        input.scope = names_;
        try {
            parse(input);
            return;
        } catch (const syntax::ExternalUse& external) {
            resolve(external);
        }
    }
}

void ExternalNameResolver::resolve(const syntax::ExternalUse& external) {
    const std::string name = *syntax::plainName(external.definition->name);
    use_ = pending_.empty() ? external.use : use_;
    if (std::ranges::find(pending_, name) != pending_.end()) {
        throw Diagnostic{Diagnostic::Endless, use_,
                         Text::tr("{0} cannot be defined by itself.").with("@" + name)};
    }
    if (names_.size() + pending_.size() >= lang::limits::names) {
        throw Diagnostic{Diagnostic::PastLimit, use_,
                         Text::tr("A roll can have at most {0} names.").with(lang::limits::names)};
    }
    pending_.push_back(name);
    Node statement;
    try {
        parseResolving(external.definition->text, syntax::LineBreaks::EndStatements,
                       [&](syntax::ParseContext& input) {
                           statement = syntax::parseDefinition(input, name, external.asDie);
                       });
    } catch (const Diagnostic& error) {
        throw std::exchange(failed_, true) ? error : withinDefinition(error, name, use_);
    }
    pending_.pop_back();
    placeAt(statement, use_);
    names_.push_back(syntax::boundBy(statement, names_));
    statements_.push_back(std::move(statement));
}

Diagnostic ExternalNameResolver::attribute(Diagnostic error, lang::Script script) const {
    const auto isPlaceOfError = [&error](const Node& statement) {
        return statement.span.end == error.span.end;
    };
    if (std::ranges::none_of(statements_, isPlaceOfError)) {
        return error;
    }
    // Several can share one use. Each gets a place of its own, past the text, for the error to point at.
    const std::size_t pastText = script.block.span.end + 1;
    for (std::size_t i = 0; i < statements_.size(); ++i) {
        placeAt(script.block.children[i], {pastText + i, pastText + i + 1});
    }
    const auto again = check(std::move(script));
    if (again || again.error().span.begin < pastText) {
        return error;
    }
    return withinDefinition(error, names_.at(again.error().span.begin - pastText).name, error.span);
}

} // namespace astragal::frontend
