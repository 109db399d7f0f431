#include "dialects/markup.h"

#include "base/pattern.h"
#include "syntax/lex/folded_chars.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>
#include <optional>

namespace astragal::dialects {
namespace {

std::optional<char> signOfEntity(std::string_view name) {
    static constexpr auto named = std::to_array<std::pair<std::string_view, char>>(
        {{"amp", '&'},    {"vert", '|'},   {"verbar", '|'}, {"VerticalLine", '|'}, {"comma", ','},
         {"lbrace", '{'}, {"lcub", '{'},   {"rbrace", '}'}, {"rcub", '}'},         {"lbrack", '['},
         {"lsqb", '['},   {"rbrack", ']'}, {"rsqb", ']'},   {"lpar", '('},         {"rpar", ')'},
         {"lt", '<'},     {"gt", '>'},     {"equals", '='}, {"plus", '+'},         {"ast", '*'},
         {"quest", '?'},  {"commat", '@'}, {"percnt", '%'}, {"num", '#'},          {"colon", ':'},
         {"quot", '"'},   {"apos", '\''},  {"nbsp", ' '}});
    if (!name.starts_with('#')) {
        const auto* found = std::ranges::find(named, name, &std::pair<std::string_view, char>::first);
        return found == named.end() ? std::nullopt : std::optional(found->second);
    }
    const bool isHex = name.starts_with("#x") || name.starts_with("#X");
    const std::string digits(name.substr(isHex ? 2 : 1));
    int code = 0;
    const char* const end = digits.data() + digits.size();
    const bool isNumber = std::from_chars(digits.data(), end, code, isHex ? 16 : 10).ptr == end;
    return isNumber && code > 0 && code < 0x80 ? std::optional(static_cast<char>(code)) : std::nullopt;
}

} // namespace

bool fitsButton(std::string_view text) {
    return syntax::offsetAfterCharacters(text, buttonCharacters) == text.size();
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string lowercase(std::string_view ascii) {
    std::string lower(ascii);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

SlashCommand slashCommandOf(std::string_view line) {
    constexpr int looked = 32;
    const std::vector<syntax::FoldedChar> start =
        syntax::foldChars(line.substr(0, syntax::offsetAfterCharacters(line, looked)));
    auto next = std::ranges::find_if_not(start, &syntax::FoldedChar::isSpace);
    if (next == start.end() || next->plain != U'/') {
        return {{}, line};
    }
    std::string word = "/";
    for (++next; next != start.end() && next->plain >= U'a' && next->plain <= U'z'; ++next) {
        word += static_cast<char>(next->plain);
    }
    next = std::find_if_not(next, start.end(), std::mem_fn(&syntax::FoldedChar::isSpace));
    return {word, trimmed(line.substr(next == start.end() ? start.back().span.end : next->span.begin))};
}

std::size_t pastClosingBracket(std::string_view text, std::size_t opening) {
    int depth = 0;
    for (std::size_t place = opening; place < text.size(); ++place) {
        depth += (text[place] == '[' ? 1 : 0) - (text[place] == ']' ? 1 : 0);
        if (depth == 0) {
            return place + 1;
        }
    }
    return std::string_view::npos;
}

std::vector<std::string_view> splitOutsideBrackets(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    int depth = 0;
    for (std::size_t begin = 0, place = 0; place <= text.size(); ++place) {
        if (place == text.size() || (text[place] == separator && depth == 0)) {
            parts.push_back(trimmed(text.substr(begin, place - begin)));
            begin = place + 1;
        } else if (holds("([{", text.substr(place, 1))) {
            ++depth;
        } else if (holds(")]}", text.substr(place, 1))) {
            --depth;
        }
    }
    std::erase(parts, "");
    return parts;
}

std::string withoutEntities(std::string_view text) {
    constexpr std::size_t longestName = 16;
    std::string plain;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const std::string_view after = text[place] == '&' ? text.substr(place + 1, longestName) : "";
        const std::size_t length = after.find(';');
        const std::optional<char> sign =
            length == std::string_view::npos ? std::nullopt : signOfEntity(after.substr(0, length));
        plain += sign.value_or(text[place]);
        place += sign ? length + 1 : 0;
    }
    return plain;
}

std::string withEntities(std::string_view text) {
    std::string escaped;
    for (const char sign : text) {
        const bool isSpecial = std::string_view("&|,{}").find(sign) != std::string_view::npos;
        escaped += isSpecial ? "&#" + std::to_string(sign) + ";" : std::string{sign};
    }
    return escaped;
}

std::string withoutMarkup(std::string_view prose) {
    static const Pattern markup(R"(</?[a-zA-Z][^<>]{0,200}>|\*\*|``)");
    std::string words = syntax::cleanProse(withoutEntities(markup.replace(prose, "")));
    const auto repeats =
        std::ranges::unique(words, [](char one, char next) { return one == ' ' && next == ' '; });
    words.erase(repeats.begin(), repeats.end());
    return words;
}

} // namespace astragal::dialects
