#include "odds/tails.h"

#include "lang/pool_range.h"

#include <numeric>

namespace astragal::odds {
namespace {

using lang::Bounds;
using lang::Operator;

constexpr Total longestPeriod = 1'000;

std::optional<Tail> negated(const std::optional<Tail>& tail) {
    return tail ? std::optional(Tail{!tail->rises, -tail->edge}) : std::nullopt;
}

std::optional<Tail> either(const std::optional<Tail>& a, const std::optional<Tail>& b) {
    if (a && b && a->rises != b->rises) {
        throw OddsError::NoEnd;
    }
    return !a || (b && b->holds(a->edge)) ? b : a;
}

/// The tail of the sum with anything in `others`.
Tail shifted(Tail tail, Bounds others) {
    return {tail.rises, tail.edge + (tail.rises ? others.low : others.high)};
}

} // namespace

Tails::Tails(const lang::Program& program, std::span<const Node* const> roots, Total leastReach)
    : program_(program), reach_(leastReach) {
    constexpr Total longestReach = 100'000'000;
    for (;; reach_ += reach_ / 8 + 1) {
        found_.clear();
        remainders_ = divisors_ = 1;
        fallsShort_ = false;
        for (const Node* root : roots) {
            hasTail_ = ofTotal(*root) || hasTail_;
        }
        if (!fallsShort_) {
            return;
        }
        if (reach_ > longestReach) {
            throw OddsError::TooLarge;
        }
    }
}

void Tails::noteCut(const Node& loop, Total cut) {
    const auto [known, isNew] = cuts_.try_emplace(loop.id, cut);
    known->second =
        program_.factsOf(loop).rises ? std::min(known->second, cut) : std::max(known->second, cut);
    furthestCut_ = std::max(furthestCut_, std::abs(cut));
}

std::optional<Tail> Tails::of(const Node& root) {
    found_.clear();
    remainders_ = divisors_ = 1;
    usesCuts_ = true;
    return ofTotal(root);
}

std::optional<Tail> Tails::ofTotal(const Node& node) {
    if (!program_.of(node).readsEndless) {
        return std::nullopt;
    }
    if (!found_.contains(node.id)) {
        found_[node.id] = find(node);
    }
    return found_.at(node.id);
}

std::optional<Tail> Tails::ofNumber(const Node& node) {
    const std::optional<Tail> tail = ofTotal(node);
    return program_.of(node).condition ? std::nullopt : tail;
}

void Tails::requireBeyond(const std::optional<Tail>& tail, Bounds bounds) {
    fallsShort_ = fallsShort_ || (tail && (tail->holds(bounds.low) || tail->holds(bounds.high)));
}

void Tails::requireNone(std::span<const Node> nodes) {
    for (const Node& node : nodes) {
        if (node.as<lang::Test>()) {
            requireNone(node.children);
        } else if (ofNumber(node)) {
            throw OddsError::NoEnd;
        }
    }
}

Total Tails::periodOf(const Node& divisor) const {
    const Bounds values = program_.of(divisor).numbers();
    if (values.low != values.high || values.low == 0 ||
        std::abs(values.low) > longestPeriod / listing().period) {
        throw OddsError::NoEnd;
    }
    return std::abs(values.low);
}

void Tails::requireTestsAlike(const Node& subject, std::span<const Node> tests) {
    using enum lang::Test::Property;
    const std::optional<Tail> tail = ofNumber(subject);
    for (const Node& test : tests) {
        const lang::Test::Property property = test.as<lang::Test>()->property;
        if (tail && property == Multiple) {
            remainders_ = std::lcm(remainders_, periodOf(test.first()));
            continue;
        }
        for (const Node& operand : test.children) {
            if (tail && (ofNumber(operand) || property == Prime)) {
                throw OddsError::NoEnd;
            }
            requireBeyond(tail, property == Divisor ? Bounds{0, program_.of(operand).numbers().high}
                                                    : program_.of(operand).numbers());
            requireBeyond(ofNumber(operand), program_.of(subject).tested());
        }
    }
}

std::optional<Tail> Tails::find(const Node& node) {
    const auto* question = node.as<lang::Question>();
    if (node.as<lang::Name>()) {
        return ofTotal(*program_.names[program_.of(node).index]);
    }
    if (const auto* arithmetic = node.as<lang::Arithmetic>()) {
        return ofArithmetic(node, arithmetic->op);
    }
    if (node.as<lang::Remainder>()) {
        requireNone(node.rest());
        remainders_ =
            ofNumber(node.first()) ? std::lcm(remainders_, periodOf(node.children[1])) : remainders_;
        return std::nullopt;
    }
    if (node.as<lang::Check>()) {
        requireTestsAlike(node.first(), node.rest());
        return ofNumber(node.first());
    }
    if (node.as<lang::Group>()) {
        return ofSelection(node);
    }
    if (node.as<lang::Repeat>()) {
        requireNone({&node.first(), 1});
        const Bounds others{std::max<Total>(program_.of(node).memberCount.low - 1, 0),
                            program_.of(node).memberCount.high};
        const std::optional<Tail> each = ofNumber(node.children[1]);
        return each ? std::optional(shifted(*each, lang::operationBounds(Operator::Multiply, others,
                                                                         program_.of(node).memberValues)))
                    : std::nullopt;
    }
    if (node.as<lang::Loop>()) {
        return ofLoop(node);
    }
    if (node.as<lang::Call>() || (question && question->ask == lang::QueryKind::Sum)) {
        return ofTotal(node.first());
    }
    if (node.as<lang::If>() || node.as<lang::Match>() || node.as<lang::Block>() || node.as<lang::Logic>()) {
        return ofChoice(node);
    }
    requireNone(node.children);
    if (program_.of(node).bag >= 0) {
        requireNone(program_.names[program_.of(node).bag]->children);
    }
    return std::nullopt;
}

std::optional<Tail> Tails::ofSum(const std::vector<std::pair<const Node*, bool>>& addends) {
    std::optional<Tail> sum;
    Bounds earlier;
    for (const auto& [node, negative] : addends) {
        const Bounds values = program_.of(*node).numbers();
        const Bounds own = negative ? Bounds{-values.high, -values.low} : values;
        const std::optional<Tail> tail = negative ? negated(ofNumber(*node)) : ofNumber(*node);
        sum = either(sum ? std::optional(shifted(*sum, own)) : sum,
                     tail ? std::optional(shifted(*tail, earlier)) : tail);
        earlier = lang::operationBounds(Operator::Add, earlier, own);
    }
    return sum;
}

std::optional<Tail> Tails::ofArithmetic(const Node& node, Operator op) {
    const Node& left = node.first();
    const Node& right = node.children.back();
    if (op == Operator::Add || op == Operator::Subtract) {
        return ofSum({{&left, false}, {&right, op == Operator::Subtract}});
    }
    const bool isSwapped = op == Operator::Multiply && !ofNumber(left);
    const std::optional<Tail> tail = ofNumber(isSwapped ? right : left);
    requireBeyond(tail, {0, 0});
    if (op == Operator::Negate || op == Operator::Absolute) {
        return tail && tail->rises && op == Operator::Absolute ? tail : negated(tail);
    }
    const Node& other = isSwapped ? left : right;
    requireNone({&other, 1});
    const Bounds factors = program_.of(other).numbers();
    if (!tail || factors == Bounds()) {
        return op == Operator::Power && tail ? throw OddsError::NoEnd : std::optional<Tail>();
    }
    if (op == Operator::Power || (factors.low < 0 && factors.high > 0)) {
        throw OddsError::NoEnd;
    }
    divisors_ *= op == Operator::Multiply ? 1 : periodOf(other);
    const Total least =
        factors.high > 0 ? std::max<Total>(factors.low, 1) : std::min<Total>(factors.high, -1);
    return Tail{tail->rises == (least > 0), lang::apply(op, tail->edge, least)};
}

// Of members that are kept or dropped, one may have a tail. That must lie beyond all the others.
std::optional<Tail> Tails::ofSelection(const Node& group) {
    const lang::Group& form = *group.as<lang::Group>();
    std::vector<std::pair<const Node*, bool>> members;
    std::ranges::transform(group.members(), std::back_inserter(members),
                           [](const Node& member) { return std::pair(&member, false); });
    if (!form.selection) {
        return ofSum(members);
    }
    const auto hasTail = [this](const Node& member) { return ofNumber(member).has_value(); };
    const auto tails = std::ranges::count_if(group.children, hasTail);
    if (tails == 0) {
        return std::nullopt;
    }
    if (tails > 1 || form.computed) {
        throw OddsError::NoEnd;
    }
    const Node& endless = *std::ranges::find_if(group.children, hasTail);
    const Tail tail = *ofNumber(endless);
    std::optional<Bounds> others;
    for (const Node& member : group.children) {
        if (&member != &endless) {
            lang::widen(others, program_.of(member).numbers());
        }
    }
    requireBeyond(tail, others.value_or(Bounds()));
    const auto size = static_cast<int>(members.size());
    const auto [skipped, kept] = lang::KeepRule{form.selection}.among(size);
    const bool isKept = tail.rises ? skipped == 0 : skipped + kept == size;
    return isKept
               ? std::optional(shifted(tail, lang::operationBounds(Operator::Multiply, {kept - 1, kept - 1},
                                                                   others.value_or(Bounds()))))
               : std::nullopt;
}

std::optional<Tail> Tails::ofChoice(const Node& node) {
    std::optional<Tail> tail;
    const auto addBranch = [&](const Node& branch) {
        tail = either(tail, program_.of(node).judged() ? ofTotal(branch) : ofNumber(branch));
    };
    const auto addCondition = [this](const Node& condition) { requireBeyond(ofNumber(condition), {0, 0}); };
    for (const Node& child : node.children) {
        if (child.as<lang::Row>()) {
            requireTestsAlike(node.first(), child.rest());
            addBranch(child.first());
        } else if (node.as<lang::Logic>() || (node.as<lang::If>() && &child == &node.first())) {
            addCondition(child);
        } else if (child.is(lang::Statement::Kind::Given)) {
            addCondition(child.first());
        } else if (child.is(lang::Statement::Kind::Result)) {
            addBranch(child.first());
        } else if (node.as<lang::If>()) {
            addBranch(child);
        }
    }
    return tail;
}

std::optional<Tail> Tails::ofLoop(const Node& loop) {
    const lang::LoopFacts facts = program_.factsOf(loop);
    requireNone(loop.first().children);
    const std::optional<Tail> ofTurn = ofNumber(loop.children[1]);
    // The other turns must not take away from the tail of one.
    if ((facts.rises && facts.falls) ||
        (ofTurn && (!ofTurn->rises || program_.of(loop.children[1]).numbers().low < 0))) {
        throw OddsError::NoEnd;
    }
    const auto cut = cuts_.find(loop.id);
    if (!(facts.rises || facts.falls) || (usesCuts_ && cut == cuts_.end())) {
        return ofTurn;
    }
    return either(ofTurn, Tail{facts.rises, usesCuts_ ? cut->second : (facts.rises ? reach_ : -reach_)});
}

} // namespace astragal::odds
