// The column compiler's work on dice, bags and the pools that they make.

#include "lang/cards.h"
#include "lang/meaning.h"
#include "lang/questions.h"
#include "roll/column_compiler.h"
#include "roll/exploding_pool.h"
#include "roll/packed_pool.h"
#include "roll/tickets.h"

#include <numeric>
#include <utility>

namespace astragal::roll {

ColumnValue ColumnCompiler::poolOf(const Node& node) {
    if (program_.of(node).pool) {
        return valueOf(node);
    }
    Column number = numberOf(node);
    return {number, nullptr, Columns{number}};
}

Columns ColumnCompiler::membersOf(const Node& node) {
    const Value pool = poolOf(node);
    require(pool.members.has_value());
    return *pool.members;
}

ColumnValue ColumnCompiler::poolWith(const Columns& members, const lang::KeepRule& keepRule) {
    const Columns kept = steps_.kept(members, keepRule.among(static_cast<int>(members.size())));
    return {steps_.sum(kept), nullptr, kept};
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::Dice& dice) {
    require(!inBranch_);
    const lang::Dice known = dice.given(constantOperandsOf(node));
    if (!known.drawn) {
        return thrown(known);
    }
    Bag own{known};
    return drawn(known, known.bag.empty() ? own : bags_[program_.of(node).bag]);
}

Column ColumnCompiler::addSingle(Total tickets) {
    singles_.push_back({static_cast<int>(tickets), steps_.input()});
    return singles_.back().drawn;
}

void ColumnCompiler::gatherSingles() {
    if (!singles_.empty()) {
        compiled_.throws.push_back(throwOfSingles(std::exchange(singles_, {})));
    }
}

void ColumnCompiler::addThrow(Throw next) {
    gatherSingles();
    compiled_.throws.push_back(std::move(next));
}

Columns ColumnCompiler::membersThrown(const lang::Dice& dice) {
    if (dice.reroll || dice.explosion) {
        Columns members = steps_.inputs(dice.count);
        addThrow(throwOfChains(dice, program_.extraDice, members));
        return members;
    }
    const Total weight = dice.totalWeight();
    Columns tickets(dice.count);
    std::ranges::generate(tickets, [&] { return addSingle(weight); });
    if (compiled_.poolByPool) {
        gatherSingles();
    }
    if (dice.die.kind == lang::Die::Kind::Numbered && !dice.isWeighted() && !dice.minimum && !dice.maximum) {
        return steps_.mapEach([](Total side) { return side + 1; }, tickets);
    }
    const Lookup valueFor({0, weight - 1}, [dice](Total ticket) {
        return dice.clamped(dice.die.face(dice.sideFor(static_cast<int>(ticket))));
    });
    return steps_.mapEach(valueFor, tickets);
}

ColumnValue ColumnCompiler::thrown(const lang::Dice& dice) {
    const bool isPacked = compiled_.poolByPool && suitsPackedPool(dice);
    // Nothing asks for the members of a plain sum's dice, so they need not be sorted to be kept.
    const bool skipsSorting =
        compiled_.poolByPool && dice.selection && suitsExplodingPool(dice, program_.extraDice);
    if (isPacked || skipsSorting || dice.grows()) {
        Column subtotals = steps_.input();
        addThrow(isPacked ? throwOfPackedPool(dice, subtotals)
                          : throwOfSubtotals(dice, program_.extraDice, subtotals));
        return {subtotals};
    }
    const Columns members = membersThrown(dice);
    if (!dice.counting) {
        return poolWith(members, dice.keepRule());
    }
    const Lookup scoreOf({0, Lookup::mostEntries}, [dice](Total value) { return dice.score(value); });
    return {steps_.sumOf(scoreOf, steps_.kept(members, dice.keepRule().among(dice.count)))};
}

ColumnValue ColumnCompiler::drawn(const lang::Dice& draw, Bag& bag) {
    const lang::Dice& contents = bag.contents;
    // Putting the earlier things back, the latest first, turns a place into one in the full bag.
    const auto putBack = [](Total place, Total earlier) { return place + (earlier <= place ? 1 : 0); };
    Columns inFullBag;
    while (std::ssize(inFullBag) < draw.count) {
        bag.places.insert(bag.places.begin(), addSingle(contents.left() - std::ssize(bag.places)));
        inFullBag.push_back(steps_.reduce(putBack, bag.places));
    }
    const Lookup sideAt({0, contents.left() - 1}, [=, gone = ticketsGoneFrom(contents)](Total place) {
        return contents.sideFor(static_cast<int>(std::accumulate(gone.begin(), gone.end(), place, putBack)));
    });
    const Lookup faceOf({0, contents.die.sides - 1},
                        [die = contents.die](Total side) { return die.face(static_cast<int>(side)); });
    const Columns sides = steps_.mapEach(sideAt, inFullBag);
    Value pool = poolWith(steps_.mapEach(faceOf, sides), draw.keepRule());
    pool.sides = sides;
    return pool;
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::Group& group) {
    Columns parts;
    if (group.selection) {
        for (const Node& member : node.members()) {
            parts.push_back(numberOf(member));
        }
        return poolWith(parts,
                        lang::keepRuleOf(group, group.computed ? constantOf(node.children.back()) : 0));
    }
    Value all{nullptr, nullptr, Columns()};
    for (const Node& member : node.children) {
        const Value part = poolOf(member);
        parts.push_back(part.total);
        all.sides.insert(all.sides.end(), part.sides.begin(), part.sides.end());
        if (all.members && part.members) {
            all.members->insert(all.members->end(), part.members->begin(), part.members->end());
        } else {
            all.members.reset();
        }
    }
    all.total = steps_.sum(parts);
    return all;
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::Repeat& /*repeat*/) {
    Columns turns;
    while (std::ssize(turns) < constantOf(node.first())) {
        turns.push_back(numberOf(node.children[1]));
    }
    return poolWith(turns);
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::Keep& keep) {
    return poolWith(membersOf(node.first()), keep.ruleFor(constantOf(node.children[1])));
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::Suits& /*suits*/) {
    const auto suitOf = [suits = std::span(program_.of(node).vocabulary)](Total side) {
        return suits[lang::suitOfCard(static_cast<int>(side))].value;
    };
    return poolWith(steps_.mapEach(suitOf, valueOf(node.first()).sides));
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::Opposed& opposed) {
    require(opposed.kind == lang::Opposed::Kind::Wins);
    const Columns own = steps_.sorted(membersOf(node.first()));
    const Columns opposing = steps_.sorted(membersOf(node.children[1]));
    Columns wins;
    for (std::size_t i = 0; i < std::min(own.size(), opposing.size()); ++i) {
        wins.push_back(steps_.map(std::greater(), own[i], opposing[i]));
    }
    return {steps_.sum(wins)};
}

ColumnValue ColumnCompiler::compileForm(const Node& node, const lang::Question& question) {
    using enum lang::QueryKind;
    if (question.ask == Sum) {
        return {numberOf(node.first())};
    }
    const Columns members = membersOf(node.first());
    const lang::Bounds faces = program_.of(node.first()).memberValues;
    const lang::Fold fold = lang::foldFor(program_, node, constantOperandsOf(node));
    require(!lang::kindOf(question.ask).takesRank ||
            lang::Bounds{1, std::ssize(members)}.contains(fold.rank));
    if (question.ask == Count || question.ask == SumOfSome) {
        return {steps_.sumOf(Lookup(faces, fold.worth), members)};
    }
    if (question.ask == Highest || question.ask == Lowest) {
        const Total above = question.ask == Highest ? fold.rank - 1 : std::ssize(members) - fold.rank;
        return {steps_.kept(members, {static_cast<int>(above), 1}).front()};
    }
    return {steps_.folded(members, faces, fold)};
}

} // namespace astragal::roll
