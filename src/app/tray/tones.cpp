#include "app/tray/tones.h"

#include <map>

namespace astragal::app {
namespace {

/// If the line binds a name, this is the label of the first labelled result that uses it. Otherwise it is -1.
int labelOfReader(const lang::Program& program, const roll::Round& round,
                  const report::BreakdownLine& breakdownLine, std::span<const report::BreakdownLine> lines) {
    const auto statementOf = [&](const report::BreakdownLine& each) {
        return program.nodes[round.steps[each.step].node];
    };
    if (!statementOf(breakdownLine)->is(lang::Statement::Kind::Let)) {
        return -1;
    }
    const int name = program.of(*statementOf(breakdownLine)).index;
    const auto reader = std::ranges::find_if(lines, [&](const report::BreakdownLine& each) {
        return each.resultRef >= 0 && !statementOf(each)->label.empty() &&
               program.closureOf(program.of(statementOf(each)->first()).uses)[name];
    });
    return reader == lines.end() ? -1 : reader->pieces.back().label;
}

/// For each pool that is set against another: 0 if it is on the first side, and 1 if on the second.
std::map<int, int> sidesOfPools(const lang::Program& program, const roll::Round& round) {
    std::map<int, int> sides;
    const auto add = [&](roll::DieRange dice, int side) {
        for (int die = dice.first; die < dice.end; ++die) {
            sides.try_emplace(round.dice[die].pool, side);
        }
    };
    for (const roll::Pair& pair : round.pairs) { // These know the dice of a name too.
        add(pair.own, 0);
        add(pair.opposing, 1);
    }
    for (int step = 0; step < std::ssize(round.steps); ++step) {
        if (program.nodes[round.steps[step].node]->as<lang::Opposed>()) {
            for (int side = 0; const int part : round.partsOf(step)) {
                add(round.steps[part].dice, side++);
            }
        }
    }
    return sides;
}

std::vector<PartialStyle> tonesByKind(const lang::Program& program, const roll::Round& round) {
    const std::map<int, int> sides = sidesOfPools(program, round);
    const auto isD100 = [&](const roll::ThrownDie& die) {
        return !round.kindOf(die).drawn && round.kindOf(die).die == lang::Die::numbered(100);
    };
    const bool severalPairs = std::ranges::count_if(round.dice, isD100) > 1;
    int pairs = 0;
    std::vector<PartialStyle> styles;
    for (const roll::ThrownDie& die : round.dice) {
        const lang::Dice& kind = round.kindOf(die);
        if (kind.look && kind.look->colour) {
            styles.push_back({.body = QRgb{*kind.look->colour}});
        } else if (sides.contains(die.pool)) {
            styles.push_back({sides.at(die.pool)});
        } else if (severalPairs && isD100(die)) {
            styles.push_back({pairs++});
        } else {
            styles.push_back({toneOfKind(kind.isCoin() ? lang::Die::numbered(2) : kind.die)});
        }
    }
    return styles;
}

} // namespace

std::vector<PartialStyle> tonesOf(const roll::Record& record, int round,
                                  std::span<const report::BreakdownLine> lines) {
    const roll::Round& thrown = record.rounds[round];
    const bool labelled =
        record.program().script.block.any([](const lang::Node& node) { return !node.label.empty(); });
    const auto hasDice = [&](const report::BreakdownLine& breakdownLine) {
        return !thrown.diceOf(thrown.steps[breakdownLine.step]).empty();
    };
    const bool oneStatement = std::ranges::count_if(lines, hasDice) < 2;
    if (!labelled && record.rounds.size() == 1 && (oneStatement || thrown.results.size() == 1)) {
        return tonesByKind(record.program(), thrown);
    }
    std::vector<PartialStyle> styles(thrown.dice.size());
    int statement = 0;
    for (const report::BreakdownLine& breakdownLine : lines) {
        const int inherited = labelOfReader(record.program(), thrown, breakdownLine, lines);
        for (const report::BreakdownToken& piece : breakdownLine.pieces) {
            if (piece.die >= 0) {
                const int label = piece.label < 0 ? inherited : piece.label;
                const int part = record.rounds.size() > 1 ? round : statement;
                styles[piece.die].tone = labelled ? label : part;
            }
        }
        statement += hasDice(breakdownLine) ? 1 : 0;
    }
    return styles;
}

} // namespace astragal::app
