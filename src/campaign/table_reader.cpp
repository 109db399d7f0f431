#include "campaign/table_reader.h"

#include "campaign/inline_dice.h"
#include "campaign/tr.h"
#include "readers/tables/braces.h"
#include "readers/tables/coverage.h"
#include "readers/tables/die.h"

#include <numeric>
#include <ranges>

namespace astragal::campaign {
namespace {

namespace tables = readers::tables;

constexpr qsizetype mostErrors = 5;
constexpr std::size_t deepest = 20;

void note(QStringList& errors, const QString& fault) {
    if (errors.size() < mostErrors && !errors.contains(fault)) {
        errors.append(fault);
    }
}

qsizetype lengthOf(const QStringList& statements) {
    return std::transform_reduce(statements.begin(), statements.end(), statements.size(), std::plus(),
                                 [](const QString& statement) { return statement.size(); });
}

QStringList firstFewOf(const std::vector<Text>& messages) {
    QStringList few;
    std::ranges::transform(messages | std::views::take(mostErrors), std::back_inserter(few),
                           storage::translated);
    return few;
}

QString errorOf(const tables::Misfit& misfit, const QString& die) {
    using enum tables::Misfit::Kind;
    const QString range = QString::fromStdString(tables::rangeText(misfit.range));
    switch (misfit.kind) {
    case Gap:
        return Tr::tr("No row is for %1, which %2 can roll.").arg(range, die);
    case Overlap:
        return Tr::tr("Lines %1 and %2 are both for %3.").arg(misfit.otherLine).arg(misfit.line).arg(range);
    case Backwards:
        return Tr::tr("Line %1: the range runs backwards.").arg(misfit.line);
    case Stray:
        break;
    }
    return Tr::tr("Line %1 starts with %2, which %3 never rolls. Join it to the row "
                  "above if it goes on from there, or else type the roll under Die.")
        .arg(QString::number(misfit.line), range, die);
}

} // namespace

TableReader::TableReader(ResolvedSet resolvedSet) : resolvedSet_(std::move(resolvedSet)) {
    for (const storage::SavedRoll& roll : resolvedSet_.set().rolls) {
        if (storage::formAs<storage::TableForm>(roll) && !tablesByKey_.contains(keyOf(roll.name))) {
            tablesByKey_[keyOf(roll.name)] = &roll;
        }
    }
}

const RandomTable& TableReader::open(const storage::SavedRoll& roll) {
    const std::scoped_lock lock(mutex_);
    if (tables_.contains(roll.id)) {
        return tables_.at(roll.id);
    }
    // Others share what is read, so it must be the set's own table and no older copy.
    const storage::SavedRoll& own = resolvedSet_.withId(roll.id) ? *resolvedSet_.withId(roll.id) : roll;
    const storage::TableForm form = storage::formAs<storage::TableForm>(own).value();
    const tables::WrittenTable written = tables::readTable(utf8Of(form.lines), form.numbered);
    RandomTable& table = tables_[roll.id] = {own.id, own.name, form.withoutRepeats};
    table.errors = firstFewOf(written.errors);
    if (table.errors.isEmpty()) {
        chooseDie(table, form, written);
    }
    const bool isUnderstood = table.errors.isEmpty();
    table.remarks = firstFewOf(written.remarks);
    opening_.push_back(&table);
    for (const auto& [range, text, line] : written.rows) {
        TableRow& row = table.rows.emplace_back(TableRow{range, QString::fromStdString(text)});
        const auto statements = readParts(row, table.values);
        if (!statements) {
            note(table.errors, within(Tr::tr("Line %1").arg(line))(statements.error()));
        } else if (lengthOf(*statements) > lengthOf(table.longestDraw)) {
            table.longestDraw = *statements;
        }
    }
    opening_.pop_back();
    if (opening_.empty()) {
        // A table that lay too deep within another may be sound by itself, so it is read again.
        for (const qint64 id : std::exchange(failedWithin_, {})) {
            tables_.erase(id);
        }
    }
    if (!isUnderstood) {
        return table;
    }
    checkRanges(table, written.rows, !form.die.trimmed().isEmpty());
    table.longestDraw.prepend(table.statement);
    if (const auto draw = resolvedSet_.read(table.longestDraw.join(';')); !draw && table.errors.isEmpty()) {
        table.errors = {Tr::tr("One draw could take too many rolls. %1").arg(draw.error())};
    }
    return table;
}

void TableReader::chooseDie(RandomTable& table, const storage::TableForm& form,
                            const tables::WrittenTable& written) const {
    constexpr qsizetype mostTried = 4;
    if (!form.die.trimmed().isEmpty()) {
        table.die = QString::fromStdString(tables::asDigitsIfFitting(form.die.toStdString(), written.rows));
        return;
    }
    if (written.dieAmbiguity) {
        table.errors = {storage::translated(*written.dieAmbiguity)};
        return;
    }
    QStringList named;
    std::ranges::transform(written.dice, std::back_inserter(named), &QString::fromStdString);
    QStringList dice = named;
    if (dice.size() > 1 && dice.size() <= mostTried) {
        dice.removeIf([&](const QString& die) {
            return !tables::spans(inlineNumber(die, resolvedSet_).value_or(InlinedValue()).info.totals,
                                  written.rows);
        });
    }
    if (dice.size() == 1) {
        table.die = dice.front();
    } else {
        table.errors = {Tr::tr("The heading could mean any of %1. Type the roll under Die.")
                            .arg(named.mid(0, mostTried).join(u", "))};
    }
}

void TableReader::checkRanges(RandomTable& table, const tables::WrittenRows& written,
                              bool dieWasTyped) const {
    constexpr qsizetype longestLabel = 16;
    const auto totals = inlineNumber(table.die, resolvedSet_).and_then([&](const InlinedValue& inlined) {
        table.values.insert(inlined.values.begin(), inlined.values.end());
        table.label = labelFor(table.name.left(longestLabel));
        table.statement = inlined.text() + ' ' + table.label;
        return resolvedSet_.read(inlined.text()).and_then([&](const lang::Plan& plan) {
            return odds::distributionOf(plan, {}, {}, tables::budgetOfDie)
                .map_error([](odds::OddsError /*refusal*/) {
                    return Tr::tr("Its odds are too large to check the rows against.");
                });
        });
    });
    if (!totals) {
        note(table.errors, within(Tr::tr("Die"))(totals.error()));
        return;
    }
    for (const tables::Misfit& misfit : tables::misfitsOf(written, *totals)) {
        if (misfit.kind != tables::Misfit::Kind::Stray || !dieWasTyped) {
            note(table.errors, errorOf(misfit, table.die));
        }
    }
    if (table.withoutRepeats) {
        table.totals = *totals;
    }
    for (TableRow& row : table.rows) {
        row.ways = row.range.low <= row.range.high ? totals->chance(row.range).numerator : 0;
        if (row.ways == 0) {
            note(table.remarks, Tr::tr("%1 never rolls %2.")
                                    .arg(table.die, QString::fromStdString(tables::rangeText(row.range))));
        }
    }
}

Expected<QStringList> TableReader::readParts(TableRow& row, std::set<std::string>& values) {
    QStringList statements;
    const std::string text = row.text.toStdString();
    const std::vector<tables::Stretch> stretches = tables::stretchesOf(text);
    for (const auto& [words, inside] : std::span(stretches).first(stretches.size() - 1)) {
        Expected<Call> call = callFor(QString::fromUtf8(inside));
        if (!call) {
            return tl::unexpected(call.error());
        }
        RowPart& part = row.parts.emplace_back(call->part);
        part.words = QString::fromUtf8(words);
        statements += part.table ? part.table->longestDraw : QStringList{part.dice};
        values.merge(call->values);
    }
    row.parts.push_back({QString::fromUtf8(stretches.back().words)});
    if (std::ranges::any_of(row.parts, [](const RowPart& part) { return part.words.contains('{'); })) {
        return tl::unexpected(Tr::tr("A brace is never closed."));
    }
    return statements;
}

Expected<TableReader::Call> TableReader::rollFor(const QString& inside) const {
    const Expected<InlinedValue> inlined =
        inside.trimmed().isEmpty() ? tl::unexpected(QString()) : inlineDice(inside, resolvedSet_);
    if (!inlined) {
        return tl::unexpected(
            Tr::tr("{%1} is neither a table of this set nor a roll. %2").arg(inside, inlined.error()));
    }
    return Call{{{}, inlined->text()}, inlined->values};
}

Expected<TableReader::Call> TableReader::callFor(const QString& inside) {
    if (known_.contains(inside)) {
        return known_[inside];
    }
    const storage::SavedRoll* other = tablesByKey_.value(keyOf(inside));
    if (!other) {
        return rollFor(inside).map([&](const Call& call) { return known_[inside] = call; });
    }
    if (const auto start = std::ranges::find(opening_, other->id, &RandomTable::id);
        start != opening_.end()) {
        QStringList names;
        std::transform(start, opening_.end(), std::back_inserter(names), std::mem_fn(&RandomTable::name));
        return tl::unexpected(Tr::tr("This is a loop: %1.").arg((names << other->name).join(u" → ")));
    }
    if (opening_.size() >= deepest) {
        return tl::unexpected(Tr::tr("Tables can stand within each other at most %1 deep.").arg(deepest));
    }
    const bool isNew = !tables_.contains(other->id);
    const RandomTable& table = open(*other);
    if (!table.errors.isEmpty()) {
        if (isNew) {
            failedWithin_.push_back(table.id);
        }
        return tl::unexpected(within(table.name)(table.errors.front()));
    }
    return known_[inside] = {{{}, {}, &table}, table.values};
}

} // namespace astragal::campaign
