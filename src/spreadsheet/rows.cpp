#include "spreadsheet/layouts.h"

#include "spreadsheet/cell.h"
#include "spreadsheet/tallier.h"

#include <cmath>

namespace astragal::spreadsheet {
namespace {

using Kind = Cell::Kind;

class RowClassifier {
public:
    RowClassifier(SheetReading& reading, const TableRegion& region, const RolledDice& dice,
                  const SheetChoices& choices)
        : reading_(reading), region_(region), view_(region.view), dice_(dice), choices_(choices),
          tallier_(reading.roles, region, dice), counted_(tallier_.role() == Role::Count),
          tallied_(tallier_.columns()) {}

    std::optional<int> run() && {
        region_.eachRow([this](int row) { classify(row); });
        judgeLabelled();
        region_.eachOf(labelled_, [this](int row) { tallier_.take(row); });
        region_.eachOf(region_.strays, [this](int row) { checkStray(row); });
        region_.eachOf(region_.above, [this](int row) { checkTitle(row); });
        tallier_.finish(reading_);
        return suspectRow_;
    }

private:
    /// What a row has in the tallied columns.
    struct Contents {
        int numbers = 0;
        int decorated = 0;
        int rolls = 0;
        int sums = 0; ///< The cells that equal the sum of the rows taken so far.
        int words = 0;
        int fractions = 0;

        bool sumsTheRest() const { return sums > 0 && sums == numbers; }
    };

    Contents contentsOf(int row) const {
        Contents found;
        region_.eachCell(row, tallied_, [&](std::size_t place, const Cell& cell) {
            const lang::Bounds possible =
                tallier_.role() == Role::Die ? dice_.each[place].range : dice_.odds.range();
            const bool isSum = cell.value == std::llround(tallied_[place].sum) ||
                               (counted_ && cell.value == tallier_.rolls());
            found.numbers += static_cast<int>(cell.whole());
            found.decorated += static_cast<int>(cell.kind == Kind::Decorated);
            found.rolls += static_cast<int>(cell.whole() && possible.contains(cell.value));
            found.sums += static_cast<int>(cell.whole() && isSum);
            found.words += static_cast<int>(cell.kind == Kind::Word);
            found.fractions += static_cast<int>(cell.kind == Kind::NonInteger);
        });
        return found;
    }

    std::optional<bool> choiceFor(const Cell& label) const {
        const auto found = choices_.kept.find(label.written);
        return found == choices_.kept.end() ? std::nullopt : std::optional(found->second);
    }

    /// Takes a row, passes it over, or keeps it until the others can tell whether it sums them up.
    void classify(int row) {
        const Cell label = region_.labelOf(row);
        const Contents has = contentsOf(row);
        const bool mayBeTotals = !counted_ && tallier_.rolls() > std::max<Total>(2, std::ssize(tallied_)) &&
                                 (tallied_.size() > 1 || (!label.blank() && row == region_.rows.back()));
        if (const std::optional<bool> kept = choiceFor(label)) {
            reading_.isData[row] = *kept;
        } else if (counted_ && lacksValue(row)) {
            reading_.isData[row] = false;
            checkStray(row);
        } else if (isSummary(label.meaning) && has.words == 0) {
            reading_.isData[row] = counted_ || (has.fractions == 0 && 2 * has.rolls >= has.numbers);
            if (reading_.isData[row]) {
                labelled_.push_back(row);
            }
            return;
        } else if (mayBeTotals && has.rolls < has.numbers && has.sumsTheRest()) {
            reading_.isData[row] = false;
        } else if (opensAComment(view_.at(row, 0)) ||
                   (!counted_ && (label.meaning == Meaning::Count || mayBeHeader(row)))) {
            suspectRow_ = suspectRow_.value_or(row);
        }
        if (reading_.isData[row]) {
            tallier_.take(row);
        }
    }

    bool lacksValue(int row) const {
        const Cell value = view_.at(row, tallier_.valueColumn());
        return value.blank() || (value.kind == Kind::Word && value.meaning == Meaning::Sum);
    }

    /// Whether a first row such as "name, 2, 1, 3" could be a header.
    bool mayBeHeader(int row) const {
        if (row != region_.rows.front() || region_.labelOf(row).blank() ||
            !region_.headings[tallied_.back().column].blank()) {
            return false;
        }
        const std::vector<Total> series = region_.seriesIn(row);
        return series.size() > 1 && std::ranges::min(series) <= std::max<Total>(1, dice_.odds.range().low);
    }

    /// Flags a row that is labelled as a summary, unless its numbers show it to be a pupil's.
    void judgeLabelled() {
        std::map<std::string_view, SummaryCheck> checks;
        region_.eachOf(labelled_, [&](int row) {
            const Cell label = region_.labelOf(row);
            region_.eachCell(row, tallied_, [&](std::size_t place, const Cell& cell) {
                checks[label.written].add(label.meaning, cell.value, tallied_[place]);
            });
        });
        // Beside a value, the word is a remark, unless it names the group.
        region_.eachOf(labelled_, [&](int row) {
            if (counted_ ? tallier_.hasOwners() : !checks[region_.labelOf(row).written].refuted()) {
                suspectRow_ = suspectRow_.value_or(row);
            }
        });
    }

    void checkStray(int row) {
        constexpr std::size_t mostNotes = 8;
        const Cell label = region_.labelOf(row);
        const Contents has = contentsOf(row);
        const bool labelIsTallied =
            view_.at(row, tallied_.front().column).written.data() == label.written.data();
        const bool hasTypo = has.words > (labelIsTallied ? 1 : 0) && has.numbers > 0;
        const bool mustBeTheSum =
            label.meaning == Meaning::Sum && counted_ && !tallier_.hasOwners() && region_.within.empty();
        const bool isLabelledAsSummary =
            isSummary(label.meaning) || (counted_ && label.meaning == Meaning::Count);
        if (choiceFor(label) == false || has.sumsTheRest() ||
            (isLabelledAsSummary && !hasTypo && !mustBeTheSum)) {
            return;
        }
        const std::string text = region_.textOf(row);
        const std::size_t digit = text.find_first_of("0123456789");
        const bool isUnder = row > region_.rows.back() && digit != 0 && has.numbers == 0;
        if (!isUnder && (has.words > 0 || digit != std::string::npos)) {
            throw Text::tr("Line {0}: “{1}” is neither a result nor the sum of the counts.")
                .with(view_.lineOf(row, 0), text);
        }
        if (isUnder && reading_.notes.size() < mostNotes) {
            reading_.notes.push_back(Text::tr("Under the table, “{0}” is passed over.").with(text));
        }
    }

    /// Whether a row above the table has numbers where its rolls or counts are, and not just 1, 2, 3.
    bool looksLikeARow(int row) const {
        const Cell first = view_.at(row, tallied_.front().column);
        const std::vector<Total> series = region_.seriesIn(row);
        if (counted_) {
            const Meaning meaning = region_.labelOf(row).meaning;
            return tallier_.values() <= dice_.odds.range().high - dice_.odds.range().low &&
                   first.kind == Kind::Number && series.size() < std::max<std::size_t>(2, tallied_.size()) &&
                   (tallied_.size() == 1 ? !isSummary(meaning) : meaning == Meaning::Unknown);
        }
        // A lone title may well end in a number, as "Class 3" does.
        if (tallied_.size() == 1 && view_.lengthOf(row) == 1) {
            const Cell end = readCell(first.written.substr(first.written.rfind(' ') + 1), dice_.odds.range());
            return end.kind == Kind::Number && region_.above.size() > 1 && row == region_.above.back();
        }
        const Contents has = contentsOf(row);
        const bool isHeader = (row == region_.above.back() && has.numbers == has.decorated) ||
                              series.size() > 4 || (series.size() > 1 && std::ranges::min(series) <= 1);
        return 2.0 * has.rolls >= std::ssize(tallied_) && !isHeader;
    }

    /// A row with a typo in it, such as "l 20", must not pass for a title.
    void checkTitle(int row) const {
        if (choiceFor(region_.labelOf(row)) != false && !opensAComment(view_.at(row, 0)) &&
            looksLikeARow(row)) {
            throw Text::tr("Line {0}: “{1}” could be a title or a mistyped row. Remove it or mend it.")
                .with(view_.lineOf(row, 0), region_.textOf(row));
        }
    }

    SheetReading& reading_;
    const TableRegion& region_;
    GridView view_;
    const RolledDice& dice_;
    const SheetChoices& choices_;
    Tallier tallier_;
    bool counted_;
    const Columns& tallied_;
    std::vector<int> labelled_; ///< Rows whose label is the word for a summary.
    std::optional<int> suspectRow_;
};

} // namespace

std::optional<int> tallyRows(SheetReading& reading, const TableRegion& region, const RolledDice& dice,
                             const SheetChoices& choices) {
    reading.isData.resize(region.view.rows());
    region.eachOf(region.rows, [&reading](int row) { reading.isData[row] = true; });
    return RowClassifier(reading, region, dice, choices).run();
}

} // namespace astragal::spreadsheet
