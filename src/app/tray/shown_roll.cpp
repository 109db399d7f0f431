#include "app/tray/shown_roll.h"

#include "app/tray/drawn_styles.h"
#include "app/tray/tones.h"
#include "campaign/attack.h"
#include "campaign/bag_draws.h"

namespace astragal::app {

namespace {

/// Gives each pool the label of the nearest term or result around it that has one.
void collectLabels(const lang::Program& program, const lang::Node& node, const std::string& outer,
                   std::vector<std::string>& byPool) {
    const std::string& label = node.label.empty() ? outer : node.label;
    if (const int pool = program.of(node).index; node.as<lang::Dice>() && pool >= 0) {
        byPool[pool] = label;
    }
    for (const lang::Node& child : node.children) {
        collectLabels(program, child, label, byPool);
    }
}

bool callsGameWithPips(const lang::Node& node) {
    const auto* call = node.as<lang::GameCall>();
    return call && call->rules->hasPips;
}

} // namespace

ShownRoll::ShownRoll(roll::Record rolled, QString rollName, std::vector<lang::Hold> heldDice, DiceSkins looks)
    : record(std::move(rolled)), name(std::move(rollName)), holds(std::move(heldDice)),
      skins(std::move(looks)) {
    if (program().script.block.any(callsGameWithPips)) {
        skins.usePips();
    }
    std::vector<std::string> labels(program().pools.size());
    collectLabels(program(), program().script.block, {}, labels);
    const DrawnStyles drawnStyles(program());
    for (int index = 0; index < std::ssize(record.rounds); ++index) {
        const roll::Round& round = record.rounds[index];
        lines.push_back(report::breakdownOf(program(), round));
        const std::vector<PartialStyle> plainStyles = tonesOf(record, index, lines.back());
        std::vector<PartialStyle>& ofRound = styles.emplace_back();
        for (const roll::ThrownDie& die : round.dice) {
            const lang::Dice& kind = round.kindOf(die);
            if (kind.drawn) {
                ofRound.push_back(drawnStyles.of(kind, die.side));
                continue;
            }
            const PartialStyle& plain = plainStyles[ofRound.size()];
            const bool chosen =
                !labels[die.pool].empty() || record.rounds.size() > 1 || plain.tone != toneOfKind(kind.die);
            const bool tellsApart = plain.body.isValid() || (chosen && plain.tone != neutralTone);
            ofRound.push_back(skins.styleOf(kind, labels[die.pool], plain, tellsApart));
        }
    }
}

DieStyle ShownRoll::styleOf(const staging::StagedDie& staged, Finish usual) const {
    PartialStyle style = styles[staged.result][staged.die];
    style.tens |= staged.tens;
    return style.completedFor(usual);
}

bool ShownRoll::belongsInTallies() const {
    return holds.empty() && !tableResult && campaign::savedBagsOf(program()).empty() &&
           sequel.part != storage::HistoryEntry::Part::Extra;
}

bool ShownRoll::isCelebrated() const {
    constexpr std::size_t fewDice = 12;
    const auto isCelebratedIn = [this](const roll::Round& round) {
        const auto isCelebratedBand = [&round](const roll::ResultRef& resultRef) {
            return round.valueOf(resultRef).verdict && round.valueOf(resultRef).verdict->celebrated;
        };
        const auto isTwenty = [&round](const roll::ThrownDie& die) {
            return round.naturalOf(die) == roll::Natural::Twenty;
        };
        // A game says for itself what is good, and so does a check that fails.
        const lang::Value first = round.valueOf(round.results.front());
        const bool mayBeGood =
            !program().of(program().answers.front()).game && (!first.verdict || first.succeeded());
        return std::ranges::any_of(round.results, isCelebratedBand) ||
               (mayBeGood && round.dice.size() * record.rounds.size() <= fewDice &&
                std::ranges::any_of(round.dice, isTwenty));
    };
    const auto isCritical = [this](const campaign::RolledAttack& attack) {
        return record.rounds.front().steps[attack.toHit].value.verdict->celebrated;
    };
    return !tableResult && (std::ranges::any_of(record.rounds, isCelebratedIn) ||
                            std::ranges::any_of(campaign::attacksIn(record), isCritical));
}

const lang::GameCall* ShownRoll::loneCall() const {
    const bool alone = !repeats(program()) && program().answers.back().written == 0;
    return alone ? program().answers.front().node().as<lang::GameCall>() : nullptr;
}

bool ShownRoll::omitsTurns() const {
    return std::ranges::any_of(record.rounds, [](const roll::Round& round) {
        return std::ranges::any_of(round.steps, &roll::Step::omittedTurns);
    });
}

bool ShownRoll::isWeighted() const {
    return std::ranges::any_of(program().pools, [](const lang::PoolEntry& pool) {
        return pool.dice.isWeighted() && !pool.dice.look && !pool.dice.drawn;
    });
}

std::vector<lang::Value> ShownRoll::valuesOf(int answer) const {
    std::vector<lang::Value> values;
    for (const roll::Round& round : record.rounds) {
        for (const roll::ResultRef& resultRef : round.results) {
            if (resultRef.answer == answer) {
                values.push_back(round.valueOf(resultRef));
            }
        }
    }
    return values;
}

bool isHeld(const roll::ThrownDie& die, std::span<const lang::Hold> holds) {
    return std::ranges::any_of(
        holds, [&](const lang::Hold& hold) { return hold.pool == die.pool && hold.slot == die.slot; });
}

} // namespace astragal::app
