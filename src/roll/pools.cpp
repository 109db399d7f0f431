// The evaluator's work on dice: throwing, keeping, scoring and marking them.

#include "lang/cards.h"
#include "roll/chain.h"
#include "roll/evaluator.h"
#include "roll/tickets.h"

namespace astragal::roll {
namespace {

/// Whether the script also asks how many dice of the same named pool are alike.
bool alsoAsksSame(const lang::Program& program, const lang::Node& question) {
    return question.first().as<lang::Name>() &&
           std::ranges::any_of(program.nodes, [&](const lang::Node* other) {
               const auto* asked = other->as<lang::Question>();
               return asked && asked->ask == lang::QueryKind::Same &&
                      other->first().form == question.first().form;
           });
}

} // namespace

Total Evaluator::drawFromBag(const Node& node, const lang::Dice& dice, int delay) {
    const lang::NodeInfo& info = program_.of(node);
    if (dice.bag.empty()) {
        taken_.clear();
        std::ranges::copy(ticketsGoneFrom(dice), std::back_inserter(taken_));
        return throwPool(dice, info.index, delay);
    }
    Bag& bag = bags_[info.bag];
    std::swap(taken_, bag.taken);
    const Total sum = bag.computed ? throwPool(dice.from(*bag.computed), info.index, delay)
                                   : throwPool(dice, info.index, delay);
    std::swap(taken_, bag.taken);
    return sum;
}

Total Evaluator::throwPool(const lang::Dice& dice, int pool, int delay) {
    const int firstDie = mark().dice;
    const std::size_t first = members_.size();
    if (recording_) {
        round_.kinds.push_back(dice);
    }
    if (dice.drawn && !recording_) { // An experiment's draws have no holds, and no rules for each die.
        const auto tickets = static_cast<int>(dice.totalWeight());
        spend(dice.count);
        Total sum = 0;
        for (int slot = 0; slot < dice.count; ++slot) {
            const int ticket = takeTicket(tickets, taken_, draws_);
            const int side = dice.faces.empty() ? ticket : dice.sideFor(ticket);
            members_.push_back({dice.die.face(side), {}, side});
            sum += members_.back().value;
        }
        if (!dice.selection) {
            return sum;
        }
    } else {
        for (int slot = 0; slot < dice.count; ++slot) {
            throwSlot(dice, pool, lang::slotOf(copy_, slot), delay, first);
        }
    }
    if (recording_) {
        std::vector<Total> values(members_.size() - first);
        std::ranges::transform(std::span(members_).subspan(first), values.begin(), &Member::value);
        scoreDice(dice, firstDie, values, keepMembers(dice.keepRule(), first));
    } else if (dice.selection) {
        keepMembers(dice.keepRule(), first);
    }
    Total sum = 0;
    for (const Member& member : std::span(members_).subspan(first)) {
        sum += dice.score(member.value);
    }
    return sum;
}

void Evaluator::throwSlot(const lang::Dice& dice, int pool, int slot, int delay, std::size_t firstMember) {
    const auto hold = std::ranges::find_if(
        holds_, [&](const lang::Hold& each) { return each.pool == pool && each.slot == slot; });
    const bool held = hold != holds_.end();
    const auto tickets = static_cast<int>(dice.totalWeight());
    std::size_t replayed = 0;
    int side = 0;
    int firstDie = mark().dice;
    const auto draw = [&] {
        spend(1);
        side = held ? hold->sides.at(replayed++)
                    : dice.sideFor(dice.drawn ? takeTicket(tickets, taken_, draws_) : draws_.below(tickets));
        return side;
    };
    const auto onDie = [&](ThrownDie die) {
        if (recording_) {
            die.pool = pool;
            die.slot = slot;
            die.member = static_cast<int>(members_.size() - firstMember);
            die.held = held;
            die.kind = static_cast<int>(round_.kinds.size()) - 1;
            die.delay = delay;
            round_.dice.push_back(die);
            landed_ = held ? landed_ : std::max(landed_, delay + die.wave + 1);
        }
    };
    throwChain(dice, program_.extraDice, draw, onDie, [&](Total value) {
        members_.push_back({value, {firstDie, mark().dice}, side});
        firstDie = mark().dice;
    });
}

std::vector<bool> Evaluator::keepMembers(const lang::KeepRule& keepRule, std::size_t first) {
    faces_.resize(members_.size() - first);
    std::ranges::transform(std::span(members_).subspan(first), faces_.begin(), &Member::value);
    if (!recording_) {
        members_.resize(first);
        for (const Total value : keepRule.gather(faces_)) {
            members_.push_back({value});
        }
        return {};
    }
    std::vector<bool> kept = keepRule.flags(faces_);
    std::size_t end = first;
    for (std::size_t i = 0; i < kept.size(); ++i) {
        if (kept[i]) {
            members_[end++] = members_[first + i];
        }
    }
    members_.resize(end);
    return kept;
}

void Evaluator::scoreDice(const lang::Dice& dice, int firstDie, std::span<const Total> values,
                          const std::vector<bool>& kept) {
    for (ThrownDie& die : std::span(round_.dice).subspan(firstDie)) {
        if (die.kept() && !kept[die.member]) {
            die.standing = DieStatus::Dropped;
        } else if (die.kept() && !dice.counting) {
            die.score = die.value;
        } else if (die.kept() && !(die.exploded && dice.compounds())) {
            die.score = dice.score(values[die.member]);
        }
    }
}

void Evaluator::dropPassedOver(std::size_t first) {
    const std::span<const DieRange> asked = std::span(askedAbout_).subspan(first);
    for (const DieRange range : asked) {
        if (std::ranges::none_of(diceIn(range), &ThrownDie::marked)) {
            dropBetween({range.first, 0}, {range.end, 0});
        }
    }
    for (const DieRange range : asked) {
        for (ThrownDie& die : diceIn(range)) {
            die.marked = false;
        }
    }
}

void Evaluator::markEvidence(const Node& question, const lang::Fold& fold, std::span<Member> members,
                             Total answer) {
    std::ranges::stable_sort(members, std::greater(), &Member::value);
    std::vector<bool> evidence = fold.evidence(faces_, answer);
    if (fold.ask == lang::QueryKind::Distinct && alsoAsksSame(program_, question)) {
        // Together they describe groups, as in a full house or two pairs.
        for (std::size_t i = 0; i < faces_.size(); ++i) {
            evidence[i] = std::ranges::count(faces_, faces_[i]) > 1;
        }
    }
    for (std::size_t i = 0; i < members.size(); ++i) {
        askedAbout_.push_back(members[i].dice);
        if (evidence[i]) {
            markDice(members[i].dice);
        }
    }
}

void Evaluator::markDice(DieRange range) {
    for (ThrownDie& die : diceIn(range)) {
        die.marked = die.kept();
    }
}

Total Evaluator::sumOfMembers(std::size_t first) const {
    Total sum = 0;
    for (const Member& member : std::span(members_).subspan(first)) {
        sum += member.value;
    }
    return sum;
}

lang::Value Evaluator::runForm(const Node& node, const lang::Suits& /*suits*/) {
    const std::size_t first = members_.size();
    run(node.first());
    for (Member& card : std::span(members_).subspan(first)) {
        card.value = program_.of(node).vocabulary[lang::suitOfCard(card.side)].value;
    }
    return {sumOfMembers(first)};
}

lang::Value Evaluator::runForm(const Node& node, const lang::Opposed& opposed) {
    const int firstDie = mark().dice;
    const std::size_t first = members_.size();
    addMembers(node.first());
    const std::size_t size = members_.size() - first;
    addMembers(node.children[1]);
    const std::span<Member> own = std::span(members_).subspan(first, size);
    const std::span<Member> opposing = std::span(members_).subspan(first + size);
    const auto isBefore = [](const Member& a, const Member& b) {
        return std::pair(b.value, a.dice.first) < std::pair(a.value, b.dice.first);
    };
    std::ranges::sort(own, isBefore);
    std::ranges::sort(opposing, isBefore);
    spend(std::ssize(own) + std::ssize(opposing));
    if (opposed.kind == lang::Opposed::Kind::Wins) {
        Total wins = 0;
        for (std::size_t i = 0; i < std::min(own.size(), opposing.size()); ++i) {
            const bool won = own[i].value > opposing[i].value;
            wins += won ? 1 : 0;
            if (recording_) {
                round_.pairs.push_back({own[i].dice, opposing[i].dice, won});
                markDice(won && marking_ ? own[i].dice : DieRange());
            }
        }
        return {wins};
    }
    std::size_t end = first;
    for (auto other = opposing.begin(); const Member member : own) {
        other = std::find_if(other, opposing.end(),
                             [&member](const Member& each) { return each.value <= member.value; });
        if (other == opposing.end() || other->value != member.value) {
            members_[end++] = member;
            continue;
        }
        if (recording_) {
            round_.pairs.push_back({member.dice, other->dice});
            dropBetween({std::max(member.dice.first, firstDie)}, {std::max(member.dice.end, firstDie)});
        }
        ++other;
    }
    members_.resize(end);
    return {sumOfMembers(first)};
}

void Evaluator::dropBetween(Mark from, Mark to) {
    for (ThrownDie& die : diceIn({from.dice, to.dice})) {
        die.standing = die.kept() ? DieStatus::Dropped : die.standing;
        die.marked = false;
    }
    for (Step& step : std::span(round_.steps).subspan(from.steps, to.steps - from.steps)) {
        step.kept = false;
    }
}

} // namespace astragal::roll
