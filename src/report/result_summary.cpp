#include "report/result_summary.h"

#include "report/breakdown.h"
#include "report/figures.h"
#include "syntax/game_file/games.h"
#include "syntax/print/print.h"

#include <fmt/format.h>

namespace astragal::report {
namespace {

std::string textOf(const BreakdownLine& line, const roll::Round& round) {
    std::string text;
    for (const BreakdownToken& piece : line.pieces) {
        if (piece.kind == BreakdownToken::Kind::Die) {
            text += fmt::format("{0}{1}{2}{0}", piece.struck ? "~~" : "", piece.text,
                                round.dice[piece.die].held ? "*" : "");
        } else if (piece.kind == BreakdownToken::Kind::Label) {
            text += "[" + piece.text + "]";
        } else if (piece.kind != BreakdownToken::Kind::Name) {
            text += piece.text;
        }
    }
    return text;
}

/// The `given`s, the names that they or `result` read, and last `result` itself.
std::vector<const BreakdownLine*> linesBehind(const BreakdownLine& result,
                                              std::span<const BreakdownLine> lines,
                                              const lang::Program& program, const roll::Round& round) {
    const auto statementOf = [&](const BreakdownLine& line) -> const lang::Node& {
        return *program.nodes[round.steps[line.step].node];
    };
    const auto isGiven = [&](const BreakdownLine& line) {
        return statementOf(line).is(lang::Statement::Kind::Given);
    };
    lang::Names read;
    for (const BreakdownLine& line : lines) {
        if (&line == &result || isGiven(line)) {
            read |= program.of(statementOf(line).first()).uses;
        }
    }
    read = program.closureOf(read);
    std::vector<const BreakdownLine*> behind;
    for (const BreakdownLine& line : lines) {
        // The suits of named cards are read through their bag.
        const int bag = program.of(statementOf(line).first()).bag;
        if (line.resultRef < 0 &&
            (isGiven(line) || read[program.of(statementOf(line)).index] || (bag >= 0 && read[bag]))) {
            behind.push_back(&line);
        }
    }
    behind.push_back(&result);
    return behind;
}

} // namespace

std::vector<ResultSummary> summariesOf(const lang::Program& program, const roll::Round& round) {
    std::vector<BreakdownLine> lines = breakdownOf(program, round);
    std::vector<ResultSummary> summaries;
    for (const roll::ResultRef& resultRef : round.results) {
        // A game's further results share its line of the breakdown.
        BreakdownLine& result =
            *std::prev(std::ranges::upper_bound(lines, resultRef.step, {}, &BreakdownLine::step));
        const lang::ResultSpec& answer = program.answers[resultRef.answer];
        const lang::Value value = round.valueOf(resultRef);
        ResultSummary& summary = summaries.emplace_back();
        summary.total = value.total;
        summary.word = program.of(answer).wordFor(value.total);
        summary.verdict = program.of(answer).judged() ? value.verdict : nullptr;
        summary.title = program.answers.size() > 1 ? syntax::titleOf(answer) : "";
        if (!summary.title.empty() && !answer.statement->label.empty()) {
            result.pieces.pop_back(); // The title shows the label already.
        }
        for (const BreakdownLine* line : linesBehind(result, lines, program, round)) {
            summary.working += (summary.working.empty() ? "" : "; ") + textOf(*line, round);
            const roll::DieRange dice = round.steps[line->step].dice;
            for (int die = dice.first; die < dice.end; ++die) {
                summary.dice.push_back(die);
                summary.naturalTwenty |= round.naturalOf(round.dice[die]) == roll::Natural::Twenty;
                summary.naturalOne |= round.naturalOf(round.dice[die]) == roll::Natural::One;
            }
        }
    }
    return summaries;
}

std::string workingAt(const lang::Program& program, const roll::Round& round, int step) {
    return textOf(breakdownAt(program, round, step), round);
}

std::optional<Text> naturalsOf(bool twenty, bool one) {
    if (twenty) {
        return one ? Text::tr("natural 20 and natural 1") : Text::tr("natural 20");
    }
    return one ? std::optional(Text::tr("natural 1")) : std::nullopt;
}

Text lineOf(const std::string& expression, const ResultSummary& summary) {
    const Text value = summary.word.empty() ? std::to_string(summary.total) : syntax::shownWord(summary.word);
    const std::string working = (summary.title.empty() ? expression : summary.title) + ": " + summary.working;
    return withNotes(Text::tr("{0} = {1}").with(working, value),
                     {summary.verdict ? std::optional(nameOf(*summary.verdict)) : std::nullopt,
                      naturalsOf(summary.naturalTwenty, summary.naturalOne)});
}

Text nameOf(const lang::Verdict& verdict) {
    return verdict.name.english.empty() ? nameOfVerdict(verdict.success) : syntax::textOf(verdict.name);
}

Text withNotes(Text line, std::initializer_list<std::optional<Text>> notes) {
    for (const std::optional<Text>& note : notes) {
        if (note) {
            line = Text::tr("{0} · {1}").with(std::move(line), *note);
        }
    }
    return line;
}

std::optional<Text> redrawsOf(std::int64_t redraws) {
    if (redraws < 2) {
        return redraws == 0 ? std::nullopt : std::optional(Text::tr("drawn again once, unseen"));
    }
    return Text::tr("drawn again {0} times, unseen").with(redraws);
}

} // namespace astragal::report
