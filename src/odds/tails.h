#pragma once

#include "odds/absorption.h"

namespace astragal::odds {

/// The totals of a node that its loops' stand-ins may have led to. All others are counted exactly.
struct Tail {
    bool rises = true; ///< Whether they lie from `edge` up, or from it down.
    Total edge = 0;

    bool holds(Total total) const { return rises ? total >= edge : total <= edge; }
};

/// Works out how far loops whose totals have no end must be listed, for the odds to be exact all the same.
///
/// Past its cut, a loop's totals are stood in for by a few with the same chance, mean and variance. That
/// changes nothing so long as they are only added and scaled, and any test treats them all alike.
class Tails {
public:
    /// Throws `OddsError::NoEnd` if no listing is enough for `roots`.
    Tails(const lang::Program& program, std::span<const lang::Node* const> roots, Total leastReach);

    Listing listing() const { return {reach_, remainders_ * divisors_, hasTail_}; }
    void noteCut(const lang::Node& loop, Total cut);
    /// The largest that has been noted, without its sign.
    Total furthestCut() const { return furthestCut_; }
    /// Goes by the cuts that have been noted.
    std::optional<Tail> of(const lang::Node& root);

private:
    using Node = lang::Node;

    std::optional<Tail> ofTotal(const Node& node);
    std::optional<Tail> ofNumber(const Node& node);
    std::optional<Tail> find(const Node& node);
    std::optional<Tail> ofSum(const std::vector<std::pair<const Node*, bool>>& addends);
    std::optional<Tail> ofArithmetic(const Node& node, lang::Operator op);
    std::optional<Tail> ofSelection(const Node& group);
    std::optional<Tail> ofChoice(const Node& node);
    std::optional<Tail> ofLoop(const Node& loop);
    /// The node's constant, if it is a divisor of which the remainders are few enough.
    Total periodOf(const Node& divisor) const;
    void requireBeyond(const std::optional<Tail>& tail, lang::Bounds bounds);
    void requireTestsAlike(const Node& subject, std::span<const Node> tests);
    void requireNone(std::span<const Node> nodes);

    const lang::Program& program_;
    Total reach_;
    Total remainders_ = 1;
    Total divisors_ = 1;
    bool fallsShort_ = false; ///< Whether some tail would be treated alike with a longer reach.
    bool hasTail_ = false;    ///< Whether any root has one.
    bool usesCuts_ = false;
    std::map<int, Total> cuts_; ///< The one nearest to the listed totals, by the id of each loop.
    Total furthestCut_ = 0;
    std::map<int, std::optional<Tail>> found_;
};

} // namespace astragal::odds
