#include "storage/database.h"

#include "storage/conflict_detector.h"
#include "storage/json_cell.h"
#include "storage/looks.h"
#include "storage/schema.h"

namespace astragal::storage {
namespace {

/// Rows that share one order. Their stored positions only sort them, and may have gaps.
struct Siblings {
    QString table;
    QString condition;
    QVariantList values;
};

Siblings allSets() {
    return {"sets", "TRUE", {}};
}

Siblings rollsOf(qint64 set, qint64 exceptRoll = 0) {
    return {"rolls", "set_id = ? AND id != ?", {set, exceptRoll}};
}

/// Frees `count` stored positions at the user's `index`, and gives the first.
qint64 makeRoom(Connection& connection, const Siblings& siblings, int index, qint64 count) {
    const auto run = [&](const QString& sql, const QVariantList& before, const QVariantList& after) {
        return connection.run(sql.arg(siblings.table, siblings.condition), before + siblings.values + after);
    };
    const Connection::Rows taken =
        index < 0 ? Connection::Rows()
                  : run("SELECT position FROM %1 WHERE %2 ORDER BY position LIMIT 1 OFFSET ?", {}, {index});
    if (taken.isEmpty()) {
        return run("SELECT ifnull(max(position) + 1, 0) FROM %1 WHERE %2", {}, {})[0][0].toLongLong();
    }
    const qint64 first = taken[0][0].toLongLong();
    run("UPDATE %1 SET position = position + ? WHERE %2 AND position >= ?", {count}, {first});
    return first;
}

/// An older file lacks the column until its first change.
QString columnSince(int version, const char* column, Connection& connection) {
    return checkedVersion(connection) >= version ? column : "''";
}

SavedRoll rollIn(const QVariantList& row) {
    return {row[0].toLongLong(), row[1].toString(), row[2].toString(), lookFrom(jsonIn(row[3])),
            jsonIn(row[4])};
}

RollSet setIn(Connection& connection, const QVariantList& row) {
    RollSet set{row[0].toLongLong(),       row[1].toString(), {},
                looksFrom(jsonIn(row[2])), row[3].toString(), jsonIn(row[4])};
    const QString query =
        QString("SELECT id, name, expression, %1, %2 FROM rolls WHERE set_id = ? ORDER BY position")
            .arg(columnSince(3, "look", connection), columnSince(4, "form", connection));
    std::ranges::transform(connection.run(query, {set.id}), std::back_inserter(set.rolls), rollIn);
    return set;
}

RollSet requireSet(Connection& connection, qint64 set) {
    const Connection::Rows rows =
        connection.run("SELECT id, name, looks, game, imported FROM sets WHERE id = ?", {set});
    if (rows.isEmpty()) {
        throw StorageError{
            Tr::tr("That set was deleted in another Astragal window. Choose another set, or add it again.")};
    }
    return setIn(connection, rows[0]);
}

struct PlacedRoll {
    qint64 set = 0;
    SavedRoll roll;
};

PlacedRoll requireRoll(Connection& connection, qint64 roll) {
    const Connection::Rows rows =
        connection.run("SELECT id, name, expression, look, form, set_id FROM rolls WHERE id = ?", {roll});
    if (rows.isEmpty()) {
        throw StorageError{
            Tr::tr("That roll was deleted in another Astragal window. Save it again if you still want it.")};
    }
    return {rows[0][5].toLongLong(), rollIn(rows[0])};
}

/// Gives the roll with its id.
SavedRoll insertRoll(Connection& connection, qint64 set, qint64 position, SavedRoll roll) {
    roll.id = connection.insert(
        "INSERT INTO rolls (id, set_id, position, name, expression, look, form) "
        "VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?)",
        {roll.id, set, position, roll.name, roll.expression, textOf(jsonOf(roll.look)), textOf(roll.form)});
    return roll;
}

void overwriteRoll(Connection& connection, const SavedRoll& roll) {
    connection.run("UPDATE rolls SET name = ?, expression = ?, look = ?, form = ? WHERE id = ?",
                   {roll.name, roll.expression, textOf(jsonOf(roll.look)), textOf(roll.form), roll.id});
}

/// Gives the set with its ids.
RollSet insertSet(Connection& connection, qint64 position, RollSet set) {
    set.id = connection.insert(
        "INSERT INTO sets (id, position, name, looks, game, imported) VALUES (nullif(?, 0), ?, ?, ?, ?, ?)",
        {set.id, position, set.name, textOf(jsonOf(set.looks)), set.game, textOf(set.imported)});
    for (qsizetype i = 0; i < set.rolls.size(); ++i) {
        set.rolls[i] = insertRoll(connection, set.id, i, set.rolls[i]);
    }
    return set;
}

} // namespace

Expected<QList<RollSet>> Database::sets() {
    const auto all = transact(*connection_, Access::Read, [&] {
        QList<RollSet> found;
        for (const QVariantList& row : connection_->run(
                 QString("SELECT id, name, %1, %2, %3 FROM sets ORDER BY position")
                     .arg(columnSince(3, "looks", *connection_), columnSince(8, "game", *connection_),
                          columnSince(8, "imported", *connection_)))) {
            found.append(setIn(*connection_, row));
        }
        return found;
    });
    return all.map([&](const QList<RollSet>& found) {
        lastSeen_->note(found);
        return found;
    });
}

Expected<qint64> Database::addSets(const QList<RollSet>& sets, int position) {
    const auto added = transact(*connection_, Access::Write, [&] {
        qint64 next = makeRoom(*connection_, allSets(), position, sets.size());
        QList<RollSet> stored;
        for (const RollSet& set : sets) {
            stored.append(insertSet(*connection_, next++, set));
        }
        return stored;
    });
    return added.map([&](const QList<RollSet>& stored) {
        lastSeen_->note(stored);
        return stored.value(0).id;
    });
}

Expected<> Database::updateSet(const RollSet& before, const RollSet& after) {
    const auto updated = transact(*connection_, Access::Write, [&] {
        const RollSet stored = requireSet(*connection_, after.id);
        const auto newest = [&](auto RollSet::* part) {
            return (before.*part == after.*part ? stored : after).*part;
        };
        if (before.name != after.name) {
            lastSeen_->requireSameName(stored);
        }
        connection_->run(
            "UPDATE sets SET name = ?, game = ?, imported = ? WHERE id = ?",
            {newest(&RollSet::name), newest(&RollSet::game), textOf(newest(&RollSet::imported)), after.id});

        QHash<qint64, SavedRoll> gone;
        for (const SavedRoll& roll : before.rolls) {
            gone.insert(roll.id, roll);
        }
        QList<SavedRoll> written;
        QList<int> added;
        for (int index = 0; const SavedRoll& roll : after.rolls) {
            if (!gone.contains(roll.id)) {
                added.append(index);
            } else if (gone.take(roll.id) != roll) {
                lastSeen_->requireUnchanged(requireRoll(*connection_, roll.id).roll);
                overwriteRoll(*connection_, written.emplace_back(roll));
            }
            ++index;
        }
        for (const SavedRoll& roll : std::as_const(gone)) {
            lastSeen_->requireUnchanged(requireRoll(*connection_, roll.id).roll);
            connection_->run("DELETE FROM rolls WHERE id = ?", {roll.id});
        }
        for (const int index : std::as_const(added)) {
            const qint64 position = makeRoom(*connection_, rollsOf(after.id), index, 1);
            written.append(insertRoll(*connection_, after.id, position, after.rolls[index]));
        }
        return written;
    });
    return updated.map([&](const QList<SavedRoll>& written) {
        if (before.name != after.name) {
            lastSeen_->noteSetName(after.id, after.name);
        }
        for (const SavedRoll& roll : written) {
            lastSeen_->note(roll);
        }
    });
}

Expected<> Database::setLook(qint64 set, const QString& label, const Look& look) {
    return transact(*connection_, Access::Write, [&] {
        Looks looks = requireSet(*connection_, set).looks;
        looks[label] = look;
        if (look == Look()) {
            looks.remove(label);
        }
        connection_->run("UPDATE sets SET looks = ? WHERE id = ?", {textOf(jsonOf(looks)), set});
    });
}

Expected<> Database::removeSet(qint64 set) {
    return transact(*connection_, Access::Write, [&] {
        lastSeen_->requireUnchanged(requireSet(*connection_, set));
        connection_->run("DELETE FROM sets WHERE id = ?", {set});
    });
}

Expected<qint64> Database::addRoll(qint64 set, const SavedRoll& roll, int position) {
    const auto added = transact(*connection_, Access::Write, [&] {
        requireSet(*connection_, set);
        return insertRoll(*connection_, set, makeRoom(*connection_, rollsOf(set), position, 1), roll);
    });
    return added.map([&](const SavedRoll& stored) {
        lastSeen_->note(stored);
        return stored.id;
    });
}

Expected<> Database::updateRoll(const SavedRoll& roll) {
    return updateRolls({roll});
}

Expected<> Database::updateRolls(const QList<SavedRoll>& rolls) {
    const auto updated = transact(*connection_, Access::Write, [&] {
        for (const SavedRoll& roll : rolls) {
            lastSeen_->requireUnchanged(requireRoll(*connection_, roll.id).roll);
            overwriteRoll(*connection_, roll);
        }
    });
    return updated.map([&] {
        for (const SavedRoll& roll : rolls) {
            lastSeen_->note(roll);
        }
    });
}

Expected<> Database::moveRoll(qint64 roll, int position) {
    return transact(*connection_, Access::Write, [&] {
        const Siblings others = rollsOf(requireRoll(*connection_, roll).set, roll);
        connection_->run("UPDATE rolls SET position = ? WHERE id = ?",
                         {makeRoom(*connection_, others, position, 1), roll});
    });
}

Expected<> Database::removeRoll(qint64 roll) {
    return transact(*connection_, Access::Write, [&] {
        lastSeen_->requireUnchanged(requireRoll(*connection_, roll).roll);
        connection_->run("DELETE FROM rolls WHERE id = ?", {roll});
    });
}

} // namespace astragal::storage
