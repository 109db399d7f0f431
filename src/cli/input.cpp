#include "cli/input.h"

#include "cli/bars.h"
#include "cli/language.h"
#include "frontend/layout.h"
#include "frontend/named_games.h"
#include "report/figures.h"
#include "syntax/lex/characters.h"
#include "syntax/lex/whole_number.h"
#include "syntax/print/print.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace astragal::cli {
namespace {

using frontend::ReadOptions;
using lang::Total;
using random::Key;
using std::string;

/// Of a script of several lines, it shows the one with the error.
string pointAt(const Diagnostic& error, const std::string& typed) {
    std::string message = localized(error.message);
    const std::size_t place = std::min(error.span.begin, typed.find_last_not_of(" \r\n") + 1);
    const std::string_view before = std::string_view(typed).substr(0, place);
    const std::size_t start = before.rfind('\n') + 1;
    std::string line = typed.substr(start, typed.find('\n', place) - start);
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, ' ');
    if (frontend::hasSeveralLines(typed)) {
        message =
            localized(Text::tr("Line {0}: {1}").with(std::ranges::count(before, '\n') + 1, error.message));
    }
    if (!line.empty()) {
        const std::string_view text = line;
        const std::size_t column = std::min(error.span.begin - start, text.size());
        const std::size_t width = widthOf(text.substr(column, error.span.end - error.span.begin));
        message += fmt::format("\n  {}\n  {}{}", text, std::string(widthOf(text.substr(0, column)), ' '),
                               std::string(std::max<std::size_t>(1, width), '^'));
    }
    for (const std::string& fix : error.fixes) {
        message += '\n' + localized(Text::tr("Try: {0}").with(fix));
    }
    return message;
}

string lineFor(const Diagnostic& hint) {
    std::string line = localized(hint.message) + (hint.fixes.empty() ? "" : " " + hint.firstFix());
    return !hint.dialect.empty()
               ? localized(Text::tr("{0}  (or use --dialect {1})").with(line, std::string(hint.dialect)))
               : line;
}

} // namespace

Failure badInput(const Text& message) {
    return {Status::BadInput, localized(message)};
}

std::optional<syntax::Definition> assignmentIn(const std::string& argument) {
    const std::size_t equals = argument.find('=');
    const std::optional<std::string> name = syntax::plainName(argument.substr(0, equals));
    if (equals == std::string::npos || !name) {
        return std::nullopt;
    }
    return syntax::Definition{*name, argument.substr(equals + 1)};
}

ReadOptions readOptionsOf(const Request& request) {
    std::vector<syntax::Definition> definitions;
    for (const std::string& setting : request.settings) {
        const std::optional<syntax::Definition> definition = assignmentIn(setting);
        if (!definition) {
            throw badInput(
                Text::tr("--set takes a name and its value, as in --set str=4, not “{0}”.").with(setting));
        }
        if (std::ranges::count(definitions, definition->name, &syntax::Definition::name) > 0) {
            throw badInput(Text::tr("--set gives @{0} twice.").with(definition->name));
        }
        definitions.push_back(*definition);
    }
    if (!request.game.empty()) { // Looking for one reads every game's file.
        if (const auto game = frontend::findGame(request.game, request.games); !game) {
            throw badInput(game.error().message);
        }
    }
    return {std::move(definitions), request.games, request.dialect, request.game};
}

frontend::Reading validReadingOf(const Request& request) {
    frontend::Reading reading = frontend::read(request.expression, readOptionsOf(request));
    if (!reading.plan) {
        std::string message = pointAt(reading.plan.error(), request.expression);
        for (const Diagnostic& hint : reading.hints) {
            message += '\n' + lineFor(hint);
        }
        throw Failure{Status::BadInput, message};
    }
    return reading;
}

string bytesOf(const std::string& path, std::istream& standardInput, std::size_t limit) {
    std::ifstream file(std::filesystem::path(std::u8string(path.begin(), path.end())), std::ios::binary);
    std::istream& stream = path == "-" ? standardInput : file;
    std::string bytes(limit + 1, '\0');
    if (!stream || stream.read(bytes.data(), std::ssize(bytes)).bad()) {
        throw badInput(Text::tr("Cannot read “{0}”: {1}").with(path, std::generic_category().message(errno)));
    }
    bytes.resize(stream.gcount());
    return bytes;
}

void printHints(std::span<const Diagnostic> hints, const Console& console) {
    for (const Diagnostic& hint : hints) {
        console.err << lineFor(hint) << '\n';
    }
}

Failure tooLarge(const lang::Program& program, const lang::ResultSpec& answer, odds::OddsError error) {
    const std::string title = program.answers.size() > 1 ? syntax::titleOf(answer) + ": " : "";
    const Text cause =
        Text::tr("{0} The experiment command can estimate them.").with(report::whyUncounted(error));
    return {Status::OddsTooLarge, title + localized(cause)};
}

Key keyFor(const Request& request) {
    const auto key = request.seed ? random::Key::fromSeed(syntax::trimmedAndComposed(*request.seed))
                                  : random::Key::fromSystem();
    if (!key) {
        throw Failure{Status::Failed,
                      localized(Text::tr("The system gives no randomness, so nothing was rolled."))};
    }
    return *key;
}

Total numberFor(const std::string& text, lang::Bounds allowed) {
    const auto number = syntax::parseWholeNumber(text);
    if (!number || !allowed.contains(*number)) {
        throw badInput(
            Text::tr("“{0}” is not a whole number from {1} to {2}.").with(text, allowed.low, allowed.high));
    }
    return *number;
}

} // namespace astragal::cli
