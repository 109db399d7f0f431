#include "syntax/describe/phrases.h"

namespace astragal::syntax {
namespace {

using lang::Node;

/// Gathers the branches of a choice. The first that fits is taken, as in a function that is given by cases.
class Branches {
public:
    Branches(const lang::Program& program, bool givesVerdict)
        : program_(program), givesVerdict_(givesVerdict) {}

    void addIf(const Node& node) {
        add(node.children[1], clauseOf(program_, node.first()));
        if (node.children.size() == 2) {
            addOtherwise(Node{lang::Total{0}});
        } else if (const Node& rest = node.children[2]; rest.as<lang::If>() && rest.label.empty()) {
            addIf(rest);
        } else {
            addOtherwise(rest);
        }
    }

    void addMatch(const Node& node) {
        const Node& subject = node.first();
        for (const Node& row : node.rest()) {
            if (row.rest().empty()) {
                addOtherwise(row.first());
            } else if (parts_.empty()) {
                add(row.first(), clauseOfTests(program_, subject, subjectOf(program_, subject), row.rest()));
            } else {
                add(row.first(), Text::tr("it is {0}").with(passingOf(program_, subject, row.rest())));
            }
        }
    }

    Text text() && { return withCommas(std::move(parts_)); }

private:
    Text branch(const Node& value) const {
        return givesVerdict_ ? inBrackets(sentenceOf(program_, value, true)) : valueOf(program_, value);
    }

    void add(const Node& value, Text clause) {
        parts_.push_back(Text::tr("{0} if {1}").with(branch(value), std::move(clause)));
    }

    void addOtherwise(const Node& value) {
        parts_.push_back(parts_.empty() ? branch(value) : Text::tr("otherwise {0}").with(branch(value)));
    }

    const lang::Program& program_;
    bool givesVerdict_;
    std::vector<Text> parts_;
};

} // namespace

Text choiceOf(const lang::Program& program, const Node& node, bool givesVerdict) {
    Branches branches(program, givesVerdict);
    if (node.as<lang::If>()) {
        branches.addIf(node);
    } else {
        branches.addMatch(node);
    }
    return std::move(branches).text();
}

} // namespace astragal::syntax
