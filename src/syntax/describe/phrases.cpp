#include "syntax/describe/phrases.h"

namespace astragal::syntax {
namespace {

/// By halves, so that a long list is not a deep tree.
Text joinedByHalves(std::span<Text> parts, const Text& pattern) {
    if (parts.size() == 1) {
        return std::move(parts.front());
    }
    const std::size_t half = parts.size() / 2;
    return Text(pattern).with(joinedByHalves(parts.first(half), pattern),
                              joinedByHalves(parts.subspan(half), pattern));
}

} // namespace

Text joined(std::vector<Text> parts, const Text& pattern) {
    return joinedByHalves(parts, pattern);
}

Text withCommas(std::vector<Text> parts) {
    return joined(std::move(parts), Text::tr("{0}, {1}"));
}

Text listed(std::vector<Text> nouns) {
    Text last = std::move(nouns.back());
    nouns.pop_back();
    return nouns.empty() ? last : Text::tr("{0} and {1}").with(withCommas(std::move(nouns)), std::move(last));
}

Text inTurn(std::vector<Text> steps) {
    //: Joins two steps of a roll. The :s only tells this from the pattern of a list.
    return joined(std::move(steps), Text::tr("{0:s}, {1}"));
}

Text inBrackets(Text text) {
    return Text::tr("({0})").with(std::move(text));
}

Text withLabel(Text noun, const lang::Node& node) {
    return node.label.empty() ? noun : Text::tr("{0} [{1}]").with(std::move(noun), node.label);
}

bool isCompiled(const lang::Program& program, const lang::Node& node) {
    return node.id < std::ssize(program.nodes) && program.nodes[node.id] == &node;
}

const lang::NodeInfo& infoOf(const lang::Program& program, const lang::Node& node) {
    static const lang::NodeInfo nothing;
    return isCompiled(program, node) ? program.of(node) : nothing;
}

} // namespace astragal::syntax
