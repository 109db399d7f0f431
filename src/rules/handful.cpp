#include "astragal/rules/handful.h"

#include "astragal/rules/detail/any_die.h"
#include "astragal/rules/limits.h"

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <utility>

namespace astragal::rules {
namespace {

bool isSum(const Term& term) {
    const auto* operation = term.as<Operation>();
    return operation && (operation->op == Operator::Add || operation->op == Operator::Subtract ||
                         operation->op == Operator::Negate);
}

bool isPlainNumber(const Term& term) {
    return term.as<Total>() && term.label.empty();
}

struct Part {
    Term term;
    bool negative = false;

    int diceAdded(int sides) const { return negative ? 0 : countAdded(term, sides); }
    bool isNumber() const { return term.as<Total>() != nullptr; }
};

/// Like `addendsOf`, but a labelled sum stays whole, so that editing keeps its label.
std::vector<Part> partsOf(const Term& term) {
    if (!isSum(term) || !term.label.empty()) {
        return {{term, false}};
    }
    const auto* operation = term.as<Operation>();
    if (operation->op == Operator::Negate) {
        return {{operation->operands[0], true}};
    }
    std::vector<Part> parts = partsOf(operation->operands[0]);
    parts.push_back({operation->operands[1], operation->op == Operator::Subtract});
    return parts;
}

Term sumOf(std::vector<Part> parts) {
    std::erase_if(parts, [](const Part& part) { return part.term == Term{}; });
    std::optional<Term> sum;
    for (Part& part : parts) {
        if (sum) {
            sum = Term::binary(part.negative ? Operator::Subtract : Operator::Add, std::move(*sum),
                               std::move(part.term));
        } else {
            sum = part.negative ? Term::unary(Operator::Negate, std::move(part.term)) : std::move(part.term);
        }
    }
    return sum.value_or(Term{});
}

/// Edits what stands under the label of `term`.
template <class Edit>
Term editedWithin(Term term, const Edit& edit) {
    std::string label = std::exchange(term.label, {});
    Term edited = edit(term);
    if (label.empty() || edited == Term{}) {
        return edited;
    }
    if (!edited.label.empty()) { // A term has room for one label.
        edited = Term::binary(Operator::Add, std::move(edited), {});
    }
    edited.label = std::move(label);
    return edited;
}

/// Takes one die off a term that is a pool.
void shrinkPool(Term& term) {
    Pool& pool = std::get<Pool>(term.form);
    if (--pool.count == 0) {
        term = {};
    } else if (pool.selection &&
               pool.selection->count >=
                   (pool.selection->keep ? pool.mostMembers(limits::extraDice) : pool.count)) {
        pool.selection.reset();
    }
}

int countInPool(const Term& term, int sides) {
    const Pool* pool = term.as<Pool>();
    return pool && pool->die == Die::numbered(sides) ? pool->count : 0;
}

Part dicePart(int count, int sides) {
    return {{Pool::of(count, Die::numbered(sides)), {}, {}}, false};
}

Part numberPart(Total number) {
    return {{std::abs(number), {}, {}}, number < 0};
}

} // namespace

Term Handful::term() const {
    std::vector<Part> parts;
    for (const auto& [sides, count] : countBySides) {
        if (count > 0) {
            parts.push_back(dicePart(count, sides));
        }
    }
    parts.push_back(numberPart(modifier));
    return sumOf(std::move(parts));
}

int countAdded(const Term& term, int sides) {
    int count = 0;
    for (const auto& [addend, negative] : addendsOf(term)) {
        count += negative ? 0 : countInPool(*addend, sides);
    }
    return count;
}

int detail::countAnywhere(const Term& term, int sides) {
    int count = countInPool(term, sides);
    for (const Term& child : term.children()) {
        count += countAnywhere(child, sides);
    }
    return count;
}

Total modifierOf(const Term& term) {
    Total modifier = 0;
    for (const auto& [addend, negative] : addendsOf(term)) {
        if (const auto* number = addend->as<Total>()) {
            modifier += negative ? -*number : *number;
        }
    }
    return modifier;
}

Term withDieAdded(const Term& term, int sides) {
    std::vector<Part> parts = partsOf(term);
    for (Part& part : parts) {
        auto* pool = std::get_if<Pool>(&part.term.form);
        if (pool && !part.negative && pool->die == Die::numbered(sides)) {
            ++pool->count;
            return sumOf(std::move(parts));
        }
    }
    if (const auto sum =
            std::ranges::find_if(parts, [sides](const Part& part) { return part.diceAdded(sides) > 0; });
        sum != parts.end()) {
        sum->term =
            editedWithin(sum->term, [sides](const Term& inner) { return withDieAdded(inner, sides); });
    } else {
        const auto lastDice = std::ranges::find_if_not(std::views::reverse(parts), &Part::isNumber);
        parts.insert(lastDice.base(), dicePart(1, sides));
    }
    return sumOf(std::move(parts));
}

Term withDieRemoved(const Term& term, int sides) {
    std::vector<Part> parts = partsOf(term);
    const auto last = std::ranges::find_if(std::views::reverse(parts),
                                           [sides](const Part& part) { return part.diceAdded(sides) > 0; });
    if (last != parts.rend() && isSum(last->term)) {
        last->term =
            editedWithin(last->term, [sides](const Term& inner) { return withDieRemoved(inner, sides); });
    } else if (last != parts.rend()) {
        shrinkPool(last->term);
    }
    return sumOf(std::move(parts));
}

Term detail::withAnyDieRemoved(const Term& term, int sides) {
    Term fewer = withDieRemoved(term, sides);
    if (countAnywhere(fewer, sides) < countAnywhere(term, sides) || countAnywhere(term, sides) == 0) {
        return fewer;
    }
    return editedWithin(term, [sides](Term inner) {
        Term& last =
            *std::ranges::find_if(inner.children().rbegin(), inner.children().rend(),
                                  [sides](const Term& child) { return countAnywhere(child, sides) > 0; });
        last = withAnyDieRemoved(last, sides);
        return sumOf(partsOf(inner));
    });
}

Term withModifier(const Term& term, Total modifier) {
    std::vector<Part> parts = partsOf(term);
    const auto holder = std::ranges::find_if(std::views::reverse(parts), [](const Part& part) {
        return std::ranges::any_of(addendsOf(part.term),
                                   [](Addend each) { return isPlainNumber(*each.term); });
    });
    if (holder != parts.rend() && std::ranges::none_of(parts, isPlainNumber, &Part::term)) {
        const Total change = (modifier - modifierOf(term)) * (holder->negative ? -1 : 1);
        holder->term = editedWithin(holder->term, [change](const Term& inner) {
            return withModifier(inner, modifierOf(inner) + change);
        });
    } else {
        std::erase_if(parts, [](const Part& part) { return isPlainNumber(part.term); });
        parts.push_back(numberPart(modifier - modifierOf(sumOf(parts))));
    }
    return sumOf(std::move(parts));
}

} // namespace astragal::rules
