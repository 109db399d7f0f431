#pragma once

#include "lang/program.h"
#include "odds/draw.h"

#include <list>

namespace astragal::odds {

/// The draws of a script that share a bag, while it is counted.
///
/// Think of the bag as shuffled, with places of its own for each draw. One draw alone is then like a draw
/// from the full bag. Where several matter, the bag is dealt to them all at once, and becomes a known name.
class Bags {
public:
    Bags(const lang::Program& program, BudgetTracker& tracker) : program_(program), tracker_(tracker) {}

    /// Whether it is always the same number of things, all of them kept. Only such a draw can have a query.
    bool isFixed(const lang::Node& draw) const;
    /// Notes that `query` is all that is asked of the draw. It must outlive this.
    void noteQuery(const lang::Node& draw, JointQuery& query) { drawFor(draw).query = &query; }
    void noteQuery(const lang::Node& draw, std::vector<lang::Fold> folds);
    void noteSuits(const lang::Node& draw) { drawFor(draw).suits = true; }

    /// The weights of the ways to deal bag `name`, which holds `contents`.
    Weights deal(int name, const lang::Dice& contents);
    void bind(int name, Total key) { bags_.at(name).key = key; }

    // These need the draw's bag to be known.
    /// The key of the draw's query, unless the bag was dealt place by place.
    std::optional<Total> keyOf(const lang::Node& draw) const;
    /// Null unless `keyOf` has a value.
    const JointQuery* queryOf(const lang::Node& draw) const {
        return keyOf(draw) ? draws_.at(draw.id).query : nullptr;
    }
    /// The draw must have no query, or one that lists. See `lang::copyWithin` for `copy`.
    std::vector<Total> membersOf(const lang::Node& draw, int count, int copy) const;
    Total suitsOf(const lang::Node& draw, int copy) const;

private:
    struct Draw {
        JointQuery* query = nullptr;
        bool suits = false;
        std::size_t hand = 0; ///< The first, if it has one for each of its places.
    };
    struct Bag {
        std::vector<Hand> hands;
        bool byPlace = false; ///< Whether each hand is one place, since the draws vary or exclude each other.
        TupleInterner deals;
        Total key = 0;
    };

    Draw& drawFor(const lang::Node& draw) { return draws_[draw.id]; }
    const lang::PoolEntry& entryOf(const lang::Node& draw) const {
        return program_.pools[program_.of(draw).index];
    }
    Bag handsFor(int name);
    /// The key of the query and the suits, for `count` hands of the draw.
    std::span<const Total> cellsOf(const lang::Node& draw, int count, int copy) const;

    const lang::Program& program_;
    BudgetTracker& tracker_;
    std::map<int, Draw> draws_; ///< By node id.
    std::map<int, Bag> bags_;   ///< By the index of its name.
    std::list<JointQuery> queries_;
};

} // namespace astragal::odds
