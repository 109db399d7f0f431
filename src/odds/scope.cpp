#include "odds/scope.h"

#include "lang/questions.h"
#include "odds/keys.h"

#include <numeric>
#include <utility>

namespace astragal::odds {
namespace {

/// Counts the nodes from `node` down, whose ids are consecutive.
double sizeOf(const Node& node) {
    const Node* last = &node;
    while (!last->children.empty()) {
        last = &last->children.back();
    }
    return last->id - node.id + 1;
}

} // namespace

Scope::Scope(const lang::Program& program, std::span<const Node* const> roots, BudgetTracker& tracker)
    : program_(program), tracker_(tracker), names_(program.names.size()) {
    if (names_.empty()) {
        return;
    }
    constexpr double nodeCost = 30;
    tracker.spend(nodeCost * static_cast<double>(program.nodes.size()));
    foldOf_.resize(program.nodes.size());
    for (const Node* root : roots) {
        noteReads(*root, false);
    }
    // A definition reads only earlier names.
    for (std::size_t name = names_.size(); name-- > 0;) {
        Entry& entry = names_[name];
        prepareJointQuery(entry);
        if (entry.query && bags_.isFixed(*program.names[name])) {
            bags_.noteQuery(*program.names[name], *entry.query);
            noteNumbersOf(*program.names[name]);
        } else if (entry.readsValue || entry.query) {
            noteReads(*program.names[name], entry.query.has_value());
        }
    }
}

void Scope::noteReads(const Node& node, bool asPool) {
    if (node.as<lang::Name>()) {
        Entry& entry = names_[program_.of(node).index];
        (asPool && program_.of(node).pool ? entry.needsListing : entry.readsValue) = true;
    } else if (const auto* question = node.as<lang::Question>();
               question && question->ask != lang::QueryKind::Sum) {
        noteQuestion(node);
    } else if (program_.of(node).bag >= 0) {
        bags_.noteQuery(node, std::vector(asPool ? 0 : 1, lang::Fold{lang::QueryKind::Sum}));
        noteNumbersOf(node);
    } else if (node.as<lang::Suits>()) {
        for (const Node* draw : program_.cardDrawsOf(node.first())) {
            bags_.noteSuits(*draw);
            noteNumbersOf(*draw);
        }
    } else if (!node.is(lang::Statement::Kind::Let) && !node.is(lang::Statement::Kind::Further)) {
        const auto* group = node.as<lang::Group>();
        for (const Node& child : node.children) {
            if (node.as<lang::Logic>() || (node.as<lang::If>() && &child == &node.first())) {
                noteCondition(child);
            } else {
                const bool isKeptAmong = node.as<lang::Keep>() && &child == &node.first();
                noteReads(child,
                          (asPool && group && !group->selection) || isKeptAmong || node.as<lang::Opposed>());
            }
        }
    }
}

void Scope::noteNumbersOf(const Node& draw) {
    for (const Node* dice : {&draw, program_.names[program_.of(draw).bag]}) {
        for (const Node& number : dice->children) {
            noteReads(number, false);
        }
    }
}

// `same(@p) >= 2` cannot tell three of a kind from a pair, so the odds need not either.
void Scope::noteCondition(const Node& node) {
    const auto* question = node.as<lang::Check>() ? node.first().as<lang::Question>() : nullptr;
    const auto successSet = question && kindOf(question->ask).neverFalls
                                ? lang::successSetOf(program_, node.rest())
                                : std::nullopt;
    if (!successSet || successSet->ranges.empty()) {
        noteReads(node, false);
        return;
    }
    const lang::Bounds last = successSet->ranges.back();
    const bool passesToTheTop = last.high >= program_.of(node.first()).totals.high;
    noteQuestion(node.first(), std::max<Total>(passesToTheTop ? last.low : last.high + 1, 1));
    for (const Node& test : node.rest()) {
        noteReads(test, false);
    }
}

void Scope::noteQuestion(const Node& question, Total ceiling) {
    const std::vector<const Node*>& operands = program_.operands[question.id];
    const auto isConstant = [this](const Node* operand) {
        return program_.of(*operand).constant.has_value();
    };
    const auto constantOf = [this](const Node* operand) { return program_.of(*operand).numbers().low; };
    if (bags_.isFixed(question.first()) && std::ranges::all_of(operands, isConstant)) {
        std::vector<Total> values;
        std::ranges::transform(operands, std::back_inserter(values), constantOf);
        bags_.noteQuery(question.first(), {pricedFold(program_, question, values, tracker_)});
        noteNumbersOf(question.first());
        return;
    }
    if (!question.first().as<lang::Name>() || !std::ranges::all_of(operands, isConstant)) {
        noteReads(question.first(), true);
        for (const Node* operand : operands) {
            noteReads(*operand, false);
        }
        return;
    }
    // Names in the operands could differ by their brackets, so their values are compared too.
    std::vector<Asked>& asked = names_[program_.of(question.first()).index].questions;
    const auto same = std::ranges::find_if(asked, [&](const Asked& earlier) {
        const Node* other = earlier.question;
        return other->form == question.form && std::ranges::equal(other->rest(), question.rest()) &&
               std::ranges::equal(program_.operands[other->id], operands, {}, constantOf, constantOf);
    });
    foldOf_[question.id] = same - asked.begin();
    if (same == asked.end()) {
        asked.push_back({&question, ceiling});
    } else {
        same->ceiling = std::max(same->ceiling, ceiling);
    }
}

void Scope::prepareJointQuery(Entry& entry) {
    if (entry.needsListing) {
        entry.query = JointQuery::listing(tracker_);
    } else if (!entry.questions.empty()) {
        std::vector<lang::Fold> folds;
        for (const auto& [question, ceiling] : entry.questions) {
            std::vector<Total> operands;
            for (const Node* operand : program_.operands[question->id]) {
                operands.push_back(program_.of(*operand).numbers().low);
            }
            folds.push_back(pricedFold(program_, *question, operands, tracker_));
            folds.back().ceiling = ceiling;
        }
        if (entry.readsValue) {
            folds.push_back({lang::QueryKind::Sum});
        }
        entry.query.emplace(std::move(folds), tracker_);
    }
}

void Scope::bind(int name, Total key) {
    Entry& entry = names_[name];
    known_.set(name);
    entry.key = key;
    if (entry.needsListing) {
        constexpr double listCost = 150;
        constexpr double memberCost = 20;
        entry.members = entry.query->members(key);
        tracker_.spend(listCost + memberCost * static_cast<double>(entry.members.size()));
    }
}

Names Scope::bindBag(int name, Total key) {
    bags_.bind(name, key);
    names_[name].key = key;
    const Names before = std::exchange(known_, Names(known_).set(name));
    for (int hand = name + 1; hand < std::ssize(names_); ++hand) {
        const Node& value = *program_.names[hand];
        if (const auto dealt =
                program_.of(value).bag == name && !known_[hand] ? bags_.keyOf(value) : std::nullopt) {
            bind(hand, *dealt);
        }
    }
    return known_ & ~before;
}

Names Scope::reachOf(Names uses, const Names& ends) const {
    if ((uses & ~ends).none()) {
        return uses;
    }
    constexpr double nameCost = 2;
    tracker_.spend(nameCost * static_cast<double>(names_.size()));
    for (std::size_t name = names_.size(); name-- > 0;) {
        if (uses[name] && !ends[name]) {
            uses |= program_.of(*program_.names[name]).uses;
        }
    }
    return uses;
}

std::optional<int> Scope::sharedAmong(std::span<const Names> owners) const {
    Names used;
    Names reached;
    Names shared;
    for (const Names& owner : owners) {
        const Names free = reachOf(owner) & ~known_;
        shared |= reached & free;
        reached |= free;
        used |= owner;
    }
    // Take the latest shared name that can be evaluated by itself, since it may stand for several earlier
    // ones. The earliest always can be.
    for (std::size_t name = shared.any() ? names_.size() : 0; name-- > 0;) {
        if (shared[name]) {
            const Names behind = (reachOf(program_.of(*program_.names[name]).uses) & ~known_).reset(name);
            if ((behind & reachOf(used, Names(known_).set(name))).none()) {
                return static_cast<int>(name);
            }
        }
    }
    return std::nullopt;
}

std::optional<lang::Value> Scope::settle(const Node& node) const {
    const lang::NodeInfo& info = program_.of(node);
    if (info.constant || info.throwsDice || (info.uses & ~known_).any()) {
        return info.constant;
    }
    constexpr double nodeCost = 35;
    tracker_.spend(nodeCost * sizeOf(node));
    return lang::settle(program_, node, [this](const Node& read) { return lookUp(read); });
}

std::optional<Total> Scope::settleNumber(const Node& node) const {
    const std::optional<lang::Value> value = settle(node);
    return value ? std::optional(program_.of(node).numberOf(*value)) : std::nullopt;
}

std::optional<lang::Value> Scope::lookUp(const Node& node) const {
    if (isKnownName(node)) {
        return valueOfName(node);
    }
    const std::optional<Total> answer = node.as<lang::Question>() ? settleQuestion(node) : std::nullopt;
    return answer.value_or(noValue) == noValue ? std::nullopt : std::optional(lang::Value{*answer});
}

lang::Value Scope::valueOfName(const Node& name) const {
    const Entry& entry = names_[program_.of(name).index];
    if (entry.needsListing) {
        tracker_.spend(static_cast<double>(entry.members.size()));
        return {std::reduce(entry.members.begin(), entry.members.end())};
    }
    return entry.query ? lang::Value{entry.query->answer(entry.key, entry.questions.size())}
                       : valueOf(program_.of(name), entry.key);
}

std::optional<Total> Scope::settleQuestion(const Node& question) const {
    if (question.as<lang::Question>()->ask == lang::QueryKind::Sum) {
        return settleNumber(question.first());
    }
    std::vector<Total> operands;
    for (const Node* operand : program_.operands[question.id]) {
        const std::optional<Total> number = settleNumber(*operand);
        if (!number) {
            return std::nullopt;
        }
        operands.push_back(*number);
    }
    return answerTo(question, operands);
}

std::optional<Total> Scope::answerTo(const Node& question, std::span<const Total> operands) const {
    if (isKnownName(question.first())) {
        if (const Entry& entry = names_[program_.of(question.first()).index]; !entry.needsListing) {
            return entry.query->answer(entry.key, foldOf_[question.id]);
        }
    }
    std::vector<Total> members;
    if (!listMembers(question.first(), members)) {
        return std::nullopt;
    }
    constexpr double setUpCost = 250;
    constexpr double sortingCost = 20;
    tracker_.spend(setUpCost +
                   (sortingCost + costOfTests(program_, question)) * static_cast<double>(members.size()));
    std::ranges::sort(members, std::greater());
    return lang::foldFor(program_, question, operands).over(members).value_or(noValue);
}

bool Scope::listMembers(const Node& pool, std::vector<Total>& members) const {
    if (!program_.of(pool).pool) {
        const std::optional<Total> number = settleNumber(pool);
        members.push_back(number.value_or(0));
        return number.has_value();
    }
    if (isKnownName(pool)) {
        std::ranges::copy(membersOf(program_.of(pool).index), std::back_inserter(members));
        return true;
    }
    const auto* group = pool.as<lang::Group>();
    return group && !group->selection && std::ranges::all_of(pool.children, [&](const Node& member) {
               return listMembers(member, members);
           });
}

lang::Fold pricedFold(const lang::Program& program, const Node& question, std::span<const Total> operands,
                      BudgetTracker& tracker) {
    lang::Fold fold = lang::foldFor(program, question, operands);
    // `countFaceByFace` asks about one face many times in a row.
    fold.worth = [worthOf = std::move(fold.worth), cost = costOfTests(program, question), &tracker,
                  last = std::pair(noValue, Total{0})](Total face) mutable {
        if (face != last.first) {
            tracker.spend(cost);
            last = {face, worthOf(face)};
        }
        return last.second;
    };
    return fold;
}

double costOfTests(const lang::Program& program, const Node& node) {
    constexpr double operandCost = 12;
    return operandCost * static_cast<double>(program.operands[node.id].size() + 1);
}

} // namespace astragal::odds
