#include "staging/reading_order.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace astragal::staging {
namespace {

constexpr int unpaired = std::numeric_limits<int>::max();

/// What a die has to do with the others of its round.
struct Role {
    int section = 0; ///< It rises wherever a turn of a loop starts or ends.
    bool inTurn = false;
    bool alone = false; ///< Whether it is the only die of its turn.
    int pair = unpaired;
    bool opposing = false;
};

/// The step of each turn, if `step` is a loop's.
std::vector<int> turnsAt(const lang::Program& program, const roll::Round& round, int step) {
    if (!program.nodes[round.steps[step].node]->as<lang::Loop>()) {
        return {};
    }
    const std::vector<int> parts = round.partsOf(step);
    return {parts.begin() + 1, parts.end()};
}

template <class Element>
std::span<Element> within(std::vector<Element>& byDie, roll::DieRange range) {
    return std::span(byDie).subspan(range.first, range.end - range.first);
}

/// A die that met several others stands with the first.
void addPairs(std::vector<Role>& roles, std::span<const roll::Pair> pairs) {
    const auto isFree = [](const Role& role) { return role.pair == unpaired; };
    for (int index = 0; index < std::ssize(pairs); ++index) {
        const std::array sides{within(roles, pairs[index].own), within(roles, pairs[index].opposing)};
        if (!std::ranges::all_of(sides[0], isFree) || !std::ranges::all_of(sides[1], isFree)) {
            continue;
        }
        int section = 0;
        for (const std::span<Role> side : sides) {
            section = side.empty() ? section : std::max(section, side.back().section);
        }
        for (const bool opposing : {false, true}) {
            for (Role& role : opposing ? sides[1] : sides[0]) {
                role = {section, role.inTurn, false, index, opposing};
            }
        }
    }
}

std::vector<Role> rolesIn(const lang::Program& program, const roll::Round& round) {
    std::vector<int> turnOf(round.dice.size(), -1); // An inner loop comes later, and so prevails.
    for (int step = 0; step < std::ssize(round.steps); ++step) {
        for (const int turn : turnsAt(program, round, step)) {
            std::ranges::fill(within(turnOf, round.steps[turn].dice), turn);
        }
    }
    std::vector<Role> roles;
    int section = 0;
    for (int last = -1; const int turn : turnOf) {
        section += std::exchange(last, turn) == turn ? 0 : 1;
        roles.push_back({section, turn >= 0, turn >= 0 && round.diceOf(round.steps[turn]).size() == 1});
    }
    addPairs(roles, round.pairs);
    return roles;
}

struct CastDie {
    const StagedDie& staged;
    const roll::ThrownDie& die;
    const lang::Dice& kind;
    const Role& role;

    bool isLoneDraw() const { return kind.drawn && kind.count == 1 && !role.inTurn && role.pair == unpaired; }
};

Gap gapBetween(const CastDie& left, const CastDie& right, Sorting sorting) {
    if (left.isLoneDraw() && right.isLoneDraw()) {
        return Gap::Narrow;
    }
    if (left.staged.result != right.staged.result) {
        return Gap::BetweenGroups;
    }
    const bool anyPaired = left.role.pair != unpaired || right.role.pair != unpaired;
    if (left.staged.die == right.staged.die || (anyPaired && left.role.pair == right.role.pair)) {
        return Gap::Joined;
    }
    if (left.role.section != right.role.section) {
        return left.role.alone && right.role.alone ? Gap::Narrow : Gap::BetweenGroups;
    }
    if (anyPaired) {
        return right.role.inTurn ? Gap::Medium : Gap::Wide;
    }
    if (sorting == Sorting::ByFace ? left.die.pool != right.die.pool : left.die.kind != right.die.kind) {
        return right.role.inTurn ? Gap::Narrow : Gap::BetweenGroups;
    }
    return sorting == Sorting::ByFace && left.die.kept() != right.die.kept() ? Gap::Wide : Gap::Narrow;
}

} // namespace

bool needsOrder(const roll::Record& record) {
    return std::ranges::any_of(record.rounds, [&record](const roll::Round& round) {
        for (int step = 0; step < std::ssize(round.steps); ++step) {
            if (turnsAt(record.program(), round, step).size() > 1) {
                return true;
            }
        }
        return !round.pairs.empty();
    });
}

std::vector<Placed> readingOrder(const roll::Record& record, std::span<const StagedDie> stagedDice,
                                 Sorting sorting) {
    std::vector<std::vector<Role>> roles;
    roles.reserve(record.rounds.size());
    for (const roll::Round& round : record.rounds) {
        roles.push_back(rolesIn(record.program(), round));
    }
    const auto castOf = [&](const Placed& placed) {
        const StagedDie& staged = stagedDice[placed.index];
        const roll::Round& round = record.rounds[staged.result];
        const roll::ThrownDie& die = round.dice[staged.die];
        return CastDie{staged, die, round.kindOf(die), roles[staged.result][staged.die]};
    };
    const auto rankOf = [&](const Placed& placed) {
        const auto [staged, die, kind, role] = castOf(placed);
        const bool rises = kind.order == lang::Dice::Order::Rising;
        const std::tuple byFace(die.pool, !die.kept(), rises ? die.face : -die.face);
        return std::tuple(staged.result, role.section, role.pair, role.opposing,
                          sorting == Sorting::ByFace ? byFace : decltype(byFace)(), staged.die, placed.index);
    };
    std::vector<Placed> order;
    order.reserve(stagedDice.size());
    while (order.size() < stagedDice.size()) {
        order.push_back({static_cast<int>(order.size())});
    }
    std::ranges::sort(order, {}, rankOf);
    for (std::size_t i = 1; i < order.size(); ++i) {
        const Gap gap = gapBetween(castOf(order[i - 1]), castOf(order[i]), sorting);
        order[i].gapBefore = gap == Gap::Narrow && order[i - 1].gapBefore == Gap::Joined ? Gap::Medium : gap;
    }
    return order;
}

} // namespace astragal::staging
