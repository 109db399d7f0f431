#include "roll/record.h"

#include "roll/evaluator.h"

#include <utility>

namespace astragal::roll {

Natural Round::naturalOf(const ThrownDie& die) const {
    if (!die.kept() || kindOf(die).drawn || kindOf(die).die != lang::Die::numbered(20)) {
        return Natural::None;
    }
    if (die.face == 20) {
        return Natural::Twenty;
    }
    return die.face == 1 ? Natural::One : Natural::None;
}

std::vector<int> Round::partsOf(int step) const {
    std::vector<int> parts;
    for (int part = step + 1; part < steps[step].end; part = steps[part].end) {
        parts.push_back(part);
    }
    return parts;
}

std::optional<Record> recordRoll(const lang::Plan& plan, random::Draws& draws,
                                 std::span<const lang::Hold> holds) {
    Record record{plan, {}};
    Evaluator evaluator(record.program(), draws, holds);
    if (!holds.empty()) {
        evaluator.limitEffort(plan.program().mostEffort());
    }
    try {
        while (std::ssize(record.rounds) < record.program().script.repeats) {
            record.rounds.push_back(evaluator.record());
        }
    } catch (const Evaluator::Exhausted&) {
        return std::nullopt;
    }
    return record;
}

lang::Hold holdOf(const Round& round, int pool, int slot) {
    lang::Hold hold{pool, slot, {}, {}};
    int member = -1;
    for (const ThrownDie& die : round.dice) {
        if (die.pool == pool && die.slot == slot) {
            hold.sides.push_back(die.side);
            if (std::exchange(member, die.member) != die.member) {
                hold.values.push_back(0);
            }
            hold.values.back() += die.value;
        }
    }
    return hold;
}

} // namespace astragal::roll
