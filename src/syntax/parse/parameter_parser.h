#pragma once

#include "syntax/parse/parse_context.h"

#include <map>

namespace astragal::syntax {

/// Whether a bare number, a name or brackets start `ahead` tokens on. A die's rule takes nothing else.
bool seesParameter(const ParseContext& input, std::size_t ahead = 0);

/// Reads the numbers in the rules of some dice, and keeps those that are computed. For such a
/// one it gives a stand-in, which is replaced when the value is known.
class Parameters {
public:
    /// Gives the number that `value` is, or else keeps it.
    lang::Total take(lang::Parameter parameter, lang::Node value);
    int parseCount(ParseContext& input, lang::Parameter parameter);
    lang::Total parseNumber(ParseContext& input, lang::Parameter parameter);
    /// Reads a relation and a number, a range, or a bare number for "equals".
    lang::Condition parseCondition(ParseContext& input, lang::Parameter parameter);

    bool anyComputed() const { return !computed_.empty(); }
    bool computes(lang::Parameter::Part part) const {
        return std::ranges::any_of(computed_, [part](const auto& each) { return each.first.part == part; });
    }
    /// Moves the computed values to the end of `node`'s children, and lists their parameters in `computed`.
    void moveInto(lang::Node& node, std::vector<lang::Parameter>& computed);

private:
    std::map<lang::Parameter, lang::Node> computed_;
};

} // namespace astragal::syntax
