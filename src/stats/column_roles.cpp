#include "column_roles.h"

#include <boost/algorithm/string.hpp>

#include <algorithm>
#include <array>
#include <numeric>
#include <string>
#include <vector>

namespace astragal::stats {
namespace {

using Column = std::span<const rules::Total>;

enum class Role { Unknown, Count, Result, Ordinal };

/// "Roll", "number" and "total" stand over columns of every kind, so they tell nothing.
Role roleOf(std::string_view heading) {
    constexpr auto vocabulary = std::to_array<std::pair<Role, std::string_view>>(
        {{Role::Count,
          "count counts frequency freq tally times rolls throws occurrences 도수 횟수 빈도 개수"},
         {Role::Result, "result results value values face faces side outcome score pips 눈 결과 값 면"},
         {Role::Ordinal, "# no index trial throw toss attempt turn round 회차 번호 순번 순서 시행 차례"}});
    const std::string text = boost::to_lower_copy(std::string(heading));
    std::vector<std::string> words;
    boost::split(words, text, boost::is_any_of(" ._-()"));
    // Korean joins its words, and English hides short words in long ones.
    const auto isThere = [&](const std::string& word) {
        return boost::all(word, boost::is_lower()) ? std::ranges::count(words, word) > 0
                                                   : boost::contains(text, word);
    };
    for (const auto& [role, list] : vocabulary) {
        std::vector<std::string> known;
        if (std::ranges::any_of(boost::split(known, list, boost::is_any_of(" ")), isThere)) {
            return role;
        }
    }
    return Role::Unknown;
}

bool rises(Column column) {
    return std::ranges::adjacent_find(column, std::greater_equal()) == column.end();
}

/// The counts of a die's faces have a variance near their mean. The rolls of a large die spread far wider.
bool bunchesLikeCounts(Column column) {
    const auto size = static_cast<double>(column.size());
    const double mean = std::accumulate(column.begin(), column.end(), 0.0) / size;
    const double squares =
        std::accumulate(column.begin(), column.end(), 0.0, [mean](double sum, rules::Total each) {
            return sum + (static_cast<double>(each) - mean) * (static_cast<double>(each) - mean);
        });
    return squares <= 2 * mean * (size - 1);
}

Layout weigh(Column left, Role leftRole, Column right, Role rightRole, rules::Bounds possible) {
    constexpr Layout valueThenCount{Layout::Kind::Counts, true};
    constexpr Layout countThenValue{Layout::Kind::Counts, false};
    const auto possibleIn = [possible](Column column) {
        return std::ranges::count_if(column,
                                     [possible](rules::Total each) { return possible.contains(each); });
    };
    const std::ptrdiff_t rows = std::ssize(left);
    const bool hasEveryTotal = rows == possible.high - possible.low + 1 && possibleIn(left) == rows;
    if (rightRole == Role::Count || leftRole == Role::Result ||
        (hasEveryTotal && rises(left) && !countsUp(left))) {
        return valueThenCount;
    }
    if (leftRole == Role::Count && !countsUp(left) && possibleIn(right) == rows) {
        return countThenValue;
    }
    // A slip or two among the results must not turn them into counts.
    const bool mayBeRolls = rises(left) && 4 * possibleIn(right) > 3 * rows;
    if (mayBeRolls && (leftRole == Role::Ordinal || (countsUp(left) && possibleIn(left) < rows) ||
                       (rightRole == Role::Result && (countsUp(left) || !rises(right))))) {
        return {Layout::Kind::NumberedRolls, false};
    }
    if (possibleIn(right) < rows) {
        return valueThenCount;
    }
    if (rows > 1 && possibleIn(left) == 0) {
        return countThenValue;
    }
    const bool unclear = countsUp(left) && !(hasEveryTotal && bunchesLikeCounts(right));
    return unclear ? Layout{Layout::Kind::Unclear, true} : valueThenCount;
}

} // namespace

bool countsUp(Column column) {
    return column.size() > 1 && rises(column) && (column.front() == 0 || column.front() == 1) &&
           column.back() - column.front() + 1 == std::ssize(column);
}

Layout layoutOf(Column left, Column right, std::span<const std::string_view> header, rules::Bounds possible) {
    const Role leftRole = header.size() == 2 ? roleOf(header[0]) : Role::Unknown;
    const Role rightRole = header.size() == 2 ? roleOf(header[1]) : Role::Unknown;
    if (right.size() > 2 && countsUp(right) && !rises(left) && rightRole != Role::Count) {
        const Layout mirrored = weigh(right, rightRole, left, leftRole, possible);
        return {mirrored.kind, !mirrored.valuesFirst};
    }
    return weigh(left, leftRole, right, rightRole, possible);
}

} // namespace astragal::stats
