#include "lang/meaning.h"

#include "lang/questions.h"

#include <cassert>
#include <limits>

namespace astragal::lang {
namespace {

bool fits(const Test& test, Total tested, Bounds range) {
    switch (test.property) {
    case Test::Property::Multiple:
        return tested % range.low == 0;
    case Test::Property::Divisor:
        return tested > 0 && range.low % tested == 0;
    case Test::Property::Prime:
        return isPrime(tested);
    case Test::Property::None:
        break;
    }
    return range.contains(tested);
}

bool anyPasses(const Program& program, std::span<const Node> tests, const NodeInfo& info, Value subject,
               std::span<const Total>& operands) {
    bool passed = false;
    for (const Node& test : tests) {
        const Total tested = program.of(test).onVerdict ? subject.verdict->rank : info.testedOf(subject);
        passed =
            fits(*test.as<Test>(), tested, rangeOf(test, operands)) != test.as<Test>()->negated || passed;
    }
    return passed;
}

/// How often a face bears the word that is counted.
std::function<Total(Total)> symbolCounter(const NodeInfo& pool, const NodeInfo& word) {
    return [&faces = pool.vocabulary, &symbol = word.vocabulary.front().face.words.front()](Total value) {
        const auto found = std::ranges::find(faces, value, &NamedValue::value);
        return found == faces.end() ? 0 : std::ranges::count(found->face.words, symbol);
    };
}

class ConstantEvaluator {
public:
    ConstantEvaluator(const Program& program, const Lookup& lookup) : program_(program), lookup_(lookup) {}

    std::optional<Value> value(const Node& node) const {
        if (const auto& constant = program_.of(node).constant) {
            return constant;
        }
        return std::visit([&](const auto& form) { return valueOf(node, form); }, node.form);
    }

private:
    std::optional<Total> number(const Node& node) const {
        const std::optional<Value> known = value(node);
        return known ? std::optional(program_.of(node).numberOf(*known)) : std::nullopt;
    }

    std::optional<bool> truth(const Node& node) const {
        const std::optional<Value> known = value(node);
        return known ? std::optional(program_.of(node).truthOf(*known)) : std::nullopt;
    }

    std::optional<std::vector<Total>> operands(const Node& node) const {
        std::vector<Total> numbers;
        for (const Node* operand : program_.operands[node.id]) {
            const std::optional<Total> known = number(*operand);
            if (!known) {
                return std::nullopt;
            }
            numbers.push_back(*known);
        }
        return numbers;
    }

    std::optional<Value> branch(const Node& from, const Node& to) const {
        const std::optional<Value> known = value(from);
        return known ? std::optional(passedOn(program_.of(from), *known, program_.of(to))) : std::nullopt;
    }

    /// Only `lookup_` can know the value of a name, a question, or a form that throws dice or binds names.
    template <class Form>
    std::optional<Value> valueOf(const Node& node, const Form& /*form*/) const {
        return lookup_(node);
    }

    static std::optional<Value> valueOf(const Node& /*node*/, const Total& total) { return Value{total}; }

    std::optional<Value> valueOf(const Node& node, const Arithmetic& form) const {
        const auto left = number(node.first());
        const auto right = node.children.size() == 2 ? number(node.children[1]) : 0;
        if (!left || !right || isUndefined(form.op, *right)) {
            return std::nullopt;
        }
        return Value{apply(form.op, *left, *right)};
    }

    std::optional<Value> valueOf(const Node& node, const Remainder& /*form*/) const {
        const auto left = number(node.first());
        const auto right = number(node.children[1]);
        return left && right && *right != 0 ? std::optional(Value{remainderOf(*left, *right)}) : std::nullopt;
    }

    std::optional<Value> valueOf(const Node& node, const Group& group) const {
        auto numbers = operands(node);
        if (!numbers) {
            return std::nullopt;
        }
        const KeepRule keepRule = keepRuleOf(group, numbers->back());
        return Value{keepRule.sumOfKept(std::span(*numbers).first(node.members().size()))};
    }

    std::optional<Value> valueOf(const Node& node, const Check& /*form*/) const {
        const auto subject = value(node.first());
        const auto numbers = subject ? operands(node) : std::nullopt;
        if (!numbers) {
            return std::nullopt;
        }
        return Value::checked(program_.of(node.first()).testedOf(*subject),
                              passes(program_, node, *subject, *numbers));
    }

    std::optional<Value> valueOf(const Node& node, const GameOutcome& outcome) const {
        const auto numbers = operands(node);
        return numbers ? std::optional(gameValueOf(outcome, *numbers)) : std::nullopt;
    }

    std::optional<Value> valueOf(const Node& node, const Logic& logic) const {
        const auto left = truth(node.first());
        const auto right = logic.kind == Logic::Kind::Not ? left : truth(node.children[1]);
        if (!left || !right) {
            return std::nullopt;
        }
        const bool result = holds(logic.kind, *left, *right);
        return Value::checked(Total{result}, result);
    }

    std::optional<Value> valueOf(const Node& node, const If& /*form*/) const {
        const std::optional<bool> held = truth(node.first());
        if (!held) {
            return std::nullopt;
        }
        const std::size_t taken = *held ? 1 : 2;
        return taken < node.children.size() ? branch(node.children[taken], node) : Value{};
    }

    std::optional<Value> valueOf(const Node& node, const Match& /*form*/) const {
        const auto subject = value(node.first());
        const auto numbers = subject ? operands(node) : std::nullopt;
        const Node* row = numbers ? rowFor(program_, node, *subject, *numbers) : nullptr;
        return row ? branch(row->first(), node) : std::nullopt;
    }

    const Program& program_;
    const Lookup& lookup_;
};

} // namespace

Total remainderOf(Total dividend, Total divisor) {
    return dividend - divisor * apply(Operator::DivideDown, dividend, divisor);
}

bool holds(Logic::Kind kind, bool left, bool right) {
    if (kind == Logic::Kind::Not) {
        return !left;
    }
    return kind == Logic::Kind::And ? left && right : left || right;
}

KeepRule keepRuleOf(const Group& group, Total count) {
    KeepRule keepRule{group.selection};
    if (group.computed) {
        keepRule.first->count = asCount(count);
    }
    return keepRule;
}

int copyWithin(const Program& program, const Node& repeat, int outerCopy, int turn) {
    return outerCopy * static_cast<int>(program.of(repeat).memberCount.high) + turn;
}

Bounds rangeOf(const Node& test, std::span<const Total>& operands) {
    assert(operands.size() >= test.children.size());
    const std::span<const Total> own = operands.first(test.children.size());
    operands = operands.subspan(own.size());
    return Condition{test.as<Test>()->relation, own.front(), own.back()}.passing();
}

std::optional<SuccessSet> successSetOf(const Program& program, std::span<const Node> tests) {
    std::vector<Bounds> ranges;
    for (const Node& test : tests) {
        std::vector<Total> ends;
        for (const Node& operand : test.children) {
            if (!program.of(operand).constant || program.of(test).onVerdict || !test.as<Test>()->compares()) {
                return std::nullopt;
            }
            ends.push_back(program.of(operand).numbers().low);
        }
        std::span<const Total> operands = ends;
        const Bounds range = rangeOf(test, operands);
        if (test.as<Test>()->negated) {
            ranges.push_back({std::numeric_limits<Total>::min(), range.low - 1});
            ranges.push_back({range.high + 1, std::numeric_limits<Total>::max()});
        } else {
            ranges.push_back(range);
        }
    }
    return SuccessSet::of(std::move(ranges));
}

bool passes(const Program& program, const Node& check, Value subject, std::span<const Total> operands) {
    return anyPasses(program, check.rest(), program.of(check.first()), subject, operands);
}

const Node* rowFor(const Program& program, const Node& match, Value subject,
                   std::span<const Total> operands) {
    for (const Node& row : match.rest()) {
        if (row.rest().empty() ||
            anyPasses(program, row.rest(), program.of(match.first()), subject, operands)) {
            return &row;
        }
    }
    return nullptr;
}

Fold foldFor(const Program& program, const Node& question, std::span<const Total> operands) {
    const QueryKind ask = question.as<Question>()->ask;
    if (!kindOf(ask).takesTests) {
        return {ask, operands.empty() ? 1 : operands.front()};
    }
    const Node& firstTest = question.children[1];
    if (ask == QueryKind::Count && question.children.size() == 2 && firstTest.first().as<Word>() &&
        !firstTest.as<Test>()->negated) {
        return {ask, 1, symbolCounter(program.of(question.first()), program.of(firstTest.first()))};
    }
    return {ask, 1,
            [&program, &question, ask, numbers = std::vector(operands.begin(), operands.end())](Total face) {
                static const NodeInfo plain;
                std::span<const Total> left = numbers;
                const Total worth = ask == QueryKind::Count ? 1 : face;
                return anyPasses(program, question.rest(), plain, {face}, left) ? worth : 0;
            }};
}

Total survivorsOf(Opposed::Kind kind, const Meeting& meeting) {
    if (kind == Opposed::Kind::Without) {
        return std::max<Total>(meeting.own - meeting.opposing, 0);
    }
    // The own members meet those of the lower opposing ones that have these places, if there are that many.
    const Total end = meeting.surplus + meeting.lowerOpposing - meeting.lowerOwn;
    return std::max<Total>(std::min(end, meeting.lowerOpposing) - std::max<Total>(end - meeting.own, 0), 0);
}

Value gameValueOf(const GameOutcome& outcome, std::span<const Total> operands) {
    return {operands[0], &outcome.rules->bands[operands[1]]};
}

Value passedOn(const NodeInfo& from, Value value, const NodeInfo& to) {
    return to.judged() ? value : Value{from.numberOf(value)};
}

std::optional<Value> settle(const Program& program, const Node& node, const Lookup& lookup) {
    return ConstantEvaluator(program, lookup).value(node);
}

} // namespace astragal::lang
