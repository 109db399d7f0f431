#include "frontend/game_commands.h"

#include "syntax/lex/folded_chars.h"
#include "syntax/print/print.h"

namespace astragal::frontend {
namespace {

using dialects::Translation;

bool isClear(const Interpretation& found) {
    return found.reading.plan && !found.ambiguity;
}

/// Whether the words after a command may be more of the roll. A palette's, such as `【STR×5】`, are not.
bool mayContinue(const dialects::GameTranslation& theirs, const Reading& ours) {
    const std::vector<syntax::FoldedChar> words = syntax::foldChars(theirs.translation.words);
    if (ours.plan) {
        return ours.plan->script().comment != theirs.translation.comment;
    }
    const bool isGamesOwn = theirs.share == dialects::GameTranslation::Share::Command;
    return !words.empty() && words.front().plain < 0x80 &&
           !(isGamesOwn && syntax::isWordy(words.front().plain));
}

/// Interprets a BCDice command as the players of `game` mean it. Only its comment can be in doubt.
Interpretation interpretCommand(std::string_view text, const NamedGame& game, const Interpretation& ours,
                                const dialects::GameTranslation& theirs, const ReadOptions& options) {
    const Translation& translation = theirs.translation;
    const auto plan = readWritten(translation.text(), options);
    if (!plan) {
        Diagnostic error =
            errorInTranslation(text, ours.reading, translation, plan.error(), syntax::textOf(game.name));
        return {{.plan = tl::unexpected(std::move(error)), .translated = true}};
    }
    if (ours.reading.plan && *plan == *ours.reading.plan) {
        return ours;
    }
    std::optional<Ambiguity> ambiguity =
        mayContinue(theirs, ours.reading)
            ? ambiguityOfComment(text, *plan, ours, translation, options)
            : ambiguityOfWords(plan->script(), translation.words, text, options.games);
    if (ambiguity && ambiguity->readings.empty()) {
        std::string tight(text);
        std::erase(tight, ' ');
        if (const std::optional<lang::Plan> whole = readCommandOf(game, tight, options)) {
            ambiguity->readings.push_back(syntax::printOwn(whole->script()));
        }
    }
    return {{plan, syntax::printOwn(plan->script()), true, translation.caveats}, std::move(ambiguity)};
}

/// Chooses between the text as a BCDice command of the game, and its `usual` reading with no game.
Interpretation commandOrUsual(std::string_view text, const NamedGame& game, const Interpretation& ours,
                              Interpretation usual, const ReadOptions& options) {
    const std::optional<dialects::GameTranslation> theirs = translateIn(game, text, options);
    // A command is one line, and its comment must not swallow the others.
    if (!theirs || (usual.reading.plan && (theirs->refusal || text.find('\n') != std::string_view::npos))) {
        return usual;
    }
    if (theirs->refusal) {
        Diagnostic error{Diagnostic::Impossible, {0, text.size()}, *theirs->refusal};
        return {{.plan = tl::unexpected(std::move(error)), .translated = true}};
    }
    const bool isCommon = theirs->share == dialects::GameTranslation::Share::None;
    if (isCommon && isClear(usual) && !usual.reading.translated) {
        return usual;
    }
    Interpretation found = interpretCommand(text, game, ours, *theirs, options);
    return isClear(found) || (!isCommon && !isClear(usual)) ? found : usual;
}

} // namespace

Interpretation interpretInGame(std::string_view text, const Interpretation& ours, Interpretation usual,
                               const ReadOptions& options) {
    const auto game = findGame(options.game, options.games);
    if (!game) {
        return {{.plan = tl::unexpected(game.error()), .translated = true}};
    }
    if (!game->system) {
        return usual;
    }
    Interpretation found = commandOrUsual(text, *game, ours, std::move(usual), options);
    if (found.reading.plan) {
        found.reading = withCommandsOf(*game, std::move(found.reading), text, options);
    }
    return found;
}

} // namespace astragal::frontend
