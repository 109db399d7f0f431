// The validator's work on dice, bags and the pools that they make.

#include "lang/meaning.h"
#include "lang/questions.h"
#include "lang/validator.h"

#include <utility>

namespace astragal::lang {
namespace {

using enum CompileError::Kind;

/// Any value is a pool of one.
PoolRange rangeAsPool(const NodeInfo& info) {
    return info.pool ? PoolRange{info.totals, info.memberValues, info.memberCount}
                     : PoolRange{info.numbers(), info.numbers(), {1, 1}};
}

void setMembers(NodeInfo& info, Bounds count, Bounds values) {
    info.memberCount = count;
    info.memberValues = values;
    info.totals = operationBounds(Operator::Multiply, count, values);
}

} // namespace

DiceBounds Validator::boundsOf(const Node& node, const Dice& form, std::span<const Bounds> ranges) {
    if (loose_ && !ranges.empty()) {
        constexpr Bounds anything{-limits::total, limits::total};
        return {form, {anything, anything, {0, limits::expectedDice}}, 0, 0, 0, std::nullopt};
    }
    try {
        return boundsOfDice(form, ranges, program_.extraDice);
    } catch (CompileError& error) {
        error.span = node.span;
        throw;
    }
}

void Validator::checkForm(const Node& node, const Dice& form, NodeInfo& info) {
    const Total diceBefore = std::exchange(load_.dice, 0);
    const std::vector<Bounds> ranges = checkAll(node.children);
    load_.parameterDice += std::exchange(load_.dice, diceBefore);
    const bool fromNamedBag = !form.bag.empty();
    DiceBounds bounds = boundsOf(node, fromNamedBag ? form.from(bags_.at(info.bag).fullest) : form, ranges);
    // More than any typed text takes, but a game can write the same dice out thousands of times.
    constexpr Total mostDiceCases = 500'000;
    diceCases_ += bounds.cases * (1 + std::ssize(form.die.listed) / 4);
    require(diceCases_ <= mostDiceCases, TooManySteps, {});
    const bool waits =
        std::ranges::any_of(node.children, [this](const Node& child) { return isRolled(child); });
    load_.dice += bounds.mostDice * path_.mostCopies;
    require(std::max(load_.dice, load_.parameterDice) <= limits::dice || loose_, TooManyDice, node.span);
    load_.expectedDice += bounds.expectedDice * static_cast<double>(path_.mostCopies);
    if (bounds.error) {
        bounds.error->span = node.span;
        checkLater(node, *bounds.error);
    }
    info.index = static_cast<int>(program_.pools.size());
    const auto first = static_cast<int>(waits ? 0 : bounds.example.count * path_.firstCopies);
    program_.pools.push_back({std::move(bounds.example), isHoldable(node, form), first});
    info.totals = bounds.range.totals;
    info.memberValues = bounds.range.memberValues;
    info.memberCount = bounds.range.memberCount;
    info.expectedDice = bounds.expectedDice;
    info.throwsDice = true;
    if (info.bag >= 0) {
        takeFromBag(node, form.computes(Parameter::Part::Count) ? ranges.front().high : form.count,
                    program_.pools.back());
    }
}

bool Validator::isHoldable(const Node& node, const Dice& form) const {
    using enum Parameter::Part;
    for (std::size_t i = 0; i < form.computed.size(); ++i) {
        const Parameter::Part part = form.computed[i].part;
        const bool shapesDie = part != Count && part <= Maximum;
        if (shapesDie && isRolled(node.children[i])) {
            return false;
        }
    }
    return !form.drawn && !path_.inLoop;
}

void Validator::checkBag(const Node& statement) {
    const Node& contents = statement.first();
    NodeInfo& info = program_.of(contents);
    std::vector<Total> least;
    std::vector<Total> most;
    for (const Node& number : contents.children) {
        const NodeInfo& own = check(number);
        info.uses |= own.uses;
        info.throwsDice = info.throwsDice || own.throwsDice;
        info.readsEndless = info.readsEndless || own.readsEndless;
        constexpr Total guess = 1'000;
        least.push_back(loose_ ? guess : own.numbers().low);
        most.push_back(loose_ ? guess : own.numbers().high);
    }
    const Dice emptiest = contents.as<Dice>()->given(least);
    Dice fullest = contents.as<Dice>()->given(most);
    throwIfAny(compileErrorOf(emptiest, program_.extraDice), contents.span);
    throwIfAny(compileErrorOf(fullest, program_.extraDice), contents.span);
    bags_[program_.of(statement).index] = {std::move(fullest), emptiest.left(), path_.mostCopies};
}

void Validator::takeFromBag(const Node& draw, Total count, PoolEntry& entry) {
    entry.mostDrawn = asCount(count);
    if (draw.as<Dice>()->bag.empty()) {
        return;
    }
    NodeInfo& info = program_.of(draw);
    const Bag& bag = bags_.at(info.bag);
    info.uses.set(info.bag);
    info.readsEndless = program_.of(*program_.names[info.bag]).readsEndless;
    Total& drawn = load_.drawn[info.bag];
    entry.firstPlace = asCount(drawn);
    entry.copies = asCount(path_.mostCopies / bag.copies);
    drawn += Total{std::clamp(entry.mostDrawn, 0, limits::dice)} * entry.copies;
    require(drawn <= bag.leastSize || loose_, DrawsTooMany, draw.span, drawn, bag.leastSize);
}

void Validator::checkForm(const Node& node, const Group& group, NodeInfo& info) {
    const auto size = static_cast<int>(node.members().size());
    require(size > 0 && size <= limits::dice, Malformed, node.span);
    if (!group.computed) {
        throwIfAny(compileErrorOf(KeepRule{group.selection}, size, size), node.span);
    }
    const std::vector<Bounds> ranges = checkAll(node.children);
    std::vector<Total> lows;
    std::vector<Total> highs;
    std::optional<Bounds> values;
    Bounds count;
    for (int i = 0; i < size; ++i) {
        const NodeInfo& member = program_.of(node.children[i]);
        const bool spills = member.pool && !group.selection;
        lows.push_back(ranges[i].low);
        highs.push_back(ranges[i].high);
        widen(values, spills ? member.memberValues : ranges[i]);
        count = operationBounds(Operator::Add, count, spills ? member.memberCount : Bounds{1, 1});
    }
    info.memberValues = *values;
    info.memberCount = count;
    const KeepRule keepRule{group.selection};
    info.totals = {keepRule.sumOfKept(lows), keepRule.sumOfKept(highs)};
    if (group.selection) {
        const auto [fewest, most] = std::minmax({keepRuleOf(group, ranges.back().low).among(size).kept,
                                                 keepRuleOf(group, ranges.back().high).among(size).kept});
        info.memberCount = {fewest, most};
    }
    if (group.computed) {
        info.totals = operationBounds(Operator::Multiply, info.memberCount, info.memberValues);
        checkComputedSelection(node, ranges.back());
    }
}

void Validator::checkComputedSelection(const Node& group, Bounds counts) {
    const auto size = static_cast<int>(group.members().size());
    for (const Total count : {counts.low, counts.high}) {
        if (auto error = compileErrorOf(keepRuleOf(*group.as<Group>(), count), size, size)) {
            error->span = group.span;
            checkLater(group, *error);
            return;
        }
    }
}

void Validator::checkForm(const Node& node, const Repeat& /*form*/, NodeInfo& info) {
    Bounds times = check(node.first()).numbers();
    times.high = loose_ ? std::min<Total>(times.high, limits::repeats) : times.high;
    require(times.high <= limits::repeats && (times.low > 0 || !node.first().as<Total>()), TooManyRepeats,
            node.first().span);
    if (times.low < 0) {
        checkLater(node, {NegativeCount, node.first().span});
    }
    const Bounds count{std::max<Total>(times.low, 0), std::max<Total>(times.high, 0)};
    const Total atFirst = isRolled(node.first()) ? 0 : count.low;
    setMembers(info, count, checkWithin(node.children[1], std::max<Total>(times.high, 1), atFirst).numbers());
}

void Validator::checkForm(const Node& node, const Keep& keep, NodeInfo& info) {
    const Bounds counts = checkAll(node.children).back();
    const NodeInfo& pool = program_.of(node.first());
    const int largest = asCount(pool.memberCount.high);
    if (!isRolled(node.children[1])) {
        throwIfAny(compileErrorOf(keep.ruleFor(counts.low), largest, largest), node.span);
    }
    if (counts.low < 0) {
        checkLater(node, {NegativeCount, node.children[1].span});
    }
    std::optional<Bounds> kept;
    for (const Total count : {counts.low, counts.high}) {
        for (const Total size : {pool.memberCount.low, pool.memberCount.high}) {
            const Total members = keep.ruleFor(count).among(asCount(size)).kept;
            widen(kept, {members, members});
        }
    }
    setMembers(info, *kept, pool.memberValues);
}

void Validator::checkForm(const Node& node, const Opposed& opposed, NodeInfo& info) {
    checkAll(node.children);
    const PoolRange own = rangeAsPool(program_.of(node.first()));
    const Total opposing = rangeAsPool(program_.of(node.children[1])).memberCount.high;
    if (opposed.kind == Opposed::Kind::Wins) {
        info.totals = {0, std::min(own.memberCount.high, opposing)};
    } else {
        setMembers(info, {std::max<Total>(own.memberCount.low - opposing, 0), own.memberCount.high},
                   own.memberValues);
    }
}

// It reads the bags of its cards, and not their names, which tell only their ranks.
void Validator::checkForm(const Node& node, const Suits& /*form*/, NodeInfo& info) {
    info.memberCount = check(node.first()).memberCount;
    for (const Node* draw : program_.cardDrawsOf(node.first())) {
        const NodeInfo& drawn = program_.of(*draw);
        const bool isNamedInARepeat = draw->id < node.id && program_.pools[drawn.index].copies > 1;
        require(
            !isNamedInARepeat &&
                std::ranges::none_of(draw->children, [this](const Node& count) { return isRolled(count); }),
            NotCards, node.first().span);
        info.uses |= drawn.uses;
    }
    const auto [first, last] = std::ranges::minmax(info.vocabulary, {}, &NamedValue::value);
    setMembers(info, info.memberCount, {first.value, last.value});
    info.throwsDice = true;
}

void Validator::checkForm(const Node& node, const Question& question, NodeInfo& info) {
    const std::vector<Bounds> ranges = checkAll(node.children);
    const NodeInfo& pool = program_.of(node.first());
    if (const Bounds rank = ranges.size() == 2 ? ranges.back() : Bounds{1, 1};
        kindOf(question.ask).takesRank && (rank.low < 1 || rank.high > pool.memberCount.low)) {
        checkLater(node, {NoSuchRank, node.span, rank.low < 1 ? rank.low : rank.high, pool.memberCount.low});
    }
    PoolBounds bounds{ranges.front(), pool.memberCount, pool.memberValues};
    for (const NamedValue& named : pool.vocabulary) {
        bounds.mostWordsOnAFace = std::max<Total>(bounds.mostWordsOnAFace, std::ssize(named.face.words));
    }
    info.totals = kindOf(question.ask).range(bounds);
}

} // namespace astragal::lang
