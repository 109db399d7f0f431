// Turns a game's call into plain statements, so that nothing after this knows one game from another.

#include "lang/inliner.h"

namespace astragal::lang {
namespace {

using enum CompileError::Kind;

void bindArgument(const GameParameter& parameter, Node argument, Inliner& inliner, Node& body) {
    const auto* number = argument.as<Total>();
    if (number && !parameter.limits.contains(*number)) {
        throw CompileError{ArgumentOutside, argument.span, parameter.limits.low, parameter.limits.high,
                           parameter.name};
    }
    // Such an argument is copied, so calls within calls would double the work at each level.
    require((!parameter.afresh && parameter.most.empty()) ||
                !argument.any([](const Node& part) { return part.as<GameCall>() || part.as<Call>(); }),
            ArgumentNotPlain, argument.span);
    if (!parameter.most.empty()) {
        const auto alone = compiledAlone(argument);
        require(alone != nullptr, ArgumentNotPlain, argument.span);
        inliner.define(privateName(parameter.most), {alone->of(alone->answers.front()).numbers().high});
    }
    if (argument.isPlainNumber() || parameter.afresh) {
        inliner.define(privateName(parameter.name), std::move(argument));
        return;
    }
    Statement binding{Statement::Kind::Let, privateName(parameter.name)};
    binding.parameter = &parameter;
    body.children.push_back(Node::of(binding, std::move(argument)));
}

bool givesTarget(const GameCall& call) {
    const auto isGiven = [&call](const CallForm::Part& part) {
        if (part.kind != CallForm::Part::Kind::Comparand) {
            return false;
        }
        const auto* number = call.arguments[part.parameters.front()].as<Total>();
        return !number || *number != call.rules->parameters[part.parameters.front()].omitted;
    };
    return std::ranges::any_of(
        call.rules->calls, [&](const CallForm& form) { return std::ranges::any_of(form.parts, isGiven); });
}

} // namespace

Node bodyOfGame(const Node& node, bool isResult, ExpansionLimit& limit) {
    const GameCall& call = *node.as<GameCall>();
    Inliner inliner(node, limit);
    Node body{Block{}, {}, {}, node.span};
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        bindArgument(call.rules->parameters[i], limit.copyOf(call.arguments[i]), inliner, body);
    }
    for (const Node& statement : call.rules->body.children) {
        if (isResult || !statement.is(Statement::Kind::Further)) {
            body.children.push_back(inliner.inlined(statement));
            if (auto* outcome = body.children.back().first().as<GameOutcome>()) {
                outcome->hasTarget = givesTarget(call);
            }
        }
    }
    return body;
}

GameCall withKnownArguments(const Program& program, const Node& node) {
    GameCall call = *node.as<GameCall>();
    for (const Node& statement : node.first().children) {
        const GameParameter* parameter = statement.as<Statement>()->parameter;
        if (const NodeInfo& argument = program.of(statement.first()); parameter && argument.constant) {
            call.arguments[call.rules->parameterNamed(parameter->name)] = {
                argument.numberOf(*argument.constant)};
        }
    }
    return call;
}

std::optional<Total> valueWithin(const GameCall& call, const Node& node, std::optional<Total> total) {
    ExpansionLimit limit;
    Inliner inliner({}, limit);
    if (total) {
        inliner.define(privateName("total"), {*total});
    }
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        inliner.define(privateName(call.rules->parameters[i].name), call.arguments[i]);
    }
    try {
        return fixedValueOf(inliner.inlined(node));
    } catch (const CompileError&) {
        // A game's words are not compiled with its rules, so they may be past the limits.
        return std::nullopt;
    }
}

} // namespace astragal::lang
