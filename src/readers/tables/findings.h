#pragma once

#include "readers/contents.h"
#include "readers/tables/ranges.h"

namespace astragal::readers::tables {

inline constexpr std::size_t mostTables = 500; ///< In one file, with those that are left out.
inline constexpr std::size_t mostRowsOfAFile = 100'000;

/// A table that has not been checked against its die.
struct Draft {
    std::string die;
    WrittenRows rows;
    bool withoutRepeats = false;
    /// Said after the message about two rows for one number.
    std::optional<Text> aboutOverlaps = std::nullopt;
};

/// The tables of one file. Each is taken whole, or else left out with the cause.
class Findings {
public:
    /// `draft` throws a `Text` to leave the table out. This throws one if the file passes a limit.
    void add(const std::string& name, const std::function<Draft()>& draft);
    void leaveOut(std::string what, Text why);

    bool empty() const { return contents_.tables.empty() && contents_.leftOut.empty(); }
    Contents contents(Text kind) &&;

private:
    Contents::Table checkedTable(const std::string& name, Draft draft);
    void checkLimits() const;

    Contents contents_;
    std::size_t rows_ = 0;
    double bitsOfOdds_ = 0; ///< The size of the odds of all the dice so far.
};

} // namespace astragal::readers::tables
