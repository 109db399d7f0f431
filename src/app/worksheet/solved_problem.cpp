#include "app/worksheet/solved_problem.h"

#include "app/charts/case_tree.h"
#include "app/charts/pair_grid.h"
#include "app/charts/result_chart.h"
#include "app/core/exact_odds.h"
#include "app/core/words.h"
#include "odds/summary.h"
#include "roll/given_sides.h"

namespace astragal::app {
namespace {

constexpr std::size_t mostValuesAsked = 24;

std::optional<SolvedProblem::Cases> equalCasesOf(const lang::Program& program, const odds::Fraction& chance) {
    const std::vector<lang::Dice> dice = roll::fixedDiceOf(program);
    odds::BigInt all = 1;
    for (const lang::Dice& die : dice) {
        all *= die.die.sides;
    }
    if (dice.empty() || !program.conditionalBlocks().empty() || all > lang::limits::total) {
        return std::nullopt;
    }
    const odds::BigInt ofEvent = all * chance.numerator / chance.denominator;
    return SolvedProblem::Cases{all.convert_to<std::int64_t>(), ofEvent.convert_to<std::int64_t>()};
}

} // namespace

QString writtenValueOf(const odds::Fraction& exact) {
    const std::string fraction = exact.toString();
    if (std::ssize(fraction) <= longestFraction) {
        return QString::fromStdString(fraction);
    }
    const double value = exact.toDouble();
    const int zeros = std::abs(value) < 1 && value != 0 ? -static_cast<int>(std::log10(std::abs(value))) : 0;
    return QStringLiteral("≈ ") + decimalText(value, std::min(4 + zeros, 15));
}

SolvedProblem SolvedProblem::of(const lang::Plan& plan, int answer, const std::stop_token& stop) {
    const std::shared_ptr<const ExactOdds> exact = ExactOdds::of(plan, answer, {}, stop).value_or(nullptr);
    SolvedProblem solved;
    if (!exact) {
        return solved;
    }
    const lang::ResultSpec& result = plan.program().answers[answer];
    const lang::NodeInfo& info = plan.program().of(result);
    const odds::Distribution& totals = exact->totals;
    if (info.hasSuccess()) {
        solved.chance = odds::chanceOfSuccess(result, *exact);
    }
    if (solved.chance) {
        solved.cases = equalCasesOf(plan.program(), *solved.chance);
    }
    // A grid is for counting, and a tree for following one throw after another.
    const auto grid = std::make_shared<PairGrid>();
    const auto tree = std::make_shared<CaseTree>();
    grid->show(plan, answer);
    tree->show(plan, answer);
    solved.grid = grid->positions() > 0 && grid->depth() > 1 && grid->equallyLikely() ? grid : nullptr;
    solved.tree = tree->positions() > 0 && tree->depth() > 1 ? tree : nullptr;
    solved.ofWords = !barNamesOf(plan.program(), result).empty();
    if (totals.outcomes().size() <= mostValuesAsked && !totals.openEnd() &&
        !result.node().as<lang::Logic>()) {
        for (const auto& [total, count] : totals.outcomes()) {
            solved.distribution.append(
                {valueText(info, total), writtenValueOf({count, totals.denominator()})});
        }
    }
    if (!solved.ofWords) {
        solved.moments = {writtenValueOf(totals.mean()), writtenValueOf(odds::varianceOf(totals)),
                          decimalText(exact->standardDeviation, 3)};
        auto graph = std::make_shared<Histogram>();
        graph->show({{}, exact, result.successSet}, {});
        solved.graph = std::move(graph);
    }
    return solved;
}

bool SolvedProblem::offers(Blank blank) const {
    switch (blank) {
    case Blank::Grid:
        return grid != nullptr;
    case Blank::Tree:
        return tree != nullptr;
    case Blank::Distribution:
        return !distribution.isEmpty();
    case Blank::Graph:
        return graph != nullptr;
    case Blank::Cases:
        return cases.has_value();
    case Blank::Moments:
        return moments.has_value();
    case Blank::Experiment:
    case Blank::Chance:
        break;
    }
    return chance.has_value();
}

} // namespace astragal::app
