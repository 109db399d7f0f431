#include "readers/tables/chances.h"

#include "frontend/read.h"
#include "readers/tables/coverage.h"

namespace astragal::readers::tables {

using odds::Distribution;

Distribution totalsOf(const std::string& die) {
    const frontend::PlanOrError plan = frontend::read(die).plan;
    if (!plan) {
        throw Text::tr("Its die, {0}, cannot be rolled. {1}").with(die, plan.error().message);
    }
    const lang::Program& program = plan->program();
    const lang::NodeInfo& result = program.of(program.answers.front());
    if (program.answers.size() > 1 || program.script.repeats > 1 || !program.script.comment.empty() ||
        result.isWord() || result.judged()) {
        throw Text::tr("Its die, {0}, does not come to one number.").with(die);
    }
    auto totals = odds::distributionOf(*plan, {}, {}, budgetOfDie);
    if (!totals) {
        throw Text::tr("The odds of its die, {0}, are too large to check the rows against.").with(die);
    }
    return std::move(*totals);
}

std::vector<odds::Fraction> chancesOf(const Contents::Table& table) {
    const Distribution totals = totalsOf(table.die);
    std::vector<odds::Fraction> chances;
    chances.reserve(table.rows.size());
    for (const Contents::Table::Row& row : table.rows) {
        chances.push_back(totals.chance(row.range));
    }
    return chances;
}

} // namespace astragal::readers::tables
