#include "spreadsheet/two_way.h"

#include "lang/limits.h"
#include "spreadsheet/tallier.h"

#include <cmath>

namespace astragal::spreadsheet {
namespace {

/// Where the faces of the two dice stand.
struct TwoWayFrame {
    int header = 0;
    int side = 0;  ///< The column of faces. The counts follow it.
    int width = 0; ///< How many columns of counts there are.
    std::vector<int> rows = {};
    bool firstDieIsDown = true;

    bool counts(int column) const { return column > side && column <= side + width; }
};

/// "3" and "3의 눈" may be faces, but "3회" and "Roll 3" number the throws.
bool mayBeFace(const Cell& cell) {
    return cell.whole() && cell.meaning != Meaning::Label && cell.meaning != Meaning::Roll;
}

bool areTheFacesOf(const RolledDice::Die& die, std::vector<Total> numbers) {
    std::ranges::sort(numbers);
    return numbers.size() > 2 && die.range == lang::Bounds{numbers.front(), numbers.back()} &&
           std::ssize(numbers) == numbers.back() - numbers.front() + 1 &&
           std::ranges::adjacent_find(numbers) == numbers.end();
}

std::optional<TwoWayFrame> frameUnder(int header, const Grid& grid, const RolledDice& dice) {
    TwoWayFrame frame{header};
    while (frame.side < grid.lengthOf(header) && !mayBeFace(grid.at(header, frame.side + 1))) {
        ++frame.side;
    }
    std::vector<Total> across;
    for (; mayBeFace(grid.at(header, frame.side + frame.width + 1)); ++frame.width) {
        across.push_back(grid.at(header, frame.side + frame.width + 1).value);
    }
    frame.firstDieIsDown = areTheFacesOf(dice.each[1], across);
    if (!frame.firstDieIsDown && !areTheFacesOf(dice.each[0], across)) {
        return std::nullopt;
    }
    const RolledDice::Die& down = dice.each[frame.firstDieIsDown ? 0 : 1];
    std::vector<Total> faces;
    for (int row = header + 1; row < grid.rows() && std::ssize(faces) <= down.die.sides; ++row) {
        if (const Cell cell = grid.at(row, frame.side); mayBeFace(cell)) {
            frame.rows.push_back(row);
            faces.push_back(cell.value);
        } else if (!cell.blank() && !faces.empty()) {
            break;
        }
    }
    return areTheFacesOf(down, faces) ? std::optional(frame) : std::nullopt;
}

class TwoWayReader {
public:
    TwoWayReader(const Grid& grid, TwoWayFrame frame, const RolledDice& dice, const Progress& progress)
        : grid_(grid), frame_(std::move(frame)), dice_(dice), progress_(progress), sums_(grid.columns()) {
        reading_.isData.resize(grid.rows());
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
        for (int column = frame_.side + 1; frame_.counts(column); ++column) {
            const Total count = countAt(row, column);
            std::vector faces{grid_.at(row, frame_.side).value, grid_.at(frame_.header, column).value};
            std::swap(faces[0], faces[frame_.firstDieIsDown ? 0 : 1]);
            if (count > 0) {
                counts_.push_back({totalOfFaces(dice_, faces, row + 1), count});
            }
            showsOnlyTotals_ &= count > 0 && count == counts_.back().total;
            cells_.add(count);
            sums_[column] += count;
        }
        for (int column = frame_.side + frame_.width + 1; column < grid_.lengthOf(row); ++column) {
            checkSum(row, column, rolls() - before, grid_.at(frame_.header, column));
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
    Cell corner() const { return grid_.at(frame_.header, frame_.side); }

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
