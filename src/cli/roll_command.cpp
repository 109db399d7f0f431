#include "cli/input.h"
#include "cli/json.h"
#include "cli/language.h"
#include "lang/cards.h"
#include "report/breakdown.h"
#include "report/result_summary.h"
#include "syntax/print/print.h"

#include <boost/algorithm/string/replace.hpp>

namespace astragal::cli {
namespace {

const char* idOf(lang::Die::Kind kind) {
    using enum lang::Die::Kind;
    switch (kind) {
    case Fate:
        return "fate";
    case Listed:
        return "listed";
    case Tens:
        return "tens";
    case Units:
        return "units";
    case Cards:
        return "card";
    case Numbered:
        break;
    }
    return "numbered";
}

const char* idOf(roll::Cause cause) {
    using enum roll::Cause;
    switch (cause) {
    case Reroll:
        return "reroll";
    case Explosion:
        return "explosion";
    case First:
        break;
    }
    return "first";
}

Json dieJson(const roll::Round& round, const roll::ThrownDie& die) {
    const lang::Dice& dice = round.kindOf(die);
    const lang::Die& kind = dice.die;
    Json json{{"sides", kind.sides}, {"face", die.face},        {"kept", die.kept()},
              {"value", die.value},  {"kind", idOf(kind.kind)}, {"cause", idOf(die.cause)},
              {"pool", die.pool}};
    if (!dice.faces.empty() && !dice.faces[die.side].words.empty()) {
        json["word"] = dice.caption(die.side);
    }
    if (dice.isCards()) {
        json["suit"] = lang::suitWords.at(lang::suitOfCard(die.side));
    }
    if (dice.drawn) {
        json["drawn"] = true;
    }
    if (die.marked) {
        json["marked"] = true;
    }
    return json;
}

Json summaryJson(const report::ResultSummary& summary, const lang::NodeInfo& info, const roll::Round& round) {
    Json json = totalJson(info, summary.total);
    Json& dice = json["dice"] = Json::array();
    for (const int die : summary.dice) {
        dice.push_back(dieJson(round, round.dice[die]));
    }
    if (summary.verdict) {
        json["success"] = summary.verdict->success;
    }
    if (info.game) {
        json["band"] = summary.verdict->id;
    }
    return json;
}

Json roundJson(const lang::Program& program, const roll::Round& round) {
    Json json = Json::object();
    for (std::size_t i = 0; const report::ResultSummary& summary : report::summariesOf(program, round)) {
        const lang::ResultSpec& answer = program.answers[round.results[i++].answer];
        addResult(json, answer.label, summaryJson(summary, program.of(answer), round));
    }
    if (!program.conditionalBlocks().empty()) {
        json["redraws"] = round.redraws;
    }
    return json;
}

} // namespace

void runRoll(const Request& request, const Console& console) {
    const frontend::Reading typed = validReadingOf(request);
    const lang::Plan& plan = *typed.plan;
    random::Generator generator(keyFor(request));
    const roll::Record record = roll::recordRoll(plan, generator.draws()).value();
    const std::string expression = syntax::print(plan);
    if (request.json) {
        Json json{{"expression", expression}, {"rolls", Json::array()}, {"hints", hintsJson(typed)}};
        for (const roll::Round& round : record.rounds) {
            json["rolls"].push_back(roundJson(record.program(), round));
        }
        console.out << json << '\n';
        return;
    }
    printHints(typed.hints, console);
    for (const roll::Round& round : record.rounds) {
        for (report::ResultSummary& summary : report::summariesOf(record.program(), round)) {
            if (summary.working.find(report::betweenTurns) != std::string::npos) {
                summary.working =
                    boost::replace_all_copy(summary.working, report::betweenTurns, "\n  ") + "\n ";
            }
            console.out << localized(report::withNotes(report::lineOf(expression, summary),
                                                       {report::redrawsOf(round.redraws)}))
                        << '\n';
        }
    }
}

} // namespace astragal::cli
