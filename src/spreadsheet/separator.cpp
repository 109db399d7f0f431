#include "spreadsheet/separator.h"

#include "spreadsheet/cell.h"

#include <boost/algorithm/string/replace.hpp>
#include <csv.h>

#include <algorithm>
#include <span>

namespace astragal::spreadsheet {
namespace {

constexpr char noSeparator = '\0';

/// A line such as "#,Roll" is no comment, since it may be the heading.
bool isComment(std::string_view line) {
    line = trimmed(line);
    return line.starts_with("//") || line.starts_with("# ") || line.starts_with("##");
}

/// Hands the whole text to libcsv, so a quoted cell may span lines.
class Parser {
public:
    Parser(std::string_view text, char separator, const CellSink& sink)
        : text_(text), separator_(separator), sink_(sink) {
        csv_init(&parser_, CSV_REPALL_NL);
        csv_set_delim(&parser_, separator);
        csv_set_blk_size(&parser_, 1U << 16U);
    }
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;
    ~Parser() { csv_free(&parser_); }

    /// Gives the line of the first quotation mark that is never closed, or 0. No cell is taken from there on.
    int run(Progress& progress) {
        const auto onCell = [](void* cell, std::size_t size, void* self) {
            static_cast<Parser*>(self)->takeCell({static_cast<const char*>(cell), size});
        };
        const auto onRowEnd = [](int /*byte*/, void* self) { static_cast<Parser*>(self)->endRow(); };
        constexpr std::size_t piece = 256;
        for (std::size_t done = 0; done < text_.size(); done += piece) {
            progress.reach(done, text_.size());
            const std::string_view bytes = text_.substr(done, piece);
            if (csv_parse(&parser_, bytes.data(), bytes.size(), onCell, onRowEnd, this) != bytes.size()) {
                throw std::bad_alloc();
            }
        }
        csv_fini(&parser_, onCell, onRowEnd, this);
        return unclosed_;
    }

private:
    void takeCell(std::string_view cell) {
        if (const auto breaks = static_cast<int>(std::ranges::count(cell, '\n'));
            breaks > 0 && unclosed_ == 0) {
            // The library lets a stray mark run on to the next, and the rows between would be lost.
            checked_ =
                text_.find('"' + boost::replace_all_copy(std::string(cell), "\"", "\"\"") + '"', checked_);
            unclosed_ = checked_ == std::string_view::npos ? line_ : 0;
            linesInRow_ += breaks;
        }
        inComment_ |=
            std::exchange(atStart_, false) && isLoose(separator_) && (cell == "#" || isComment(cell));
        if (unclosed_ == 0 && !inComment_) {
            sink_.takeCell(cell);
        }
    }

    void endRow() {
        for (; linesInRow_ > 0; --linesInRow_, ++line_) {
            sink_.endRow();
        }
        linesInRow_ = 1;
        atStart_ = true;
        inComment_ = false;
    }

    std::string_view text_;
    char separator_;
    const CellSink& sink_;
    csv_parser parser_{};
    std::size_t checked_ = 0;
    int line_ = 1;
    int linesInRow_ = 1;
    int unclosed_ = 0;
    bool atStart_ = true;
    bool inComment_ = false;
};

/// Runs a `Parser`, after normalising line ends and full-width separators.
int split(std::string_view text, char separator, const CellSink& sink, Progress& progress) {
    std::string plain(text.substr(text.starts_with("\uFEFF") ? 3 : 0));
    plain += plain.ends_with('\n') ? "" : "\n";
    for (const auto& [odd, usual] : {std::pair("\r\n", "\n"), {"\r", "\n"}, {"：", ":"}, {"＝", "="}}) {
        plain = boost::replace_all_copy(plain, odd, usual);
    }
    return Parser(plain, separator, sink).run(progress);
}

/// The first rows of a text, on which each possible separator is tried.
class Sample {
public:
    Sample(std::string_view text, lang::Bounds possible, const ResultWords& words)
        : text_(text), possible_(possible), words_(words) {
        for (const Row& row : firstRowsOf(text, noSeparator)) {
            lines_.push_back(row.front());
        }
    }

    /// Scores a separator by the numbers that it yields, since a title may contain any separator.
    std::ptrdiff_t numbersWith(char separator) const {
        std::ptrdiff_t numbers = 0;
        for (Row cells : firstRowsOf(text_, separator)) {
            const bool isParted = cells.size() > 1;
            std::erase(cells, "");
            const auto wholes =
                std::ranges::count_if(cells, [this](const std::string& cell) { return read(cell).whole(); });
            const bool isTime =
                (separator == ':' || separator == '=') &&
                (cells.size() != 2 || !read(cells[0]).whole() ||
                 (!read(cells[1]).whole() && cells[1].find_first_of("\t;, ") != std::string::npos));
            // Remarks have spaces too, and may have many numbers.
            numbers += isTime || !isParted ? 0 : std::min(wholes, separator == ' ' ? 1 : wholes);
        }
        return numbers;
    }

    std::ptrdiff_t wholeLines() const {
        return std::ranges::count_if(lines_, [this](const std::string& line) { return read(line).whole(); });
    }

    bool isRunsOfDigits() const {
        constexpr std::size_t shortestRun = 5;
        const auto isRun = [this](const std::string& line) {
            const bool mayBeShort = &line == &lines_.back() && lines_.size() > 1;
            return (mayBeShort || line.substr(0, line.find(' ')).size() >= shortestRun) &&
                   std::ranges::all_of(
                       line, [this](char digit) { return digit == ' ' || possible_.contains(digit - '0'); });
        };
        return possible_.low >= 0 && possible_.high <= 9 && !lines_.empty() &&
               std::all_of(lines_.begin() + (lines_.size() > 1 && !isRun(lines_.front()) ? 1 : 0),
                           lines_.end(), isRun);
    }

    /// Whether a comma or a space only groups the thousands of one column of results.
    bool groupsThousands(char separator) const {
        const auto first = std::ranges::find_if(
            lines_, [this](const std::string& line) { return read(line.substr(0, line.find(','))).whole(); });
        const bool headerIsParted =
            separator == ',' && first != lines_.begin() && std::prev(first)->find(',') != std::string::npos;
        const std::span rows(first, lines_.end());
        const auto isResult = [this](std::string_view text) {
            return read(text).whole() && possible_.contains(read(text).value);
        };
        if (headerIsParted || rows.empty() || !std::ranges::all_of(rows, isResult)) {
            return false;
        }
        const auto isValueAndCount = [&](std::string_view line) {
            const std::size_t mark = line.find(separator);
            return std::ranges::count(line, separator) == 1 && !line.substr(mark + 1).starts_with("00") &&
                   isResult(line.substr(0, mark));
        };
        if (std::ranges::all_of(rows, isValueAndCount)) {
            throw Text::tr("“{0}” could be one result, or a value and its count. Part columns with tabs "
                           "or semicolons, or leave out thousands separators.")
                .with(rows.front());
        }
        return true;
    }

private:
    using Row = std::vector<std::string>;

    Cell read(std::string_view text) const { return readCell(trimmed(text), possible_, words_); }

    std::string_view text_;
    lang::Bounds possible_;
    const ResultWords& words_;
    std::vector<std::string> lines_;
};

} // namespace

std::vector<std::vector<std::string>> firstRowsOf(std::string_view text, char separator) {
    constexpr std::size_t enough = 20'000;
    std::vector<std::vector<std::string>> rows(1);
    const auto endRow = [&rows] {
        std::vector<std::string>& row = rows.back();
        if (std::ranges::all_of(row, &std::string::empty) || isComment(row.front())) {
            row.clear();
        }
        rows.resize(rows.size() + (row.empty() ? 0 : 1));
    };
    Progress unwatched;
    split(headOf(text, enough), separator,
          {[&rows](std::string_view cell) { rows.back().emplace_back(trimmed(cell)); }, endRow}, unwatched);
    rows.pop_back();
    return rows;
}

std::string_view headOf(std::string_view text, std::size_t size) {
    // A very long line is cut in the middle, or too little would be left.
    const std::size_t end = text.size() > size ? text.find_last_of("\r\n", size) : size;
    return text.substr(0, end >= size / 2 ? std::min(end, size) : size);
}

char separatorOf(std::string_view text, lang::Bounds possible, const ResultWords& words) {
    const Sample sample(text, possible, words);
    if (sample.isRunsOfDigits()) {
        return betweenDigits;
    }
    constexpr std::string_view separators = "\t;|:=, ";
    std::array<std::ptrdiff_t, separators.size()> numbers{};
    std::ranges::transform(separators, numbers.begin(),
                           [&](char separator) { return sample.numbersWith(separator); });
    // The earlier separators are surer signs, so the first that scores over half the best is taken.
    const auto* chosen =
        std::ranges::find_if(numbers, [most = std::max(std::ranges::max(numbers), sample.wholeLines())](
                                          std::ptrdiff_t count) { return 2 * count > most; });
    const char separator = chosen == numbers.end() ? '\t' : separators[chosen - numbers.begin()];
    return (separator == ',' || separator == ' ') && sample.groupsThousands(separator) ? '\t' : separator;
}

void splitCells(std::string_view text, char separator, const CellSink& sink, Progress& progress) {
    if (const int line = split(text, separator, sink, progress)) {
        throw Text::tr("Line {0}: a quotation mark opens a cell, and none closes it. Remove the mark, or "
                       "save the file from a spreadsheet.")
            .with(line);
    }
}

} // namespace astragal::spreadsheet
