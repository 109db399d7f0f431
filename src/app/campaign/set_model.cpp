#include "app/campaign/set_model.h"

#include "app/core/words.h"
#include "app/script/lines.h"
#include "campaign/counter.h"

namespace astragal::app {
namespace {

bool isValueKind(const QString& kind) {
    return kind == "number" || kind == "value" || kind == "asked" || kind == "counter";
}

} // namespace

SetModel::SetModel(SavedRolls& saved) : saved_(saved) {
    connect(&saved, &SavedRolls::changed, this, &SetModel::refresh);
    connect(this, &SetModel::searchChanged, this, &SetModel::list);
}

int SetModel::rowAt(RowModel* list, int index) {
    return index >= 0 && index < list->count() ? list->cell(index, "row").toInt() : -1;
}

void SetModel::pick(int row) {
    if (isValueKind(kindOf(saved_.resolvedSet().set().rolls.value(row), saved_.resolvedSet()))) {
        Q_EMIT editWanted(row);
    } else {
        Q_EMIT pressed(row);
    }
}

void SetModel::move(int row, int step) {
    for (RowModel* part : {&counters_, &numbers_, &others_}) {
        for (int index = 0; index < part->count(); ++index) {
            if (rowAt(part, index) == row && rowAt(part, index + step) >= 0) {
                saved_.moveRoll(row, rowAt(part, index + step) - row);
                return;
            }
        }
    }
}

void SetModel::refresh() {
    for (RollPreview& preview : previews_) {
        preview.drops.clear(); // It may have been for another target.
    }
    list();
    jobs_.start([this, resolvedSet = saved_.resolvedSet()](const LatestJobRunner::Job& job) {
        job.deliver([this, previews = previewsOf(resolvedSet, job.stop)] {
            previews_ = previews;
            list();
        });
    });
}

Row SetModel::rowOf(int row, const storage::SavedRoll& roll, qsizetype rollsBefore,
                    qsizetype switchesBefore) const {
    constexpr qsizetype keys = 9;
    const RollPreview summary = previews_.value(roll.id, {roll.expression});
    // Telling a value from a roll takes a parse, so an up-to-date preview's answer is reused.
    const bool isKnown = !summary.kind.isEmpty() && roll.form.isEmpty() &&
                         summary.detail == roll.expression && campaign::definedBy(roll);
    const QString kind = isKnown ? summary.kind : kindOf(roll, saved_.resolvedSet());
    const qsizetype digit = 1 + (kind == "switch" ? switchesBefore : rollsBefore);
    const QString key = (kind == "switch" ? QStringLiteral("Alt+%1") : QStringLiteral("Ctrl+%1")).arg(digit);
    const std::optional<campaign::Count> count = campaign::countOf(roll);
    const QString figure = count ? grouped(count->left) + '/' + grouped(count->most) : summary.figure;
    return {{"row", row},
            {"name", bidiIsolated(isValueKind(kind) && !count ? roll.name : campaign::shownNameOf(roll))},
            {"kind", kind},
            {"key", !isValueKind(kind) && digit <= keys ? key : QString()},
            {"on", roll.form["on"].toBool()},
            {"detail", bidiIsolated(withBreaksMarked(
                           roll.expression.isEmpty() || kind == "bag" ? summary.detail : roll.expression))},
            {"figure", kind == "number" ? roll.expression : figure},
            {"problem", bidiIsolated(summary.problem)},
            {"drops", summary.drops},
            {"share", count ? static_cast<double>(count->left) / count->most : 0}};
}

void SetModel::list() {
    constexpr qsizetype mostChips = 16;
    constexpr qsizetype mostCounters = 12;
    constexpr qsizetype mostNumbers = 24;
    const QString wanted = campaign::keyOf(search_);
    QList<Row> prefixMatches;
    QList<Row> innerMatches;
    QList<Row> rolls;
    QList<Row> switches;
    QList<Row> counters;
    QList<Row> numbers;
    QList<Row> others;
    for (int row = 0; const storage::SavedRoll& roll : saved_.resolvedSet().set().rolls) {
        const Row line = rowOf(row++, roll, rolls.size(), switches.size());
        const QString kind = cellOf(line, "kind").toString();
        if (QList<Row>& chips = kind == "switch" ? switches : rolls;
            !isValueKind(kind) && chips.size() < mostChips) {
            chips.append(line);
        }
        if (kind == "counter" && counters.size() < mostCounters) {
            counters.append(line);
        } else {
            (isValueKind(kind) && numbers.size() < mostNumbers ? numbers : others).append(line);
        }
        if (const qsizetype place = campaign::keyOf(roll.name).indexOf(wanted); place >= 0) {
            (place == 0 ? prefixMatches : innerMatches).append(line);
        }
    }
    found_.assign(prefixMatches + innerMatches);
    rolls_.assign(std::move(rolls));
    switches_.assign(std::move(switches));
    counters_.assign(std::move(counters));
    numbers_.assign(std::move(numbers));
    others_.assign(std::move(others));
    Q_EMIT listed();
}

} // namespace astragal::app
