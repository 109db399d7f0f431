#include "readers/read.h"

#include "readers/button.h"
#include "readers/checked.h"
#include "readers/limits.h"
#include "readers/pattern.h"
#include "readers/source.h"
#include "syntax/lex/characters.h"

#include <boost/locale/encoding_utf.hpp>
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

/// Null unless the text starts as JSON does.
nlohmann::json jsonIn(std::string_view text) {
    static const Pattern start(R"(\A(?:\[\s*)?\{\s*(?:"[^"\n]*+(?:"\s*(?::|\z)|\z)|\}))");
    if (!start.search(text)) {
        return {};
    }
    try {
        nlohmann::json json = nlohmann::json::parse(text);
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

std::optional<Contents> readButtonsOf(const Source& source) {
    return readButtons(source.text, source.options.games);
}

Contents contentsIn(const Source& source) {
    // The first that knows the text reads it.
    const std::vector<Reader*> ofJson{};
    const std::vector<Reader*> ofText{readButtonsOf};
    for (Reader* reader : source.json.is_null() ? ofText : ofJson) {
        if (std::optional<Contents> contents = reader(source)) {
            return checked(std::move(*contents), source.options.games);
        }
    }
    throw Text::tr("No character, rolls or random table were found in this.");
}

} // namespace

tl::expected<Contents, Text> read(std::string_view bytes, const frontend::ReadOptions& options,
                                  std::string_view fileName) {
    static const Pattern lineEnd(R"(\r\n?)");
    if (bytes.size() > limits::bytes) {
        return tl::unexpected(Text::tr("This is larger than {0} MB, which is the most that can be read.")
                                  .with(std::int64_t{limits::bytes >> 20}));
    }
    try {
        const std::string text = lineEnd.replace(
            syntax::trimmedAndComposed(boost::locale::conv::utf_to_utf<char>(std::string(bytes))), "\n");
        return contentsIn({text, jsonIn(text), stemOf(fileName), options});
    } catch (const Text& refusal) {
        return tl::unexpected(refusal);
    } catch (const nlohmann::json::exception&) {
        return tl::unexpected(Text::tr("This JSON lacks a field, or has one of the wrong type."));
    }
}

} // namespace astragal::readers
