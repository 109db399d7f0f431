#include "readers/checked.h"

#include "readers/letters.h"
#include "readers/notation.h"
#include "readers/read.h"
#include "readers/tables/calls.h"
#include "syntax/lex/folded_chars.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace astragal::readers {
namespace {

/// Gives the second "Bite" as "Bite (2)", so that the same text always gives the same names.
class DistinctNames {
public:
    std::string take(std::string_view wanted) {
        std::string name = shortLine(wanted);
        name.erase(0, name.find_first_not_of("@ "));
        std::string distinct = name;
        while (!taken_.insert(distinct).second) {
            const std::string suffix = fmt::format(" ({})", ++repeats_[name] + 1);
            distinct = shortLine(name, limits::nameLength - suffix.size()) + suffix;
        }
        return distinct;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> repeats_;
};

bool isBlankName(std::string_view name) {
    return syntax::cleanWord(name).find_first_not_of("@ ") == std::string::npos;
}

std::string damageOnAHit(const Contents::Attack& attack) {
    std::string sum;
    for (const Contents::Damage& part : attack.damage) {
        sum += (sum.empty() ? "" : "+") + part.dice;
    }
    return sum;
}

} // namespace

void checkNumberOfRolls(std::size_t count) {
    if (count > limits::rolls) {
        throw Text::tr("This has more than {0} rolls and values, which is the most that can be read at once.")
            .with(std::int64_t{limits::rolls});
    }
}

void checkLengthOfText(std::string_view text) {
    if (text.size() > limits::textBytes) {
        throw Text::tr("A palette, a stat block or other text can be read only up to {0} KB.")
            .with(std::int64_t{limits::textBytes >> 10});
    }
}

Contents checked(Contents contents, const frontend::GameSet& games) {
    checkNumberOfRolls(contents.rolls.size() + contents.attacks.size() + contents.values.size());
    frontend::ReadOptions options{.games = games};
    const auto isRefused = [&](const std::string& what, const std::string& expression) {
        const frontend::PlanOrError plan = frontend::read(expression, options).plan;
        if (!plan) {
            contents.leftOut.push_back({what, plan.error().message});
        }
        return !plan;
    };
    std::erase_if(contents.values,
                  [&](const Contents::Value& value) { return isRefused(value.name, value.expression); });
    for (const Contents::Value& value : contents.values) {
        options.names.push_back({value.name, value.expression});
    }
    std::erase_if(contents.rolls,
                  [&](const Contents::Roll& roll) { return isRefused(roll.name, roll.expression); });
    std::erase_if(contents.attacks, [&](const Contents::Attack& attack) {
        return isRefused(attack.name, d20Plus(attack.bonus)) ||
               (!attack.damage.empty() && isRefused(attack.name, damageOnAHit(attack)));
    });

    DistinctNames names;
    for (Contents::Attack& attack : contents.attacks) {
        attack.name = names.take(isBlankName(attack.name) ? d20Plus(attack.bonus) : attack.name);
    }
    for (Contents::Roll& roll : contents.rolls) {
        roll.name = names.take(isBlankName(roll.name) ? roll.expression : roll.name);
    }
    for (Contents::Table& table : contents.tables) {
        table.name = names.take(isBlankName(table.name) ? table.die : table.name);
    }
    tables::settleBraces(contents.tables);
    for (Contents::LeftOut& each : contents.leftOut) {
        each.what = shortLine(each.what);
    }
    contents.name = shortLine(contents.name);
    return contents;
}

std::vector<Contents::Roll> plainRollsOf(const Contents& contents, const frontend::GameSet& games,
                                         const Text::Translator& translator) {
    std::vector<Contents::Roll> rolls;
    for (const Contents::Attack& attack : contents.attacks) {
        rolls.push_back({attack.name + ": " + Text::tr("to hit").render(translator), d20Plus(attack.bonus)});
        if (!attack.damage.empty()) {
            rolls.push_back(
                {attack.name + ": " + Text::tr("damage").render(translator), damageOnAHit(attack)});
        }
    }
    for (const Contents::Roll& roll : contents.rolls) {
        rolls.push_back({roll.name, filledIn(roll.expression, contents.values, games), roll.macro});
    }
    return rolls;
}

} // namespace astragal::readers
