#pragma once

#include "lang/passes.h"

#include <map>

// What the expansion of games and that of functions share.
namespace astragal::lang {

/// Limits what the calls of one script expand to. Repeats and arguments multiply, so a short text can ask for
/// more than any memory holds.
class ExpansionLimit {
public:
    void count(const Node& node);
    Node copyOf(const Node& node);

private:
    Total size_ = 0;
};

/// Copies parts of a body, with a call's arguments in place of the parameters.
class Inliner {
public:
    /// For a game, it also works out what the arguments decide: branches, repeats, weights and names.
    Inliner(const Node& call, ExpansionLimit& limit)
        : call_(call.span), simplifies_(!call.as<Call>()), limit_(limit) {}

    void define(const std::string& name, Node value) { known_.insert_or_assign(name, std::move(value)); }
    Node inlined(const Node& node);

private:
    Node simplified(Node node);
    void resolveWeights(Dice& dice);
    Node unrolled(const Node& turn, Total times);

    Span call_;
    bool simplifies_;
    ExpansionLimit& limit_;
    std::map<std::string, Node> known_;
};

/// Gives null when `node` cannot be rolled by itself.
std::shared_ptr<Program> compiledAlone(const Node& node);
/// Absent unless it reads no dice and no names.
std::optional<Total> fixedValueOf(const Node& node);

// Each gives what a call stands for. The calls within that are yet to be expanded.
Node bodyOfGame(const Node& node, bool isResult, ExpansionLimit& limit);
Node bodyOfFunction(const Node& node, ExpansionLimit& limit);

} // namespace astragal::lang
