#include "app/importing/found_list.h"

#include "app/core/words.h"
#include "campaign/counter.h"
#include "campaign/table.h"

namespace astragal::app {

FoundList::FoundList(ExpressionField& field, Roller& roller, Notices& notices)
    : field_(field), roller_(roller), notices_(notices) {}

void FoundList::show(const Found& found) {
    closeTable();
    sets_.clear();
    merge_.reset();
    previews_.clear();
    for (const storage::RollSet& set : found.sets) {
        sets_.emplace_back(set, field_.options().games);
    }
    QList<Row> left;
    for (const auto& [what, why] : found.contents ? found.contents->leftOut : readers::Contents().leftOut) {
        left.append({{"what", bidiIsolated(QString::fromStdString(what))}, {"why", translated(why)}});
    }
    leftOut_.assign(std::move(left));
    list();
    jobs_.start([this, sets = sets_](const LatestJobRunner::Job& job) {
        QHash<qint64, RollPreview> previews;
        for (const campaign::ResolvedSet& set : sets) {
            previews.insert(previewsOf(set, job.stop));
        }
        job.deliver([this, previews] {
            previews_ = previews;
            list();
        });
    });
}

void FoundList::mark(const std::optional<campaign::Merge>& merge) {
    merge_ = merge;
    list();
}

QString FoundList::wordsFor(campaign::Merge::Fate fate) {
    switch (fate) {
    case campaign::Merge::Fate::Added:
        return tr("new");
    case campaign::Merge::Fate::Updated:
        return tr("updated");
    case campaign::Merge::Fate::Kept:
        return tr("yours stays");
    case campaign::Merge::Fate::Deleted:
        return tr("stays deleted");
    case campaign::Merge::Fate::Same:
        break;
    }
    return {};
}

Row FoundList::rowOf(const storage::SavedRoll& roll, const campaign::ResolvedSet& set,
                     const QString& mark) const {
    const RollPreview preview = previews_.value(roll.id);
    const std::optional<campaign::Count> count = campaign::countOf(roll);
    return {{"name", bidiIsolated(campaign::shownNameOf(roll))},
            {"kind", kindOf(roll, set)},
            {"key", mark},
            {"on", false},
            {"detail", bidiIsolated(roll.expression.isEmpty() ? preview.detail : roll.expression)},
            {"figure", count ? grouped(count->left) + '/' + grouped(count->most) : preview.figure},
            {"problem", bidiIsolated(preview.problem)}};
}

void FoundList::list() {
    QList<Row> rows;
    for (const campaign::ResolvedSet& set : std::as_const(sets_)) {
        for (const storage::SavedRoll& roll : set.set().rolls) {
            const QString ofSeveral = sets_.size() > 1 ? bidiIsolated(set.set().name) : QString();
            rows.append(rowOf(roll, set, merge_ ? wordsFor(merge_->fates[rows.size()]) : ofSeveral));
        }
    }
    for (storage::SavedRoll gone : merge_ ? merge_->removed : QList<storage::SavedRoll>()) {
        gone.id = 0; // It has no preview.
        rows.append(rowOf(gone, {}, tr("will be removed")));
    }
    rows_.assign(std::move(rows));
}

void FoundList::press(int row) {
    const qint64 id = row + 1;
    const auto set =
        std::ranges::find_if(std::as_const(sets_), [id](const auto& each) { return each.withId(id); });
    if (set == sets_.cend()) {
        return;
    }
    const storage::SavedRoll& roll = *set->withId(id);
    if (storage::formAs<storage::TableForm>(roll)) {
        tableName_ = bidiIsolated(roll.name);
        tableRows_.assign(rowsOf(campaign::TableBook(*set).open(roll)));
        Q_EMIT tableChanged();
    } else if (const auto macro = storage::formAs<storage::Macro>(roll)) {
        Q_EMIT macroPressed(macro->text, roll.name);
    } else if (const auto setup = set->setupOf(roll);
               const auto plan =
                   setup.and_then([&set](const campaign::Setup& each) { return set->read(each.text); })) {
        // Its values are written out, since the chosen set does not have them.
        field_.setUp(printed(*plan), {.name = campaign::shownNameOf(roll), .gloss = setup->gloss});
        roller_.rollAfresh();
    } else {
        notices_.warn(plan.error());
    }
}

void FoundList::closeTable() {
    tableName_.clear();
    Q_EMIT tableChanged();
    tableRows_.assign({});
}

} // namespace astragal::app
