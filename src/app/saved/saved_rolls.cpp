#include "app/saved/saved_rolls.h"

#include "app/core/words.h"
#include "campaign/bag.h"
#include "campaign/fight.h"
#include "campaign/renaming.h"
#include "storage/set_file.h"

#include <ranges>

namespace astragal::app {
namespace {

using storage::Database;

/// Turns the outcome of a change into the id of the set to show after it.
template <class Value>
storage::Expected<qint64> showing(qint64 set, const storage::Expected<Value>& outcome) {
    return outcome ? storage::Expected<qint64>(set) : tl::unexpected(outcome.error());
}

QString unusedName(const QString& wanted, const QStringList& taken) {
    constexpr qsizetype roomForNumber = 8;
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number) {
        name = wanted.left(storage::maxNameLength - roomForNumber) + QStringLiteral(" (%1)").arg(number);
    }
    return name;
}

} // namespace

storage::SavedRoll withForm(storage::SavedRoll roll, const storage::Form& form) {
    roll.form = storage::jsonOf(form);
    return roll;
}

SavedRolls::SavedRolls(const frontend::GameSet& games, DatabaseThread& storage, Preferences& preferences,
                       Notices& notices)
    : games_(games), storage_(storage), preferences_(preferences), notices_(notices) {
    reload();
}

void SavedRolls::reload(Then then) {
    storage_.poll(
        this, [](Database& database) { return database.sets(); },
        [this, then = std::move(then)](const storage::Expected<QList<storage::RollSet>>& sets) {
            sets_ = sets.value_or(sets_);
            everRead_ |= sets.has_value();
            relist();
            then();
        });
}

void SavedRolls::relist() {
    for (const storage::SavedRoll& amended : std::as_const(amendments_) | std::views::join) {
        for (storage::RollSet& set : sets_) {
            std::ranges::replace(set.rolls, amended.id, amended, &storage::SavedRoll::id);
        }
    }
    resolvedSet_ = campaign::ResolvedSet(chosen(), games_, campaign::targetIn(sets_));
    Q_EMIT changed();
}

void SavedRolls::inTurn(std::function<void()> step) {
    waiting_.append(std::move(step));
    takeTurns();
}

void SavedRolls::takeTurns() {
    while (!busy_ && !waiting_.isEmpty()) {
        waiting_.takeFirst()();
    }
    if (!busy_) {
        Q_EMIT settled();
    }
}

void SavedRolls::apply(Change change, Then then) {
    busy_ = true;
    storage_.ask(this, std::move(change),
                 [this, then = std::move(then)](const storage::Expected<qint64>& shown) {
                     preferences_.remember(&Preferences::rollSet, shown.value_or(preferences_.rollSet));
                     reload([this, next = shown ? then : Then()] {
                         if (next) {
                             next();
                         }
                         busy_ = false;
                         takeTurns();
                     });
                 });
}

QStringList SavedRolls::setNames() const {
    return stringsOf(sets_, &storage::RollSet::name);
}

storage::RollSet SavedRolls::chosenOrFirst() const {
    return sets_.isEmpty() ? storage::RollSet{0, tr("My rolls"), {}} : chosen();
}

const storage::RollSet& SavedRolls::setWithId(qint64 id) const {
    static const storage::RollSet none;
    const auto found = std::ranges::find(sets_, id, &storage::RollSet::id);
    return found == sets_.end() ? none : *found;
}

QString SavedRolls::ownerOfChosen() const {
    const QString name = chosen().name;
    return name == "My rolls" || name == tr("My rolls") ? QString() : name;
}

int SavedRolls::currentSet() const {
    const auto found = std::ranges::find(sets_, preferences_.rollSet, &storage::RollSet::id);
    return found == sets_.end() ? 0 : static_cast<int>(found - sets_.begin());
}

void SavedRolls::setCurrentSet(int index) {
    preferences_.remember(&Preferences::rollSet, sets_.value(index).id);
    relist();
}

void SavedRolls::addWholeSets(QList<storage::RollSet> sets, Then then) {
    addSets(std::move(sets), [this, then = std::move(then)] {
        notices_.tell(tr("Saved %1").arg(chosen().name));
        then();
    });
}

void SavedRolls::addSets(QList<storage::RollSet> sets, Then then) {
    inTurn([this, sets = std::move(sets), then = std::move(then)]() mutable {
        const QStringList taken = setNames();
        for (storage::RollSet& set : sets) {
            set.name = unusedName(set.name, taken);
        }
        apply([sets](Database& database) { return database.addSets(sets); }, then);
    });
}

void SavedRolls::editSet(qint64 set, std::function<storage::RollSet(storage::RollSet)> edit,
                         const QString& news, Then then) {
    const auto changing = [set](const storage::RollSet& from, const storage::RollSet& to) {
        return [=](Database& database) { return showing(set, database.updateSet(from, to)); };
    };
    inTurn([=, this, edit = std::move(edit), then = std::move(then)] {
        storage::RollSet before = setWithId(set);
        before.id = set;
        apply(changing(before, edit(before)), [=, this] {
            notices_.offerUndo(news, [this, undo = changing(setWithId(set), before)](const Then& done) {
                inTurn([=, this] { apply(undo, done); });
            });
            then();
        });
    });
}

void SavedRolls::put(const storage::RollSet& set, const storage::SavedRoll& roll, Then then) {
    inTurn([=, this, then = std::move(then)] {
        const storage::SavedRoll old = listedVersionOf(roll);
        const auto offerUndo = [=, this] {
            if (old != roll) {
                notices_.offerUndo(tr("Changed “%1”").arg(old.name), [=, this](const Then& done) {
                    inTurn([=, this] { putAt(set, old, done); });
                });
            }
            then();
        };
        putAt(set, roll, offerUndo);
    });
}

const storage::SavedRoll* SavedRolls::rollWithId(qint64 id) const {
    for (const storage::RollSet& set : sets_) {
        if (const auto roll = std::ranges::find(set.rolls, id, &storage::SavedRoll::id);
            roll != set.rolls.end()) {
            return &*roll;
        }
    }
    return nullptr;
}

storage::SavedRoll SavedRolls::listedVersionOf(const storage::SavedRoll& roll) const {
    const storage::SavedRoll* listed = rollWithId(roll.id);
    return listed ? *listed : roll;
}

void SavedRolls::amendUndoably(const QList<storage::SavedRoll>& rolls, const QString& news) {
    QList<storage::SavedRoll> before;
    for (const storage::SavedRoll& roll : rolls) {
        before.append(listedVersionOf(roll));
    }
    amend(rolls);
    notices_.offerUndo(news, [this, before] { amend(before); });
}

void SavedRolls::refill(qint64 bag) {
    if (const storage::SavedRoll* roll = rollWithId(bag); roll && storage::formAs<storage::Bag>(*roll)) {
        amendUndoably({campaign::refilled(*roll)},
                      tr("All is back in “%1”").arg(campaign::shownNameOf(*roll)));
    }
}

void SavedRolls::amend(const QList<storage::SavedRoll>& rolls) {
    if (rolls.isEmpty()) {
        return;
    }
    amendments_.append(rolls);
    relist();
    inTurn([this] {
        busy_ = true;
        storage_.ask(
            this,
            [next = amendments_.constFirst()](Database& database) { return database.updateRolls(next); },
            [this](const storage::Expected<>& stored) {
                if (const QList<storage::SavedRoll> amended = amendments_.takeFirst(); !stored) {
                    recoverFromRefusalOf(amended);
                    return;
                }
                busy_ = false;
                takeTurns();
            });
    });
}

void SavedRolls::recoverFromRefusalOf(const QList<storage::SavedRoll>& rolls) {
    reload([this, rolls] {
        bool dropped = false;
        for (QList<storage::SavedRoll>& later : amendments_) {
            if (std::ranges::find_first_of(later, rolls, {}, &storage::SavedRoll::id,
                                           &storage::SavedRoll::id) != later.end()) {
                later.clear();
                dropped = true;
            }
        }
        if (dropped) { // They have just been listed.
            recoverFromRefusalOf(rolls);
            return;
        }
        busy_ = false;
        takeTurns();
    });
}

void SavedRolls::putLook(const storage::RollSet& set, const QString& label, const storage::Look& look,
                         Then then) {
    const auto settingTo = [label, id = set.id](const storage::Look& in) {
        return [=](Database& database) { return showing(id, database.setLook(id, label, in)); };
    };
    if (set.id == 0) {
        addSets({{0, set.name, {}, {{label, look}}}}, std::move(then));
        return;
    }
    inTurn([=, this, then = std::move(then)] {
        applyUndoably(settingTo(look), tr("Changed the look"), settingTo(set.looks.value(label)), then);
    });
}

void SavedRolls::putAt(const storage::RollSet& set, const storage::SavedRoll& roll, Then then, int position) {
    const auto stored = std::ranges::find(std::as_const(sets_), set.id, &storage::RollSet::id);
    if (stored == sets_.cend()) {
        const storage::RollSet whole{set.id, set.name, {roll}};
        apply([whole](Database& database) { return database.addSets({whole}); }, std::move(then));
        return;
    }
    const campaign::ResolvedSet before(*stored, games_);
    if (!before.withId(roll.id)) {
        const auto add = [=, id = set.id](Database& database) {
            return showing(id, database.addRoll(id, roll, position));
        };
        apply(add, std::move(then));
        return;
    }
    const auto update = [=, id = set.id](Database& database) {
        return showing(id, campaign::followersOf(roll, before).and_then([&](QList<storage::SavedRoll> rolls) {
            return database.updateRolls(rolls << roll);
        }));
    };
    apply(update, [this, old = *before.withId(roll.id), roll, then = std::move(then)] {
        Q_EMIT renamed(old, roll);
        then();
    });
}

void SavedRolls::withRollAt(int row, std::function<void(const storage::RollSet&, int)> step) {
    inTurn([this, id = chosen().rolls.value(row).id, step = std::move(step)] {
        for (const storage::RollSet& set : std::as_const(sets_)) {
            if (const auto roll = std::ranges::find(set.rolls, id, &storage::SavedRoll::id);
                roll != set.rolls.end()) {
                step(set, static_cast<int>(roll - set.rolls.begin()));
            }
        }
    });
}

void SavedRolls::moveRoll(int row, int step) {
    withRollAt(row, [this, step](const storage::RollSet& set, int from) {
        if (from + step >= 0 && from + step < set.rolls.size()) {
            apply([=](Database& database) {
                return showing(set.id, database.moveRoll(set.rolls[from].id, from + step));
            });
        }
    });
}

void SavedRolls::removeSet() {
    inTurn([this, id = chosen().id] {
        const auto found = std::ranges::find(std::as_const(sets_), id, &storage::RollSet::id);
        if (found != sets_.cend()) {
            applyUndoably([id](Database& database) { return showing(id, database.removeSet(id)); },
                          tr("Deleted “%1”").arg(found->name),
                          [set = *found, position = static_cast<int>(found - sets_.cbegin())](
                              Database& database) { return database.addSets({set}, position); });
        }
    });
}

void SavedRolls::removeRoll(int row) {
    withRollAt(row, [this](const storage::RollSet& set, int position) {
        const storage::SavedRoll roll = set.rolls[position];
        apply([=](Database& database) { return showing(set.id, database.removeRoll(roll.id)); },
              [=, this] {
                  notices_.offerUndo(tr("Deleted “%1”").arg(roll.name), [=, this](const Then& done) {
                      inTurn([=, this] { putAt(set, roll, done, position); });
                  });
              });
    });
}

void SavedRolls::applyUndoably(Change change, const QString& news, Change undo, Then then) {
    apply(std::move(change), [this, news, undo = std::move(undo), then = std::move(then)] {
        notices_.offerUndo(news,
                           [this, undo](const Then& done) { inTurn([=, this] { apply(undo, done); }); });
        if (then) {
            then();
        }
    });
}

} // namespace astragal::app
