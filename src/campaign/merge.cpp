#include "campaign/merge.h"

#include "campaign/resolved_set.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QSet>

namespace astragal::campaign {
namespace {

/// A set may be handed on, so it must not tell the names of what its owner has deleted.
QString fingerprintOf(const QString& text) {
    constexpr qsizetype bytes = 9;
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).left(bytes).toBase64();
}

QString fingerprintOf(const Source& source) {
    return fingerprintOf(source.kind + '\n' + keyOf(source.name));
}

QString nameFingerprintOf(const storage::SavedRoll& roll) {
    const std::optional<std::string> value = definedBy(roll);
    return fingerprintOf(value ? '@' + QString::fromStdString(*value) : keyOf(roll.name));
}

QString contentFingerprintOf(const storage::SavedRoll& roll) {
    return fingerprintOf(roll.expression + '\n' + QJsonDocument(roll.form).toJson(QJsonDocument::Compact));
}

/// Takes those of `rolls` whose ids are in `unwanted` out, unless one that stays needs them.
QList<storage::SavedRoll> takeUnused(QList<storage::SavedRoll>& rolls, QSet<qint64> unwanted) {
    QHash<QString, const storage::SavedRoll*> byKey;
    QList<storage::SavedRoll> staying;
    for (const storage::SavedRoll& roll : std::as_const(rolls)) {
        if (unwanted.contains(roll.id)) {
            byKey.insert(definedBy(roll) ? '@' + keyOf(roll.name) : keyOf(roll.name), &roll);
        } else {
            staying.append(roll);
        }
    }
    const auto keep = [&](const QString& key) {
        if (const storage::SavedRoll* needed = byKey.take(key)) {
            unwanted.remove(needed->id);
            staying.append(*needed);
        }
    };
    while (!byKey.isEmpty() && !staying.isEmpty()) {
        storage::SavedRoll user = staying.takeLast();
        eachExpression(user, [&keep](const QString& text) {
            keep(keyOf(text)); // A table's braces may name another table.
            for (const std::string& name : syntax::outerNamesIn(text.toStdString())) {
                keep('@' + keyOf(QString::fromStdString(name)));
            }
        });
    }
    const auto taken = std::ranges::stable_partition(
        rolls, [&unwanted](const storage::SavedRoll& roll) { return !unwanted.contains(roll.id); });
    QList<storage::SavedRoll> removed(taken.begin(), taken.end());
    rolls.resize(rolls.size() - removed.size());
    return removed;
}

/// `content` is the fingerprint of the roll that comes now, and `last` that of the last import, if any.
Merge::Fate fateOf(const storage::SavedRoll* ours, const QString& content, const QJsonValue& last,
                   const Source& source) {
    using enum Merge::Fate;
    if (!ours) {
        return last == content && !source.name.isEmpty() ? Deleted : Added;
    }
    if (contentFingerprintOf(*ours) == content) {
        return Same;
    }
    return last == content || last.isUndefined() ? Kept : Updated;
}

} // namespace

Merge merge(storage::RollSet into, const storage::RollSet& incoming, const Source& source) {
    using enum Merge::Fate;
    if (into.id == 0 || cameFrom(into, source)) {
        into.game = incoming.game.isEmpty() ? into.game : incoming.game;
    }
    QHash<QString, qsizetype> unmatched;
    for (qsizetype index = into.rolls.size() - 1; index >= 0; --index) {
        unmatched.insert(nameFingerprintOf(into.rolls[index]), index);
    }
    const QJsonObject last = into.imported.value(fingerprintOf(source)).toObject();
    QJsonObject now = source.name.isEmpty() ? last : QJsonObject();
    QList<Merge::Fate> fates;
    for (const storage::SavedRoll& roll : incoming.rolls) {
        const QString name = nameFingerprintOf(roll);
        const QString content = contentFingerprintOf(roll);
        storage::SavedRoll* ours = unmatched.contains(name) ? &into.rolls[unmatched.take(name)] : nullptr;
        fates.append(fateOf(ours, content, last[name], source));
        if (fates.back() == Added) {
            into.rolls.append({0, roll.name, roll.expression, roll.look, roll.form});
        } else if (fates.back() == Updated) {
            ours->expression = roll.expression;
            ours->form = roll.form;
        }
        if (fates.back() == Added || last.contains(name)) {
            now[name] = content;
        }
    }
    QSet<qint64> dropped;
    for (const auto& [name, index] : unmatched.asKeyValueRange()) {
        if (!source.name.isEmpty() && last[name] == contentFingerprintOf(into.rolls[index])) {
            dropped.insert(into.rolls[index].id);
        }
    }
    QList<storage::SavedRoll> removed = takeUnused(into.rolls, dropped);
    into.imported[fingerprintOf(source)] = now;
    return {std::move(into), std::move(fates), std::move(removed)};
}

bool cameFrom(const storage::RollSet& set, const Source& source) {
    return !source.name.isEmpty() && set.imported.contains(fingerprintOf(source));
}

} // namespace astragal::campaign
