#include "astragal/astragal.h"
#include "frontend/read.h"
#include "odds/result_odds.h"
#include "random/generator.h"
#include "report/figures.h"
#include "report/result_summary.h"
#include "syntax/lex/characters.h"
#include "syntax/print/print.h"

namespace astragal {
namespace {

lang::Plan planIn(std::string_view text) {
    auto plan = frontend::read(text).plan;
    if (!plan) {
        throw DiceError(plan.error().message.render());
    }
    return std::move(*plan);
}

std::vector<DiceRoll::Result> resultsOf(const lang::Plan& plan, const random::Key& key) {
    random::Generator generator(key);
    const roll::Record record = roll::recordRoll(plan, generator.draws()).value();
    std::vector<DiceRoll::Result> results;
    for (const roll::Round& round : record.rounds) {
        for (std::size_t resultRef = 0;
             const report::ResultSummary& summary : report::summariesOf(record.program(), round)) {
            const lang::Verdict* verdict = summary.verdict;
            results.push_back({record.program().answers[round.results[resultRef++].answer].label,
                               summary.total, summary.word, verdict ? verdict->id : "",
                               verdict ? std::optional(verdict->success) : std::nullopt, summary.working});
        }
    }
    return results;
}

DiceRoll::Odds plainOdds(const lang::NodeInfo& info, const lang::ResultSpec& answer,
                         const odds::ResultOdds& counted) {
    const odds::Distribution& totals = counted.totals;
    const std::optional<odds::Fraction> success = odds::chanceOfSuccess(answer, counted);
    DiceRoll::Odds plain{answer.label,
                         totals.denominator().str(),
                         {},
                         info.isWord() ? std::nullopt : std::optional(totals.mean().toDouble()),
                         success ? std::optional(success->toDouble()) : std::nullopt};
    for (const auto& [total, count] : totals.outcomes()) {
        plain.outcomes.push_back({total, info.showsWord ? info.wordFor(total) : "", count.str(),
                                  odds::Fraction{count, totals.denominator()}.toDouble()});
    }
    return plain;
}

} // namespace

struct DiceRoll::Impl {
    lang::Plan plan;
};

DiceRoll::DiceRoll(std::string_view text) : impl_(std::make_shared<Impl>(Impl{planIn(text)})) {}

std::string DiceRoll::text() const {
    return syntax::print(impl_->plan);
}

std::vector<DiceRoll::Result> DiceRoll::roll() const {
    const std::optional<random::Key> key = random::Key::fromSystem();
    if (!key) {
        throw DiceError("The system gives no randomness, so nothing was rolled.");
    }
    return resultsOf(impl_->plan, *key);
}

std::vector<DiceRoll::Result> DiceRoll::roll(std::string_view seed) const {
    return resultsOf(impl_->plan, random::Key::fromSeed(syntax::trimmedAndComposed(seed)));
}

std::vector<DiceRoll::Odds> DiceRoll::odds() const {
    const lang::Program& program = impl_->plan.program();
    std::vector<Odds> all;
    for (const odds::CountedOdds& counted : odds::oddsOfAll(impl_->plan)) {
        if (!counted) {
            throw DiceError(report::whyUncounted(counted.error()).render());
        }
        const lang::ResultSpec& answer = program.answers[all.size()];
        all.push_back(plainOdds(program.of(answer), answer, *counted));
    }
    return all;
}

} // namespace astragal
