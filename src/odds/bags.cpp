#include "odds/bags.h"

namespace astragal::odds {

bool Bags::isFixed(const lang::Node& draw) const {
    const auto* dice = draw.as<lang::Dice>();
    const auto isConstant = [this](const lang::Node& number) {
        return program_.of(number).constant.has_value();
    };
    return dice && program_.of(draw).bag >= 0 && dice->isPlain() && entryOf(draw).copies == 1 &&
           std::ranges::all_of(draw.children, isConstant);
}

void Bags::noteQuery(const lang::Node& draw, std::vector<lang::Fold> folds) {
    noteQuery(draw, queries_.emplace_back(std::move(folds), tracker_));
}

Bags::Bag Bags::handsFor(int name) {
    std::vector<std::pair<const lang::Node*, Draw*>> draws;
    bool byPlace = false;
    for (auto& [id, draw] : draws_) {
        if (const lang::Node& node = *program_.nodes[id]; program_.of(node).bag == name) {
            const bool overlaps =
                !draws.empty() && entryOf(node).firstPlace < entryOf(*draws.back().first).firstPlace +
                                                                 entryOf(*draws.back().first).mostDrawn;
            byPlace = byPlace || overlaps || !isFixed(node);
            draws.emplace_back(&node, &draw);
        }
    }
    std::vector<Hand> hands;
    std::map<int, Hand> places;
    JointQuery& value = queries_.emplace_back(std::vector{lang::Fold{lang::QueryKind::Sum}}, tracker_);
    for (const auto& [node, draw] : draws) {
        const lang::PoolEntry& entry = entryOf(*node);
        if (!byPlace) {
            draw->hand = hands.size();
            hands.push_back({entry.mostDrawn, draw->query, draw->suits});
            continue;
        }
        if (Total{entry.mostDrawn} * entry.copies > lang::limits::dice) {
            throw OddsError::TooLarge;
        }
        for (int place = 0; place < entry.mostDrawn * entry.copies; ++place) {
            Hand& hand = places[entry.firstPlace + place];
            hand = {1, draw->query ? &value : hand.query, hand.suits || draw->suits};
        }
    }
    if (byPlace) {
        std::ranges::transform(places, std::back_inserter(hands),
                               [](const auto& each) { return each.second; });
        for (const auto& [node, draw] : draws) {
            draw->hand = std::distance(places.begin(), places.lower_bound(entryOf(*node).firstPlace));
        }
    }
    return {hands, byPlace, TupleInterner(std::max<std::size_t>(2 * hands.size(), 1), tracker_)};
}

Weights Bags::deal(int name, const lang::Dice& contents) {
    if (!bags_.contains(name)) {
        bags_.emplace(name, handsFor(name));
    }
    Bag& bag = bags_.at(name);
    Total size = 0;
    for (const Hand& hand : bag.hands) {
        size += hand.size;
    }
    if (size > contents.left()) { // Only the loose check of a loop lets that by.
        throw lang::CompileError{lang::CompileError::Kind::DrawsTooMany, program_.names[name]->span, size,
                                 contents.left()};
    }
    return bag.hands.empty() ? certain(0) : odds::deal(contents, bag.hands, bag.deals, tracker_);
}

std::span<const Total> Bags::cellsOf(const lang::Node& draw, int count, int copy) const {
    const Bag& bag = bags_.at(program_.of(draw).bag);
    const lang::PoolEntry& entry = entryOf(draw);
    const std::size_t first =
        draws_.at(draw.id).hand + static_cast<std::size_t>(copy % entry.copies) * entry.mostDrawn;
    return count == 0 ? std::span<const Total>()
                      : bag.deals[bag.key].subspan(2 * first, 2 * static_cast<std::size_t>(count));
}

std::optional<Total> Bags::keyOf(const lang::Node& draw) const {
    const auto noted = draws_.find(draw.id);
    const bool hasKey =
        noted != draws_.end() && noted->second.query && !bags_.at(program_.of(draw).bag).byPlace;
    return hasKey ? std::optional(cellsOf(draw, 1, 0).front()) : std::nullopt;
}

std::vector<Total> Bags::membersOf(const lang::Node& draw, int count, int copy) const {
    if (const std::optional<Total> list = keyOf(draw)) {
        return queryOf(draw)->members(*list);
    }
    std::vector<Total> members;
    const std::span<const Total> cells = cellsOf(draw, count, copy);
    for (std::size_t cell = 0; cell < cells.size(); cell += 2) {
        members.push_back(cells[cell]);
    }
    return members;
}

Total Bags::suitsOf(const lang::Node& draw, int copy) const {
    const bool byPlace = bags_.at(program_.of(draw).bag).byPlace;
    const std::span<const Total> cells = cellsOf(draw, byPlace ? entryOf(draw).mostDrawn : 1, copy);
    Total suits = 0;
    for (std::size_t cell = 1; cell < cells.size(); cell += 2) {
        suits += cells[cell];
    }
    return suits;
}

} // namespace astragal::odds
