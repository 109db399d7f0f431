#include "campaign/imported_set.h"

#include "campaign/table_form.h"

namespace astragal::campaign {
namespace {

storage::Attack formOf(const readers::Contents::Attack& attack) {
    storage::Attack form{.bonus = QString::number(attack.bonus), .doublesAll = attack.doublesAll};
    for (const auto& [dice, type] : attack.damage) {
        form.damage.append({QString::fromStdString(dice), QString::fromStdString(type)});
    }
    return form;
}

} // namespace

storage::RollSet setOf(const readers::Contents& contents) {
    storage::RollSet set{.name = QString::fromStdString(contents.name),
                         .rolls = {},
                         .game = QString::fromStdString(contents.game)};
    const auto add = [&set](const std::string& name, const std::string& expression,
                            const storage::Form& form) {
        set.rolls.append({set.rolls.size() + 1,
                          QString::fromStdString(name),
                          QString::fromStdString(expression),
                          {},
                          storage::jsonOf(form)});
    };
    for (const readers::Contents::Attack& attack : contents.attacks) {
        add(attack.name, {}, formOf(attack));
    }
    for (const auto& [name, expression, macro] : contents.rolls) {
        add(name, expression,
            macro.empty() ? storage::Form() : storage::Macro{QString::fromStdString(macro)});
    }
    for (const readers::Contents::Table& table : contents.tables) {
        add(table.name, {}, tableFormOf(table));
    }
    for (const auto& [name, expression, most] : contents.values) {
        add('@' + name, expression, most > 0 ? storage::Counter{most} : storage::Form());
    }
    return set;
}

} // namespace astragal::campaign
