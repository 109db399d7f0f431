#pragma once

#include "app/saved/saved_rolls.h"
#include "app/tray/roller.h"

namespace astragal::app {

/// Takes out of the saved bags what the tray's rolls draw from them. A draw is stored at once, as unseen, and
/// is noted as seen when its roll has landed in the open.
class BagKeeper : public QObject {
    Q_OBJECT

public:
    BagKeeper(SavedRolls& saved, const Roller& roller);

    /// Call it once the sets are known. It notes the draws that were in the air when the program ended.
    void start();

private:
    void takeOut(const ShownRoll& show);
    void noteAsSeen(const std::function<bool(const storage::UnseenDraw&)>& isSeen);

    SavedRolls& saved_;
};

} // namespace astragal::app
