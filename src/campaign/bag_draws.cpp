#include "campaign/bag_draws.h"

#include "campaign/bag.h"
#include "syntax/print/print.h"

namespace astragal::campaign {
namespace {

bool isSavedBag(const lang::Node& statement) {
    return statement.is(lang::Statement::Kind::Bag) && statement.as<lang::Statement>()->external;
}

/// For each pool that is drawn from a saved bag, the name of that bag.
std::map<int, std::string> savedBagsByPool(const lang::Program& program) {
    std::map<int, std::string> names;
    for (const lang::Node& statement : program.script.block.children) {
        if (!isSavedBag(statement)) {
            continue;
        }
        for (const lang::Node* node : program.nodes) {
            if (node->as<lang::Dice>() && program.of(*node).bag == program.of(statement).index) {
                names[program.of(*node).index] = statement.as<lang::Statement>()->name;
            }
        }
    }
    return names;
}

Expected<lang::Plan> readAgain(const lang::Plan& plan, const ResolvedSet& resolvedSet) {
    return resolvedSet.read(QString::fromStdString(syntax::printOwn(plan.script())));
}

} // namespace

QStringList drawnFrom(const storage::Bag& bag, Insight insight) {
    QStringList things = bag.drawn;
    for (const storage::UnseenDraw& draw : bag.unseen) {
        if (insight == Insight::All || (insight == Insight::Hidden && draw.hidden)) {
            things += draw.things;
        }
    }
    return things;
}

ResolvedSet knownWith(Insight insight, const ResolvedSet& resolvedSet) {
    ResolvedSet known = resolvedSet;
    for (storage::SavedRoll roll : resolvedSet.set().rolls) {
        const auto bag = roll.form.contains(u"unseen") ? storage::formAs<storage::Bag>(roll) : std::nullopt;
        if (bag && insight != Insight::None) {
            roll.form = storage::jsonOf(storage::Bag{bag->count, drawnFrom(*bag, insight)});
            known = known.with(roll);
        }
    }
    return known;
}

std::vector<std::string> savedBagsOf(const lang::Program& program) {
    std::vector<std::string> names;
    for (const lang::Node& statement : program.script.block.children) {
        if (isSavedBag(statement)) {
            names.push_back(statement.as<lang::Statement>()->name);
        }
    }
    return names;
}

Expected<lang::Plan> fromActualBags(const lang::Plan& plan, const ResolvedSet& resolvedSet) {
    return savedBagsOf(plan.program()).empty() ? plan : readAgain(plan, knownWith(Insight::All, resolvedSet));
}

// The two plans differ only in how full their bags are, so the steps of one are those of the other.
Expected<roll::Record> fromKnownBags(roll::Record record, const ResolvedSet& resolvedSet) {
    const std::map<int, std::string> bags = savedBagsByPool(record.program());
    if (bags.empty()) {
        return record;
    }
    return readAgain(record.plan, resolvedSet).map([&](const lang::Plan& known) {
        for (roll::Round& round : record.rounds) {
            for (const roll::ThrownDie& die : round.dice) {
                if (bags.contains(die.pool)) {
                    round.kinds[die.kind] = round.kindOf(die).from(known.program().pools[die.pool].dice);
                }
            }
        }
        return roll::Record{known, std::move(record.rounds)};
    });
}

QList<storage::SavedRoll> bagsAfter(const roll::Record& record, const ResolvedSet& resolvedSet,
                                    const storage::UnseenDraw& draw) {
    const std::map<int, std::string> bags = savedBagsByPool(record.program());
    std::map<std::string, QStringList> taken;
    for (const roll::Round& round : record.rounds) {
        for (const roll::ThrownDie& die : round.dice) {
            if (bags.contains(die.pool)) {
                taken[bags.at(die.pool)].append(thingAt(round.kindOf(die), die.side));
            }
        }
    }
    QList<storage::SavedRoll> changed;
    for (const auto& [name, things] : taken) {
        if (const storage::SavedRoll* roll = resolvedSet.bagNamed(name)) {
            storage::Bag bag = storage::formAs<storage::Bag>(*roll).value();
            bag.unseen.emplace_back(draw).things = things;
            changed.emplace_back(*roll).form = storage::jsonOf(bag);
        }
    }
    return changed;
}

QList<storage::SavedRoll> bagsAfterSeeing(const storage::RollSet& set,
                                          const std::function<bool(const storage::UnseenDraw&)>& isSeen) {
    QList<storage::SavedRoll> changed;
    for (const storage::SavedRoll& roll : set.rolls) {
        auto bag = roll.form.contains(u"unseen") ? storage::formAs<storage::Bag>(roll) : std::nullopt;
        if (!bag || std::ranges::none_of(std::as_const(bag->unseen), isSeen)) {
            continue;
        }
        for (const storage::UnseenDraw& draw : std::as_const(bag->unseen)) {
            bag->drawn += isSeen(draw) ? draw.things : QStringList();
        }
        bag->unseen.removeIf(isSeen);
        changed.emplace_back(roll).form = storage::jsonOf(*bag);
    }
    return changed;
}

} // namespace astragal::campaign
