#include "frontend/game_commands.h"

#include "syntax/lex/folded_chars.h"
#include "syntax/lex/lexer.h"
#include "syntax/print/print.h"

#include <fmt/format.h>

#include <ranges>

namespace astragal::frontend {
namespace {

using dialects::GameTranslation;
using lang::Node;

bool isTooLong(std::string_view text) {
    return syntax::offsetAfterCharacters(text, lang::limits::characters) < text.size();
}

bool isBareDice(const Node& node) {
    const auto* dice = node.as<lang::Dice>();
    return dice && node.children.empty() && *dice == lang::Dice{dice->count, dice->die};
}

/// A sum as a command writes it: like dice as one term, and then the rest.
class GatheredSum {
public:
    explicit GatheredSum(const Node& sum) { add(sum, false); }

    std::string text() const { return (dice_ ? syntax::print(*dice_) : "") + rest_; }

private:
    void add(const Node& term, bool negative) {
        if (term.label.empty() && (term.is(lang::Operator::Add) || term.is(lang::Operator::Subtract))) {
            add(term.first(), negative);
            add(term.children[1], negative != term.is(lang::Operator::Subtract));
        } else if (negative || !term.as<lang::Dice>() || !addDice(term)) {
            rest_ += fmt::format("{}({})", negative ? '-' : '+', syntax::print(term));
        }
    }

    bool addDice(const Node& term) {
        if (!dice_) {
            dice_ = term;
            return true;
        }
        const bool isLike = isBareDice(*dice_) && isBareDice(term) && term.label.empty() &&
                            dice_->as<lang::Dice>()->die == term.as<lang::Dice>()->die;
        dice_->as<lang::Dice>()->count += isLike ? term.as<lang::Dice>()->count : 0;
        return isLike;
    }

    std::optional<Node> dice_;
    std::string rest_;
};

/// The sum of all the dice under `node`, whatever it does with them.
Node diceAlone(const Node& node) {
    Node sum{lang::Total{0}};
    node.any([&sum](const Node& part) {
        if (const auto* dice = part.as<lang::Dice>()) {
            sum = Node::of(lang::Arithmetic{}, std::move(sum), Node{*dice, part.children});
        }
        return false;
    });
    return sum;
}

/// Finds the parts of a script that are commands of a game.
class CommandFinder {
public:
    struct Found {
        Span span;
        std::string meaning;
    };

    CommandFinder(const NamedGame& game, const ReadOptions& options) : game_(game), options_(options) {}

    void search(const lang::Script& script) {
        for (const Node& statement : script.block.children) {
            if (!statement.as<lang::Statement>()->external) {
                search(statement.first(), statement.is(lang::Statement::Kind::Result));
            }
        }
    }

    /// In the order of the text.
    const std::vector<Found>& found() const { return found_; }
    /// Whether a check has the dice of a command, but does something with them that the command cannot.
    bool missedOne() const { return missedOne_; }

private:
    void search(const Node& node, bool isResult) {
        if (const auto* call = node.as<lang::GameCall>()) {
            const std::optional<std::string> meaning = meaningOf(syntax::print(Node{*call}));
            take(node, meaning && !isResult ? '(' + *meaning + ')' : meaning);
            return;
        }
        if (isResult && node.as<lang::Check>() && node.children.size() == 2) {
            const std::string test = syntax::print(node.children[1]);
            if (take(node, meaningOf(GatheredSum(node.first()).text() + test))) {
                return;
            }
            missedOne_ = missedOne_ || meaningOf(GatheredSum(diceAlone(node.first())).text() + test);
        }
        for (const Node& child : node.children) {
            search(child, false);
        }
    }

    bool take(const Node& node, const std::optional<std::string>& meaning) {
        if (meaning) {
            found_.push_back({node.span, *meaning});
        }
        return meaning.has_value();
    }

    std::optional<std::string> meaningOf(const std::string& command) const {
        const std::optional<GameTranslation> theirs = translateIn(game_, command, options_);
        return theirs && theirs->share == GameTranslation::Share::Command && !theirs->refusal &&
                       theirs->translation.comment.empty()
                   ? std::optional(theirs->translation.roll)
                   : std::nullopt;
    }

    const NamedGame& game_;
    const ReadOptions& options_;
    std::vector<Found> found_;
    bool missedOne_ = false;
};

} // namespace

std::optional<GameTranslation> translateIn(const NamedGame& game, std::string_view text,
                                           const ReadOptions& options) {
    try {
        return isTooLong(text)
                   ? std::nullopt
                   : std::optional(dialects::fromBcdiceIn(*game.system, text, plainReaderFor(options)));
    } catch (const Diagnostic&) {
        return std::nullopt;
    }
}

std::optional<lang::Plan> readCommandOf(const NamedGame& game, std::string_view text,
                                        const ReadOptions& options) {
    const std::optional<GameTranslation> theirs = translateIn(game, text, options);
    return theirs && !theirs->refusal ? plainReaderFor(options)(theirs->translation.text()) : std::nullopt;
}

Reading withCommandsOf(const NamedGame& game, Reading reading, std::string_view text,
                       const ReadOptions& options) {
    // The spans must be those of the plain form, whatever dialect was typed.
    std::string plain = syntax::printOwn(reading.plan->script());
    CommandFinder finder(game, options);
    if (const PlanOrError printed = readWritten(plain, options)) {
        finder.search(printed->script());
    }
    for (const auto& [span, meaning] : std::views::reverse(finder.found())) {
        plain = syntax::spliced(plain, span, meaning);
    }
    const Text name = syntax::textOf(game.name);
    if (!finder.found().empty()) {
        const PlanOrError plan = readWritten(plain, options);
        if (!plan) {
            return {.plan = tl::unexpected(errorInMeaning(text, name, plain, plan.error())),
                    .translated = true};
        }
        if (*plan != *reading.plan) {
            reading = {plan, syntax::printOwn(plan->script()), true};
        }
    }
    if (finder.missedOne()) {
        reading.hints.push_back(Diagnostic::hint(
            Text::tr("This is a plain check. {0} has its own results only for these dice plus a number.")
                .with(name)));
    }
    return reading;
}

std::vector<GamesReading> readingsByGames(std::string_view text, const ReadOptions& options) {
    std::vector<GamesReading> readings;
    for (NamedGame& game : namedGames(options.games)) {
        const std::optional<GameTranslation> theirs =
            game.system ? translateIn(game, text, options) : std::nullopt;
        if (!theirs || theirs->share != GameTranslation::Share::Command) {
            continue;
        }
        if (theirs->refusal) {
            readings.push_back({std::move(game), {}});
        } else if (const PlanOrError plan = readWritten(theirs->translation.text(), options)) {
            readings.push_back({std::move(game), syntax::printOwn(plan->script())});
        }
    }
    return readings;
}

std::optional<lang::Plan> readCommonCommand(std::string_view text, const ReadOptions& options) {
    static const lang::GameSystem common;
    return readCommandOf({{}, {}, {}, &common}, text, options);
}

} // namespace astragal::frontend
