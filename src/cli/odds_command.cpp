#include "astragal/notation/print.h"
#include "astragal/report/csv.h"
#include "astragal/report/figures.h"
#include "bars.h"
#include "input.h"
#include "json.h"

namespace astragal::cli {
namespace {

void writeOddsJson(std::ostream& out, const rules::Plan& plan, const odds::Distribution& distribution) {
    Json json{{"expression", notation::print(plan)},
              {"denominator", distribution.denominator().str()},
              {"outcomes", Json::array()},
              {"mean", distribution.mean().toDouble()},
              {"stddev", distribution.standardDeviation()},
              {"exact_mean", distribution.mean().toString()}};
    Json& outcomes = json["outcomes"];
    for (const auto& [total, count] : distribution.outcomes()) {
        outcomes.push_back({{"total", total}, {"count", count.str()}});
    }
    if (const auto check = plan.success()) {
        json["success"] = distribution.chance(*check).toString();
    }
    for (const auto& [band, count] : distribution.bands()) {
        json["bands"].push_back(
            {{"id", rules::idOf(band)},
             {"probability", odds::Fraction{count, distribution.denominator()}.toString()}});
    }
    out << json << '\n';
}

void writeOddsForPeople(std::ostream& out, const rules::Plan& plan, const odds::Distribution& distribution) {
    out << notation::print(plan) << ": " << notation::describe(plan).render() << '\n';
    const report::Binning binning =
        report::binRange(report::visibleRange(distribution), distribution.range(), mostBars);
    drawBars(out, barsFor(distribution.outcomes(), binning), [&](rules::Bounds bin) {
        const odds::Fraction chance = distribution.chance(bin);
        return Bar{chance.toDouble(), report::percentWithCombinations(chance).render()};
    });
    out << report::summary(distribution).render() << '\n';
    for (const auto& [band, count] : distribution.bands()) {
        out << report::nameOf(band).render() << ": "
            << report::percentWithCombinations({count, distribution.denominator()}).render() << '\n';
    }
    if (const auto check = plan.success()) {
        out << (plan.game() ? "any success, " : "") << notation::describe(*check).render() << ": "
            << report::percentWithCombinations(distribution.chance(*check)).render() << '\n';
    }
}

} // namespace

void runOdds(const Request& request, const Console& console) {
    const rules::Plan plan = planFor(request.expression);
    const odds::Distribution distribution = oddsFor(plan);
    if (request.json) {
        writeOddsJson(console.out, plan, distribution);
    } else if (request.csv) {
        console.out << report::oddsCsv(distribution);
    } else {
        offerHints(plan, console);
        writeOddsForPeople(console.out, plan, distribution);
    }
}

} // namespace astragal::cli
