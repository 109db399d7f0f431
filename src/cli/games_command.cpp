#include "cli/input.h"
#include "cli/json.h"
#include "cli/language.h"
#include "frontend/named_games.h"
#include "syntax/print/print.h"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include <ostream>

namespace astragal::cli {
namespace {

using lang::GameRules;

/// The ids that `--game` takes for it, besides its own.
std::vector<std::string> systemIdsOf(const GameRules& game) {
    std::vector<std::string> ids;
    std::ranges::transform(game.systems, std::back_inserter(ids), &lang::GameSystem::id);
    return ids;
}

bool isCalled(const GameRules& game, const std::string& name) {
    const std::string& example = game.usual.front();
    const std::size_t start = std::min(example.find_first_not_of("0123456789"), example.size());
    const auto names = {game.id, game.name.english, game.name.korean, game.calls.front().word,
                        example.substr(start, example.find_first_of("(<>+-", start) - start)};
    return std::ranges::any_of(names,
                               [&name](const std::string& each) { return boost::iequals(each, name); });
}

Json gameJson(const GameRules& game) {
    Json json{{"id", game.id},       {"name", game.name.english},   {"about", game.about.english},
              {"usual", game.usual}, {"parameters", Json::array()}, {"bands", Json::array()}};
    json["systems"] = systemIdsOf(game);
    for (const lang::GameParameter& parameter : game.parameters) {
        json["parameters"].push_back({{"name", parameter.name}, {"label", parameter.label.english}});
    }
    for (const lang::Verdict& band : game.bands) {
        json["bands"].push_back({{"id", band.id}, {"name", band.name.english}, {"success", band.success}});
    }
    return json;
}

std::string lineOf(const GameRules& game) {
    const std::string line =
        fmt::format("{:<20} {:<44} {}", game.id, localized(syntax::textOf(game.name)), game.usual.front());
    return game.systems.empty() ? line
                                : fmt::format("{}  (--game {})", line, fmt::join(systemIdsOf(game), ", "));
}

std::string heading(const Text& text) {
    return '\n' + localized(text) + '\n';
}

void explain(std::ostream& out, const GameRules& game, const frontend::GameSet& games) {
    out << localized(syntax::textOf(game.name)) << '\n'
        << localized(syntax::textOf(game.about)) << "\n"
        << heading(Text::tr("Examples"));
    for (const std::string& roll : game.usual) {
        out << "  " << roll << ": "
            << localized(syntax::describe(frontend::read(roll, {.games = games}).plan.value())) << '\n';
    }
    out << (game.parameters.empty() ? "" : heading(Text::tr("Arguments")));
    for (const lang::GameParameter& parameter : game.parameters) {
        out << fmt::format(
            "  {:<18}{}{}\n", parameter.name, localized(syntax::textOf(parameter.label)),
            parameter.omitted
                ? localized(Text::tr(" ({0} if left out)").with(std::to_string(*parameter.omitted)))
                : "");
    }
    out << (game.bands.empty() ? "" : heading(Text::tr("Bands, worst first")));
    for (const lang::Verdict& band : game.bands) {
        out << fmt::format("  {:<18}{}{}\n", band.id, localized(syntax::textOf(band.name)),
                           band.success ? " ✓" : "");
    }
    out << (game.furtherResults.empty() ? "" : heading(Text::tr("Further results")));
    for (const lang::Phrase& result : game.furtherResults) {
        out << "  " << localized(syntax::textOf(result)) << '\n';
    }
}

} // namespace

void runGames(const Request& request, const Console& console) {
    syntax::Games games = request.games.all();
    if (!request.explained.empty()) {
        std::erase_if(games, [&request](const auto& game) { return !isCalled(*game, request.explained); });
        if (const auto named = frontend::findGame(request.explained, request.games); named && games.empty()) {
            games.push_back(request.games.withId(named->file));
        }
    }
    if (games.empty()) {
        throw badInput(
            Text::tr("No game is called “{0}”. The games command lists them.").with(request.explained));
    }
    Json listed = Json::array();
    for (const auto& game : games) {
        if (request.json) {
            listed.push_back(gameJson(*game));
        } else if (request.explained.empty()) {
            console.out << lineOf(*game) << '\n';
        } else {
            explain(console.out << (game == games.front() ? "" : "\n"), *game, request.games);
        }
    }
    if (request.json) {
        console.out << Json{{"games", listed}} << '\n';
    }
}

} // namespace astragal::cli
