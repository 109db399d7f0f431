#include "syntax/describe/phrases.h"
#include "syntax/game_file/games.h"

#include <cstdlib>

namespace astragal::syntax {
namespace {

using lang::GameCall;
using lang::Node;

/// Gives the words for an argument that is not a plain number.
using ArgumentWords = std::function<Text(const Node&)>;

Text placeIn(const GameCall& call, const Node& value, const ArgumentWords& wordsOf) {
    if (const std::optional<lang::Total> number = lang::valueWithin(call, value)) {
        return *number;
    }
    const auto* name = value.as<lang::Name>();
    for (int parameter = 0; name && parameter < std::ssize(call.arguments); ++parameter) {
        if (name->text == lang::privateName(call.rules->parameters[parameter].name)) {
            return wordsOf(call.arguments[parameter]);
        }
    }
    return std::string("…");
}

std::optional<Text> firstThatFits(const GameCall& call, std::span<const lang::GameWords> choices,
                                  const ArgumentWords& wordsOf) {
    // A rolled argument counts as 2 when words are chosen, so that they are in the plural.
    GameCall standIn = call;
    for (Node& argument : standIn.arguments) {
        argument = argument.as<lang::Total>() ? argument : Node{lang::Total{2}};
    }
    for (const auto& [when, pattern, places] : choices) {
        if (!when || lang::valueWithin(standIn, *when).value_or(0) != 0) {
            std::vector<Text> filled;
            std::ranges::transform(places, std::back_inserter(filled),
                                   [&](const Node& value) { return placeIn(call, value, wordsOf); });
            return textOf(pattern, filled);
        }
    }
    return std::nullopt;
}

/// "Skill 60", or the name of a choice.
Text wordsFor(const lang::GameParameter& parameter, const Node& argument) {
    for (const lang::GameParameter::Choice& choice : parameter.choices) {
        if (argument == Node{choice.value}) {
            return textOf(choice.name);
        }
    }
    const std::string value = print(argument);
    return Text::tr("{0} {1}").with(textOf(parameter.label),
                                    parameter.added && !value.starts_with('-') ? '+' + value : value);
}

bool callsGame(const Node& node) {
    return node.as<GameCall>() || std::ranges::any_of(node.written(), callsGame);
}

/// Puts a call of a game into plain words.
class GameDescriber {
public:
    GameDescriber(const lang::Program& program, const Node& node)
        : program_(program), call_(*node.as<GameCall>()) {}

    Text text() const {
        const lang::GameRules& game = *call_.rules;
        const auto wordsOf = [this](const Node& argument) {
            // A game's text holds its places once for each language, so games within games would double at
            // each level.
            return inBrackets(callsGame(argument) ? Text(print(argument)) : bareNounOf(program_, argument));
        };
        const std::optional<Text> roll = firstThatFits(call_, game.rollWords, wordsOf);
        if (!roll) {
            return textOf(game.about);
        }
        const std::optional<Text> added = addition();
        const Text steps = added ? inTurn({*roll, *added}) : *roll;
        const std::optional<Text> verdict = firstThatFits(call_, game.verdictWords, wordsOf);
        return verdict ? withCommas({steps, *verdict}) : steps;
    }

private:
    std::optional<Text> addition() const {
        const int added = call_.rules->parameterWith(&lang::GameParameter::added);
        const auto* number = added < 0 ? nullptr : call_.arguments[added].as<lang::Total>();
        if (added < 0 || (number && *number == 0)) {
            return std::nullopt;
        }
        return operatorStep(number && *number < 0 ? lang::Operator::Subtract : lang::Operator::Add)
            .with(number ? Text(std::abs(*number)) : valueOf(program_, call_.arguments[added]));
    }

    const lang::Program& program_;
    const GameCall& call_;
};

} // namespace

Text gameSteps(const lang::Program& program, const Node& node) {
    return GameDescriber(program, node).text();
}

std::optional<Text> titleOf(const GameCall& call, const GameCall* beside) {
    std::optional<Text> title =
        firstThatFits(call, call.rules->titleWords, [](const Node& argument) { return print(argument); });
    if (title) {
        return title;
    }
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        const lang::GameParameter& parameter = call.rules->parameters[i];
        const int shared = beside ? beside->rules->parameterNamed(parameter.name) : -1;
        const bool goesUnsaid = shared >= 0
                                    ? call.arguments[i] == beside->arguments[shared]
                                    : parameter.omitted && call.arguments[i] == Node{*parameter.omitted};
        if (!goesUnsaid) {
            const Text words = wordsFor(parameter, call.arguments[i]);
            title = title ? Text::tr("{0}, {1}").with(*title, words) : words;
        }
    }
    return title;
}

Text textOf(const lang::Phrase& phrase, std::span<const Text> places) {
    // A place is filled by joining the texts around it, as a `Text` takes only patterns that last for ever.
    const auto filled = [places](std::string_view pattern) {
        Text text;
        for (std::size_t open = 0; !places.empty() && (open = pattern.find('{')) != std::string_view::npos;) {
            text = Text::tr("{0}{1}{2}")
                       .with(std::move(text), std::string(pattern.substr(0, open)),
                             places[std::stoul(std::string(pattern.substr(open + 1)))]);
            pattern.remove_prefix(pattern.find('}') + 1);
        }
        return Text::tr("{0}{1}{2}").with(std::move(text), std::string(pattern), std::string());
    };
    //: Chooses the language of a game file's text: {0:s} is English and {1:s} is Korean.
    return Text::tr("{0:s}").with(filled(phrase.english), filled(phrase.korean));
}

} // namespace astragal::syntax
