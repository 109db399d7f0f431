#pragma once

#include "lang/plan.h"
#include "odds/distribution.h"

// The ways in which any roll can go, as the real roller takes them.
namespace astragal::problems {

/// What one die or draw shows, and in how many of its equally likely ways.
struct Branch {
    std::string face;
    int ways = 1;
    int outOf = 1;

    bool operator==(const Branch&) const = default;
};

struct Case {
    std::vector<Branch> path;
    std::optional<lang::Value> value; ///< A case that a `given` rules out has none.

    /// Leaves any `given` aside.
    odds::Fraction chance() const;
};

enum class Unlisted { NoDice, TooMany, InnerGiven };

inline constexpr int mostCases = 400;
inline constexpr int mostThrows = 6;

/// In the order of a tree. Faces that are alike share a branch.
tl::expected<std::vector<Case>, Unlisted> casesOf(const lang::Plan& plan, int answer);

/// The chance that the `given`s hold, and the chance that they do and the roll also succeeds.
std::pair<odds::Fraction, odds::Fraction> chancesIn(std::span<const Case> cases);
/// The least whole numbers in the proportion of their chances. All are 1 if they are equally likely.
std::vector<odds::BigInt> waysOf(std::span<const Case> cases);

/// Cases laid out by their first and their second face. Those of a single throw only fill the rows.
struct Grid {
    std::vector<std::string> rowFaces = {};
    std::vector<std::string> columnFaces = {};
    int rows = 0;
    int columns = 0;
    std::vector<Case> cases = {};
    std::vector<int> cells = {}; ///< Where each case is, counted row by row.
};

inline constexpr int mostGridSides = 20;

/// Where there is room, each ball of a bag has a row of its own, so that all cells are equally likely. The
/// diagonal is then empty if the first is not put back. It has no cases unless they are of one or two throws.
Grid gridOf(std::span<const Case> cases);

} // namespace astragal::problems
