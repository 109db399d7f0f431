#include "readers/read.h"

#include "base/pattern.h"
#include "frontend/named_games.h"
#include "readers/button.h"
#include "readers/characters.h"
#include "readers/checked.h"
#include "readers/letters.h"
#include "readers/other_kinds.h"
#include "readers/tables/tables.h"
#include "spreadsheet/document.h"

#include <nlohmann/json.hpp>

namespace astragal::readers {
namespace {

std::string_view stemOf(std::string_view path) {
    const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
    return name.substr(0, name.rfind('.'));
}

bool isDeeperThan(const nlohmann::json& json, int depth) {
    return json.is_structured() && (depth == 0 || std::ranges::any_of(json, [depth](const auto& child) {
                                        return isDeeperThan(child, depth - 1);
                                    }));
}

/// lupdate misfiles the messages of a function that returns a qualified type.
using ParsedJson = nlohmann::json;

/// Null unless the text starts as JSON does. A chat may have put it in a code block.
ParsedJson jsonIn(std::string_view text) {
    static const Pattern fence(R"((?s)\s*+```\w*+(?<code>[^`]*+)```\s*+)");
    static const Pattern start(
        R"(\A\s*+(?://[^\n=]*+\s++)?(?:\[\s*+)?\{\s*+(?:"[^"\n]*+(?:"\s*+(?::|\z)|\z)|\}))");
    if (const Pattern::Match fenced = fence.match(text)) {
        text = fenced["code"];
    }
    if (!start.search(text)) {
        return {};
    }
    try {
        nlohmann::json json = nlohmann::json::parse(text, nullptr, true, /*ignore_comments=*/true);
        if (isDeeperThan(json, limits::jsonDepth)) {
            throw Text::tr("This JSON is nested more than {0} deep.").with(limits::jsonDepth);
        }
        return json;
    } catch (const nlohmann::json::parse_error& error) {
        const std::string_view before = text.substr(0, error.byte);
        const std::int64_t line = std::ranges::count(before, '\n') + 1;
        const std::int64_t column = std::ranges::count_if(
            before.substr(before.rfind('\n') + 1), [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
        throw(error.byte > text.size()
                  ? Text::tr("This JSON is cut short at line {0}, column {1}. Copy all of it again.")
                  : Text::tr("This JSON has a mistake at line {0}, column {1}."))
            .with(line, column);
    }
}

/// The rows of a table may hold inline rolls too, and it is a table still.
MaybeContents readButtonsOf(const Source& source) {
    MaybeContents buttons = readButtons(source.text, source.options.games);
    for (Reader* reader : {tables::readMarkdown, tables::readDelimited}) {
        if (MaybeContents table = buttons ? reader(source) : std::nullopt; table && !table->empty()) {
            return table;
        }
    }
    return buttons;
}

/// The first reader that knows the text reads it.
Contents contentsOfSource(const Source& source) {
    const std::vector<Reader*> ofJson{readCcfolia, readPathbuilder, tables::readRollTables, refuseOtherJson};
    const std::vector<Reader*> ofText{refuseLogsAndPages,
                                      readButtonsOf,
                                      readStatBlocks,
                                      readEvidentPalette,
                                      tables::readMarkdown,
                                      tables::readDelimited,
                                      tables::readNumberedLines,
                                      tables::readHeadedList,
                                      refuseTally,
                                      refuseLongText,
                                      refusePartOfJson,
                                      readPalette,
                                      readProse,
                                      tables::readPlainList};
    for (Reader* reader : source.json.is_null() ? ofText : ofJson) {
        if (MaybeContents contents = reader(source);
            contents && !(contents->empty() && contents->leftOut.empty())) {
            return checked(std::move(*contents), source.options.games);
        }
    }
    return {};
}

using ContentsOrError = tl::expected<Contents, Refusal>;

bool isRecordOfRolls(const Text& cause) {
    return cause.render() == recordOfRolls().render();
}

ContentsOrError refused(const Text& message, Refusal::Cause cause = Refusal::Other) {
    return tl::unexpected(Refusal{message, isRecordOfRolls(message) ? Refusal::RecordedRolls : cause});
}

ContentsOrError contentsOfPage(const spreadsheet::Page& page, const frontend::ReadOptions& options,
                               const Text::Translator& translator) try {
    static const Pattern lineEnd(R"(\r\n?|[\x{85}\x{2028}\x{2029}])");
    const std::string text = lineEnd.replace(composed(page.text), "\n");
    Contents contents = contentsOfSource({text, jsonIn(text), page.name, options, translator});
    if (!contents.empty()) {
        return contents;
    }
    if (contents.leftOut.empty()) {
        return refused(Text::tr("No character, rolls or random table were found in this."), Refusal::Unknown);
    }
    const auto& [what, why] = contents.leftOut.front();
    return isRecordOfRolls(why)
               ? refused(why)
               : refused(Text::tr("Nothing could be taken. “{0}”: {1}").with(what, why), Refusal::Unknown);
} catch (const Text& message) {
    return refused(message);
} catch (const nlohmann::json::exception&) {
    return refused(Text::tr("This JSON lacks a field, or has one of the wrong type."));
}

/// The first sheet that holds something, with the tables of the others.
ContentsOrError contentsOfPages(std::span<const spreadsheet::Page> pages,
                                const frontend::ReadOptions& options, const Text::Translator& translator) {
    std::optional<Contents> all;
    std::optional<Refusal> firstRefusal;
    std::vector<Contents::LeftOut> unread;
    for (const spreadsheet::Page& page : pages) {
        ContentsOrError contents = contentsOfPage(page, options, translator);
        if (!contents) {
            unread.push_back({shortLine(page.name), contents.error().message});
            firstRefusal = firstRefusal.value_or(contents.error());
        } else if (!all) {
            all = std::move(*contents);
        } else if (contents->tables.empty()) {
            unread.push_back({shortLine(page.name), Text::tr("Of the later sheets, only tables are read.")});
        } else {
            std::ranges::move(contents->tables, std::back_inserter(all->tables));
            std::ranges::move(contents->leftOut, std::back_inserter(unread));
        }
    }
    if (!all) {
        return tl::unexpected(firstRefusal.value_or(Refusal{Text::tr("This is empty.")}));
    }
    std::ranges::move(unread, std::back_inserter(all->leftOut));
    return std::move(*all);
}

Text tooLargeToRead() {
    return Text::tr("This is larger than {0} MB, which is the most that can be read.")
        .with(std::int64_t{limits::bytes >> 20});
}

} // namespace

tl::expected<Contents, Refusal> read(std::string_view bytes, const frontend::ReadOptions& options,
                                     std::string_view fileName, const Text::Translator& translator) {
    frontend::ReadOptions chosen = options;
    if (!options.game.empty()) {
        const auto game = frontend::findGame(options.game, options.games);
        if (!game) {
            return refused(game.error().message);
        }
        chosen.game = game->id;
    }
    auto pages =
        bytes.size() > limits::bytes ? tl::unexpected(tooLargeToRead()) : spreadsheet::pagesOf(bytes);
    if (!pages) {
        return refused(pages.error());
    }
    std::erase_if(*pages, [](const spreadsheet::Page& page) { return page.text.empty(); });
    std::size_t size = 0;
    for (spreadsheet::Page& page : *pages) {
        size += page.text.size();
        page.name = pages->size() > 1 || fileName.empty() ? page.name : shortLine(stemOf(fileName));
    }
    ContentsOrError contents =
        size > limits::bytes ? refused(tooLargeToRead()) : contentsOfPages(*pages, chosen, translator);
    if (contents && !chosen.game.empty()) {
        contents->game = chosen.game;
    }
    return contents;
}

} // namespace astragal::readers
