#include "app/campaign/turn_order.h"

#include "app/core/words.h"
#include "campaign/fight.h"

namespace astragal::app {

using storage::Combatant;

TurnOrder::TurnOrder(SavedRolls& saved, Roller& roller, const SecretRolls& secrets, Notices& notices)
    : saved_(saved), roller_(roller), secrets_(secrets), notices_(notices) {
    connect(&saved, &SavedRolls::changed, this, &TurnOrder::read);
    connect(&secrets, &SecretRolls::readableChanged, this, &TurnOrder::list);
}

void TurnOrder::read() {
    const storage::SavedRoll* roll = campaign::fightIn(saved_.sets());
    roll_ = roll ? *roll : storage::SavedRoll();
    fight_ = campaign::withUniqueNames(
        storage::formAs<storage::Initiative>(roll_).value_or(storage::Initiative()));
    list();
}

Row TurnOrder::rowOf(int place, bool forPlayers) const {
    const Combatant& combatant = fight_.order[place];
    const bool withNumbers = !forPlayers || combatant.shown == Combatant::Numbers;
    const bool withHealth = withNumbers && combatant.mostHitPoints > 0;
    const bool withTotal = !combatant.totalHidden || (!forPlayers && secrets_.readable());
    Row row{{"place", place},
            {"name", bidiIsolated(combatant.name)},
            {"total", withTotal ? QString::number(combatant.total) : QString()},
            {"health",
             withHealth ? grouped(combatant.hitPoints) + '/' + grouped(combatant.mostHitPoints) : QString()},
            {"share", withHealth ? static_cast<double>(combatant.hitPoints) / combatant.mostHitPoints : 0},
            {"armour", withNumbers && combatant.armour > 0 ? tr("AC %1").arg(combatant.armour) : QString()},
            {"conditions", bidiIsolated(combatant.conditions)},
            {"current", place == fight_.turn},
            {"targeted", combatant.targeted},
            {"fallen", combatant.isDown()},
            {"unseen", combatant.shown == Combatant::Nothing}};
    QStringList spoken = stringsOf(std::array{"name", "total", "health", "armour", "conditions"},
                                   [&row](const char* column) { return cellOf(row, column).toString(); });
    spoken +=
        {place == fight_.turn ? tr("has the turn") : QString(), combatant.isDown() ? tr("down") : QString(),
         combatant.shown == Combatant::Nothing ? tr("unseen") : QString()};
    spoken.removeAll({});
    return row << RowValue{"spoken", spoken.join(u", ")};
}

void TurnOrder::list() {
    QList<Row> all;
    QList<Row> seen;
    for (int place = 0; place < fight_.order.size(); ++place) {
        all.append(rowOf(place, false));
        if (fight_.order[place].shown != Combatant::Nothing) {
            seen.append(rowOf(place, true));
        }
    }
    places_.assign(std::move(all));
    seenPlaces_.assign(std::move(seen));
    Q_EMIT changed();
}

int TurnOrder::seenTurn() const {
    const auto isSeen = [](const Combatant& combatant) { return combatant.shown != Combatant::Nothing; };
    return static_cast<int>(std::ranges::count_if(fight_.order.mid(0, fight_.turn), isSeen));
}

const Combatant* TurnOrder::namedBy(const QString& owner) const {
    const auto isOwner = [key = campaign::keyOf(owner) + ' '](const Combatant& combatant) {
        return key.startsWith(campaign::keyOf(combatant.name) + ' ');
    };
    const auto named = std::ranges::find_if(fight_.order, isOwner);
    return named == fight_.order.end() ? nullptr : &*named;
}

bool TurnOrder::namesSomeoneUnseen(const QString& owner) const {
    const auto isOfItsKind = [key = campaign::keyOf(owner) + ' '](const Combatant& combatant) {
        const QString name = campaign::keyOf(combatant.name) + ' ';
        return combatant.shown == Combatant::Nothing && (key.startsWith(name) || name.startsWith(key));
    };
    return std::ranges::any_of(fight_.order, isOfItsKind);
}

QString TurnOrder::whoRolls(const QString& owner) const {
    const Combatant roller = namedBy(owner) ? *namedBy(owner) : fight_.order.value(fight_.turn);
    return roller.shown == Combatant::Nothing ? QString() : roller.name;
}

void TurnOrder::take(const ShownRoll& show) {
    const storage::SavedRoll* roll = saved_.rollWithId(show.savedRoll);
    if (roll && storage::formAs<storage::Initiative>(*roll)) {
        start(storage::SavedRoll(*roll), show);
    } else if (show.revealed) {
        showTotals(show.sequel.taken);
    }
}

int TurnOrder::rollUnseen(const campaign::Entrant& entrant, const campaign::ResolvedSet& resolvedSet) {
    const auto plan = resolvedSet.read(entrant.roll);
    const auto show =
        plan && !plan->program().pools.empty() ? roller_.rollUnseen(*plan, entrant.combatant.name) : nullptr;
    return show ? campaign::totalsOf(show->record).constFirst() : static_cast<int>(entrant.highest);
}

void TurnOrder::start(const storage::SavedRoll& roll, const ShownRoll& show) {
    const storage::Initiative saved = storage::formAs<storage::Initiative>(roll).value();
    const campaign::ResolvedSet resolvedSet(saved_.setWithId(show.set), saved_.resolvedSet().games());
    auto entrants = campaign::entrantsOf(saved, resolvedSet).value_or(QList<campaign::Entrant>());
    QList<int> totals = campaign::totalsOf(show.record);
    // The list may have been edited since the dice were drawn.
    if (totals.size() != std::ranges::count(entrants, false, &campaign::Entrant::isUnseen)) {
        return;
    }
    if (show.revealed) {
        QMap<QString, qint64> byName;
        for (const campaign::Entrant& entrant : std::as_const(entrants)) {
            if (!entrant.isUnseen()) {
                byName[entrant.combatant.name] = totals.takeFirst();
            }
        }
        showTotals(byName);
        return;
    }
    for (campaign::Entrant& entrant : entrants) {
        entrant.combatant.total = entrant.isUnseen() ? rollUnseen(entrant, resolvedSet) : totals.takeFirst();
        entrant.combatant.totalHidden = show.secret != 0;
    }
    QList<storage::SavedRoll> changed{
        withForm(roll, storage::Initiative{saved.lines, saved.die, campaign::orderOf(entrants)})};
    if (!active()) {
        saved_.amend(changed);
        return;
    }
    if (roll_.id != roll.id) {
        changed.append(withForm(roll_, storage::Initiative{fight_.lines, fight_.die}));
    }
    saved_.amendUndoably(changed, tr("A new fight replaced the one in round %1").arg(round()));
}

void TurnOrder::showTotals(const QMap<QString, qint64>& byName) {
    storage::Initiative fight = fight_;
    for (Combatant& combatant : fight.order) {
        combatant.totalHidden &=
            !byName.contains(combatant.name) || byName[combatant.name] != combatant.total;
    }
    if (fight.order != fight_.order) {
        store(fight);
    }
}

void TurnOrder::admit(QList<campaign::Entrant> entrants) {
    QList<Combatant> all = fight_.order;
    for (campaign::Entrant& entrant : entrants) {
        entrant.combatant.name = campaign::freeNameLike(entrant.combatant.name, all);
        all.append(entrant.combatant);
    }
    const campaign::Entrant first = entrants.front();
    const auto plan =
        saved_.resolvedSet().read(QStringLiteral("%1x (%2)").arg(entrants.size()).arg(first.roll));
    std::shared_ptr<const ShownRoll> show;
    if (plan && !plan->program().pools.empty() && !first.isUnseen()) {
        const QString names = stringsOf(entrants, [](const campaign::Entrant& each) {
                                  return each.combatant.name;
                              }).join(u", ");
        show = roller_.rollApart(*plan, [&](ShownRoll& rolled) {
            rolled.name = tr("Initiative: %1").arg(names);
            rolled.gloss = rolled.name;
            // By these the numbers are shown, if the roll is hidden and then revealed.
            for (qsizetype index = 0; const int total : campaign::totalsOf(rolled.record)) {
                rolled.sequel.taken[entrants[index++].combatant.name] = total;
            }
        });
    }
    QList<int> totals = show ? campaign::totalsOf(show->record) : QList<int>();
    storage::Initiative fight = fight_;
    for (campaign::Entrant& entrant : entrants) {
        entrant.combatant.total = show ? totals.takeFirst() : rollUnseen(entrant, saved_.resolvedSet());
        entrant.combatant.totalHidden = show && show->secret != 0;
        campaign::join(fight, entrant.combatant);
    }
    store(fight);
}

void TurnOrder::enlist(const QString& line) {
    if (active()) {
        const auto entrants = campaign::entrantsOf({{line}, fight_.die}, saved_.resolvedSet());
        if (entrants && fight_.order.size() < lang::limits::results) {
            admit(*entrants);
        } else {
            notices_.warn(entrants ? tr("At most %1 can take part.").arg(lang::limits::results)
                                   : entrants.error());
        }
        return;
    }
    storage::RollSet owner = saved_.chosen();
    storage::SavedRoll list = withForm({0, tr("Initiative"), {}}, storage::Initiative());
    for (const storage::RollSet& set : saved_.sets()) {
        const auto isFight = [](const storage::SavedRoll& roll) {
            return storage::formAs<storage::Initiative>(roll).has_value();
        };
        if (const auto found = std::ranges::find_if(set.rolls, isFight); found != set.rolls.end()) {
            owner = set;
            list = *found;
        }
    }
    storage::Initiative fight = storage::formAs<storage::Initiative>(list).value();
    fight.lines.append(line);
    saved_.put(owner, withForm(list, fight), [this, name = list.name] {
        notices_.tell(tr("Added to “%1”. Roll that to start the fight.").arg(name));
    });
}

void TurnOrder::advance(int step) {
    if (storage::Initiative fight = fight_; active()) {
        campaign::advance(fight, step);
        store(fight);
    }
}

void TurnOrder::toggleTarget(int place) {
    storage::Initiative fight = fight_;
    for (int index = 0; Combatant & combatant : fight.order) {
        combatant.targeted = index++ == place && !combatant.targeted;
    }
    store(fight);
}

void TurnOrder::move(int place, int step) {
    if (storage::Initiative fight = fight_; place + step >= 0 && place + step < fight.order.size()) {
        campaign::move(fight, place, place + step);
        store(fight);
    }
}

void TurnOrder::replace(int place, const Combatant& combatant) {
    storage::Initiative fight = fight_;
    campaign::replace(fight, place, combatant);
    saved_.amendUndoably({withForm(roll_, fight)}, tr("Changed the fight"));
}

void TurnOrder::remove(int place) {
    storage::Initiative fight = fight_;
    const Combatant leaving = fight.order.at(place);
    campaign::leave(fight, place);
    saved_.amendUndoably({withForm(roll_, fight)}, leaving.shown == Combatant::Nothing
                                                       ? tr("Changed the fight")
                                                       : tr("Took %1 out of the fight").arg(leaving.name));
}

void TurnOrder::addHitPoints(int place, int amount) {
    const Counters::Change change = changeHitPoints(fight_.order.at(place).name, amount);
    if (change.news.isEmpty()) {
        notices_.tell(tr("Its hit points are not counted. Edit it to give it some."));
    } else {
        notices_.offerUndo(change.news, change.undo);
    }
}

Counters::Change TurnOrder::changeHitPoints(const QString& name, qint64 amount) {
    storage::Initiative fight = fight_;
    const auto combatant = std::ranges::find(fight.order, name, &Combatant::name);
    if (combatant == fight.order.end() || combatant->mostHitPoints == 0) {
        return {};
    }
    const int before = combatant->hitPoints;
    const int after = combatant->hitPoints =
        static_cast<int>(std::clamp<qint64>(before + amount, 0, combatant->mostHitPoints));
    const QString who = combatant->shown == Combatant::Nothing ? tr("The target") : bidiIsolated(name);
    const QString news =
        amount > 0 ? tr("%1 regains %2") : (after == 0 ? tr("%1 takes %2 and drops") : tr("%1 takes %2"));
    store(fight);
    return {news.arg(who, grouped(std::abs(amount))),
            [this, name, before, after] { changeHitPoints(name, before - after); }};
}

void TurnOrder::end() {
    if (active()) {
        saved_.amendUndoably({withForm(roll_, storage::Initiative{fight_.lines, fight_.die})},
                             tr("Ended the fight"));
    }
}

} // namespace astragal::app
