#include "readers/pattern.h"
#include "readers/tables/columns.h"
#include "readers/tables/die.h"
#include "readers/tables/drafts.h"
#include "readers/tables/tables.h"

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
           2 * std::ranges::count_if(filled, isSentence) < std::ssize(filled) &&
           2 * std::set(filled.begin(), filled.end()).size() > filled.size();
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

MaybeContents readPlainList(const Source& source) {
    Strings lines = linesOfText(source.text);
    std::ranges::transform(lines, lines.begin(), trimmed);
    std::erase(lines, "");
    if (lines.empty() || !(looksLikeAList(lines) || (lines.size() > 2 && namesOnlyADie(lines.front())))) {
        return std::nullopt;
    }
    const Heading first = headingOf(unquoted(lines.front()));
    const bool isHeaded = first == Heading::Item || first == Heading::Result;
    return contentsOfLines(std::span(lines).subspan(isHeaded ? 1 : 0), false, source);
}

} // namespace astragal::readers::tables
