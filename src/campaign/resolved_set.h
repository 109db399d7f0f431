#pragma once

#include "frontend/read.h"
#include "storage/forms.h"

#include <functional>
#include <map>

/// What the rolls of a set mean together: values and switches, bags, attacks, tables and initiative.
namespace astragal::campaign {

using storage::Expected;

/// The name that a roll called “@str” defines.
std::optional<std::string> definedBy(const storage::SavedRoll& roll);
/// "Great weapon" for “@Great_weapon”. The name of a roll stays as it is.
QString shownNameOf(const storage::SavedRoll& roll);
/// "@Great_weapon" for “Great weapon”.
QString valueNameFor(const QString& typed);
/// Names that differ only in case, width or spacing have one key.
QString keyOf(const QString& name);

/// "@cost(1)": a call of the function that `roll` defines. Empty if it defines none.
QString sampleCallOf(const storage::SavedRoll& roll);

/// Whether `text` has an @, and so may use one of the set's values.
inline bool mayUseValue(const QString& text) {
    return text.contains('@') || text.contains(u'＠');
}

/// Visits every expression that was typed into `roll`, and every `{…}` of a table. It may change them.
void eachExpression(storage::SavedRoll& roll, const std::function<void(QString&)>& visit);

/// What goes into the field for a saved roll.
struct Setup {
    QString text;
    QString gloss = {}; ///< Shown in place of the text's own description, if a form wrote the text.
};

/// A set, with its names as they stand now.
class ResolvedSet {
public:
    ResolvedSet() = default;
    explicit ResolvedSet(storage::RollSet set, frontend::GameSet games = {},
                         std::optional<storage::Combatant> target = std::nullopt);

    /// The same set with `roll` in place of the one with its id, or else added, and with no target.
    ResolvedSet with(const storage::SavedRoll& roll) const;

    const storage::RollSet& set() const { return set_; }
    const frontend::GameSet& games() const { return games_; }
    /// Whom its attacks are made against.
    const std::optional<storage::Combatant>& target() const { return target_; }
    const std::vector<syntax::Definition>& definitions() const { return definitions_; }
    /// Gives null if there is no such roll. A value may be named with or without its @.
    const storage::SavedRoll* named(const QString& name) const;
    const storage::SavedRoll* withId(qint64 id) const;
    /// The saved bag that defines `name`, which is in its plain form, or null.
    const storage::SavedRoll* bagNamed(const std::string& name) const;
    /// What a saved bag holds when it is full.
    Expected<lang::Dice> contentsOf(const storage::SavedRoll& bag) const;

    Expected<lang::Plan> read(const QString& text) const;
    /// `advantage` is 1 for advantage and -1 for disadvantage, and with 0 the roll is as it was saved.
    Expected<Setup> setupOf(const storage::SavedRoll& roll, int advantage = 0) const;
    /// Why it cannot be rolled or used, or an empty string.
    QString problemWith(const storage::SavedRoll& roll) const;
    /// The values that are asked for before `roll` is rolled.
    QList<storage::SavedRoll> askedBy(storage::SavedRoll roll) const;

private:
    Expected<Setup> withAdvantage(const QString& text, bool highest) const;
    /// `own` stands in for the set's definition of its name.
    std::vector<syntax::Definition> neededBy(const QString& text, const syntax::Definition& own) const;
    Expected<lang::Plan> readWith(const QString& text, const syntax::Definition& own) const;
    QString problemWithFunction(const storage::SavedRoll& function) const;

    storage::RollSet set_;
    frontend::GameSet games_;
    std::optional<storage::Combatant> target_;
    std::vector<syntax::Definition> definitions_;
    /// Indices into `definitions_`. If a name is defined twice, the later one wins.
    std::map<std::string, std::size_t> indexOfName_;
};

} // namespace astragal::campaign
