// Any text is either refused at a place within it, or prints, rolls and counts consistently.

#include "frontend/ambiguity.h"
#include "frontend/completion.h"
#include "frontend/named_games.h"
#include "odds/result_odds.h"
#include "random/generator.h"
#include "report/bins.h"
#include "report/breakdown.h"
#include "report/figures.h"
#include "require.h"
#include "roll/bulk_roller.h"
#include "syntax/print/print.h"

namespace astragal::test {
namespace {

constexpr odds::Budget quick{2e6, 1e6};

const std::vector<syntax::Definition> outerNames{
    {"str", "4"},         {"hit", "1d20+@str>=12"},          {"odd", "{1,3,5:2}"},       {"loop", "@loop"},
    {"bad", "1/(1d2-1)"}, {"deck", "bag cards except {AS}"}, {"twice", "def(@n) = 2*@n"}};

bool isWithin(Span span, std::string_view text) {
    return span.begin <= span.end && span.end <= text.size();
}

bool isPossible(const odds::ResultOdds& odds, lang::Total total) {
    const bool isInRest = odds.totals.possible().contains(total) && !odds.totals.range().contains(total);
    return isInRest || odds.totals.chance(lang::Bounds{total, total}).numerator > 0;
}

void checkError(const Diagnostic& error, std::string_view text) {
    require(isWithin(error.span, text), "the place is in the text");
    require(!error.message.render().empty(), "an error has a message");
    require(error.code == Diagnostic::PastLimit || !error.message.render().starts_with("Written out"),
            "only a limit keeps the printed form from being read");
    for (const std::string& fix : error.fixes) {
        require(frontend::read(fix, {outerNames}).plan.has_value(), "a fix is valid");
    }
}

/// The ways to type `text`: in each dialect, and in one of them with a game. The text picks both.
std::vector<frontend::ReadOptions> typingsOf(std::string_view text) {
    static const std::vector<frontend::NamedGame> games = [] {
        std::vector<frontend::NamedGame> all = frontend::namedGames();
        std::erase_if(all, [](const frontend::NamedGame& game) { return !game.system; });
        return all;
    }();
    std::vector<frontend::ReadOptions> typings;
    typings.reserve(dialects::dialectNames.size() + 1);
    for (const dialects::DialectName& name : dialects::dialectNames) {
        typings.push_back({.names = outerNames, .typedIn = name.dialect});
    }
    const std::size_t hash = std::hash<std::string_view>()(text);
    const std::vector<std::string> knowing = frontend::gamesKnowing(text, {outerNames});
    frontend::ReadOptions inGame = typings[hash / games.size() % typings.size()];
    inGame.game = knowing.empty() ? games[hash % games.size()].id : knowing[hash % knowing.size()];
    typings.push_back(std::move(inGame));
    return typings;
}

void checkTypedFixes(const Diagnostic& error, const frontend::ReadOptions& typing) {
    for (const std::string& fix : error.fixes) {
        require(frontend::read(fix, typing).plan.has_value(), "a fix asks nothing more");
    }
}

void checkTypedFor(std::string_view text, const lang::Plan& plan) {
    for (const frontend::ReadOptions& typing : typingsOf(text)) {
        const std::string typed = frontend::typedFor(text, typing);
        const auto again = frontend::read(typed, typing).plan;
        require(again && *again == plan, "what is typed for a stored text is the same roll");
    }
}

void checkDialects(std::string_view text) {
    for (const frontend::ReadOptions& typing : typingsOf(text)) {
        const frontend::Reading reading = frontend::read(text, typing);
        for (const Diagnostic& hint : reading.hints) {
            require(hint.fixes.empty() || frontend::read(hint.firstFix(), {outerNames}).plan,
                    "a hint is valid");
        }
        if (!reading.plan) {
            require(isWithin(reading.plan.error().span, text), "the place is in the text");
            require(!reading.plan.error().message.render().empty(), "an error has a message");
            checkTypedFixes(reading.plan.error(), typing);
            continue;
        }
        const auto kept = frontend::read(reading.plain, {outerNames}).plan;
        require(kept ? *kept == *reading.plan : kept.error().code == Diagnostic::PastLimit,
                "what is kept is the same roll with no dialect or game");
    }
}

void checkCompletions(std::string_view text) {
    for (const frontend::Completion& completion : frontend::completionsAt(text, text.size(), {outerNames})) {
        require(isWithin(completion.replaced, text), "a completion replaces a part of the text");
    }
}

void checkWords(const lang::Plan& plan) {
    const lang::Program& program = plan.program();
    const auto again = frontend::read(syntax::print(plan)).plan;
    require(again && *again == plan, "the printed form reads back as the same plan");
    require(!syntax::describe(plan).render().empty(), "a plan has words");
    for (const lang::ResultSpec& answer : program.answers) {
        require(!program.of(answer).judged() || !syntax::describeSuccess(program, answer).render().empty(),
                "a verdict has words");
    }
    for (const Diagnostic& hint : frontend::hintsFor(plan)) {
        require(hint.firstFix() != syntax::printOwn(program.script), "a hint offers something else");
    }
}

void checkHold(const lang::Plan& plan, const roll::Round& round, random::Draws& draws) {
    const auto die = std::ranges::find_if(round.dice, [&plan](const roll::ThrownDie& each) {
        return plan.program().pools[each.pool].holdable;
    });
    if (die == round.dice.end()) {
        return;
    }
    const std::array holds{roll::holdOf(round, die->pool, die->slot)};
    const std::optional<roll::Record> held = roll::recordRoll(plan, draws, holds);
    const odds::CountedOdds given = odds::oddsOf(plan, 0, holds, {}, quick);
    if (held && given) {
        const roll::Round& again = held->rounds.front();
        require(isPossible(*given, again.valueOf(again.results.front()).total),
                "a total rolled around a held die has a chance");
    }
}

void checkChart(const odds::Distribution& totals) {
    require(!report::summary(totals).render().empty(), "odds have a summary");
    require(report::binRange(report::visibleRange(totals), totals.possible(), 60).bins.size() <= 62,
            "a chart has few bars");
}

void checkRolls(const lang::Plan& plan, std::string_view seed) {
    const lang::Program& program = plan.program();
    random::Generator generator(random::Key::fromSeed(seed));
    const std::optional<roll::Record> record = roll::recordRoll(plan, generator.draws());
    require(record.has_value(), "a plan can be rolled");
    const roll::Round& round = record->rounds.back();
    require(!report::breakdownOf(program, round).empty(), "a roll has a breakdown");
    std::vector<roll::AnswerRolls> rolled;
    std::ranges::copy(roll::BulkRoller(program, 2).roll(generator.draws()), std::back_inserter(rolled));
    for (const roll::ResultRef& resultRef : round.results) {
        rolled[resultRef.answer].totals.push_back(round.valueOf(resultRef).total);
    }

    const std::vector<odds::CountedOdds> counted = odds::oddsOfAll(plan, {}, quick);
    for (std::size_t answer = 0; answer < counted.size(); ++answer) {
        if (counted[answer]) {
            for (const lang::Total total : rolled[answer].totals) {
                require(isPossible(*counted[answer], total), "a rolled total has a chance");
            }
            checkChart(counted[answer]->totals);
        }
    }
    checkHold(plan, round, generator.draws());
}

} // namespace
} // namespace astragal::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace astragal;
    const std::string_view text(data, size);
    if (const auto plan = frontend::read(text, {test::outerNames}).plan) {
        test::checkWords(*plan);
        test::checkTypedFor(text, *plan);
        test::checkRolls(*plan, text);
    } else {
        test::checkError(plan.error(), text);
    }
    test::checkDialects(text);
    test::checkCompletions(text);
    return 0;
}
