#include "app/campaign/bag_keeper.h"

#include "campaign/bag_draws.h"

namespace astragal::app {
namespace {

QString timeOfRoll(const ShownRoll& show) {
    return QString::number(show.time.toMSecsSinceEpoch());
}

} // namespace

BagKeeper::BagKeeper(SavedRolls& saved, const Roller& roller) : saved_(saved) {
    connect(&roller, &Roller::made, this, &BagKeeper::takeOut);
    connect(&roller, &Roller::settled, this, [this](const std::shared_ptr<const ShownRoll>& show) {
        noteAsSeen([time = timeOfRoll(*show)](const storage::UnseenDraw& draw) { return draw.roll == time; });
    });
}

void BagKeeper::start() {
    noteAsSeen([](const storage::UnseenDraw& draw) { return !draw.hidden; });
}

void BagKeeper::takeOut(const ShownRoll& show) {
    saved_.amend(
        campaign::bagsAfter(show.record, saved_.resolvedSet(), {timeOfRoll(show), show.secret != 0}));
}

// Another set may have been chosen since the roll.
void BagKeeper::noteAsSeen(const std::function<bool(const storage::UnseenDraw&)>& isSeen) {
    QList<storage::SavedRoll> changed;
    for (const storage::RollSet& set : saved_.sets()) {
        changed += campaign::bagsAfterSeeing(set, isSeen);
    }
    saved_.amend(changed);
}

} // namespace astragal::app
