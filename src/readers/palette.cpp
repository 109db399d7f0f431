#include "readers/palette.h"

#include "base/pattern.h"
#include "frontend/interpretation.h"
#include "frontend/named_games.h"
#include "readers/characters.h"
#include "readers/checked.h"
#include "readers/limits.h"
#include "syntax/lex/folded_chars.h"

namespace astragal::readers {
namespace {

/// A line as BCDice takes it: the command ends at the first space, after any repeat.
struct PaletteLine {
    std::string command;
    std::string name;

    explicit PaletteLine(std::string_view line) {
        static const Pattern start(R"((?i)\A(?:s?(?:x|rep|repeat)\d++\h++)?)"
                                   R"((?:s?choice\d*+(?:\[[^\]]*+\]|\([^)]*+\)|\h.*+))?)"
                                   R"((?:[{｛][^{}｛｝]*+[}｝]|[^\h【])*+)");
        const Pattern::Match found = start.search(line);
        command = found ? found.whole() : line;
        name = syntax::cleanProse(line.substr(command.size()));
    }

    /// Tells `CC<=5`, `2D6` and `RES` from the first word of a sentence, valid or not.
    bool looksLikeCommand() const {
        static const Pattern shape(
            R"(\A(?:[{｛]|(?i:s?choice\W|cc\z)|[A-Z]{2,5}\z|(?=[-+(（\da-zA-Zａ-ｚＡ-Ｚ]))"
            R"((?=[^a-zA-Zａ-ｚＡ-Ｚ]*+.)(?:[^\d{｛<>=＜＞＝]*+.)))");
        return static_cast<bool>(shape.search(command));
    }

    /// As in `1D6 + 2`, of which BCDice would roll only the start.
    bool goesOnInName() const {
        static const Pattern more(
            R"(\A(?:[-+*/×÷<>=＋－＊＜＞＝−–—≤≥]++|x|plus|minus|times)\h*+(?:[\d({｛]|[dD]\d|\p{Lu}{2}))"
            R"(|\A[+＋*×])");
        return static_cast<bool>(more.search(name));
    }
};

const Pattern& definitionPattern() {
    static const Pattern pattern(R"([/／]{2}(?<label>[^-=＝{}｛｝][^=＝{}｛｝]*+)[=＝](?![=＝])(?<text>.*))");
    return pattern;
}

auto linesOfPalette(std::string_view palette) {
    static const Pattern line(R"([^\v]++)");
    std::vector<std::string> lines;
    for (const Pattern::Match& found : line.all(palette)) {
        if (std::string clean = syntax::cleanWord(found.whole()); !clean.empty()) {
            lines.push_back(std::move(clean));
        }
    }
    return lines;
}

/// The game that knows the most commands. Among equals it is the one that they mean with no game named.
auto gameOfPalette(std::span<const std::string> lines, const PaletteValues& values,
                   const frontend::ReadOptions& options) {
    std::vector<std::string> games;
    std::map<std::string, int> known;
    constexpr int enough = 50; // Each line is tried in every game.
    for (const std::string& text : lines) {
        if (!games.empty() && known[games.front()] >= enough) {
            break;
        }
        const PaletteLine line(text);
        const auto command = line.looksLikeCommand() ? values.replaced(line.command) : "";
        for (const std::string& game : frontend::gamesKnowing(command.value_or(""), options)) {
            if (known[game]++ == 0) {
                games.push_back(game);
            }
        }
    }
    const auto best =
        std::ranges::max_element(games, {}, [&](const std::string& game) { return known[game]; });
    return best == games.end() ? std::string() : *best;
}

/// Nobody is typing it, so arithmetic such as `2D6+6*5` is in no doubt: it is what BCDice has always rolled.
/// `1/1D6` is a note of lost sanity, though.
auto planOfCommand(const std::string& command, const frontend::ReadOptions& options) {
    static const Pattern arithmetic(R"((?i)(?!.*/\d*+d)(?:s?ccb?)?[-+*/()<>=\dd]++)");
    return arithmetic.match(command)
               ? frontend::interpret(command, dialects::Dialect::Bcdice, options).reading.plan
               : frontend::read(command, options).plan;
}

using RollOrError = tl::expected<Contents::Roll, Text>;

RollOrError rollOfLine(const std::string& text, const PaletteValues& values,
                       const frontend::ReadOptions& options) {
    static const Pattern bookkeeping(R"(\A[:：]\S)");
    static const Pattern capitals("[A-Z]++");
    static const Pattern brackets(R"(\A(?:#|[-/:|]++\h)|【(?<name>[^【】]*+)】)");
    const auto talk =
        tl::unexpected(bookkeeping.search(text) ? Text::tr("This changes a counter, and rolls nothing.")
                                                : Text::tr("This is talk, not a command."));
    const PaletteLine written(text);
    if (!written.looksLikeCommand()) {
        return talk;
    }
    const auto command = values.replaced(written.command);
    if (!command) {
        return tl::unexpected(command.error());
    }
    // A definition may hold a space, and so the name too.
    const PaletteLine line(*command + " " + values.replaced(written.name).value_or(written.name));
    if (!line.looksLikeCommand()) {
        return talk;
    }
    const frontend::PlanOrError plan = planOfCommand(line.command, options);
    if (!plan) {
        const bool isWord =
            capitals.match(line.command) && frontend::gamesKnowing(line.command, options).empty();
        return isWord ? talk : tl::unexpected(plan.error().message);
    }
    if (const std::string& rest = plan->script().comment; !rest.empty()) {
        return tl::unexpected(Text::tr("“{0}” is not dice notation.").with(rest));
    }
    if (line.goesOnInName()) {
        return tl::unexpected(Text::tr("A command ends at its first space, but this one seems to go on."));
    }
    const std::string name = brackets.replace(
        line.name, [](const Pattern::Match& found) { return " " + std::string(found["name"]) + " "; });
    return Contents::Roll{syntax::cleanProse(name).empty() ? written.command : name,
                          values.withValues(written.command, *plan, options)};
}

/// Whether its commands outnumber its sentences with dice. A lone line may also be a mistyped roll.
bool isPalette(std::string_view text, const frontend::ReadOptions& options) {
    static const Pattern dice(R"((?<![a-zA-Z\d])\d*+[dD]\d)");
    static const Pattern onlyInPalettes(R"((?i)\As?(?:ccb?|resb?|cbrb?)[(<\d]|\{[^{}\d,:][^{},:]*+\})");
    constexpr int mostTried = 20;
    const auto isCommand = [&options](std::string_view command) {
        return frontend::read(command, options).plan || !frontend::gamesKnowing(command, options).empty();
    };
    int commands = 0;
    int sentences = 0;
    bool isSure = false;
    const std::vector<std::string> lines = linesOfPalette(text);
    for (const std::string& each : lines) {
        const PaletteLine line(each);
        const bool isMarked = line.looksLikeCommand() && onlyInPalettes.search(line.command);
        const bool hasTitle = line.looksLikeCommand() && line.name.starts_with("【");
        if (isMarked || hasTitle ||
            (line.looksLikeCommand() && !line.goesOnInName() && !dice.search(line.name))) {
            isSure = isSure || hasTitle || (isMarked && (lines.size() > 1 || line.command.ends_with('}'))) ||
                     (commands < mostTried && isCommand(lines.size() > 1 ? line.command : each));
            ++commands;
        } else if (!definitionPattern().match(each) && !each.starts_with(':') && dice.search(each)) {
            ++sentences;
        }
    }
    return isSure && commands > sentences;
}

frontend::ReadOptions asInBcdice(frontend::ReadOptions options) {
    options.names.clear();
    options.typedIn = dialects::Dialect::Bcdice;
    return options;
}

} // namespace

Contents contentsOfPalette(std::string_view palette, std::vector<PaletteDefinition> definitions,
                           frontend::ReadOptions options) {
    checkLengthOfText(palette);
    std::vector<std::string> lines;
    for (std::string& line : linesOfPalette(palette)) {
        if (const Pattern::Match found = definitionPattern().match(line)) {
            definitions.push_back({std::string(found["label"]), std::string(found["text"])});
        } else {
            lines.push_back(std::move(line));
        }
    }
    checkNumberOfRolls(definitions.size() + std::ranges::count_if(lines, [](const std::string& line) {
                           return PaletteLine(line).looksLikeCommand();
                       }));
    PaletteValues values(std::move(definitions));
    options = asInBcdice(std::move(options));
    if (options.game.empty()) {
        options.game = gameOfPalette(lines, values, options);
    }
    Contents contents{.kind = Text::tr("A chat palette"), .game = options.game, .hasCommands = true};
    values.addTo(contents, palette, options);
    for (const std::string& line : lines) {
        if (RollOrError roll = rollOfLine(line, values, options)) {
            contents.rolls.push_back(std::move(*roll));
        } else {
            contents.leftOut.push_back({line, std::move(roll.error())});
        }
    }
    return contents;
}

MaybeContents readPalette(const Source& source) {
    if (!isPalette(source.text, asInBcdice(source.options))) {
        return std::nullopt;
    }
    Contents contents = contentsOfPalette(source.text, {}, source.options);
    contents.name = source.name;
    return contents;
}

MaybeContents readEvidentPalette(const Source& source) {
    static const Pattern mark(R"((?im)^(?:s?ccb?(?:\(-?\d\))?<=|//[^\s=]++=|\d++[a-z][!-~]*+\h?【))");
    const bool isEvident = source.text.size() <= limits::textBytes && mark.all(source.text).size() > 1;
    return isEvident ? readPalette(source) : std::nullopt;
}

} // namespace astragal::readers
