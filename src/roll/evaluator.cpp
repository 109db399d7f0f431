#include "roll/evaluator.h"

#include "roll/tickets.h"

#include <cassert>
#include <utility>

namespace astragal::roll {

using lang::Statement;
using lang::Value;

namespace {

/// Gives the index of the answer whose statement `node` is, or -1.
int answerOf(const lang::Program& program, const lang::Node& node) {
    return node.is(Statement::Kind::Result) || node.is(Statement::Kind::Further) ? program.of(node).index
                                                                                 : -1;
}

} // namespace

Evaluator::Evaluator(const lang::Program& program, random::Draws& draws, std::span<const lang::Hold> holds)
    : program_(program), draws_(draws), holds_(holds), answers_(program.answers.size()),
      names_(program.names.size()), bags_(program.names.size()) {}

Round Evaluator::record() {
    recording_ = true;
    evaluate(program_.script.block);
    recording_ = false;
    for (int step = 0; step < std::ssize(round_.steps); ++step) {
        if (const int answer = answerOf(program_, *program_.nodes[round_.steps[step].node]); answer >= 0) {
            round_.results.push_back({answer, step});
        }
    }
    askedAbout_.clear();
    turnsTaken_ = 0;
    return std::exchange(round_, {});
}

std::span<const Value> Evaluator::answers() {
    evaluate(program_.script.block);
    return answers_;
}

bool Evaluator::meetsGivens(const Node& block) {
    requireEffortLeft();
    lang::Names needed;
    for (const Node& statement : block.children) {
        needed |= statement.is(Statement::Kind::Given) ? program_.of(statement.first()).uses : lang::Names();
    }
    needed = program_.closureOf(needed);
    return std::ranges::all_of(block.children, [&](const Node& statement) {
        const bool readsNeededBag =
            program_.of(statement.first()).bag >= 0 && needed[program_.of(statement.first()).bag];
        if (statement.is(Statement::Kind::Bag) ||
            (statement.is(Statement::Kind::Let) &&
             (needed[program_.of(statement).index] || readsNeededBag))) {
            evaluate(statement);
        }
        return !statement.is(Statement::Kind::Given) ||
               program_.of(statement.first()).truthOf(evaluate(statement));
    });
}

void Evaluator::requireEffortLeft() const {
    if (effortLeft_ < 0) {
        throw Exhausted{};
    }
}

template <class Use>
auto Evaluator::withOperands(const Node& node, const Use& use) {
    const std::size_t first = operands_.size();
    for (const Node* operand : program_.operands[node.id]) {
        operands_.push_back(number(*operand));
    }
    auto used = use(std::span<const Total>(operands_).subspan(first));
    operands_.resize(first);
    return used;
}

/// Only numbers and words come here, and they are constants.
template <class Form>
Value Evaluator::runForm(const Node& node, const Form& /*form*/) {
    return *program_.of(node).constant;
}

Value Evaluator::run(const Node& node) {
    const auto runItsForm = [&] {
        return std::visit([&](const auto& form) { return runForm(node, form); }, node.form);
    };
    spend(1);
    if (!recording_) {
        const lang::NodeInfo& info = program_.of(node);
        return info.constant && !info.pool && !node.as<Statement>() ? *info.constant : runItsForm();
    }
    const Mark start = mark();
    round_.steps.push_back({node.id});
    const int landedOutside = std::exchange(landed_, 0);
    const Value value = runItsForm();
    landed_ = std::max(landed_, landedOutside);
    round_.steps[start.steps] = {node.id,      value,
                                 mark().steps, {start.dice, mark().dice},
                                 true,         round_.steps[start.steps].omittedTurns};
    return value;
}

Value Evaluator::evaluate(const Node& node) {
    const std::size_t members = members_.size();
    const Value value = run(node);
    members_.resize(members);
    return value;
}

Total Evaluator::addMember(const Node& node) {
    const int firstDie = mark().dice;
    const Total value = number(node);
    members_.push_back({value, node.as<lang::Name>() ? names_[program_.of(node).index].dice
                                                     : DieRange{firstDie, mark().dice}});
    return value;
}

Value Evaluator::runBranch(const Node& branch, const Node& chooser) {
    const int outer = std::exchange(delay_, std::max(delay_, landed_));
    const Value value = evaluate(branch);
    delay_ = outer;
    return lang::passedOn(program_.of(branch), value, program_.of(chooser));
}

Value Evaluator::runForm(const Node& node, const lang::Name& /*name*/) {
    const lang::NodeInfo& info = program_.of(node);
    if (info.constant && !recording_) { // Its `let` may not have been run.
        return run(*program_.names[info.index]);
    }
    const Binding& binding = names_[info.index];
    members_.insert(members_.end(), binding.members.begin(), binding.members.end());
    landed_ = binding.landed;
    return binding.value;
}

Value Evaluator::runForm(const Node& node, const lang::Dice& dice) {
    const auto throwKnown = [&](const lang::Dice& known, int delay) {
        return known.drawn ? drawFromBag(node, known, delay)
                           : throwPool(known, program_.of(node).index, delay);
    };
    if (dice.computed.empty()) {
        return {throwKnown(dice, delay_)};
    }
    const lang::Dice known =
        withOperands(node, [&](std::span<const Total> values) { return dice.given(values); });
    return {throwKnown(known, std::max(delay_, landed_))};
}

void Evaluator::fillBag(const Node& statement) {
    const lang::Dice& contents = *statement.first().as<lang::Dice>();
    Bag& bag = bags_[program_.of(statement).index];
    if (!contents.computed.empty()) {
        bag.computed = withOperands(statement.first(), [&](std::span<const Total> values) {
            return std::make_shared<const lang::Dice>(contents.given(values));
        });
    }
    bag.taken = ticketsGoneFrom(bag.computed ? *bag.computed : contents);
}

Value Evaluator::runForm(const Node& node, const lang::Call& /*call*/) {
    return evaluate(node.first());
}

Value Evaluator::runForm(const Node& node, const lang::NextTurn& /*turn*/) {
    withOperands(node, [this](std::span<const Total> arguments) {
        return nextTurn_.insert(nextTurn_.end(), arguments.begin(), arguments.end());
    });
    goesOn_ = true;
    return {};
}

Value Evaluator::runForm(const Node& node, const lang::Loop& /*loop*/) {
    // A record keeps the first turns and the last. Nobody would watch more.
    constexpr int mostDice = 1'000;
    constexpr int mostSteps = 50'000;
    const std::size_t step = round_.steps.size() - 1;
    const std::size_t arguments = nextTurn_.size();
    const bool outerGoesOn = goesOn_;
    const int outerDelay = delay_;
    const int outerCopy = copy_;
    const Node& body = node.children[1];
    Total total = 0;
    for (evaluate(node.first()); std::exchange(goesOn_, false);) {
        for (std::size_t i = arguments; const Node& variable : node.rest().subspan(1)) {
            names_[program_.of(variable).index].value = {nextTurn_[i++]};
        }
        nextTurn_.resize(arguments);
        requireEffortLeft();
        const Mark start = mark();
        const int landedBefore = landed_;
        delay_ = std::max(delay_, landed_);
        copy_ = recording_ ? ++turnsTaken_ : 0;
        total += program_.of(body).numberOf(evaluate(body));
        if (goesOn_ && (start.dice >= mostDice || start.steps >= mostSteps)) {
            forgetSince(start);
            landed_ = landedBefore;
            --turnsTaken_;
            ++round_.steps[step].omittedTurns;
        }
    }
    goesOn_ = outerGoesOn;
    delay_ = outerDelay;
    copy_ = outerCopy;
    return {total};
}

Value Evaluator::runForm(const Node& node, const lang::Keep& keep) {
    const Mark start = mark();
    const std::size_t first = members_.size();
    run(node.first());
    const std::vector<Member> all(members_.begin() + static_cast<std::ptrdiff_t>(first),
                                  recording_ ? members_.end()
                                             : members_.begin() + static_cast<std::ptrdiff_t>(first));
    const std::vector<bool> kept = keepMembers(keep.ruleFor(number(node.children[1])), first);
    for (std::size_t i = 0; i < kept.size(); ++i) {
        // A name's dice may count elsewhere, so those that are kept are marked, and none is dropped.
        if (all[i].dice.first >= start.dice && !kept[i]) {
            dropBetween({all[i].dice.first}, {all[i].dice.end});
        } else if (all[i].dice.first < start.dice && kept[i]) {
            markDice(all[i].dice);
        }
    }
    return {sumOfMembers(first)};
}

Value Evaluator::runForm(const Node& node, const lang::GameCall& call) {
    const std::size_t first = askedAbout_.size();
    const bool wasMarking = std::exchange(marking_, !call.rules->unmarked);
    const Value value = evaluate(node.first());
    marking_ = wasMarking;
    if (call.rules->drops) {
        dropPassedOver(first);
    }
    return value;
}

Value Evaluator::runForm(const Node& node, const lang::GameOutcome& outcome) {
    const Total total = number(node.first());
    const bool wasMarking = std::exchange(marking_, false);
    const Total rank = number(node.children[1]);
    marking_ = wasMarking;
    return lang::gameValueOf(outcome, std::array{total, rank});
}

Value Evaluator::runForm(const Node& node, const lang::Arithmetic& arithmetic) {
    const Total left = number(node.first());
    return {lang::apply(arithmetic.op, left, node.children.size() == 2 ? number(node.children[1]) : 0)};
}

Value Evaluator::runForm(const Node& node, const lang::Remainder& /*remainder*/) {
    const Total dividend = number(node.first());
    return {lang::remainderOf(dividend, number(node.children[1]))};
}

Value Evaluator::runForm(const Node& node, const lang::Group& group) {
    Total sum = 0;
    if (!group.selection) {
        for (const Node& member : node.children) {
            sum += addMembers(member);
        }
        return {sum};
    }
    const std::size_t first = members_.size();
    std::vector<Mark> marks;
    for (const Node& member : node.members()) {
        marks.push_back(mark());
        addMember(member);
    }
    marks.push_back(mark());
    const std::vector<bool> kept =
        keepMembers(lang::keepRuleOf(group, group.computed ? number(node.children.back()) : 0), first);
    for (std::size_t i = 0; i < kept.size(); ++i) {
        if (!kept[i]) {
            dropBetween(marks[i], marks[i + 1]);
        }
    }
    return {sumOfMembers(first)};
}

Value Evaluator::runForm(const Node& node, const lang::Repeat& /*repeat*/) {
    const Total times = number(node.first());
    const int outerDelay = std::exchange(delay_, std::max(delay_, landed_));
    const int outerCopy = copy_;
    Total sum = 0;
    for (int turn = 0; turn < times; ++turn) {
        copy_ = lang::copyWithin(program_, node, outerCopy, turn);
        sum += addMember(node.children[1]);
    }
    copy_ = outerCopy;
    delay_ = outerDelay;
    return {sum};
}

Value Evaluator::runForm(const Node& node, const lang::Question& question) {
    if (question.ask == lang::QueryKind::Sum) {
        return {number(node.first())};
    }
    const std::size_t first = members_.size();
    run(node.first());
    const lang::Fold fold = withOperands(
        node, [&](std::span<const Total> operands) { return lang::foldFor(program_, node, operands); });
    const std::span<Member> members = std::span(members_).subspan(first);
    faces_.resize(members.size());
    std::ranges::transform(members, faces_.begin(), &Member::value);
    std::ranges::sort(faces_, std::greater());
    spend(std::ssize(faces_));
    const Total answer = fold.over(faces_).value();
    if (recording_ && marking_) {
        markEvidence(node, fold, members, answer);
    }
    return {answer};
}

Value Evaluator::runForm(const Node& node, const lang::Check& /*check*/) {
    const Value subject = evaluate(node.first());
    const bool passed = withOperands(node, [&](std::span<const Total> operands) {
        return lang::passes(program_, node, subject, operands);
    });
    return Value::checked(program_.of(node.first()).testedOf(subject), passed);
}

Value Evaluator::runForm(const Node& node, const lang::Logic& logic) {
    const auto truthOf = [this](const Node& operand) {
        return program_.of(operand).truthOf(evaluate(operand));
    };
    const bool left = truthOf(node.first());
    const bool held = lang::holds(logic.kind, left, node.children.size() == 2 && truthOf(node.children[1]));
    return Value::checked(Total{held}, held);
}

Value Evaluator::runForm(const Node& node, const lang::If& /*choice*/) {
    const std::size_t taken = program_.of(node.first()).truthOf(evaluate(node.first())) ? 1 : 2;
    return taken < node.children.size() ? runBranch(node.children[taken], node) : Value{};
}

Value Evaluator::runForm(const Node& node, const lang::Match& /*match*/) {
    const Value subject = evaluate(node.first());
    const Node* row = withOperands(node, [&](std::span<const Total> operands) {
        return lang::rowFor(program_, node, subject, operands);
    });
    assert(row); // A plan has been proved to have a row for every value.
    return runBranch(row->first(), node);
}

Value Evaluator::runForm(const Node& node, const Statement& statement) {
    if (statement.kind == Statement::Kind::Bag) {
        fillBag(node);
        return {};
    }
    if (statement.kind != Statement::Kind::Let) {
        const bool wasMarking =
            std::exchange(marking_, marking_ && statement.kind != Statement::Kind::Further);
        const Value value = evaluate(node.first());
        marking_ = wasMarking;
        if (const int answer = answerOf(program_, node); answer >= 0) {
            answers_[answer] = value;
        }
        return value;
    }
    const int firstDie = mark().dice;
    const auto first = std::ssize(members_);
    Binding& binding = names_[program_.of(node).index];
    binding.value = run(node.first());
    binding.members.assign(members_.begin() + first, members_.end());
    binding.dice = {firstDie, mark().dice};
    binding.landed = landed_;
    return binding.value;
}

std::optional<Value> Evaluator::tryBlock(const Node& block) {
    Value last;
    const int outerCopy = copy_;
    for (const Node& statement : block.children) {
        const lang::NodeInfo& info = program_.of(statement.first());
        if (statement.is(Statement::Kind::Let) || statement.is(Statement::Kind::Bag) ||
            statement.is(Statement::Kind::Further)) {
            evaluate(statement);
        } else if (statement.is(Statement::Kind::Given) && !info.truthOf(evaluate(statement))) {
            return std::nullopt;
        } else if (statement.is(Statement::Kind::Result)) {
            // Without a record, one of its turns stands for them all.
            for (int turn = 0; turn < (recording_ ? statement.as<Statement>()->times : 1); ++turn) {
                copy_ = lang::copyWithin(program_, statement, outerCopy, turn);
                last = evaluate(statement);
            }
            copy_ = outerCopy;
            last = lang::passedOn(info, last, program_.of(block));
        }
    }
    return last;
}

Value Evaluator::runForm(const Node& node, const lang::Block& /*block*/) {
    const auto isGiven = [](const Node& statement) { return statement.is(Statement::Kind::Given); };
    if (std::ranges::none_of(node.children, isGiven)) {
        return *tryBlock(node);
    }
    const Mark start = mark();
    const bool wentOn = goesOn_;
    const std::size_t arguments = nextTurn_.size();
    // It may draw from a bag that is outside it.
    const std::vector<Bag> bags = program_.of(node).uses.any() ? bags_ : std::vector<Bag>();
    for (;; ++round_.redraws) {
        if (const std::optional<Value> value = tryBlock(node)) {
            return *value;
        }
        requireEffortLeft();
        forgetSince(start);
        landed_ = 0;
        goesOn_ = wentOn;
        nextTurn_.resize(arguments);
        std::ranges::copy(bags, bags_.begin());
    }
}

void Evaluator::forgetSince(const Mark& start) {
    round_.dice.resize(start.dice);
    round_.steps.resize(start.steps);
    round_.kinds.resize(start.kinds);
    round_.pairs.resize(start.pairs);
    askedAbout_.resize(start.asked);
}

} // namespace astragal::roll
