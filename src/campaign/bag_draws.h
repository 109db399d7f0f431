#pragma once

#include "campaign/resolved_set.h"
#include "roll/record.h"

// Rolls that draw from a set's bags.
//
// A `ResolvedSet` leaves in each bag whatever was drawn unseen, so nothing that is worked out from it can
// give a hidden roll away. To someone who has not seen that roll, those are the true odds. A roll is made
// from the bags as they really are, and is then recorded as a roll from the bags as they are known.
namespace astragal::campaign {

/// Which of the draws that the table has not seen someone knows of.
enum class Insight {
    None,
    Hidden, ///< Those of hidden rolls, but not that of a roll which is still in the air.
    All,
};

/// What is out of `bag`, as far as is known.
QStringList drawnFrom(const storage::Bag& bag, Insight insight);
/// The set with those draws out of its bags. It is only for reading, and is not to be stored.
ResolvedSet knownWith(Insight insight, const ResolvedSet& resolvedSet);

/// The names of the saved bags that it may draw from.
std::vector<std::string> savedBagsOf(const lang::Program& program);

/// The same roll from the bags as they really are. It is refused if too little is left.
Expected<lang::Plan> fromActualBags(const lang::Plan& plan, const ResolvedSet& resolvedSet);
/// Makes the record of such a roll one of the same draws from the bags as they are known.
Expected<roll::Record> fromKnownBags(roll::Record record, const ResolvedSet& resolvedSet);

/// The bags that `record` drew from, each with what it lost noted as `draw`, which has no things yet.
QList<storage::SavedRoll> bagsAfter(const roll::Record& record, const ResolvedSet& resolvedSet,
                                    const storage::UnseenDraw& draw);
/// The bags of `set` that have an unseen draw which `isSeen` now, with that noted.
QList<storage::SavedRoll> bagsAfterSeeing(const storage::RollSet& set,
                                          const std::function<bool(const storage::UnseenDraw&)>& isSeen);

} // namespace astragal::campaign
