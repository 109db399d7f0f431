// Functions of the user's own, and `tries`.

#include "syntax/parse/grammar.h"
#include "syntax/parse/syntax_errors.h"

#include <utility>

namespace astragal::syntax {

using lang::Node;

Node parseFunctionBody(ParseContext& input, const std::string& name) {
    if (!input.sees("(")) {
        input.failMissing(
            Text::tr("A function lists its parameters in brackets, as in def @double(@n) = 2*@n."),
            {input.with(input.gap(), "() ")});
    }
    const Token& opening = input.descend();
    lang::Function function;
    while (!input.sees(")") && !input.seesEnd() && (function.parameters.empty() || input.accept(","))) {
        if (!input.seesKind(Token::Kind::Name) || input.peek().text.empty()) {
            input.failMissing(Text::tr("A name that starts with @ must come here, as in let @a = 1d6."));
        }
        const Token& parameter = input.next();
        if (parameter.text == name || std::ranges::count(function.parameters, parameter.text) > 0) {
            throw Diagnostic{Diagnostic::Repeated, parameter.span,
                             Text::tr("{0} is already defined, and a name is defined only once.")
                                 .with("@" + parameter.text)};
        }
        function.parameters.push_back(parameter.text);
    }
    leaveBrackets(input, opening, ")");
    if (!input.accept("=")) {
        input.failMissing(Text::tr("An = must follow the name."), {input.with(input.gap(), " = ")});
    }
    const std::size_t outerNames = input.scope.size();
    input.scope.push_back(
        {.name = name, .kind = BoundName::Kind::Function, .parameters = function.parameters.size()});
    for (const std::string& parameter : function.parameters) {
        input.scope.push_back({parameter});
    }
    const bool wasInFunction = std::exchange(input.inFunction, true);
    function.body = std::make_shared<const Node>(parseBranch(input));
    input.inFunction = wasInFunction;
    input.scope.resize(outerNames);
    return {std::move(function), {}, {}, input.since(opening.span.begin)};
}

Node parseArguments(ParseContext& input, const BoundName& function) {
    const std::size_t begin = input.taken().back().span.begin;
    lang::Call call{function.name, {}, function.function};
    const bool hasBrackets = input.sees("(");
    if (hasBrackets) {
        const Token& opening = input.descend();
        while (!input.sees(")") && !input.seesEnd() && (call.arguments.empty() || input.accept(","))) {
            call.arguments.push_back(parsePool(input));
        }
        leaveBrackets(input, opening, ")");
    }
    if (!hasBrackets && function.parameters == 0) {
        throw Diagnostic{Diagnostic::Incomplete,
                         input.since(begin),
                         Text::tr("{0} is a function. Put brackets after it.").with("@" + function.name),
                         {input.withInserted(input.since(begin).end, "()")}};
    }
    if (call.arguments.size() != function.parameters) {
        throw Diagnostic{Diagnostic::Incomplete, input.since(begin),
                         Text::tr("The number of arguments of {0} must be {1}.")
                             .with("@" + function.name, static_cast<std::int64_t>(function.parameters))};
    }
    return {std::move(call), {}, {}, input.since(begin)};
}

Node parseTries(ParseContext& input) {
    input.next();
    Node condition = parseBracketed(input);
    if (condition.as<lang::Dice>() || condition.as<lang::Total>() || condition.as<lang::Arithmetic>()) {
        throw Diagnostic{Diagnostic::Incomplete, condition.span,
                         Text::tr("Say what to wait for, as in tries(1d6 = 6).")};
    }
    return {lang::Call{{}, {std::move(condition)}}};
}

} // namespace astragal::syntax
