#include "app/campaign/roll_preview.h"

#include "app/core/words.h"
#include "campaign/bag.h"
#include "campaign/table.h"
#include "odds/result_odds.h"

#include <QCoreApplication>

namespace astragal::app {
namespace {

constexpr odds::Budget previewBudget{1e8, 30e6};

QString meanText(std::optional<double> mean) {
    return mean ? QCoreApplication::translate("RollPreview", "mean %1").arg(decimalText(*mean, 1))
                : QString();
}

QString figureOf(const QString& text, const campaign::ResolvedSet& resolvedSet, const std::stop_token& stop) {
    const auto plan = resolvedSet.read(text);
    if (!plan) {
        return {};
    }
    const lang::NodeInfo& first = plan->program().of(plan->program().answers.front());
    if (first.hasSuccess()) {
        const odds::CountedOdds counted = odds::oddsOf(*plan, 0, {}, stop, previewBudget);
        return counted ? percentText(odds::chanceOfSuccess(plan->program().answers.front(), *counted).value())
                       : QString();
    }
    if (first.showsWord) {
        return {};
    }
    return first.constant ? grouped(first.constant->total) : meanText(meanOf(text, resolvedSet, stop));
}

odds::CountedOdds oddsOfFirst(const QString& text, const campaign::ResolvedSet& resolvedSet,
                              const std::stop_token& stop) {
    const auto plan = resolvedSet.read(text);
    return plan ? odds::oddsOf(*plan, 0, {}, stop, previewBudget) : tl::unexpected(odds::OddsError());
}

RollPreview previewOfTable(const storage::SavedRoll& roll, const campaign::ResolvedSet& resolvedSet) {
    campaign::TableBook book(resolvedSet);
    const campaign::RandomTable& table = book.open(roll);
    return {table.setup().value_or(campaign::Setup()).gloss, {}, table.errors.value(0)};
}

RollPreview previewOfBag(const storage::SavedRoll& roll, const campaign::ResolvedSet& resolvedSet) {
    const storage::Expected<lang::Dice> full = resolvedSet.contentsOf(roll);
    if (!full) {
        return {.detail = roll.expression, .problem = full.error()};
    }
    const lang::Dice left = campaign::without(*full, storage::formAs<storage::Bag>(roll)->drawn);
    QStringList things;
    for (int side = 0; side < std::ssize(full->faces); ++side) {
        const int copies = full->weightOf(side);
        things.append(wordText(full->caption(side)) + (copies == 1 ? QString() : " ×" + grouped(copies)));
    }
    const bool isDeck = full->isCards() && full->gone.empty();
    return {isDeck ? QCoreApplication::translate("RollPreview", "a deck of cards")
                   : (things.isEmpty() ? campaign::contentsText(*full) : things.join(u", ")),
            grouped(left.left()) + '/' + grouped(full->left())};
}

} // namespace

std::optional<double> meanOf(const QString& text, const campaign::ResolvedSet& resolvedSet,
                             const std::stop_token& stop) {
    const odds::CountedOdds counted = oddsOfFirst(text, resolvedSet, stop);
    return counted ? std::optional(counted->totals.mean().toDouble()) : std::nullopt;
}

QString chanceOfAtLeast(lang::Total total, const QString& text, const campaign::ResolvedSet& resolvedSet,
                        const std::stop_token& stop) {
    const odds::CountedOdds counted = oddsOfFirst(text, resolvedSet, stop);
    return counted ? percentText(counted->totals.chance(lang::Condition{lang::Relation::AtLeast, total}))
                   : QString();
}

QString kindOf(const storage::SavedRoll& roll, const campaign::ResolvedSet& resolvedSet) {
    if (!roll.form.isEmpty() || !campaign::definedBy(roll)) {
        const QString kind = roll.form["kind"].toString("roll");
        return kind == "macro" ? QStringLiteral("roll") : kind;
    }
    if (wholeNumberIn(roll.expression)) {
        return QStringLiteral("number");
    }
    const auto plan = resolvedSet.read(roll.expression);
    const bool throws = roll.look != storage::Look() || (plan && !plan->program().pools.empty());
    return throws ? QStringLiteral("roll") : QStringLiteral("value");
}

RollPreview previewOf(const storage::SavedRoll& roll, const campaign::ResolvedSet& resolvedSet,
                      const std::stop_token& stop) {
    const storage::Form form = storage::formOf(roll);
    if (std::holds_alternative<storage::TableForm>(form)) {
        return previewOfTable(roll, resolvedSet);
    }
    if (std::holds_alternative<storage::Bag>(form)) {
        return previewOfBag(roll, resolvedSet);
    }
    RollPreview summary{roll.expression, {}, resolvedSet.problemWith(roll), kindOf(roll, resolvedSet)};
    if (!summary.problem.isEmpty() || std::holds_alternative<storage::Switch>(form)) {
        return summary;
    }
    if (std::holds_alternative<storage::Attack>(form)) {
        const campaign::Setup setup = resolvedSet.setupOf(roll).value();
        const int hitPoints = resolvedSet.target().value_or(storage::Combatant()).hitPoints;
        return {.detail = setup.gloss,
                .figure = meanText(meanOf(setup.text, resolvedSet, stop)),
                .drops =
                    hitPoints > 0 ? chanceOfAtLeast(hitPoints, setup.text, resolvedSet, stop) : QString()};
    }
    if (std::holds_alternative<storage::Initiative>(form)) {
        return {resolvedSet.setupOf(roll).value().gloss};
    }
    summary.figure = figureOf(roll.expression, resolvedSet, stop);
    return summary;
}

QHash<qint64, RollPreview> previewsOf(const campaign::ResolvedSet& resolvedSet, const std::stop_token& stop) {
    QHash<qint64, RollPreview> previews;
    for (const storage::SavedRoll& roll : resolvedSet.set().rolls) {
        if (!stop.stop_requested()) {
            previews[roll.id] = previewOf(roll, resolvedSet, stop);
        }
    }
    return previews;
}

} // namespace astragal::app
