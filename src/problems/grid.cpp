#include "problems/cases.h"

namespace astragal::problems {
namespace {

constexpr int mostTiles = 100;
constexpr int mostBalls = 12;

/// The different faces of one throw, each as it first appears.
std::vector<Branch> branchesAt(std::span<const Case> cases, std::size_t level) {
    std::vector<Branch> branches;
    for (const Case& each : cases) {
        if (std::ranges::count(branches, each.path[level].face, &Branch::face) == 0) {
            branches.push_back(each.path[level]);
        }
    }
    return branches;
}

std::vector<std::string> facesOf(const std::vector<Branch>& branches, bool eachWay) {
    std::vector<std::string> faces;
    for (const Branch& branch : branches) {
        faces.insert(faces.end(), eachWay ? branch.ways : 1, branch.face);
    }
    return faces;
}

Grid tilesOf(std::span<const Case> cases) {
    const auto size = static_cast<int>(cases.size());
    const int columns = size <= 6 ? size : (size <= 30 ? 5 : 10);
    Grid grid{
        .rows = (size + columns - 1) / columns, .columns = columns, .cases = {cases.begin(), cases.end()}};
    for (int cell = 0; cell < size; ++cell) {
        grid.cells.push_back(cell);
    }
    return grid;
}

/// Fills each cell with the case of its two faces. With `eachWay`, a cell is one way of that case.
Grid pairsOf(std::span<const Case> cases, const std::vector<Branch>& down, const std::vector<Branch>& across,
             bool eachWay, bool withoutDiagonal) {
    Grid grid{facesOf(down, eachWay), facesOf(across, eachWay)};
    grid.rows = static_cast<int>(grid.rowFaces.size());
    grid.columns = static_cast<int>(grid.columnFaces.size());
    for (int cell = 0; cell < grid.rows * grid.columns; ++cell) {
        const int row = cell / grid.columns;
        const int column = cell % grid.columns;
        const auto found = std::ranges::find_if(cases, [&](const Case& each) {
            return each.path[0].face == grid.rowFaces[row] && each.path[1].face == grid.columnFaces[column];
        });
        if (found != cases.end() && (!withoutDiagonal || row != column)) {
            grid.cells.push_back(cell);
            for (Branch& branch : grid.cases.emplace_back(*found).path) {
                branch.ways = eachWay ? 1 : branch.ways;
            }
        }
    }
    return grid;
}

} // namespace

Grid gridOf(std::span<const Case> cases) {
    const auto all = [&cases](auto holds) { return !cases.empty() && std::ranges::all_of(cases, holds); };
    if (cases.size() <= mostTiles && all([](const Case& each) { return each.path.size() == 1; })) {
        return tilesOf(cases);
    }
    if (!all([](const Case& each) { return each.path.size() == 2; })) {
        return {};
    }
    const std::vector<Branch> first = branchesAt(cases, 0);
    const std::vector<Branch> second = branchesAt(cases, 1);
    if (std::max(first.size(), second.size()) > mostGridSides) {
        return {};
    }
    const bool independent = cases.size() == first.size() * second.size() && all([&second](const Case& each) {
                                 return std::ranges::count(second, each.path[1]) > 0;
                             });
    const bool fromOneBag = all([&first](const Case& each) {
        const Branch& drawn = each.path[1];
        const int gone = each.path[0].face == drawn.face ? 1 : 0;
        return std::ranges::count(first, Branch{drawn.face, drawn.ways + gone, drawn.outOf + 1}) > 0;
    });
    const bool eachWay =
        (independent || fromOneBag) && std::max(first[0].outOf, second[0].outOf) <= mostBalls;
    // A die such as d{1,2,1} has two branches with one face, which cannot share a row.
    const Grid byFace = pairsOf(cases, first, fromOneBag ? first : second, false, false);
    if (byFace.cases.size() != cases.size()) {
        return {};
    }
    return eachWay ? pairsOf(cases, first, fromOneBag ? first : second, true, fromOneBag) : byFace;
}

} // namespace astragal::problems
