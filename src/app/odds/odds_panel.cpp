#include "app/odds/odds_panel.h"

#include "app/core/exact_odds.h"
#include "app/core/words.h"
#include "campaign/attack.h"
#include "frontend/game_set.h"

namespace astragal::app {
namespace {

using lang::Condition;
using lang::Relation;

constexpr auto oddsPanelKey = "odds";
constexpr std::int64_t veryManyRolls = 10'000;

QByteArrayList chanceColumns() {
    return {"label", "percent", "ways", "share", "cameUp", "key", "prominent"};
}

/// The skill of a plain `1d100<=60`.
std::optional<lang::Total> percentileSkillOf(const lang::ResultSpec& answer) {
    const auto* dice = answer.subject().as<lang::Dice>();
    const bool isD100 = dice && *dice == lang::Dice{1, lang::Die::numbered(100)};
    const auto& parts = answer.node().children;
    const std::optional<Condition> check =
        isD100 && parts.size() == 2 ? lang::conditionOf(parts[1]) : std::nullopt;
    return check && check->relation == Relation::AtMost ? std::optional(check->value) : std::nullopt;
}

/// Whether low totals are the ones that succeed.
bool rollsUnder(const lang::ResultSpec& answer) {
    if (!answer.successSet || answer.successSet->ranges.size() != 1) {
        return false;
    }
    const lang::Bounds passing = answer.successSet->ranges.front();
    return passing.low == Condition{Relation::AtMost, passing.high}.passing().low;
}

} // namespace

OddsPanel::OddsPanel(ExpressionField& field, const LiveOdds& plain, const Holds& holds,
                     const LastResult& last, Tallies& tallies, WindowState& state)
    : field_(field), plain_(plain), holds_(holds), last_(last), tallies_(tallies), state_(state),
      targetChances_(chanceColumns()), rollChances_(chanceColumns()) {
    connect(&currentRoll_, &CurrentRoll::changed, this, &OddsPanel::refresh);
    connect(&plain, &LiveOdds::counted, this, &OddsPanel::refresh);
    connect(&givenHolds_, &LiveOdds::counted, this, &OddsPanel::refresh);
    connect(&last, &LastResult::changed, this, &OddsPanel::refresh);
    connect(&tallies, &Tallies::changed, this, &OddsPanel::refresh);
    connect(&holds, &Holds::changed, this, &OddsPanel::refresh);
}

bool OddsPanel::detailed() const {
    return state_.part(oddsPanelKey)["detailed"].toBool();
}

void OddsPanel::setDetailed(bool detailed) {
    state_.setPart(oddsPanelKey, {{"detailed", detailed}});
    refresh();
}

void OddsPanel::rollMany(int rolls) {
    if (field_.submit()) {
        tallies_.rollMany(rolls);
    }
}

std::optional<lang::Value> OddsPanel::lastResult() const {
    const std::shared_ptr<const ShownRoll> show = last_.show();
    if (!show || show->holds != holds_.dice() || !lang::countsLike(show->program(), currentRoll_.program())) {
        return std::nullopt;
    }
    std::vector<lang::Value> values = show->valuesOf(currentRoll_.answerIndex());
    if (const auto& successSet = currentRoll_.answer().successSet; successSet && !currentRoll_.info().game) {
        values.front() = lang::Value::checked(values.front().total, successSet->holds(values.front().total));
    }
    return values.size() == 1 ? std::optional(values.front()) : std::nullopt;
}

void OddsPanel::refresh() {
    const bool holding = holds_.any();
    if (holding) {
        givenHolds_.count(currentRoll_.plan(), currentRoll_.answerIndex(), holds_.dice());
    }
    if (!counting()) {
        const std::shared_ptr<const ExactOdds>& odds = liveOdds().odds();
        const QString unknown = QStringLiteral("–");
        const QString subject = currentRoll_.subject();
        const analysis::ResultTally none;
        const bool tallied = !holding && (detailed() || tallies_.tally().totals.rolls() >= veryManyRolls);
        const analysis::ResultTally& tally = tallied ? tallies_.tally() : none;
        tooLarge_ = !odds;
        const std::vector<lang::NamedValue> barNames =
            barNamesOf(currentRoll_.program(), currentRoll_.answer());
        numeric_ = barNames.empty();
        mean_ = odds ? decimalText(odds->mean) : unknown;
        standardDeviation_ = odds ? decimalText(odds->standardDeviation) : unknown;
        range_ = odds ? totalsText(odds->totals.possible()) : unknown;
        tally_ = describeTally(tally);
        exactFractions_.clear();
        targetChances_.assign(odds ? targetRows(*odds) : QList<Row>());
        rollChances_.assign(odds && detailed() ? rollRows(odds->totals) : QList<Row>());
        chart_.show({holding ? tr("%1, given the held dice").arg(subject) : subject, odds,
                     currentRoll_.info().hasSuccess() ? currentRoll_.answer().successSet : std::nullopt,
                     lastResult() ? std::optional(lastResult()->total) : std::nullopt},
                    barNames, tally.totals);
    }
    Q_EMIT changed();
}

QString OddsPanel::whyUncounted() const {
    return holds_.any() && !currentRoll_.program().conditionalBlocks().empty()
               ? tr("With these dice held, what is given cannot hold, or the odds are too large to count.")
               : tr("%1 The roll still works, and an experiment below gives an estimate.")
                     .arg(translated(report::whyUncounted(liveOdds().whyUncounted())));
}

Row OddsPanel::rowOf(const QString& label, odds::Fraction chance, bool cameUp) {
    Row row{{"label", label},
            {"percent", percentText(chance)},
            {"ways", translated(report::combinations(chance).value_or(Text()))},
            {"share", chance.toDouble()},
            {"cameUp", cameUp},
            {"key", static_cast<int>(exactFractions_.size())}};
    exactFractions_.emplace_back(
        [exact = std::move(chance)] { return QString::fromStdString(exact.toString()); });
    return row;
}

QString OddsPanel::exactFraction(int key) const {
    return key >= 0 && key < std::ssize(exactFractions_) ? exactFractions_[key]() : QString();
}

QList<Row> OddsPanel::targetRows(const ExactOdds& exact) {
    const lang::ResultSpec& answer = currentRoll_.answer();
    const std::optional<odds::Fraction> success = odds::chanceOfSuccess(answer, exact);
    const std::optional<lang::Value> last = lastResult();
    QList<Row> rows;
    for (const lang::Verdict& band : currentRoll_.info().bands()) {
        rows.prepend(
            rowOf(translated(report::nameOf(band)), exact.chanceOf(band), last && last->verdict == &band));
    }
    const auto nameOf = [](const lang::Verdict& band, const Text& rule) {
        return translated(report::nameOf(band)) + QStringLiteral(" · ") + translated(rule);
    };
    if (campaign::isAttack(currentRoll_.program())) {
        const CurrentRoll::Origin& origin = currentRoll_.origin();
        if (origin.hitPoints > 0) {
            rows.append(rowOf(tr("Drops %1").arg(bidiIsolated(origin.target)),
                              exact.totals.chance(Condition{Relation::AtLeast, origin.hitPoints})));
        }
        rows.append(rowOf(tr("Any damage"), exact.totals.chance(Condition{Relation::Greater, 0})));
    } else if (currentRoll_.info().game && currentRoll_.info().hasSuccess()) {
        rows.prepend(rowOf(tr("Any success"), *success));
    } else if (currentRoll_.info().hasSuccess()) {
        const QString name = answer.node().as<lang::Check>()
                                 ? nameOf(lang::plainVerdicts().back(),
                                          syntax::describeSuccess(currentRoll_.program(), answer))
                                 : translated(report::nameOfVerdict(true));
        rows.append(rowOf(name, *success, last && last->succeeded()));
    }
    if (const std::optional<lang::Total> skill = percentileSkillOf(answer)) {
        const lang::GameRules& cthulhu =
            **std::ranges::find(frontend::shippedGames(), "cthulhu", &lang::GameRules::id);
        for (const auto& [id, most] : {std::pair("hard", *skill / 2), std::pair("extreme", *skill / 5)}) {
            const lang::Verdict& band = *std::ranges::find(cthulhu.bands, id, &lang::Verdict::id);
            const Condition check{Relation::AtMost, most};
            rows.append(rowOf(nameOf(band, syntax::describe(check)), exact.totals.chance(check),
                              last && check.holds(last->total)));
        }
    }
    // Where no band is a success, none is the main chance.
    for (bool isMain = currentRoll_.info().hasSuccess() || !currentRoll_.info().judged(); Row & row : rows) {
        row.append({"prominent", std::exchange(isMain, false)});
    }
    return rows;
}

QList<Row> OddsPanel::rollRows(const odds::Distribution& distribution) {
    if (!lastResult() || currentRoll_.answer().node().as<lang::Logic>()) {
        return {};
    }
    const lang::Total total = lastResult()->total;
    const odds::Fraction exactly = distribution.chance(Condition{Relation::Equal, total});
    if (!numeric_) {
        return {rowOf(valueText(currentRoll_.info(), total), exactly)};
    }
    const bool under = rollsUnder(currentRoll_.answer());
    return {rowOf(tr("Exactly %1").arg(grouped(total)), exactly),
            rowOf((under ? tr("At most %1") : tr("At least %1")).arg(grouped(total)),
                  distribution.chance(Condition{under ? Relation::AtMost : Relation::AtLeast, total}))};
}

QString OddsPanel::describeTally(const analysis::ResultTally& tally) const {
    const std::int64_t rolls = tally.totals.rolls();
    if (rolls == 0) {
        return {};
    }
    QString text = tr("Rolls %1").arg(grouped(rolls));
    if (numeric_) {
        text = tr("Rolls %1 · their mean %2").arg(grouped(rolls), decimalText(tally.totals.mean()));
        text = tooLarge_ ? text : tr("%1 · expected %2").arg(text, mean_);
    }
    // The rolls may have had other targets. A game's keep their verdicts, and a plain check is tried afresh.
    if (const auto& target = currentRoll_.answer().successSet; target && !currentRoll_.info().game) {
        const odds::Fraction meeting{analysis::rollsWithin(tally.totals, *target), rolls};
        return tr("%1 · %2 meet the target").arg(text, percentText(meeting));
    }
    std::int64_t judged = 0;
    for (const auto& [verdict, count] : tally.verdicts) {
        judged += count;
    }
    return judged > 0 && currentRoll_.info().hasSuccess()
               ? tr("%1 · succeeded %2").arg(text, percentText({tally.successes(), judged}))
               : text;
}

} // namespace astragal::app
