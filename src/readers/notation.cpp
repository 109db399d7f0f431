#include "readers/notation.h"

#include "base/pattern.h"
#include "frontend/read.h"
#include "syntax/lex/folded_chars.h"
#include "syntax/print/print.h"

#include <fmt/format.h>

namespace astragal::readers {

std::string filledIn(std::string expression, std::span<const Contents::Value> values,
                     const frontend::GameSet& games) {
    const std::vector<std::string> used = syntax::outerNamesIn(expression);
    if (used.empty()) {
        return expression;
    }
    for (const Contents::Value& value : values) {
        const std::string name = syntax::foldName(value.name);
        if (std::ranges::count(used, name) > 0) {
            expression = syntax::renamed(expression, name, "(" + value.expression + ")");
        }
    }
    const frontend::PlanOrError plan = frontend::read(expression, {.games = games}).plan;
    return plan ? syntax::printOwn(plan->script()) : expression;
}

std::string d20Plus(lang::Total bonus) {
    return bonus == 0 ? "1d20" : fmt::format("1d20{:+}", bonus);
}

std::string compactSum(std::string_view written) {
    static const Pattern unusual(R"(\s++|(?<dash>[\p{Pd}−])|(?<die>D(?=\d)))");
    return unusual.replace(written, [](const Pattern::Match& found) {
        return std::string(found.has("dash") ? "-" : "") + (found.has("die") ? "d" : "");
    });
}

Text partOfFormula() {
    return Text::tr("Part of this formula is not dice or a number.");
}

} // namespace astragal::readers
