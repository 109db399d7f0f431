#include "roll/draws_of.h"

#include <algorithm>
#include <map>

namespace astragal::roll {
namespace {

/// Each side has as many draws as its weight, less the copies that are `out` of its bag.
int firstDrawOf(const lang::Dice& dice, int side, std::span<const int> out) {
    int draw = dice.faces.empty() ? side : 0;
    for (int lower = 0; lower < side && !dice.faces.empty(); ++lower) {
        draw += dice.weightOf(lower);
    }
    const auto isLower = [side](int other) { return other < side; };
    return draw -
           static_cast<int>(std::ranges::count_if(dice.gone, isLower) + std::ranges::count_if(out, isLower));
}

} // namespace

std::vector<int> drawsOf(const lang::Program& program, const Round& round) {
    std::multimap<int, int> fillings; // The named bags that are filled before each die.
    std::map<int, int> bagOfPool;
    for (const Step& step : round.steps) {
        const lang::Node& node = *program.nodes[step.node];
        if (node.is(lang::Statement::Kind::Bag)) {
            fillings.emplace(step.dice.end, program.of(node).index);
        } else if (const auto* dice = node.as<lang::Dice>(); dice && !dice->bag.empty()) {
            bagOfPool[program.of(node).index] = program.of(node).bag;
        }
    }
    std::map<int, std::vector<int>> outOfNamedBag;
    std::map<int, std::vector<int>> outOfKind;
    std::vector<int> draws;
    for (const ThrownDie& die : round.dice) {
        for (auto [filling, end] = fillings.equal_range(static_cast<int>(draws.size())); filling != end;
             ++filling) {
            outOfNamedBag.erase(filling->second);
        }
        const auto named = bagOfPool.find(die.pool);
        std::vector<int>& out = named == bagOfPool.end() ? outOfKind[die.kind] : outOfNamedBag[named->second];
        draws.push_back(firstDrawOf(round.kindOf(die), die.side, out));
        if (round.kindOf(die).drawn) {
            out.push_back(die.side);
        }
    }
    return draws;
}

} // namespace astragal::roll
