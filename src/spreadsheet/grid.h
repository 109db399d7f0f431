#pragma once

#include "lang/condition.h"
#include "spreadsheet/progress.h"

#include <deque>
#include <map>
#include <optional>
#include <string>

namespace astragal::spreadsheet {

using lang::Total;

/// What a heading says of its column, or a label of its row. It may be a pupil's name, so it proves nothing.
/// Where several fit, the first wins: a relative frequency is no frequency.
enum class Meaning : char {
    Derived, ///< "Expected", "%".
    Mean,
    Highest,
    Lowest,
    Sum,
    Count,
    Result,
    Roll,  ///< "Roll", which may head results, their numbering or their counts.
    Dice,  ///< "1d20".
    Label, ///< "No.", "Player".
    Unknown,
};

struct Cell {
    enum class Kind : char {
        Blank,
        Number,
        Decorated,  ///< A whole number with more to it: "9회", "①", "Face 3".
        NonInteger, ///< "0.15", "18%", or a spreadsheet's "#DIV/0!".
        Missing,    ///< "NA".
        Word,
    };

    Kind kind = Kind::Blank;
    Total value = 0;
    bool dotGroups = false;        ///< Whether it has a dot that can only separate thousands.
    bool ambiguous = false;        ///< Like 1.000, which is one or a thousand. `value` is the thousand.
    std::string_view written = {}; ///< Empty for plain digits.
    Meaning meaning = Meaning::Unknown;

    bool blank() const { return kind == Kind::Blank; }
    bool whole() const { return kind == Kind::Number || kind == Kind::Decorated; }
    std::string text() const {
        return kind == Kind::Number && written.empty() ? std::to_string(value) : std::string(written);
    }
};

/// The words that a roll can give, such as the colours in a bag, each with the total that it stands for.
class ResultWords {
public:
    void add(std::string_view word, Total total);
    /// Case and spaces make no difference, and nor does "ball" or "공" at the end.
    std::optional<Total> find(std::string_view text) const;

private:
    std::map<std::string, Total> totals_;
};

/// The cells of a text, a row for each line, at four bytes for each that is plain digits.
class Grid {
public:
    /// `possible` is the range of the dice. It settles whether `1,234` is one number or two.
    /// Throws a `Text` if the text is too long, or cannot be split into cells.
    Grid(std::string_view text, lang::Bounds possible, Progress& progress, ResultWords words = {});

    int rows() const { return static_cast<int>(rowEnds_.size()); }
    int columns() const { return columns_; }
    std::int64_t size() const { return std::ssize(cells_); }
    int lengthOf(int row) const { return static_cast<int>(rowEnds_[row] - startOf(row)); }
    /// A cell outside the grid is blank.
    Cell at(int row, int column) const;
    char separator() const { return separator_; }

private:
    std::uint32_t startOf(int row) const { return row == 0 ? 0 : rowEnds_[row - 1]; }
    void add(std::string_view text);
    void endRow();

    lang::Bounds possible_;
    ResultWords words_;
    char separator_ = '\t';
    bool dropsBlanks_ = false;
    int columns_ = 0;
    /// A small number is itself, a blank is -1, and any other cell is -1 minus its offset in `others_`.
    std::deque<std::int32_t> cells_;
    std::deque<std::uint32_t> rowEnds_;
    std::string others_;
    /// The codes of the first few texts in `others_`, so that a text which recurs is stored once.
    std::map<std::string, std::int32_t, std::less<>> common_;
};

} // namespace astragal::spreadsheet
