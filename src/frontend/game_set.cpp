#include "frontend/game_set.h"

#include "frontend/check.h"
#include "frontend/named_games.h"
#include "platform/system.h"
#include "syntax/game_file/game_file.h"
#include "syntax/lex/folded_chars.h"
#include "syntax/lex/keywords.h"
#include "syntax/parse/statement_parser.h"
#include "syntax/print/printer.h"

#include <fstream>
#include <set>

namespace astragal::frontend {
namespace {

using lang::GameRules;

PlanOrError readAmong(const syntax::Games& games, const std::string& text) {
    try {
        syntax::ParseContext input(text, syntax::LineBreaks::AreSpaces, games);
        return check(syntax::parseScript(input));
    } catch (const Diagnostic& error) {
        return tl::unexpected(error);
    }
}

/// Whether its letters mean something already, to the notation or to one of `games`.
bool isTaken(const std::string& word, const syntax::Games& games) {
    return syntax::keywordSpelled(word) ||
           syntax::tokenize("1d6" + word).at(3).kind != syntax::Token::Kind::Word ||
           syntax::tokenize(word).front().kind != syntax::Token::Kind::Word ||
           syntax::isGameWord(games, word);
}

/// Makes sure that a call of the game can be written, read back and rolled.
void validateGame(const syntax::GameFile& file, const syntax::ParsedGame& read, syntax::Games games) {
    const auto refuse = [&](const char* key, const Text& cause) {
        throw syntax::gameFileError(file.name, read.lines.at(key), cause);
    };
    for (const lang::CallForm& form : read.rules->calls) {
        if (isTaken(form.word, games)) {
            refuse("calls",
                   Text::tr("The word “{0}” is taken by the notation or by another game.").with(form.word));
        }
    }
    for (const lang::GameSystem& system : read.rules->systems) {
        if (findGame(system.id, GameSet(games))) {
            refuse("systems", Text::tr("Another game has the id “{0}”.").with(system.id));
        }
    }
    games.push_back(read.rules);
    const std::string usualCall = syntax::print(syntax::usualCallOf(read.rules));
    if (usualCall.empty()) {
        refuse("calls", Text::tr("No call can give every parameter its usual value."));
    }
    if (const auto plan = readAmong(games, usualCall); !plan) {
        refuse(read.lines.contains("roll") ? "roll" : "total",
               Text::tr("{0} cannot be rolled. {1}").with(usualCall, plan.error().message));
    }
    if (read.rules->sheet) {
        const auto plan = check(lang::Script::of(syntax::usualCallOf(lang::withCategories(read.rules))));
        if (!plan) {
            refuse("sheet", plan.error().message);
        }
    }
    for (const std::string& roll : read.rules->usual) {
        if (const auto plan = readAmong(games, roll); !plan) {
            refuse("usual", Text::tr("{0} cannot be rolled. {1}").with(roll, plan.error().message));
        }
    }
}

} // namespace

const syntax::Games& shippedGames() {
    static const syntax::Games games = [] {
        syntax::Games all;
        for (const syntax::GameFile& file : shippedGameFiles()) {
            all.push_back(syntax::readGameFile(file).rules);
        }
        return all;
    }();
    return games;
}

std::shared_ptr<const GameRules> GameSet::withId(std::string_view id) const {
    const auto found = std::ranges::find(all(), id, &GameRules::id);
    return found == all().end() ? nullptr : *found;
}

tl::expected<syntax::GameFile, Diagnostic> loadGameFile(const std::filesystem::path& path) {
    syntax::GameFile file{path.filename().string(), std::string(syntax::mostGameBytes + 1, '\0')};
    std::error_code ignored;
    std::ifstream stream;
    if (std::filesystem::is_regular_file(path, ignored)) {
        stream.open(path, std::ios::binary);
    }
    if (!stream.is_open() || stream.read(file.text.data(), std::ssize(file.text)).bad()) {
        return tl::unexpected(syntax::gameFileError(file.name, 0, Text::tr("The file cannot be read.")));
    }
    if (!stream.eof()) {
        return tl::unexpected(
            syntax::gameFileError(file.name, 0, Text::tr("A game file can have at most 1 MiB.")));
    }
    file.text.resize(stream.gcount());
    return file;
}

tl::expected<std::shared_ptr<const GameRules>, Diagnostic> readUsersGame(const syntax::GameFile& file,
                                                                         const syntax::Games& others) {
    try {
        const syntax::ParsedGame read = syntax::readGameFile(file);
        if (std::ranges::any_of(others, [&read](const auto& other) { return other->id == read.rules->id; })) {
            throw syntax::gameFileError(file.name, 0, Text::tr("Another game has this file name."));
        }
        validateGame(file, read, others);
        return read.rules;
    } catch (const Diagnostic& error) {
        return tl::unexpected(error.code == Diagnostic::BadGameFile
                                  ? error
                                  : syntax::gameFileError(file.name, 0, error.message));
    }
}

std::filesystem::path gamesFolder() {
    return platform::dataFolder() / "astragal/games";
}

LoadedGames loadGames(const std::filesystem::path& folder) {
    std::set<std::filesystem::path> paths;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
        if (syntax::foldName(entry.path().extension().string().erase(0, 1)) == "toml") {
            paths.insert(entry.path());
        }
    }
    if (paths.empty()) {
        return {};
    }
    syntax::Games games = shippedGames();
    std::vector<Diagnostic> errors;
    for (const std::filesystem::path& path : paths) {
        loadGameFile(path)
            .and_then([&games](const syntax::GameFile& file) { return readUsersGame(file, games); })
            .map([&games](auto game) { games.push_back(std::move(game)); })
            .or_else([&errors](const Diagnostic& error) { errors.push_back(error); });
    }
    return {GameSet(std::move(games)), std::move(errors)};
}

} // namespace astragal::frontend
