#include "odds/result_odds.h"

#include "base/stoppable.h"
#include "odds/evaluator.h"
#include "odds/keys.h"
#include "odds/summary.h"

namespace astragal::odds {
namespace {

/// Takes the verdicts out of `keys`.
ResultOdds oddsOfJudged(const Weights& keys, const lang::NodeInfo& info, bool countsSuccesses) {
    std::vector<BigInt> bands(info.bands().size());
    Weights totals;
    std::vector<BigInt> successes;
    for (const auto& [key, count] : keys) {
        const lang::Value value = valueOf(info, key);
        if (totals.empty() || totals.back().total != value.total) {
            totals.push_back({value.total, 0});
        }
        totals.back().count += count;
        if (info.game) {
            bands[value.verdict->rank] += count;
        }
        if (countsSuccesses) {
            successes.resize(totals.size());
            if (value.succeeded()) {
                successes.back() += count;
            }
        }
    }
    return {Distribution(std::move(totals)), std::move(successes), std::move(bands)};
}

/// Puts all the totals of the tail into one outcome at its edge. Absent if they are too likely for that.
std::optional<ResultOdds> withOpenEnd(const ResultOdds& odds, Tail tail) {
    std::vector<Outcome> outcomes;
    std::vector<BigInt> successes;
    for (std::size_t i = 0; const auto& [total, count] : odds.totals.outcomes()) {
        const Total listed = tail.holds(total) ? tail.edge : total;
        if (outcomes.empty() || outcomes.back().total != listed) {
            outcomes.push_back({listed, 0});
            successes.resize(odds.successes.empty() ? 0 : outcomes.size());
        }
        outcomes.back().count += count;
        if (!successes.empty()) {
            successes.back() += odds.successes[i++];
        }
    }
    const Outcome& rest = tail.rises ? outcomes.back() : outcomes.front();
    if (rest.total != tail.edge) {
        return odds;
    }
    if (Fraction{rest.count, odds.totals.denominator()}.toDouble() >= restChance) {
        return std::nullopt;
    }
    return ResultOdds{
        Distribution(std::move(outcomes), {{tail.rises, odds.totals.mean(), varianceOf(odds.totals)}}),
        std::move(successes), odds.bands};
}

CountedOdds countAnswer(const lang::Program& program, const lang::ResultSpec& answer,
                        std::span<const lang::Hold> holds, BudgetTracker& tracker) {
    const Node& subject = answer.subject();
    const lang::NodeInfo& info = program.of(subject);
    std::vector<const Node*> roots = conditionsOf(program.script.block);
    roots.push_back(&subject);
    try {
        for (Total reach = 0;;) {
            OddsEvaluator evaluator(program, roots, holds, tracker, reach);
            Weights keys = evaluator.conditional(program.script.block, subject);
            ResultOdds odds = info.judged() ? oddsOfJudged(keys, info, !answer.successSet)
                                            : ResultOdds{Distribution(std::move(keys))};
            const std::optional<Tail> tail = evaluator.tails().of(subject);
            if (!tail) {
                return odds;
            }
            if (std::optional<ResultOdds> open = withOpenEnd(odds, *tail)) {
                return std::move(*open);
            }
            reach = std::max(reach, evaluator.tails().furthestCut()) * 3 / 2 + 1;
        }
    } catch (OddsError refusal) {
        return tl::unexpected(refusal);
    } catch (const lang::CompileError&) {
        // The held dice leave a `given` no chance, so it would be drawn without end.
        return tl::unexpected(OddsError::TooLarge);
    }
}

std::vector<CountedOdds> countAnswers(const lang::Program& program, const std::stop_token& stop,
                                      Budget budget) {
    // Kept back for each later answer, so that one which is too large leaves the small ones their odds.
    const double reserve = 0.1 * budget.work / static_cast<double>(program.answers.size());
    budget.work -= reserve * static_cast<double>(program.answers.size());
    std::vector<CountedOdds> all;
    all.reserve(program.answers.size());
    for (const lang::ResultSpec& answer : program.answers) {
        BudgetTracker tracker({budget.work + reserve, budget.bytes}, stop);
        all.push_back(countAnswer(program, answer, {}, tracker));
        budget.work = tracker.workLeft();
    }
    return all;
}

} // namespace

CountedOdds oddsOf(const lang::Plan& plan, std::size_t answer, std::span<const lang::Hold> holds,
                   const std::stop_token& stop, Budget budget) {
    auto counted = base::unlessStopped(
        stop, [plan, answer, held = std::vector(holds.begin(), holds.end()), stop, budget] {
            const lang::Program& program = plan.program();
            BudgetTracker tracker(budget, stop);
            return countAnswer(program, program.answers.at(answer), held, tracker);
        });
    return std::move(counted).value_or(tl::unexpected(OddsError::Cancelled));
}

std::vector<CountedOdds> oddsOfAll(const lang::Plan& plan, const std::stop_token& stop, Budget budget) {
    auto counted = base::unlessStopped(
        stop, [plan, stop, budget] { return countAnswers(plan.program(), stop, budget); });
    return std::move(counted).value_or(
        std::vector<CountedOdds>(plan.program().answers.size(), tl::unexpected(OddsError::Cancelled)));
}

std::optional<Fraction> chanceOfSuccess(const lang::ResultSpec& answer, const ResultOdds& odds) {
    if (!answer.successSet && odds.successes.empty()) {
        return std::nullopt;
    }
    Fraction chance{0, odds.totals.denominator()};
    if (answer.successSet) {
        for (const lang::Bounds range : answer.successSet->ranges) {
            chance.numerator += odds.totals.chance(range).numerator;
        }
        return chance;
    }
    for (const BigInt& count : odds.successes) {
        chance.numerator += count;
    }
    return chance;
}

tl::expected<Distribution, OddsError> distributionOf(const lang::Plan& plan,
                                                     std::span<const lang::Hold> holds,
                                                     const std::stop_token& stop, Budget budget) {
    return oddsOf(plan, 0, holds, stop, budget).map([](ResultOdds&& odds) { return std::move(odds.totals); });
}

} // namespace astragal::odds
