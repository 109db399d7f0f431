#include "dialects/foundry_functions.h"

namespace astragal::dialects {
namespace {

Fragment clamped(const Fragment& value, const Fragment& low, const Fragment& high) {
    if (value.constant && low.constant && high.constant) {
        return Fragment::of(std::min(std::max(*value.constant, *low.constant), *high.constant));
    }
    return {"min(max(" + value.text + "," + low.text + ")," + high.text + ")"};
}

} // namespace

RationalFragment FoundryFunctions::primary() {
    const Place begin = place();
    accept("math.");
    const std::string_view name = acceptWord({"sign", "clamp", "clamped", "pow", "ternary", "match", "btwn",
                                              "eq", "ne", "gt", "gte", "lt", "lte"});
    if (name.empty() || acceptSpaced({"("}).empty()) {
        goTo(begin);
        return Translator::primary();
    }
    noteForm(Text::tr("With the functions of {0}:"));
    return RationalFragment::of(name == "match" ? firstMatch(begin) : call(name, begin));
}

Fragment FoundryFunctions::call(std::string_view name, Place begin) {
    using enum lang::Relation;
    const std::vector<RationalFragment> values = members(")");
    const bool takesThree = name.starts_with("clamp") || name == "ternary" || name == "btwn";
    if (values.size() != (name == "sign" ? 1U : takesThree ? 3U : 2U)) {
        failUnknown();
    }
    if (name.starts_with("clamp")) {
        const std::vector<Fragment> terms = wholes(values);
        return clamped(terms[0], terms[1], terms[2]);
    }
    if (name == "pow") {
        return floorOf(power(values[0], values[1], begin));
    }
    const Fragment first = exactly(values[0], begin);
    if (name == "sign") {
        return clamped(first, Fragment::of(-1), Fragment::of(1));
    }
    if (name == "ternary") {
        return chosen(first, whole(values[1]), whole(values[2]));
    }
    const Fragment second = exactly(values[1], begin);
    if (name == "btwn") {
        const Fragment value = first.constant ? first : Fragment{"@between"};
        const Fragment within = chosen(compared(value, AtLeast, second),
                                       compared(value, AtMost, exactly(values[2], begin)), Fragment::of(0));
        return first.constant ? within : Fragment{"(let @between = " + first.text + "; " + within.text + ")"};
    }
    if (name == "ne") {
        return chosen(compared(first, Equal, second), Fragment::of(0), Fragment::of(1));
    }
    static const std::map<std::string_view, lang::Relation> relations{
        {"eq", Equal}, {"gt", Greater}, {"gte", AtLeast}, {"lt", Less}, {"lte", AtMost}};
    return compared(first, relations.at(name), second);
}

Fragment FoundryFunctions::firstMatch(Place begin) {
    std::vector<std::pair<Fragment, Fragment>> cases;
    Fragment result = Fragment::of(0);
    do {
        if (acceptSpaced({"when("}).empty()) {
            result = whole(sum());
            break;
        }
        const std::vector<RationalFragment> values = members(")");
        if (values.size() != 2) {
            failUnknown();
        }
        cases.emplace_back(exactly(values[0], begin), whole(values[1]));
    } while (!acceptSpaced({","}).empty());
    expect(")");
    std::ranges::reverse(cases);
    for (const auto& [condition, value] : cases) {
        result = chosen(condition, value, result);
    }
    return result;
}

Fragment FoundryFunctions::compared(const Fragment& left, lang::Relation relation, const Fragment& right) {
    if (left.constant && right.constant) {
        return Fragment::of(lang::Condition{relation, *right.constant}.holds(*left.constant) ? 1 : 0);
    }
    const std::string test =
        left.asSubject() + Compare{std::string(syntax::symbolOf(relation)), right}.asTest();
    Fragment result{"if " + test + " then 1", Precedence::Choice};
    tests_[result.text] = test;
    return result;
}

Fragment FoundryFunctions::chosen(const Fragment& condition, const Fragment& ifTrue,
                                  const Fragment& ifFalse) const {
    if (condition.constant) {
        return *condition.constant != 0 ? ifTrue : ifFalse;
    }
    const auto known = tests_.find(condition.text);
    const std::string test = known == tests_.end() ? condition.asSubject() + "<>0" : known->second;
    return {"if " + test + " then " + ifTrue.within(Precedence::Sum) + " else " + ifFalse.text,
            Precedence::Choice};
}

Fragment FoundryFunctions::exactly(const RationalFragment& value, Place begin) const {
    if (!value.isWhole()) {
        failUnsupported(begin, Text::tr("a fraction in this function"));
    }
    return *value.floored;
}

} // namespace astragal::dialects
