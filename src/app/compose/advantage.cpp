#include "compose/advantage.h"

#include "astragal/rules/detail/any_die.h"

#include <algorithm>
#include <utility>

namespace astragal::app {
namespace {

using rules::Pool;
using rules::Selection;
using rules::Term;

bool isD20Pool(const Pool* pool) {
    return pool && pool->die == rules::Die::numbered(20);
}

bool keepsOneOf(int size, const std::optional<Selection>& selection) {
    return selection && selection->asKeep(size).count == 1;
}

/// As {1d20!,1d20!}kh1 is.
bool choosesAmongD20s(const rules::Group& group) {
    const Pool* first = group.members.front().as<Pool>();
    return keepsOneOf(static_cast<int>(group.members.size()), group.selection) && isD20Pool(first) &&
           first->count == 1 &&
           std::ranges::count(group.members, group.members.front()) == std::ssize(group.members);
}

/// More than two dice, as in 3d20kh1, stay while they are kept from the same end.
void keepOne(Pool& pool, bool highest) {
    const bool sameEnd = pool.selection && pool.selection->asKeep(pool.count).highest == highest;
    pool.count = std::max(2, sameEnd ? pool.count : 0);
    pool.selection = {true, highest, 1};
}

/// Whether it found a d20 to favour.
bool favourFirstD20(Term& term, bool highest) {
    if (auto* group = std::get_if<rules::Group>(&term.form); group && choosesAmongD20s(*group)) {
        group->selection = {true, highest, 1};
        return true;
    }
    auto* pool = std::get_if<Pool>(&term.form);
    if (isD20Pool(pool) && pool->count == 1 && pool->grows()) {
        // In 2d20!kh1 the extra dice would compete with their own first die, and not add to it.
        const Term chain{*pool, {}, {}};
        term.form = rules::Group{{chain, chain}, Selection{true, highest, 1}};
        return true;
    }
    if (isD20Pool(pool) && (pool->count == 1 || keepsOneOf(pool->count, pool->selection)) &&
        (!pool->grows() || pool->selection->keep)) {
        keepOne(*pool, highest);
        return true;
    }
    return std::ranges::any_of(term.children(),
                               [highest](Term& child) { return favourFirstD20(child, highest); });
}

} // namespace

std::optional<rules::Formula> withAdvantage(rules::Formula formula, bool highest) {
    if (auto* game = std::get_if<rules::Game>(&formula.body);
        game && game->system == rules::Game::System::Attack) {
        game->dice = highest ? 1 : -1;
        return formula;
    }
    if (auto* term = std::get_if<Term>(&formula.body); term && rules::detail::countAnywhere(*term, 20) > 0) {
        return favourFirstD20(*term, highest) ? std::optional(std::move(formula)) : std::nullopt;
    }
    Pool two = Pool::of(2, rules::Die::numbered(20));
    keepOne(two, highest);
    return rules::Formula{Term{two, {}, {}}, std::nullopt, 1, {}};
}

} // namespace astragal::app
