#include "odds/proof.h"

#include "odds/evaluator.h"
#include "odds/mixture.h"

#include <cassert>

namespace astragal::odds {
namespace {

constexpr Budget proofBudget{.work = 2e7, .bytes = 20e6};
/// This is enough to count the rarest `given` that is allowed, on a single die.
constexpr Budget triesBudget{.work = 6e7, .bytes = 40e6};

constexpr Budget surveyBudget{.work = 4e8, .bytes = 100e6};

/// The subject of a match, and the operands of its rows.
std::vector<const Node*> choosersOf(const lang::Program& program, const Node& match) {
    std::vector<const Node*> reads = program.operands[match.id];
    reads.push_back(&match.first());
    return reads;
}

/// Throws the error of a checked node, if any roll both reaches it and has the error.
class ErrorSearch {
public:
    ErrorSearch(const lang::Program& program, const Node& checked, BudgetTracker& tracker,
                lang::LoopSurvey* survey = nullptr)
        : program_(program), checked_(checked), tracker_(tracker), survey_(survey) {
        for (const Node* node = &program.script.block; node != &checked; node = &childTowards(*node)) {
            addGuards(*node);
        }
        // Such a guard might hold only for totals that are not listed. Without it, more paths are searched.
        std::erase_if(guards_, [this](const OddsEvaluator::Guard& guard) { return readsEndless(guard); });
        guards_.push_back(testOfChecked());
    }
    ErrorSearch(const ErrorSearch&) = delete;
    ErrorSearch& operator=(const ErrorSearch&) = delete;

    void run() {
        if (!survey_ && readsEndless(guards_.back())) {
            throw OddsError::NoEnd;
        }
        std::vector<const Node*> roots;
        for (const OddsEvaluator::Guard& guard : guards_) {
            roots.insert(roots.end(), guard.reads.begin(), guard.reads.end());
        }
        evaluator_.emplace(program_, roots, std::span<const lang::Hold>(), tracker_);
        evaluator_->guarded(guards_, {}, [] { return certain(0); });
    }

    /// Whether the error needs the dice to fall some way.
    bool dependsOnDice() const {
        const auto isRolled = [this](const Node* node) { return !program_.of(*node).constant; };
        if (!checked_.as<lang::Question>()) {
            return std::ranges::any_of(guards_.back().reads, isRolled);
        }
        const lang::Bounds size = program_.of(checked_.first()).memberCount;
        return size.low != size.high || std::ranges::any_of(program_.operands[checked_.id], isRolled);
    }

private:
    bool readsEndless(const OddsEvaluator::Guard& guard) const {
        return std::ranges::any_of(guard.reads,
                                   [this](const Node* read) { return program_.of(*read).readsEndless; });
    }

    /// The child of `node` that is the checked node, or lies above it.
    const Node& childTowards(const Node& node) const {
        return *std::prev(std::ranges::upper_bound(node.children, checked_.id, {}, &Node::id));
    }

    void addGuard(std::vector<const Node*> reads, const auto& values, const auto& passes) {
        const auto truths = [this, values, passes] {
            return regrouped(values(), [&](Total value) { return Total{passes(value)}; }, tracker_);
        };
        guards_.push_back({std::move(reads), truths});
    }

    /// What must hold for the roller to go on from `node` towards the checked one.
    void addGuards(const Node& node) {
        const Node& child = childTowards(node);
        const Node& first = node.first();
        const Total place = &child - &first;
        if (node.as<lang::Block>()) {
            for (const Node* given : conditionsOf(node)) {
                if (given->id < child.id) {
                    guards_.push_back({{given}, [this, given] { return evaluator_->truths(*given); }});
                }
            }
        } else if (place > 0 && node.as<lang::If>()) {
            addGuard(
                {&first}, [this, &first] { return evaluator_->truths(first); },
                [place](Total held) { return (held != 0) == (place == 1); });
        } else if (place > 0 && node.as<lang::Repeat>()) {
            addGuard(
                {&first}, [this, &first] { return evaluator_->numbers(first); },
                [](Total times) { return times > 0; });
        } else if (place > 0 && node.as<lang::Match>() && &childTowards(child) == &child.first()) {
            addGuard(
                choosersOf(program_, node), [this, &node] { return evaluator_->rows(node); },
                [place](Total row) { return row == place; });
        }
    }

    /// A last guard, which throws the error. It evaluates no more of the node than decides that.
    OddsEvaluator::Guard testOfChecked() {
        const auto test = [](std::vector<const Node*> reads, const auto& evaluate) {
            return OddsEvaluator::Guard{std::move(reads), [evaluate] {
                                            evaluate();
                                            return certain(0);
                                        }};
        };
        if (checked_.as<lang::Arithmetic>() || checked_.as<lang::Remainder>()) {
            return test({&checked_.children.back()}, [this] { evaluator_->rightOperands(checked_); });
        }
        if (checked_.as<lang::Loop>()) {
            return test({&checked_}, [this] { evaluator_->survey(checked_, *survey_); });
        }
        if (checked_.as<lang::Match>()) {
            return test(choosersOf(program_, checked_), [this] { evaluator_->rows(checked_); });
        }
        if (checked_.as<lang::Question>()) {
            return test({&checked_}, [this] { evaluator_->evaluate(checked_); });
        }
        return test(parametersOf(checked_), [this] {
            evaluator_->withParameters(checked_, [](std::span<const Total>) { return certain(0); });
        });
    }

    const lang::Program& program_;
    const Node& checked_;
    BudgetTracker& tracker_;
    lang::LoopSurvey* survey_;
    std::vector<OddsEvaluator::Guard> guards_;
    std::optional<OddsEvaluator> evaluator_; ///< Made once the guards say what it will evaluate.
};

} // namespace

tl::expected<lang::LoopSurvey, lang::CompileError> surveyLoops(const lang::Program& program) {
    BudgetTracker tracker(surveyBudget, {});
    lang::LoopSurvey survey;
    const Node* outer = nullptr;
    for (const Node* loop : program.loops) {
        if (outer && outer->any([loop](const Node& node) { return &node == loop; })) {
            continue;
        }
        outer = loop;
        try {
            ErrorSearch(program, *loop, tracker, &survey).run();
        } catch (lang::CompileError& error) {
            return tl::unexpected(std::move(error));
        } catch (OddsError) {
            return tl::unexpected(lang::CompileError{lang::CompileError::Kind::LoopTooLarge, loop->span});
        }
    }
    return survey;
}

std::optional<lang::CompileError> settlePendingChecks(const lang::Program& program) {
    BudgetTracker tracker(proofBudget, {});
    for (const lang::PendingCheck& pending : program.pendingChecks) {
        ErrorSearch search(program, *program.nodes[pending.node], tracker);
        try {
            search.run();
        } catch (lang::CompileError& error) {
            error.possible = search.dependsOnDice();
            return std::move(error);
        } catch (OddsError) {
            lang::CompileError error = pending.error;
            error.possible = error.unproven = true;
            return error;
        }
    }
    return std::nullopt;
}

std::optional<double> triesOf(const lang::Program& program, const lang::Node& block) {
    assert(block.as<lang::Block>());
    constexpr double never = std::numeric_limits<double>::infinity();
    BudgetTracker tracker(triesBudget, {});
    try {
        OddsEvaluator evaluator(program, conditionsOf(block), {}, tracker);
        const Weights draws = evaluator.guarded(evaluator.givensOf(block), {}, [] { return certain(0); });
        const BigInt* kept = countOf(draws, 0);
        return kept ? std::min(Fraction{massOf(draws), *kept}.toDouble(), std::numeric_limits<double>::max())
                    : never;
    } catch (const lang::CompileError& error) {
        // With no pending checks, any other error lies in a branch that is never taken.
        return error.kind == lang::CompileError::Kind::GivenNeverHolds ? never : 1;
    } catch (OddsError) {
        return std::nullopt;
    }
}

} // namespace astragal::odds
