#include "cli/bars.h"
#include "cli/input.h"
#include "cli/json.h"
#include "cli/language.h"
#include "cli/results.h"
#include "odds/result_odds.h"
#include "report/figures.h"
#include "report/result_summary.h"
#include "syntax/print/print.h"

namespace astragal::cli {
namespace {

Json oddsJson(const lang::Program& program, const lang::ResultSpec& answer, const odds::ResultOdds& counted) {
    const lang::NodeInfo& info = program.of(answer);
    const odds::Distribution& totals = counted.totals;
    Json json{{"denominator", totals.denominator().str()},
              {"outcomes", Json::array()},
              {"mean", info.isWord() ? Json() : Json(totals.mean().toDouble())},
              {"stddev", info.isWord() ? Json() : Json(totals.standardDeviation())},
              {"exact_mean", info.isWord() ? Json() : Json(totals.mean().toString())}};
    addOutcomes(json, info, totals);
    if (const auto success = odds::chanceOfSuccess(answer, counted)) {
        json["success"] = success->toString();
    }
    const auto addBand = [&json](std::string_view id, const odds::Fraction& chance) {
        json["bands"].push_back({{"id", id}, {"probability", chance.toString()}});
    };
    for (const lang::Verdict& band : info.bands()) {
        addBand(band.id, counted.chanceOf(band));
    }
    for (const auto& [total, face] : info.shownWords()) {
        addBand(face.caption(), totals.chance(lang::Bounds{total, total}));
    }
    return json;
}

void writeOddsForPeople(std::ostream& out, const lang::Program& program, const lang::ResultSpec& answer,
                        const odds::ResultOdds& counted) {
    const lang::NodeInfo& info = program.of(answer);
    const odds::Distribution& totals = counted.totals;
    const auto barFor = [&](lang::Bounds bin) {
        const odds::Fraction chance = totals.chance(bin);
        return Bar{chance.toDouble(), localized(report::percentWithCombinations(chance))};
    };
    if (info.showsWord) {
        drawBars(out, info.shownWords(), barFor);
    } else {
        const report::Binning binning =
            report::binRange(report::visibleRange(totals), totals.possible(), mostBars);
        drawBars(out, report::listedIfFew(binning, totals, mostBars), barFor);
        out << localized(report::summary(totals)) << '\n';
    }
    for (const lang::Verdict& band : info.bands()) {
        out << localized(report::nameOf(band)) << ": "
            << localized(report::percentWithCombinations(counted.chanceOf(band))) << '\n';
    }
    if (info.hasSuccess()) {
        out << successCaption(program, answer) << ": "
            << localized(report::percentWithCombinations(*odds::chanceOfSuccess(answer, counted))) << '\n';
    }
}

} // namespace

void runOdds(const Request& request, const Console& console) {
    const frontend::Reading typed = validReadingOf(request);
    const lang::Plan& plan = *typed.plan;
    const lang::Program& program = plan.program();
    const std::vector<odds::CountedOdds> counted = odds::oddsOfAll(plan);
    if (const auto refused = std::ranges::find_if_not(counted, &odds::CountedOdds::has_value);
        refused != counted.end()) {
        throw tooLarge(program, program.answers[refused - counted.begin()], refused->error());
    }
    if (request.json) {
        Json json{{"expression", syntax::print(plan)}};
        for (std::size_t i = 0; const lang::ResultSpec& answer : program.answers) {
            addResult(json, answer.label, oddsJson(program, answer, *counted[i++]));
        }
        json["hints"] = hintsJson(typed);
        writeJson(console.out, json);
        console.out << '\n';
        return;
    }
    printHints(typed.hints, console);
    if (request.csv) {
        writeCsv(console.out, program, [&](std::size_t answer, const report::RowSink& sink) {
            report::writeOddsCsv(counted[answer]->totals, sink);
        });
    } else {
        console.out << syntax::print(plan) << ": " << localized(syntax::describe(plan)) << '\n';
        for (std::size_t i = 0; i < counted.size(); ++i) {
            console.out << headingOf(program, program.answers[i]);
            writeOddsForPeople(console.out, program, program.answers[i], *counted[i]);
        }
    }
}

} // namespace astragal::cli
