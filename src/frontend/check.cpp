#include "frontend/check.h"

#include "frontend/compile_messages.h"
#include "odds/proof.h"
#include "random/generator.h"
#include "roll/sample_tries.h"
#include "syntax/parse/statement_parser.h"
#include "syntax/print/printer.h"

#include <cmath>
#include <ranges>

namespace astragal::frontend {
namespace {

using lang::CompileError;
using lang::Node;
using lang::Program;

/// The span from the first `given` of `block` to its last.
Span spanOfGivens(const Node& block) {
    auto givens = std::views::filter(
        block.children, [](const Node& statement) { return statement.is(lang::Statement::Kind::Given); });
    return {givens.front().span.begin, givens.back().span.end};
}

/// Finds how often each block is drawn until its `given`s hold, in a bounded time however many there are.
class RetryEstimator {
public:
    RetryEstimator(const Program& program, std::size_t blocks)
        : program_(program), effortEach_(samplingEffort / static_cast<std::int64_t>(blocks)) {}

    tl::expected<double, CompileError::Kind> triesOf(const Node& block) {
        std::optional<double> tries =
            tooLarge_ < mostTooLarge ? odds::triesOf(program_, block) : std::nullopt;
        if (!tries) {
            ++tooLarge_;
            // The seed is fixed, so that a text is always taken or always refused.
            random::Generator generator(random::Key::fromSeed("given"));
            tries = roll::sampleTries(program_, block, generator.draws(), effortEach_);
        }
        if (!tries || std::isinf(*tries)) {
            return tl::unexpected(tries ? CompileError::Kind::GivenNeverHolds
                                        : CompileError::Kind::GivenUnknown);
        }
        constexpr double roundingError = 1e-6;
        if (*tries > lang::limits::rarestGiven + roundingError) {
            return tl::unexpected(CompileError::Kind::GivenTooRare);
        }
        return *tries;
    }

private:
    static constexpr std::int64_t samplingEffort = 4'000'000; ///< About a tenth of a second.
    static constexpr int mostTooLarge = 2;                    ///< A failed count uses up a whole budget.

    const Program& program_;
    std::int64_t effortEach_;
    int tooLarge_ = 0;
};

/// Refuses the `given`s that hold too seldom, and adds the redraws of the others to the program's effort.
std::optional<CompileError> checkGivens(Program& program) {
    const std::vector<const Node*> blocks = program.conditionalBlocks();
    if (blocks.empty()) {
        return std::nullopt;
    }
    RetryEstimator estimator(program, blocks.size());
    std::map<int, double> triesById;
    // Inner blocks first, since an outer one cannot be drawn unless they end.
    for (const Node* block : std::views::reverse(blocks)) {
        const auto tries = estimator.triesOf(*block);
        if (!tries) {
            return CompileError{tries.error(), spanOfGivens(*block)};
        }
        triesById[block->id] = *tries;
        program.effort = lang::effortOf(program, program.script.block, [&triesById](const Node& each) {
            return triesById.contains(each.id) ? triesById.at(each.id) : 1.0;
        });
        if (program.effort * program.script.repeats > program.mostEffort()) {
            return CompileError{CompileError::Kind::TooManyRedraws, spanOfGivens(*block)};
        }
    }
    return std::nullopt;
}

void collectGames(const Node& node, syntax::Games& games) {
    const auto* call = node.as<lang::GameCall>();
    if (call && std::ranges::count(games, call->rules) == 0) {
        games.push_back(call->rules);
    }
    if (const auto* function = node.as<lang::Function>()) {
        collectGames(*function->body, games);
    }
    for (const Node& child : node.written()) {
        collectGames(child, games);
    }
}

/// History and links keep a roll as its text, so that must be within the limits too.
std::optional<Diagnostic> errorInWriting(const lang::Script& script, std::string_view text) {
    syntax::Games games;
    collectGames(script.block, games);
    try {
        syntax::ParseContext input(text, syntax::LineBreaks::AreSpaces, std::move(games));
        syntax::parseScript(input);
        return std::nullopt;
    } catch (const Diagnostic& error) {
        return Diagnostic{
            error.code, {}, Text::tr("Written out in full, this cannot be kept. {0}").with(error.message)};
    }
}

using ProgramOrError = tl::expected<std::shared_ptr<Program>, CompileError>;

/// Compiles the script again with what is known of its loops. Where one loop reads another, it is explored
/// again with the better knowledge, until that brings nothing new.
ProgramOrError withLoopsSurveyed(std::shared_ptr<Program> program) {
    constexpr int mostRounds = 4;
    const auto readsEndless = [&program](const Node* loop) {
        return std::ranges::any_of(program->nodes, [&](const Node* node) {
            return node != loop && node->as<lang::Loop>() && program->of(*node).readsEndless;
        });
    };
    for (int round = 0; round < mostRounds; ++round) {
        const auto survey = odds::surveyLoops(*program);
        if (!survey) {
            return tl::unexpected(survey.error());
        }
        if (program->survey == *survey) {
            return program;
        }
        const ProgramOrError next = lang::compile(program->script, program->extraDice, *survey);
        program = next.value_or(program);
        if (!next || std::ranges::none_of(program->loops, readsEndless)) {
            return next;
        }
    }
    return tl::unexpected(CompileError{CompileError::Kind::LoopTooLarge, program->loops.back()->span});
}

/// The slow part of a check.
PlanOrError checkByCounting(std::shared_ptr<Program> program) {
    if (program->needsSurvey()) {
        const ProgramOrError surveyed = withLoopsSurveyed(program);
        if (!surveyed) {
            return tl::unexpected(errorFor(surveyed.error()));
        }
        program = *surveyed;
        if (program->effort * program->script.repeats > program->mostEffort()) {
            return tl::unexpected(errorFor({CompileError::Kind::LoopTooLong, program->loops.front()->span}));
        }
    }
    std::optional<CompileError> error = odds::settlePendingChecks(*program);
    error = error ? error : checkGivens(*program);
    if (error) {
        return tl::unexpected(errorFor(*error));
    }
    program->pendingChecks.clear();
    return lang::Plan(program);
}

/// A plan and an error both point into the text, so the spans are part of the key.
std::string keyOf(const Program& program, std::string printed) {
    for (const Node* node : program.nodes) {
        printed += ' ' + std::to_string(node->span.begin) + '-' + std::to_string(node->span.end);
    }
    return printed;
}

// This is not a parameter, since `check` is reached by many paths, some of them through other modules.
thread_local const DeferredChecks* deferredChecks = nullptr;

} // namespace

PlanOrError check(lang::Script script, int extraDice) {
    const auto compiled = lang::compile(std::move(script), extraDice);
    if (!compiled) {
        return tl::unexpected(errorFor(compiled.error()));
    }
    const std::shared_ptr<Program>& program = *compiled;
    const std::string printed = syntax::printWhole(program->script);
    if (std::optional<Diagnostic> error = errorInWriting(program->script, printed)) {
        return tl::unexpected(std::move(*error));
    }
    if (program->pendingChecks.empty() && program->conditionalBlocks().empty() && program->loops.empty()) {
        return lang::Plan(program);
    }
    if (!deferredChecks) {
        return checkByCounting(program);
    }
    std::string key = keyOf(*program, printed);
    if (const auto known = deferredChecks->results_.find(key); known != deferredChecks->results_.end()) {
        return known->second;
    }
    throw DeferredChecks::Check{std::move(key), [program] { return checkByCounting(program); }};
}

std::optional<DeferredChecks::Check> DeferredChecks::attempt(const std::function<void()>& reading) {
    const auto restore = [outer = deferredChecks](const DeferredChecks*) { deferredChecks = outer; };
    const std::unique_ptr<const DeferredChecks, decltype(restore)> scope(deferredChecks = this, restore);
    try {
        reading();
        return std::nullopt;
    } catch (Check& wanted) {
        return std::move(wanted);
    }
}

} // namespace astragal::frontend
