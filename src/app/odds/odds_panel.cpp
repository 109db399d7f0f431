#include "odds/odds_panel.h"

#include "core/words.h"
#include "odds/exact_odds.h"

namespace astragal::app {
namespace {

using rules::Condition;
using rules::Relation;

QByteArrayList chanceColumns() {
    return {"label", "percent", "ways", "share", "cameUp", "key"};
}

bool isPercentileCheck(const rules::Formula& formula) {
    const auto* term = std::get_if<rules::Term>(&formula.body);
    const rules::Pool* pool = term ? term->as<rules::Pool>() : nullptr;
    return pool && *pool == rules::Pool::of(1, rules::Die::numbered(100)) && formula.check &&
           formula.check->relation == Relation::AtMost;
}

bool rollsUnder(const rules::Plan& plan) {
    const std::optional<Condition> success = plan.success();
    return success && (success->relation == Relation::AtMost || success->relation == Relation::Less);
}

} // namespace

OddsPanel::OddsPanel(Composer& composer, const Counter& plain, const Holds& holds, const LastResult& last,
                     Pile& pile)
    : composer_(composer), plain_(plain), holds_(holds), last_(last), pile_(pile),
      targetChances_(chanceColumns()), rollChances_(chanceColumns()) {
    connect(&composer, &Composer::changed, this, &OddsPanel::refresh);
    connect(&plain, &Counter::counted, this, &OddsPanel::refresh);
    connect(&givenHolds_, &Counter::counted, this, &OddsPanel::refresh);
    connect(&last, &LastResult::changed, this, &OddsPanel::refresh);
    connect(&pile, &Pile::changed, this, &OddsPanel::refresh);
    connect(&holds, &Holds::changed, this, &OddsPanel::refresh);
}

void OddsPanel::rollMany(int rolls) {
    if (composer_.submit()) {
        pile_.rollMany(rolls);
    }
}

const roll::Result* OddsPanel::lastResult() const {
    const std::shared_ptr<const Show> show = last_.show();
    const bool fits = show && show->roll.results.size() == 1 && show->holds == holds_.dice() &&
                      show->roll.plan.formula().body == composer_.plan().formula().body;
    return fits ? show->roll.results.data() : nullptr;
}

void OddsPanel::refresh() {
    const rules::Plan& plan = composer_.plan();
    const bool holding = holds_.any();
    if (holding) {
        givenHolds_.count(plan, holds_.dice());
    }
    if (!counting()) {
        const std::shared_ptr<const ExactOdds>& odds = counter().odds();
        const QString unknown = QStringLiteral("–");
        const stats::Tally none;
        tooLarge_ = !odds;
        mean_ = odds ? decimalText(odds->mean) : unknown;
        standardDeviation_ = odds ? decimalText(odds->standardDeviation) : unknown;
        range_ = odds ? totalsText(odds->distribution.range()) : unknown;
        tally_ = holding ? QString() : describeTally(pile_.tally());
        exactFractions_.clear();
        targetChances_.assign(odds ? targetRows(odds->distribution) : QList<QVariantList>());
        rollChances_.assign(odds ? rollRows(odds->distribution) : QList<QVariantList>());
        chart_.show({holding ? tr("%1, given the held dice").arg(diceOf(plan)) : diceOf(plan), odds,
                     plan.success(), lastResult() ? std::optional(lastResult()->total) : std::nullopt},
                    holding ? none : pile_.tally());
    }
    Q_EMIT changed();
}

QVariantList OddsPanel::rowOf(const QString& label, odds::Fraction chance, bool cameUp) {
    QVariantList row{label,
                     translated(report::percent(chance)),
                     translated(report::combinations(chance).value_or(notation::Text())),
                     chance.toDouble(),
                     cameUp,
                     static_cast<int>(exactFractions_.size())};
    exactFractions_.emplace_back(
        [exact = std::move(chance)] { return QString::fromStdString(exact.toString()); });
    return row;
}

QString OddsPanel::exactFraction(int key) const {
    return key >= 0 && key < std::ssize(exactFractions_) ? exactFractions_[key]() : QString();
}

QList<QVariantList> OddsPanel::targetRows(const odds::Distribution& distribution) {
    QList<QVariantList> rows;
    for (const auto& [band, count] : distribution.bands()) {
        rows.prepend(rowOf(translated(report::nameOf(band)), {count, distribution.denominator()},
                           lastResult() && lastResult()->band == band));
    }
    const rules::Formula& formula = composer_.plan().formula();
    if (const rules::Game* game = composer_.plan().game()) {
        rows.prepend(rowOf(tr("Any success"), distribution.chance(game->success())));
    }
    const auto addCheck = [&](const notation::Text& name, const Condition& check) {
        rows.append(rowOf(translated(name) + QStringLiteral(" · ") + translated(notation::describe(check)),
                          distribution.chance(check), lastResult() && check.holds(lastResult()->total)));
    };
    if (formula.check) {
        addCheck(report::nameOfVerdict(true), *formula.check);
    }
    if (isPercentileCheck(formula)) {
        addCheck(report::nameOf(rules::Band::Hard),
                 {Relation::AtMost, rules::hardThreshold(formula.check->value)});
        addCheck(report::nameOf(rules::Band::Extreme),
                 {Relation::AtMost, rules::extremeThreshold(formula.check->value)});
    }
    return rows;
}

QList<QVariantList> OddsPanel::rollRows(const odds::Distribution& distribution) {
    if (!lastResult()) {
        return {};
    }
    const rules::Total total = lastResult()->total;
    const bool under = rollsUnder(composer_.plan());
    return {
        rowOf(tr("Exactly %1").arg(grouped(total)), distribution.chance(Condition{Relation::Equal, total})),
        rowOf((under ? tr("At most %1") : tr("At least %1")).arg(grouped(total)),
              distribution.chance(Condition{under ? Relation::AtMost : Relation::AtLeast, total}))};
}

QString OddsPanel::describeTally(const stats::Tally& tally) const {
    if (tally.rolls() == 0) {
        return {};
    }
    const QString rolled =
        tr("Rolls %1 · their mean %2").arg(grouped(tally.rolls()), decimalText(tally.mean()));
    return tooLarge_ ? rolled : tr("%1 · expected %2").arg(rolled, mean_);
}

} // namespace astragal::app
