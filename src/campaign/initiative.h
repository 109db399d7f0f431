#pragma once

#include "campaign/resolved_set.h"
#include "roll/record.h"

class QRegularExpression;

namespace astragal::campaign {

inline constexpr auto usualInitiativeDie = "1d20";

struct Entrant {
    storage::Combatant combatant; ///< All but its initiative.
    QString roll;
    lang::Total highest = 0; ///< The most that it can roll, which breaks ties.

    bool isUnseen() const { return combatant.shown == storage::Combatant::Nothing; }
};

/// Matches a line such as "Mira +3", "Goblin x3 +2", "Owlbear 2d20kh1+1" or "Lair = 20".
const QRegularExpression& entrantPattern();

Expected<QList<Entrant>> entrantsOf(const storage::Initiative& initiative, const ResolvedSet& resolvedSet);
/// The line of a fight for `combatant` at full health. A name that would be read as more is put in quotes.
QString lineFor(const storage::Combatant& combatant, lang::Total bonus);
/// The script has a result for each entrant that the players see, in order. The results are labelled if the
/// expression has room for the names.
Expected<Setup> setupOf(const storage::Initiative& initiative, const ResolvedSet& resolvedSet);
/// The total of each result, in order.
QList<int> totalsOf(const roll::Record& record);
/// `entrants` have their totals. The highest goes first. A tie goes to the one that can roll higher, and then
/// to the one listed earlier.
QList<storage::Combatant> orderOf(QList<Entrant> entrants);

} // namespace astragal::campaign
