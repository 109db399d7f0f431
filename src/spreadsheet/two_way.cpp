#include "spreadsheet/two_way.h"

#include "lang/limits.h"
#include "spreadsheet/cell.h"
#include "spreadsheet/tallier.h"

#include <cmath>

namespace astragal::spreadsheet {
namespace {

/// Where the faces of the two dice stand.
struct TwoWayFrame {
    int header = 0;
    int side = 0;  ///< The column of faces. The counts follow it.
    int width = 0; ///< How many columns of counts there are.
    int shift = 0; ///< 1 if the header has no corner, as when spaces part the cells.
    std::vector<int> rows = {};
    std::vector<Total> across = {};
    std::vector<Total> down = {};
    bool firstDieIsDown = true;

    bool counts(int column) const { return column > side && column <= side + width; }
};

/// "3", "3의 눈" and "Red 3" may be faces, but "3회" and "Roll 3" number the throws.
std::optional<Total> faceIn(const Cell& cell) {
    const std::size_t space = cell.written.rfind(' ');
    const Cell face =
        cell.whole() || space == std::string_view::npos ? cell : readCell(cell.written.substr(space + 1), {});
    const bool isFace = face.whole() && (cell.meaning == Meaning::Unknown || cell.meaning == Meaning::Result);
    return isFace ? std::optional(face.value) : std::nullopt;
}

bool areTheFacesOf(const RolledDice::Die& die, std::vector<Total> numbers) {
    std::ranges::sort(numbers);
    return numbers.size() > 2 && die.range == lang::Bounds{numbers.front(), numbers.back()} &&
           std::ssize(numbers) == numbers.back() - numbers.front() + 1 &&
           std::ranges::adjacent_find(numbers) == numbers.end();
}

std::optional<TwoWayFrame> frameUnder(int header, const Grid& grid, const RolledDice& dice) {
    TwoWayFrame frame{header};
    int first = 0;
    while (first < grid.lengthOf(header) && !faceIn(grid.at(header, first))) {
        ++first;
    }
    while (const std::optional<Total> face = faceIn(grid.at(header, first + frame.width))) {
        frame.across.push_back(*face);
        ++frame.width;
    }
    frame.shift = first == 0 ? 1 : 0;
    frame.side = first + frame.shift - 1;
    frame.firstDieIsDown = areTheFacesOf(dice.each[1], frame.across);
    if ((!frame.firstDieIsDown && !areTheFacesOf(dice.each[0], frame.across)) ||
        grid.columns() <= frame.side + frame.width) {
        return std::nullopt;
    }
    const RolledDice::Die& die = dice.each[frame.firstDieIsDown ? 0 : 1];
    for (int row = header + 1; row < grid.rows() && std::ssize(frame.down) <= die.die.sides; ++row) {
        const Cell cell = grid.at(row, frame.side);
        if (const std::optional<Total> face = faceIn(cell)) {
            frame.rows.push_back(row);
            frame.down.push_back(*face);
        } else if (!cell.blank() && !frame.rows.empty()) {
            break;
        }
    }
    return areTheFacesOf(die, frame.down) ? std::optional(frame) : std::nullopt;
}

class TwoWayReader {
public:
    TwoWayReader(const Grid& grid, TwoWayFrame frame, const RolledDice& dice, const Progress& progress)
        : grid_(grid), frame_(std::move(frame)), dice_(dice), progress_(progress), sums_(grid.columns()) {
        reading_.isData.resize(grid.rows());
        reading_.mayBeOtherDice = false;
        for (int column = 0; column < grid.columns(); ++column) {
            const Role other = column == frame_.side ? Role::Die : Role::Skip;
            reading_.roles.push_back(frame_.counts(column) ? Role::Count : other);
        }
    }

    bool agreesWith(const std::map<int, Role>& chosen) const {
        return std::ranges::all_of(chosen, [this](const auto& each) {
            return each.first >= grid_.columns() || reading_.roles[each.first] == each.second;
        });
    }

    SheetReading read(bool isChosen) && {
        try {
            for (int row = 0; row < grid_.rows(); ++row) {
                progress_.check();
                reading_.isData[row] = std::ranges::binary_search(frame_.rows, row);
                if (reading_.isData[row]) {
                    takeRow(row);
                } else if (row > frame_.header) {
                    checkOtherRow(row);
                } else {
                    reading_.headingLines += grid_.lengthOf(row) > 0 ? 1 : 0;
                }
            }
        } catch (const Text& fault) {
            progress_.check();
            reading_.fault = fault;
            return std::move(reading_);
        }
        if (showsOnlyTotals_) {
            reading_.fault = Text::tr("Each cell shows the total of its two faces. Give how often each pair "
                                      "came up.");
        } else if (!isChosen && (couldBeRolls() || listsOwners())) {
            ask();
        } else {
            reading_.all = analysis::Tally::ofCounts(counts_);
        }
        return std::move(reading_);
    }

private:
    Total countAt(int row, int column) const {
        const Cell cell = grid_.at(row, column);
        if (!cell.blank() && (!cell.whole() || cell.ambiguous)) {
            throw Text::tr("Line {0}: “{1}” is not a whole number.").with(row + 1, cell.text());
        }
        if (cell.value < 0 || rolls() + cell.value > lang::limits::total) {
            throw Text::tr("Line {0}: {1} cannot be a count.").with(row + 1, cell.value);
        }
        return cell.value;
    }

    void takeRow(int row) {
        const Total before = rolls();
        const Total face = frame_.down[std::ranges::lower_bound(frame_.rows, row) - frame_.rows.begin()];
        for (int column = frame_.side + 1; frame_.counts(column); ++column) {
            const Total count = countAt(row, column);
            std::vector faces{face, frame_.across[column - frame_.side - 1]};
            std::swap(faces[0], faces[frame_.firstDieIsDown ? 0 : 1]);
            if (count > 0) {
                counts_.push_back({totalOfFaces(dice_, faces, row + 1), count});
            }
            showsOnlyTotals_ &= count > 0 && count == counts_.back().total;
            cells_.add(count);
            sums_[column] += count;
        }
        for (int column = frame_.side + frame_.width + 1; column < grid_.lengthOf(row); ++column) {
            checkSum(row, column, rolls() - before, headingOf(column));
        }
    }

    /// Any other numbers must be totals, or some rolls would be lost.
    void checkOtherRow(int row) const {
        const Cell label = grid_.at(row, frame_.side).blank() ? grid_.at(row, 0) : grid_.at(row, frame_.side);
        const int margin = frame_.side + frame_.width + 1;
        for (int column = frame_.side + 1; column < std::min(margin + 1, grid_.lengthOf(row)); ++column) {
            checkSum(row, column, column == margin ? rolls() : sums_[column],
                     isSummary(label.meaning) || opensAComment(label) ? label : Cell());
        }
    }

    void checkSum(int row, int column, Total sum, const Cell& label) const {
        const Cell cell = grid_.at(row, column);
        const bool isSomethingElse = label.kind == Cell::Kind::Word && label.meaning != Meaning::Sum;
        if (cell.whole() && cell.value != sum && !isSomethingElse) {
            throw Text::tr("Line {0}: “{1}” is neither a result nor the sum of the counts.")
                .with(row + 1, cell.text());
        }
    }

    Total rolls() const { return std::llround(cells_.sum); }
    Cell headingOf(int column) const {
        return column < frame_.shift ? Cell() : grid_.at(frame_.header, column - frame_.shift);
    }
    Cell corner() const { return headingOf(frame_.side); }

    /// Six numbered pupils with six rolls each make the same shape. A corner such as "red \ white" rules it
    /// out.
    bool couldBeRolls() const {
        const bool namesTwoDice = corner().written.find_first_of("\\/") != std::string_view::npos ||
                                  corner().meaning == Meaning::Result;
        const double gap = std::abs(cells_.sum / cells_.size - dice_.odds.mean().toDouble());
        return !namesTwoDice && gap < 4 * dice_.odds.standardDeviation() / std::sqrt(cells_.size) &&
               dice_.odds.range().contains(cells_.range.low) &&
               dice_.odds.range().contains(cells_.range.high);
    }

    bool listsOwners() const { return corner().meaning == Meaning::Label && !mentionsADie(corner().written); }

    void ask() {
        reading_.fault =
            Text::tr("The headings and the numbers of this table do not show for sure what it holds.");
        SheetChoices asTally{false};
        SheetChoices asRolls{false};
        for (int column = 0; const Role role : reading_.roles) {
            asTally.roles[column] = role;
            asRolls.roles[column++] = role == Role::Count ? Role::Roll : Role::Skip;
        }
        reading_.options = {
            {Text::tr("{0} rolls: counts, with one die down and one across").with(rolls()), asTally},
            {Text::tr("{0} rolls: one result in each cell").with(cells_.size), asRolls}};
    }

    const Grid& grid_;
    TwoWayFrame frame_;
    const RolledDice& dice_;
    const Progress& progress_;
    SheetReading reading_;
    std::vector<analysis::Tally::Count> counts_;
    std::vector<Total> sums_; ///< By column.
    NumberStats cells_;
    bool showsOnlyTotals_ = true;
};

} // namespace

std::optional<SheetReading> readTwoWayTally(const Grid& grid, const RolledDice& dice,
                                            const SheetChoices& choices, const Progress& progress) {
    constexpr int mostTitles = 20;
    if (dice.each.size() != 2 || choices.across == true) {
        return std::nullopt;
    }
    for (int header = 0; header < std::min(mostTitles, grid.rows()); ++header) {
        if (std::optional<TwoWayFrame> frame = frameUnder(header, grid, dice)) {
            TwoWayReader reader(grid, std::move(*frame), dice, progress);
            return reader.agreesWith(choices.roles)
                       ? std::optional(std::move(reader).read(!choices.roles.empty()))
                       : std::nullopt;
        }
        // Above a tally there are only titles, and no rows of numbers.
        if (grid.at(header, 1).whole() && grid.at(header, 2).whole()) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace astragal::spreadsheet
