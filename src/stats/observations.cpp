#include "astragal/stats/observations.h"

#include "astragal/rules/limits.h"
#include "cell.h"
#include "column_roles.h"

#include <boost/algorithm/string.hpp>

#include <algorithm>
#include <array>
#include <ranges>
#include <set>

namespace astragal::stats {
namespace {

using notation::Text;
using Cells = std::vector<std::string_view>;

struct Line {
    int number = 0;
    std::string_view text;
};

/// Without the spaces and quotes at its ends.
std::string_view trimmed(std::string_view cell) {
    const auto isPadding = [](char byte) {
        return byte == ' ' || byte == '"' || (byte >= '\t' && byte <= '\r');
    };
    for (std::size_t before = 0; !cell.empty() && cell.size() != before;) {
        before = cell.size();
        cell.remove_prefix(isPadding(cell.front()) ? 1 : 0);
        cell.remove_suffix(!cell.empty() && isPadding(cell.back()) ? 1 : 0);
        for (const std::string_view space : oddSpaces) {
            cell.remove_prefix(cell.starts_with(space) ? space.size() : 0);
            cell.remove_suffix(cell.ends_with(space) ? space.size() : 0);
        }
    }
    return cell;
}

/// Takes the next cell that is not empty off `line`, or gives an empty one at its end.
std::string_view takeCell(std::string_view& line, std::string_view separators) {
    std::string_view cell;
    while (cell.empty() && !line.empty()) {
        std::size_t end = 0;
        for (bool quoted = false;
             end < line.size() && (quoted || std::ranges::count(separators, line[end]) == 0); ++end) {
            quoted = quoted != (line[end] == '"');
        }
        cell = trimmed(line.substr(0, end));
        line.remove_prefix(std::min(end + 1, line.size()));
    }
    return cell;
}

std::string_view firstCell(std::string_view line, std::string_view separators) {
    return takeCell(line, separators);
}

/// The cells that are not empty.
Cells cellsOf(std::string_view line, std::string_view separators) {
    Cells cells;
    for (std::string_view cell; !(cell = takeCell(line, separators)).empty();) {
        cells.push_back(cell);
    }
    return cells;
}

/// A number that is not whole, or what a spreadsheet writes in place of one.
bool standsForNumber(std::string_view word) {
    constexpr auto gaps =
        std::to_array<std::string_view>({"nan", "inf", "-inf", "infinity", "n/a", "na", "null", "#n/a",
                                         "#div/0!", "#value!", "#ref!", "#num!", "#name?"});
    const bool hasDigit = word.find_first_of("0123456789") != std::string::npos;
    return word.find_first_not_of(hasDigit ? "0123456789.+-'eE" : ".+-'") == std::string::npos ||
           std::ranges::any_of(gaps, [&](std::string_view gap) { return boost::iequals(word, gap); });
}

/// A title or a header has a word in its first cell.
bool isHeading(const Line& line) {
    std::string cell(firstCell(line.text, "\t;,"));
    for (const std::string_view space : oddSpaces) {
        boost::replace_all(cell, space, " ");
    }
    return std::ranges::any_of(cellsOf(cell, " "), [](std::string_view word) {
        return !readWholeCell(word) && !standsForNumber(word);
    });
}

std::vector<Line> filledLines(std::string_view text) {
    const auto endsLine = [](char byte) { return byte == '\r' || byte == '\n'; };
    std::vector<Line> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line(text.begin(), std::ranges::find_if(text, endsLine));
        if (!firstCell(line, "\t;, ").empty()) {
            lines.push_back({number, line});
        }
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

/// Reads the lines under the headings, and throws a `Text` at the first fault.
class TableReader {
public:
    TableReader(std::span<const Line> lines, const Line* header, rules::Bounds possible)
        : lines_(lines), possible_(possible), separator_(chooseSeparator(header)),
          header_(header ? cellsOf(header->text, separator_) : Cells()) {
        if (header && header_.size() != 2) { // One that was typed above pasted rows may be parted otherwise.
            header_ = cellsOf(header->text, "\t;,");
        }
    }

    /// A table that `isSummed` in a last row is one of counts, if that is in doubt.
    Observations run(bool isSummed) {
        std::vector<Total> numbers; // Row by row.
        int columns = 0;
        for (const Line& line : lines_) {
            const int found = readRow(line, numbers);
            columns = columns == 0 ? found : columns;
            if (found > 2 && lines_.size() > 1) {
                throw Text::tr("Line {0} has {1} columns. Give one of results, or two of value and count. "
                               "Where commas part the columns, leave out thousands separators.")
                    .with(line.number, found);
            }
            if (found != columns) {
                throw Text::tr("Line {0} has a different number of columns from line {1}.")
                    .with(line.number, lines_.front().number);
            }
        }
        if (doubt_ && !dotGroups_) {
            throw Text(*doubt_);
        }
        if (columns == 1 && header_.size() == 2 && countsUp(numbers)) {
            throw Text::tr("The rows are numbered, but hold no results.");
        }
        return columns == 2 ? readTwoColumns(numbers, isSummed) : Observations{Tally(numbers), false};
    }

    /// After `run`: whether `heading` could be a row of the table with a slip in it, such as "1 2O".
    bool couldHaveLost(const Line& heading) const {
        const Cells cells = cellsOf(heading.text, separator_);
        return lacksValues_ && cells.size() == 2 && (readWholeCell(cells[0]) || readWholeCell(cells[1]));
    }

private:
    const char* chooseSeparator(const Line* header) const {
        for (const char* separator : {"\t", ";", ",", " "}) {
            const auto parted = [&](const Line& line) {
                std::string_view rest = line.text;
                return rest.find(separator) != std::string_view::npos && !takeCell(rest, separator).empty() &&
                       !takeCell(rest, separator).empty();
            };
            const bool groupsThousands = *separator == ',' || *separator == ' ';
            const auto example = std::ranges::find_if(lines_, parted);
            if (example == lines_.end()) {
                continue;
            }
            if (!groupsThousands || !isOneColumn() || (header && *separator == ',' && parted(*header))) {
                return separator;
            }
            const auto isValueAndCount = [&](const Line& line) {
                const Cells cells = cellsOf(line.text, separator);
                const auto value = readWholeCell(firstCell(line.text, separator));
                return cells.size() == 2 && !cells.back().starts_with("00") && value &&
                       possible_.contains(value->value);
            };
            if (std::ranges::all_of(lines_, isValueAndCount)) {
                throw Text::tr(
                    "Line {0}: “{1}” could be one result, or a value and its count. Part columns with tabs "
                    "or semicolons, or leave out thousands separators.")
                    .with(example->number, std::string(example->text));
            }
            return "";
        }
        return "\t;,"; // One column, which may be padded with empty ones.
    }

    bool isOneColumn() const {
        return std::ranges::all_of(lines_, [this](const Line& line) {
            const auto whole = readWholeCell(trimmed(line.text));
            return whole && possible_.contains(whole->value);
        });
    }

    /// Appends the numbers on `line`, and gives how many there were.
    int readRow(const Line& line, std::vector<Total>& numbers) {
        const std::size_t before = numbers.size();
        for (std::string_view rest = line.text, cell; !(cell = takeCell(rest, separator_)).empty();) {
            const std::optional<WholeCell> whole = readWholeCell(cell);
            if (!whole) {
                throw Text::tr("Line {0}: “{1}” is not a whole number.").with(line.number, std::string(cell));
            }
            if (whole->doubtful && !doubt_) {
                doubt_ = Text::tr("Line {0}: the dot in “{1}” could be a decimal point or part thousands. "
                                  "Leave it out.")
                             .with(line.number, std::string(cell));
            }
            dotGroups_ = dotGroups_ || whole->dotGroups;
            numbers.push_back(whole->value);
        }
        return static_cast<int>(numbers.size() - before);
    }

    Observations readTwoColumns(const std::vector<Total>& numbers, bool isSummed) {
        std::vector<Total> left;
        std::vector<Total> right;
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            (i % 2 == 0 ? left : right).push_back(numbers[i]);
        }
        const Layout layout = layoutOf(left, right, header_, possible_);
        if (layout.kind == Layout::Kind::Unclear && !isSummed) {
            throw Text::tr(
                "These rows could be numbered rolls, or values and their counts. Put “Roll,Result” or "
                "“Value,Count” above them.");
        }
        if (!layout.valuesFirst) {
            std::swap(left, right);
        }
        return layout.kind == Layout::Kind::NumberedRolls ? Observations{Tally(left), false}
                                                          : countedResults(left, right);
    }

    Observations countedResults(const std::vector<Total>& values, const std::vector<Total>& observed) {
        std::vector<Tally::Count> counts;
        std::set<Total> seen;
        Total rolls = 0;
        for (std::size_t i = 0; i < lines_.size(); ++i) {
            const Tally::Count count{values[i], observed[i]};
            rolls += count.observed;
            if (count.observed < 0 || rolls > rules::limits::total) {
                throw Text::tr("Line {0}: {1} cannot be a count.").with(lines_[i].number, count.observed);
            }
            if (!seen.insert(count.total).second) {
                throw Text::tr(
                    "Line {0}: the value {1} has a count already. Two columns are read as value and count.")
                    .with(lines_[i].number, count.total);
            }
            counts.push_back(count);
        }
        lacksValues_ = std::ranges::count_if(seen, [this](Total value) {
                           return possible_.contains(value);
                       }) <= possible_.high - possible_.low;
        return {Tally::ofCounts(std::move(counts)), true};
    }

    std::span<const Line> lines_;
    rules::Bounds possible_;
    std::string_view separator_;
    Cells header_;
    std::optional<Text> doubt_;
    bool dotGroups_ = false;
    bool lacksValues_ = false; ///< Whether this is a table of counts with no row for some possible value.
};

/// Whether `line` is a spreadsheet's closing "Total" row for `observations`.
bool sumsUp(const Line& line, const Observations& observations) {
    return observations.counted && std::ranges::any_of(std::string_view("\t;, "), [&](char separator) {
               const Cells cells = cellsOf(line.text, {&separator, 1});
               const auto whole = cells.empty() ? std::nullopt : readWholeCell(cells.back());
               return whole && whole->value == observations.tally.rolls();
           });
}

/// Whether the last of `headings` ends like the rows under it, and so may be one of them with a slip in it.
bool mayBeDamagedRow(std::span<const Line> headings, const Observations& observations,
                     rules::Bounds possible) {
    const Cells cells = cellsOf(headings.back().text, observations.counted ? "\t;," : "\t;, ");
    const auto last = cells.empty() ? std::nullopt : readWholeCell(cells.back());
    // A lone title over raw results may well end in a number: "Class 3".
    return last &&
           (observations.counted ? cells.size() > 1 : headings.size() > 1 && possible.contains(last->value));
}

/// Throws a `Text` at the first fault. Some line is not a heading.
Observations readLines(const std::vector<Line>& lines, rules::Bounds possible) {
    const auto first = std::ranges::find_if_not(lines, isHeading);
    const std::span headings(lines.begin(), first);
    const bool hasFooter = isHeading(lines.back());
    TableReader table({first, lines.end() - (hasFooter ? 1 : 0)},
                      headings.empty() ? nullptr : &headings.back(), possible);
    Observations observations = table.run(hasFooter);
    if (hasFooter && !sumsUp(lines.back(), observations)) {
        throw Text::tr("Line {0}: “{1}” is neither a result nor the sum of the counts.")
            .with(lines.back().number, std::string(lines.back().text));
    }
    for (const Line& heading : std::views::reverse(headings)) {
        if (table.couldHaveLost(heading) ||
            (&heading == &headings.back() && mayBeDamagedRow(headings, observations, possible))) {
            throw Text::tr("Line {0}: “{1}” could be a title or a mistyped row. Remove it or mend it.")
                .with(heading.number, std::string(heading.text));
        }
    }
    observations.headingLines = static_cast<int>(headings.size());
    return observations;
}

/// `text` with a tab for the colon or the equals sign in each line like "1: 12" or "1 = 12".
std::string withColonsAsTabs(std::string_view text) {
    std::string plain(text);
    boost::replace_all(plain, "：", ":");
    boost::replace_all(plain, "＝", "=");
    const auto isColon = [](char byte) { return byte == ':' || byte == '='; };
    for (const Line& line : filledLines(plain)) {
        if (std::ranges::count_if(line.text, isColon) == 1) {
            plain[line.text.data() - plain.data() + line.text.find_first_of(":=")] = '\t';
        }
    }
    return plain;
}

} // namespace

tl::expected<Observations, Text> readObservations(std::string_view text, rules::Bounds possible) {
    if (text.size() > Observations::mostBytes) {
        return tl::unexpected(
            Text::tr("This is more than 16 MB of text. Give counts instead of raw results."));
    }
    if (text.find('\0') != std::string_view::npos) {
        return tl::unexpected(Text::tr("This is not UTF-8 text. Save it as “CSV UTF-8”."));
    }
    std::vector<Line> lines = filledLines(text);
    std::string tabbed;
    if (std::ranges::all_of(lines, isHeading)) { // Otherwise a line like "12:30" is a title.
        tabbed = withColonsAsTabs(text);
        lines = filledLines(tabbed);
    }
    if (std::ranges::all_of(lines, isHeading)) {
        return tl::unexpected(
            Text::tr("No line starts with a number. Give one column of results, or two of value and count."));
    }
    try {
        return readLines(lines, possible);
    } catch (const Text& fault) {
        return tl::unexpected(fault);
    }
}

} // namespace astragal::stats
