#include "base/pattern.h"
#include "readers/tables/columns.h"
#include "readers/tables/drafts.h"
#include "readers/tables/tables.h"
#include "readers/tables/written_table.h"

#include <algorithm>
#include <set>

namespace astragal::readers::tables {
namespace {

/// No more than are needed to tell that they are too many.
Strings linesOfText(std::string_view text) {
    Strings lines;
    for (std::size_t start = 0; start <= text.size() && lines.size() <= 5 * mostRows;) {
        start += lines.emplace_back(text.substr(start, text.find('\n', start) - start)).size() + 1;
    }
    return lines;
}

Strings filledLinesOf(std::string_view text) {
    Strings lines = linesOfText(text);
    std::ranges::transform(lines, lines.begin(), trimmed);
    std::erase(lines, "");
    return lines;
}

/// A record of rolls has the same few lines again and again.
bool areVarious(const Strings& lines) {
    return 2 * std::set(lines.begin(), lines.end()).size() > lines.size();
}

Contents contentsOfLines(std::span<const std::string> lines, bool numbered, const Source& source) {
    Findings findings;
    findings.add(std::string(source.name), [&] { return fromLines(lines, numbered, {}); });
    return std::move(findings).contents(numbered ? Text::tr("Numbered rows") : Text::tr("A plain list"));
}

/// Whether the lines are short, various and mostly no sentences, as neither prose nor a log of rolls is.
bool looksLikeAList(const Strings& filled) {
    static const Pattern item(R"((?=.*\p{L})[^<>=\t\p{Cc}]{1,80})");
    static const Pattern sentence("[.!?。;{}]$|[0-9]:[0-9]{2}|,[^ ]");
    const auto isItem = [](const std::string& line) { return static_cast<bool>(item.match(line)); };
    const auto isSentence = [](const std::string& line) { return static_cast<bool>(sentence.search(line)); };
    return filled.size() > 2 && std::ranges::all_of(filled, isItem) &&
           2 * std::ranges::count_if(filled, isSentence) < std::ssize(filled) && areVarious(filled);
}

} // namespace

MaybeContents readNumberedLines(const Source& source) {
    const Strings lines = linesOfText(source.text);
    const auto hasWords = [](const std::string& line) {
        static const Pattern letter(R"(\p{L}{2}|\p{Lo})");
        return static_cast<bool>(letter.search(line));
    };
    if (!looksNumbered(lines) || std::ranges::count_if(lines, hasWords) < 2) {
        return std::nullopt;
    }
    return contentsOfLines(lines, true, source);
}

MaybeContents readHeadedList(const Source& source) {
    static const Pattern die(R"(^[dD](?<sides>[0-9]+)\b)");
    const Strings lines = filledLinesOf(source.text);
    if (lines.size() < 3 || std::ranges::all_of(lines.begin() + 1, lines.end(), isFigure)) {
        return std::nullopt;
    }
    if (numberIn(die.search(lines.front())["sides"]) == std::ssize(lines) - 1) {
        return contentsOfLines(lines, false, source);
    }
    const Heading first = headingOf(unquoted(lines.front()));
    if ((first == Heading::Item || first == Heading::Result) && areVarious(lines)) {
        return contentsOfLines(std::span(lines).subspan(1), false, source);
    }
    return std::nullopt;
}

MaybeContents readPlainList(const Source& source) {
    const Strings lines = filledLinesOf(source.text);
    return looksLikeAList(lines) ? MaybeContents(contentsOfLines(lines, false, source)) : std::nullopt;
}

} // namespace astragal::readers::tables
