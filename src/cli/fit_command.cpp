#include "analysis/fit.h"
#include "cli/input.h"
#include "cli/json.h"
#include "cli/language.h"
#include "cli/progress_line.h"
#include "odds/result_odds.h"
#include "report/figures.h"
#include "spreadsheet/first_table.h"
#include "spreadsheet/sheet.h"
#include "syntax/print/print.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <ranges>

namespace astragal::cli {
namespace {

using spreadsheet::SheetReading;
using std::string;

SheetReading sheetIn(std::string_view text, const spreadsheet::RolledDice& dice,
                     const spreadsheet::SheetChoices& choices, const Console& console) {
    ProgressLine line(console);
    spreadsheet::Progress progress(
        {}, [&line](double share) { line.show(Text::tr("Reading: {0}%").with(std::lround(100 * share))); });
    try {
        return spreadsheet::readSheet({text, dice.odds.range(), progress}, dice, choices, progress);
    } catch (const Text& fault) {
        throw badInput(fault);
    }
}

spreadsheet::SheetChoices choicesIn(const Request& request) {
    spreadsheet::SheetChoices choices{request.roles.empty() ? request.across
                                                            : request.across.value_or(false)};
    for (int column = 0; const std::string& name : request.roles) {
        choices.roles[column++] = static_cast<spreadsheet::Role>(
            std::ranges::find(spreadsheet::roleNames, name) - spreadsheet::roleNames.begin());
    }
    for (const std::string& label : request.kept) {
        choices.kept[label] = true;
    }
    for (const std::string& label : request.skipped) {
        choices.kept[label] = false;
    }
    return choices;
}

template <class Roles>
std::vector<std::string_view> namesOf(const Roles& roles) {
    std::vector<std::string_view> names;
    std::ranges::transform(roles, std::back_inserter(names), [](spreadsheet::Role role) {
        return spreadsheet::roleNames.at(static_cast<std::size_t>(role));
    });
    return names;
}

string flagsFor(const spreadsheet::SheetChoices& choices) {
    std::vector<std::string> flags;
    const std::vector<std::string_view> roles = namesOf(std::views::values(choices.roles));
    if (choices.across == true || (choices.across == false && roles.empty())) {
        flags.emplace_back(*choices.across ? "--across" : "--down");
    }
    if (!roles.empty()) {
        flags.push_back(fmt::format("--roles {}", fmt::join(roles, ",")));
    }
    for (const auto& [label, kept] : choices.kept) {
        flags.push_back(
            fmt::format("--{}='{}'", kept ? "keep" : "skip", boost::replace_all_copy(label, "'", R"('\'')")));
    }
    return localized(fmt::format("{}", fmt::join(flags, " ")));
}

Failure questionAbout(const SheetReading& reading) {
    std::string message =
        localized(*reading.fault) + ' ' + localized(Text::tr("Add the flags of the reading that is right:"));
    for (const auto& [description, choices] : reading.options) {
        message += fmt::format("\n  {}\n    {}", localized(description), flagsFor(choices));
    }
    return {Status::BadInput, message};
}

string howRead(const SheetReading& reading) {
    constexpr std::size_t mostListed = 20;
    const bool hasCounts = reading.has(spreadsheet::Role::Count);
    std::string how = localized((hasCounts ? Text::tr("{0} rolls, read as values and counts")
                                           : Text::tr("{0} rolls, read as raw results"))
                                    .with(reading.all.rolls()));
    if (reading.headingLines > 0 && !reading.across) {
        how += localized(Text::tr(" under a {0}-line heading").with(reading.headingLines));
    }
    const bool plain = reading.roles.size() == (hasCounts ? 2U : 1U) && !reading.across;
    if (!plain && reading.roles.size() <= mostListed) {
        how += fmt::format(" ({}--roles {})", reading.across ? "--across " : "",
                           fmt::join(namesOf(reading.roles), ","));
    }
    return how;
}

Json fitJson(const analysis::Tally& tally, const tl::expected<analysis::Fit, Text>& fit) {
    if (!fit) {
        return {{"rolls", tally.rolls()}, {"error", fit.error().render()}};
    }
    return {{"rolls", tally.rolls()},
            {"chi_square", fit->chiSquare},
            {"degrees_of_freedom", fit->degreesOfFreedom},
            {"p", fit->p},
            {"pooled", fit->pooled},
            {"simulations", fit->simulations}};
}

auto totalsToTest(const lang::Plan& plan) {
    const lang::Program& program = plan.program();
    if (program.answers.size() > 1 || program.of(program.answers.front()).isWord()) {
        throw badInput(Text::tr("The test of real dice takes one result, which is a number."));
    }
    odds::CountedOdds counted = odds::oddsOf(plan, 0);
    if (!counted) {
        throw tooLarge(program, program.answers.front(), counted.error());
    }
    return std::move(counted->totals);
}

} // namespace

void runFit(const Request& request, const Console& console) {
    const frontend::Reading typed = validReadingOf(request);
    printHints(typed.hints, console);
    const lang::Plan& plan = *typed.plan;
    const odds::Distribution distribution = totalsToTest(plan);
    const auto table =
        spreadsheet::firstTableIn(bytesOf(request.file, console.in, spreadsheet::mostFileBytes));
    if (!table) {
        throw badInput(table.error());
    }
    const auto& [text, sheet] = *table;
    if (sheet) { // It comes first, since a fault names a line of that sheet.
        console.err << localized(Text::tr("From the sheet “{0}”:").with(*sheet)) << '\n';
    }
    const spreadsheet::SheetChoices choices = choicesIn(request);
    const SheetReading reading = sheetIn(text, {distribution, plan}, choices, console);
    if (!reading.options.empty()) {
        throw questionAbout(reading);
    }
    const auto fit =
        reading.fault ? tl::unexpected(*reading.fault) : analysis::fit(distribution, reading.all);
    const std::string better =
        spreadsheet::deservesOtherDice(reading, fit) ? spreadsheet::diceThatFit(text, choices) : "";
    std::vector<Text> remarks = reading.notes;
    if (!better.empty()) {
        remarks.push_back(Text::tr("These rolls would fit {0}.").with(better));
    }
    std::vector<std::string> notes(remarks.size());
    std::ranges::transform(remarks, notes.begin(), localized);
    const std::string how = reading.fault ? "" : syntax::print(plan) + ": " + howRead(reading) + '\n';
    if (!fit) {
        throw Failure{Status::BadInput, fmt::format("{}{}{}{}", how, localized(fit.error()),
                                                    notes.empty() ? "" : "\n", fmt::join(notes, "\n"))};
    }
    for (const std::string& note : notes) {
        console.err << note << '\n';
    }
    Json json{{"expression", syntax::print(plan)}};
    json.update(fitJson(reading.all, fit));
    json.update({{"across", reading.across},
                 {"roles", namesOf(reading.roles)},
                 {"notes", Json::array()},
                 {"groups", Json::array()}});
    if (sheet) {
        json["sheet"] = *sheet;
    }
    for (const Text& remark : remarks) {
        json["notes"].push_back(remark.render());
    }
    std::string lines;
    for (const auto& [name, tally] : reading.groups) {
        const auto own = analysis::fit(distribution, tally);
        json["groups"].emplace_back(Json{{"name", name}}).update(fitJson(tally, own));
        lines += localized((own && own->simulations > 0 ? Text::tr("{0} ({1} rolls): {2}, simulated")
                                                        : Text::tr("{0} ({1} rolls): {2}"))
                               .with(name, tally.rolls(), own ? report::statistics(*own) : own.error())) +
                 '\n';
    }
    if (request.json) {
        console.out << json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
    } else {
        console.out << how << lines << localized(report::statistics(*fit)) << '\n'
                    << (fit->simulations > 0 ? localized(analysis::howSimulated(*fit)) + '\n' : "")
                    << localized(report::meaning(*fit)) << '\n';
    }
}

} // namespace astragal::cli
