#include "readers/tables/plain_list.h"

#include "base/pattern.h"
#include "readers/tables/braces.h"
#include "readers/tables/die.h"

#include <algorithm>

namespace astragal::readers::tables {
namespace {

/// Marks the places in `text` that lie within a match of `pattern`.
std::vector<bool> placesOf(const Pattern& pattern, std::string_view text) {
    std::vector<bool> places(text.size());
    for (const Pattern::Match& match : pattern.all(text)) {
        std::fill_n(places.begin() + static_cast<std::ptrdiff_t>(match.begin()), match.whole().size(), true);
    }
    return places;
}

/// Splits a list that is written on one line, at its commas and the like.
std::vector<Line> itemsOf(const Line& line, std::vector<Text>& errors) {
    static const Pattern clearSeparator(R"(, |[;，、\t])");
    static const Pattern bracketsOrQuotes(R"(\([^()]*\)|(?<![^ \t,;])\"[^"]*\"|“[^“”]*”)");
    static const Pattern commaOfNumber(
        R"((?<=[0-9]),(?=[0-9]{3}(?![0-9])|[0-9]{1,2} \p{L}))"); // 1,000; 1,5 kg
    const std::string text = line.text();
    const bool partedClearly = static_cast<bool>(clearSeparator.search(text));
    const bool hasWords = text.find_first_not_of("0123456789,") != std::string::npos;
    const std::vector<bool> enclosed = placesOf(bracketsOrQuotes, text);
    const std::vector<bool> inNumber = placesOf(commaOfNumber, text);
    const auto cuts = [&](std::size_t place) {
        if (inNumber[place] && !partedClearly && (hasWords || text[place + 1] == '0')) {
            errors = {Text::tr("A comma between digits may part two rows, or belong to a number. Put a space "
                               "after each comma that parts rows.")};
        }
        return !enclosed[place] && !(inNumber[place] && partedClearly);
    };
    std::vector<Line> items;
    for (const std::string_view piece : splitOutsideBraces(text, {",", ";", "，", "、", "\t"}, cuts)) {
        if (const std::string item = trimmed(piece); !item.empty()) {
            items.push_back({line.number, {unquoted(item)}});
        }
    }
    return items;
}

/// Whether the first line heads the others: "d6 Weather" above six lines, or "Names:".
bool startsWithHeading(Lines lines) {
    static const Pattern die(R"((?xi) (?| (?<![a-z\d{])d(?<sides>\d+) | ^\W*1d(?<sides>\d+)\W*(?:\t|$) ))");
    const auto endsInColon = [](const Line& line) { return line.cells.back().ends_with(':'); };
    const auto isBold = [](const Line& line) { return line.barred && line.cells.back().starts_with("**"); };
    const auto isDie = [](const Line& line) { return namesOnlyADie(line.cells.front()); };
    const auto aloneIs = [&lines](const auto& marked) {
        return marked(lines.front()) && std::ranges::count_if(lines, marked) == 1;
    };
    return numberIn(die.search(lines.front().text())["sides"]) == std::ssize(lines) - 1 || aloneIs(isDie) ||
           aloneIs(endsInColon) || aloneIs(isBold);
}

Lines headingsIn(Lines lines) {
    // All that stands above a Markdown table is its title or prose.
    const auto firstBarred =
        std::ranges::find_if(lines, [](const Line& line) { return line.barred || line.underlined; });
    auto first = std::ranges::find(lines, false, &Line::isTitle);
    if (firstBarred != lines.end() && firstBarred->underlined) {
        first = firstBarred + 1;
    } else if (lines.end() - first > 2 && startsWithHeading({first, lines.end()})) {
        ++first;
    }
    return {lines.begin(), first};
}

/// The number or range at one end of each line, as in "Wolves,4". None unless every line has one.
WrittenRows columnOfNumbers(Lines lines, bool last) {
    static const Pattern atStart(R"((?x) ^ (?<range> [^\t,;%]{1,24}? ) (?: \ ?% | \t | [,;](?!\d{3}) ))");
    static const Pattern atEnd(
        R"((?x) (?: \t | ; | :(?=\ ) | (?<!\d),(?:\d+,)? | ,(?!\d{3}) | [\ (](?=\d+\ ?%) )
        \ ? (?<range> [^\t,;:%]{1,24}? ) \ ? (?:%\)?)? $)");
    std::vector<Ranged> column;
    for (const Line& line : lines) {
        const std::optional<Ranged> ranged =
            bareRangeIn((last ? atEnd : atStart).search(line.text())["range"]);
        if (!ranged) {
            return {};
        }
        column.push_back(*ranged);
    }
    return rowsOf(column);
}

/// Whether the numbers themselves show that they are chances: ranges that join up, or percentages of a whole.
bool areChances(const WrittenRows& column, const Line& example) {
    lang::Total sum = 0;
    for (const WrittenRow& row : column) {
        sum = std::max(sum + row.range.low, -openEnd);
    }
    return (hasWideRow(column) && joinUp(column)) ||
           (sum == 100 && column.size() > 1 && example.text().find('%') != std::string::npos);
}

/// Why the lines cannot be rows that are equally likely.
std::optional<Text> errorOfChances(Lines headings, Lines lines) {
    static const Pattern weightWord("(?i)weight|chance|probab|가중치|확률");
    static const Pattern separator(R"(\t|[,;][^ ])");
    for (const bool last : {false, true}) {
        const WrittenRows column = columnOfNumbers(lines, last);
        const bool headed = column.empty() && separator.search(lines.front().text()) &&
                            columnOfNumbers(lines.subspan(1), last).size() > 1;
        const bool named = !column.empty() && !headings.empty() && weightWord.search(headings.back().text());
        if (headed || named) {
            return Text::tr(
                       "Line {0} heads a column of numbers. If they are chances, start each row with its "
                       "range instead, as in 1–10. If the rows are equally likely, take the heading out.")
                .with((headed ? lines.front() : headings.back()).number);
        }
        if (areChances(column, lines.front())) {
            return Text::tr(
                "These rows have chances of their own, so they are no plain list. Start each line "
                "with its range, as in 1–10, and choose “Numbered rows”.");
        }
    }
    return std::nullopt;
}

/// Why some line is no row like the others.
std::optional<Text> errorOfShape(Lines lines) {
    const bool bulleted = std::ranges::any_of(lines, &Line::bulleted);
    for (const Line& line : lines) {
        if (line.isTitle || line.underlined || (line.barred && line.afterBlank && &line != &lines.front())) {
            return anotherTableAt(line);
        }
        if ((bulleted && !line.bulleted) || line.barred != lines.front().barred) {
            return Text::tr(
                       "Line {0} is not written like the other rows. Make it one of them, join it to the "
                       "row above, or take it out.")
                .with(line.number);
        }
    }
    return std::nullopt;
}

/// The range at the start of each line. There are none unless every line has one.
WrittenRows leadingRangesOf(Lines lines) {
    const WrittenRows rows = likelyRowsIn(lines);
    return rows.size() == lines.size() ? rows : WrittenRows();
}

} // namespace

WrittenTable listIn(Lines all) {
    WrittenTable table;
    const Lines headings = headingsIn(all);
    Lines lines = all.subspan(headings.size());
    std::ranges::transform(headings, std::back_inserter(table.remarks), takenAsHeading);
    std::vector<Line> items;
    if (lines.size() == 1 && !lines.front().barred) {
        lines = items = itemsOf(lines.front(), table.errors);
        if (const WrittenRows ranges = leadingRangesOf(lines); hasWideRow(ranges) && joinUp(ranges)) {
            table.errors = {Text::tr("These are numbered rows. Give each a line of its own.")};
        }
    }
    for (const Line& line : lines) {
        const lang::Total place = std::ssize(table.rows) + 1;
        table.rows.push_back({{place, place}, joined(line.cells, " · "), line.number});
    }
    if (!lines.empty() && lines.size() <= mostRows) {
        for (const std::optional<Text>& error : {errorOfShape(lines), errorOfChances(headings, lines)}) {
            if (error) {
                table.errors.push_back(*error);
            }
        }
    }
    table.dice = {"1d" + std::to_string(table.rows.size())};
    const Strings named = headings.empty() ? Strings() : diceNamedIn(headings.back().text());
    if (!named.empty() && std::ranges::count(named, table.dice.front()) == 0) {
        table.dieAmbiguity = Text::tr("The heading names {0}, but there are {1} rows with no numbers. Number "
                                      "them, or type the roll under Die.")
                                 .with(named.front(), std::ssize(table.rows));
    }
    return table;
}

std::optional<Text> questionAboutList(Lines lines) {
    static const Pattern upperCase(R"(^\p{Lu})");
    const Lines rows = lines.subspan(headingsIn(lines).size());
    if (rows.size() < 2) {
        return std::nullopt;
    }
    const WrittenRows leading = leadingRangesOf(rows);
    const bool rise = leading.size() > 2 && std::ranges::is_sorted(leading, {}, &WrittenRow::low);
    if (rise || !columnOfNumbers(rows, false).empty() || !columnOfNumbers(rows, true).empty()) {
        return Text::tr("Are these numbers part of the text, or chances? For rows that are equally likely, "
                        "choose “A plain list”. Otherwise start each row with its range, as in 1–10.");
    }
    if (std::ranges::all_of(rows, [](const Line& line) { return line.cells.size() > 1 && !line.barred; })) {
        return Text::tr("Is each line a row, or each cell? For a row on each line, choose “A plain list”. "
                        "Otherwise paste one column.");
    }
    const auto wraps = [](const Line& line, const Line& next) {
        return !next.bulleted && !next.barred && !next.afterBlank &&
               (line.text().ends_with(',') ||
                (line.mayWrap() && upperCase.search(line.text()) && next.startsInLowerCase()));
    };
    if (const auto wrapped = std::ranges::adjacent_find(rows, wraps); wrapped != rows.end()) {
        return Text::tr("Is line {0} a row, or the rest of the one above? For a row on each line, choose “A "
                        "plain list”. Otherwise join the lines.")
            .with(std::next(wrapped)->number);
    }
    return std::nullopt;
}

} // namespace astragal::readers::tables
