#include "astragal/notation/detail/characters.h"
#include "astragal/notation/print.h"
#include "astragal/odds/odds.h"
#include "astragal/report/csv.h"
#include "astragal/report/detail/tally_bins.h"
#include "astragal/report/figures.h"
#include "astragal/stats/experiment.h"
#include "bars.h"
#include "input.h"
#include "json.h"

#include <chrono>

namespace astragal::cli {
namespace {

/// On a terminal the progress line is redrawn. In a log it is a new line now and then.
void runWithProgress(stats::Experiment& experiment, std::int64_t rolls, const Console& console) {
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;
    const auto pause = console.errIsTerminal ? 200ms : 2000ms;
    auto due = Clock::now() + pause;
    bool shown = false;
    while (experiment.tally().rolls() < rolls) {
        experiment.step(rolls - experiment.tally().rolls());
        if (Clock::now() >= due) {
            console.err << "Rolling: " << 100 * experiment.tally().rolls() / rolls << '%'
                        << (console.errIsTerminal ? '\r' : '\n') << std::flush;
            due = Clock::now() + pause;
            shown = true;
        }
    }
    if (shown && console.errIsTerminal) {
        console.err << "             \r";
    }
}

void writeTallyJson(std::ostream& out, const stats::Experiment& experiment) {
    const stats::Tally& tally = experiment.tally();
    Json json{{"expression", notation::print(experiment.plan())},
              {"rolls", tally.rolls()},
              {"mean", tally.mean()},
              {"bin_width", tally.binWidth()},
              {"outcomes", Json::array()}};
    Json& outcomes = json["outcomes"];
    for (const auto& [total, observed] : tally.counts()) {
        outcomes.push_back({{"total", total}, {"observed", observed}});
    }
    if (const auto check = experiment.plan().success()) {
        json["successes"] = *experiment.rollsThatPass(*check);
    }
    out << json << '\n';
}

void writeTallyForPeople(std::ostream& out, const stats::Experiment& experiment,
                         const odds::Distribution* exact) {
    const rules::Plan& plan = experiment.plan();
    const stats::Tally& tally = experiment.tally();
    const auto figuresFor = [&](rules::Bounds totals, std::int64_t observed) {
        return report::percent({observed, tally.rolls()}).render() + " (" +
               notation::Text(observed).render() + ")" +
               (exact ? ", exact " + report::percent(exact->chance(totals)).render() : "");
    };
    out << notation::print(plan) << ": " << notation::Text(tally.rolls()).render() << " rolls\n";
    const rules::Bounds seen = report::detail::rangeOf(tally);
    drawBars(out, barsFor(tally.counts(), report::detail::binRangeFor(tally, seen, seen, mostBars)),
             [&](rules::Bounds bin) {
                 const std::int64_t observed = tally.within(bin);
                 return Bar{static_cast<double>(observed), figuresFor(bin, observed)};
             });
    if (tally.binWidth() > 1) {
        out << "Totals were tallied in bins of " << notation::Text(tally.binWidth()).render() << ".\n";
    }
    out << "mean " << report::decimal(tally.mean(), 4)
        << (exact ? ", expected " + report::decimal(exact->mean().toDouble(), 4) : "") << '\n';
    if (const auto success = plan.success()) {
        out << (plan.game() ? "any success, " : "") << notation::describe(*success).render() << ": "
            << figuresFor(success->passing(), *experiment.rollsThatPass(*success)) << '\n';
    }
}

} // namespace

void runExperiment(const Request& request, const Console& console) {
    const rules::Plan plan = planFor(request.expression);
    const std::int64_t rolls = numberFor(request.rolls, {1, stats::Experiment::mostRolls});
    stats::Experiment experiment(plan, keyFor(request), request.threads);
    runWithProgress(experiment, rolls, console);
    if (request.json) {
        writeTallyJson(console.out, experiment);
        return;
    }
    const auto distribution = odds::distributionOf(plan);
    const odds::Distribution* exact = distribution ? &*distribution : nullptr;
    if (request.csv) {
        console.out << report::tallyCsv(experiment.tally(), exact);
    } else {
        offerHints(plan, console);
        writeTallyForPeople(console.out, experiment, exact);
        if (request.seed) {
            console.out << "Seeded with “" << notation::detail::plainSeed(*request.seed)
                        << "”: these rolls come again with it.\n";
        }
    }
}

} // namespace astragal::cli
