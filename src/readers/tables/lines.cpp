#include "readers/tables/lines.h"

#include "base/pattern.h"
#include "readers/letters.h"
#include "readers/tables/braces.h"

namespace astragal::readers::tables {

bool Line::startsInLowerCase() const {
    static const Pattern lowerCase(R"(^\p{Ll})");
    return static_cast<bool>(lowerCase.search(cells.front()));
}

bool Line::mayWrap() const {
    static const Pattern narrowestColumn("^.{20}");
    return static_cast<bool>(narrowestColumn.search(text()));
}

std::vector<Line> linesIn(std::span<const std::string> texts) {
    static const Pattern kind(R"((?xi) ^(?:
          (?: [\s|:+=,;─—-]*+ | \^[\w-]+\s* ) $
        | \s* (?: (?<bullet> [-*•·▪]\s+ ) | (?=(?<bar> \| )) | (?=(?<title> \#{1,6}\s )) ) | ))");
    std::vector<Line> lines;
    bool afterBlank = false;
    for (int number = 0; const std::string& written : texts) {
        const std::string text =
            inNormalForm(replaced(replaced(written, "\uFEFF", ""), "\u200B", ""), NormalForm::Composed);
        const Pattern::Match match = kind.search(text);
        Line line{++number, {}, match.has("bullet"), match.has("bar"), match.has("title"), afterBlank};
        for (const std::string_view cell : splitOutsideBraces(match ? match.after() : text, {"\t", "|"})) {
            line.cells.push_back(unquoted(simplified(cell)));
        }
        std::erase(line.cells, "");
        afterBlank = line.cells.empty() && (afterBlank || trimmed(text).empty());
        if (!line.cells.empty()) {
            lines.push_back(std::move(line));
        } else if (!lines.empty() && lines.back().number == number - 1 &&
                   text.find('|') != std::string::npos && text.find('-') != std::string::npos) {
            lines.back().underlined = true;
        }
    }
    return lines;
}

WrittenRows likelyRowsIn(Lines lines) {
    static const Pattern timeOrDecimal("^[0-9]+[.:][0-9]+(?![0-9A-Za-z_])");
    std::vector<Ranged> all;
    for (const Line& line : lines) {
        const std::optional<Ranged> ranged = line.ranged();
        if (ranged && !timeOrDecimal.search(line.cells.front())) {
            all.push_back(*ranged);
        }
    }
    return rowsOf(all);
}

Text takenAsHeading(const Line& line) {
    return Text::tr("Line {0} is taken as a heading.").with(line.number);
}

Text anotherTableAt(const Line& line) {
    return Text::tr("Another table starts at line {0}. Paste one table at a time.").with(line.number);
}

} // namespace astragal::readers::tables
