#include "frontend/named_games.h"

#include "frontend/game_commands.h"
#include "syntax/game_file/call_forms.h"
#include "syntax/lex/folded_chars.h"

#include <fmt/format.h>

namespace astragal::frontend {
namespace {

/// The game that a file's id names: the file's first, or else that of the game under which it is listed.
NamedGame namedByFile(const lang::GameRules& file, const GameSet& games) {
    const auto family = file.systems.empty() ? games.withId(file.family()) : nullptr;
    const lang::GameRules& game = family ? *family : file;
    if (game.systems.empty()) {
        return {game.id, game.name, game.id};
    }
    return {game.systems.front().id, game.systems.front().name, game.id, &game.systems.front()};
}

template <class Fits>
std::optional<NamedGame> firstWhoseId(const Fits& fits, const GameSet& games) {
    for (NamedGame& game : namedGames(games)) {
        if (fits(game.id)) {
            return std::move(game);
        }
    }
    const auto file = std::ranges::find_if(games.all(), fits, &lang::GameRules::id);
    return file == games.all().end() ? std::nullopt : std::optional(namedByFile(**file, games));
}

/// The ids of the games whose id or names hold `keys`.
Texts idsHolding(std::string_view keys, const GameSet& games) {
    Texts ids;
    for (const NamedGame& game : namedGames(games)) {
        std::string names = game.id + '/' + game.name.english + '/' + game.name.korean;
        for (const std::string& alias : games.withId(game.file)->aliases) {
            names += '/' + alias;
        }
        if (syntax::plainKeys(names).find(keys) != std::string::npos) {
            ids.push_back(game.id);
        }
    }
    return ids;
}

/// Suggests the games that have the longest start of `id` in a name.
Diagnostic unknownGame(std::string_view id, const GameSet& games) {
    constexpr std::size_t shortest = 3;
    constexpr std::size_t longest = 12;
    for (std::string start = syntax::plainKeys(id).substr(0, longest); start.size() >= shortest;
         start.pop_back()) {
        if (const Texts ids = idsHolding(start, games); !ids.empty()) {
            return {Diagnostic::Impossible,
                    {},
                    Text::tr("No game has the id “{0}”. Perhaps you mean: {1}")
                        .with(syntax::cleanProse(id), fmt::to_string(fmt::join(ids, ", ")))};
        }
    }
    return {Diagnostic::Impossible,
            {},
            Text::tr("No game has the id “{0}”. The ids are: {1}")
                .with(syntax::cleanProse(id), fmt::to_string(fmt::join(idsHolding("", games), ", ")))};
}

} // namespace

std::vector<NamedGame> namedGames(const GameSet& games) {
    std::vector<NamedGame> named;
    for (const auto& file : games.all()) {
        for (const lang::GameSystem& system : file->systems) {
            named.push_back({system.id, system.name, file->id, &system});
        }
        if (file->systems.empty() && file->variantOf.empty()) {
            named.push_back(namedByFile(*file, games));
        }
    }
    return named;
}

tl::expected<NamedGame, Diagnostic> findGame(std::string_view id, const GameSet& games) {
    constexpr std::string_view korean = ":korean";
    std::string keys = syntax::plainKeys(id);
    keys.resize(keys.size() - (keys.ends_with(korean) ? korean.size() : 0));
    // BCDice's `Cthulhu` is the 6th edition, and the file `cthulhu` is the 7th.
    auto game = firstWhoseId([id](const std::string& each) { return each == id; }, games);
    game = game ? game
                : firstWhoseId([&keys](const std::string& each) { return syntax::plainKeys(each) == keys; },
                               games);
    if (!game) {
        return tl::unexpected(unknownGame(id, games));
    }
    return std::move(*game);
}

std::vector<std::string> gamesKnowing(std::string_view command, const ReadOptions& options) {
    const std::optional<lang::Plan> common = readCommonCommand(command, options);
    const auto* call = common ? common->script().result(0).as<lang::GameCall>() : nullptr;
    if (common && !call) {
        return {};
    }
    Texts ids = call ? Texts{namedByFile(*call->rules, options.games).id} : Texts();
    for (const GamesReading& reading : readingsByGames(command, options)) {
        if (std::ranges::count(ids, reading.game.id) == 0) {
            ids.push_back(reading.game.id);
        }
    }
    return ids;
}

} // namespace astragal::frontend
