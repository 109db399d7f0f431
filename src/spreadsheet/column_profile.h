#pragma once

#include "spreadsheet/headings.h"
#include "spreadsheet/table_region.h"

namespace astragal::spreadsheet {

struct NumberStats {
    int size = 0;
    double sum = 0;
    lang::Bounds range{};

    void add(Total value) {
        range = size++ == 0 ? lang::Bounds{value, value}
                            : lang::Bounds{std::min(range.low, value), std::max(range.high, value)};
        sum += static_cast<double>(value);
    }
};

/// Tells a summary from a pupil called Max, by whether its numbers are what its word says.
class SummaryCheck {
public:
    void add(Meaning meaning, Total value, const NumberStats& others);
    bool refuted() const { return 4 * misses_ > cells_; }

private:
    int cells_ = 0;
    int misses_ = 0;
};

/// One column of numbers. A step leads from a number to the next one in its table.
struct ColumnProfile : NumberStats {
    int column = 0;
    Meaning meaning = Meaning::Unknown;
    int possible = 0; ///< How many of its numbers the dice can give.
    int steps = 0;
    int ups = 0;
    int downs = 0;
    int upsByOne = 0;
    bool hasFractions = false;
    bool isSum = false;     ///< Whether it is the sum of the other columns. `compareAcross` sets it.
    bool isExtreme = false; ///< Whether it is their highest or their lowest. `compareAcross` sets it.

    bool ordered() const { return steps > 0 && (ups == steps || downs == steps); }
    bool consecutive() const { return steps > 0 && upsByOne == steps; }
    /// Whether it could be the running sum of another column.
    bool accumulates() const { return downs == 0 && range.high > 3 * range.low; }
    /// A typo or two must not disqualify a column of results.
    bool mostlyPossible() const { return 2 * possible > size; }
};

using Columns = std::vector<ColumnProfile>;

/// Profiles each column that holds numbers, from left to right.
Columns profilesOf(const TableRegion& region, lang::Bounds possible);

/// Compares each column with the rest. One whose numbers contradict its heading loses its meaning.
void compareAcross(const TableRegion& region, Columns& columns);

template <class Predicate>
Columns columnsWhere(const Columns& columns, const Predicate& holds) {
    Columns chosen;
    std::ranges::copy_if(columns, std::back_inserter(chosen), holds);
    return chosen;
}

inline bool anyMeans(const Columns& columns, Meaning meaning) {
    return std::ranges::count(columns, meaning, &ColumnProfile::meaning) > 0;
}

} // namespace astragal::spreadsheet
