#pragma once

#include "lang/meaning.h"
#include "odds/bags.h"

namespace astragal::odds {

using lang::Names;
using lang::Node;

/// The names of a script while it is counted. A name is *known* while its cases are gone through one by one.
/// Until then it is *free*, and stands for its definition.
class Scope {
public:
    /// `roots` are all that will be counted. A named pool is told apart only as far as they ask about it.
    Scope(const lang::Program& program, std::span<const Node* const> roots, BudgetTracker& tracker);

    /// `key` is a key of the name's query if it has one, and otherwise of its value.
    void bind(int name, Total key);
    void forget(int name) { known_.reset(name); }
    const Names& known() const { return known_; }
    Total keyOf(int name) const { return names_[name].key; }
    /// Gives null when only the name's value is read.
    JointQuery* jointQueryOf(int name) { return names_[name].query ? &*names_[name].query : nullptr; }
    /// Gives the members from the highest down. The name must be known, and its query must list them.
    std::span<const Total> membersOf(int name) const { return names_[name].members; }

    Bags& bags() { return bags_; }
    /// Makes known the bag `name`, and each name that is one of its hands. Gives all those names.
    Names bindBag(int name, Total key);
    void forget(const Names& names) { known_ &= ~names; }
    /// Whether `node` is a draw whose bag is known.
    bool isDealt(const Node& node) const {
        return program_.of(node).bag >= 0 && known_[program_.of(node).bag];
    }

    /// `uses`, and all that the free names among them use in turn.
    Names reachOf(const Names& uses) const { return reachOf(uses, known_); }
    /// The name to be made known next, so that in the end no two of `owners` depend on one free name.
    std::optional<int> sharedAmong(std::span<const Names> owners) const;

    /// The value of `node`, if known names decide it.
    std::optional<lang::Value> settle(const Node& node) const;
    std::optional<Total> settleNumber(const Node& node) const;
    /// The answer to `question` with these operands, if known names decide its pool. It may be `noValue`.
    std::optional<Total> answerTo(const Node& question, std::span<const Total> operands) const;

private:
    struct Asked {
        const Node* question = nullptr;
        Total ceiling = 0; ///< See `lang::Fold`.
    };
    struct Entry {
        bool readsValue = false;
        bool needsListing = false;
        std::vector<Asked> questions; ///< No two ask the same.
        std::optional<JointQuery> query;
        Total key = 0;
        std::vector<Total> members;
    };

    /// Notes how `node` reads names. `asPool` says that its members matter, and not only its value.
    void noteReads(const Node& node, bool asPool);
    /// Like `noteReads`, for a node of which it matters only whether it holds.
    void noteCondition(const Node& node);
    void noteQuestion(const Node& question, Total ceiling = lang::Fold().ceiling);
    /// Notes how the bag of `draw` is filled, and how many are drawn.
    void noteNumbersOf(const Node& draw);
    void prepareJointQuery(Entry& entry);

    Names reachOf(Names uses, const Names& ends) const;
    bool isKnownName(const Node& node) const {
        return node.as<lang::Name>() && known_[program_.of(node).index];
    }
    std::optional<lang::Value> lookUp(const Node& node) const;
    lang::Value valueOfName(const Node& name) const;
    std::optional<Total> settleQuestion(const Node& question) const;
    /// Adds the members of `pool` to `members`. False unless known names decide them all.
    bool listMembers(const Node& pool, std::vector<Total>& members) const;

    const lang::Program& program_;
    BudgetTracker& tracker_;
    std::vector<Entry> names_;
    Bags bags_{program_, tracker_};
    std::vector<std::size_t> foldOf_; ///< The index of each question in its name's query, by node id.
    Names known_;
};

/// `lang::foldFor`, which also pays for each face that it tests.
lang::Fold pricedFold(const lang::Program& program, const Node& question, std::span<const Total> operands,
                      BudgetTracker& tracker);

/// What it costs to put one value to the tests of a check, a match or a count.
double costOfTests(const lang::Program& program, const Node& node);

} // namespace astragal::odds
