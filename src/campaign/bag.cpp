#include "campaign/bag.h"

#include "syntax/print/print.h"

#include <QHash>

namespace astragal::campaign {

QString thingAt(const lang::Dice& bag, int side) {
    const bool hasBoth = !bag.numberless && !bag.faces.empty() && !bag.faces[side].words.empty();
    return QString::fromStdString(bag.caption(side) +
                                  (hasBoth ? '=' + std::to_string(bag.die.face(side)) : ""));
}

lang::Dice without(lang::Dice bag, const QStringList& things) {
    QHash<QString, int> copies;
    for (const QString& thing : things) {
        ++copies[thing];
    }
    for (int side = 0; side < bag.die.sides && !copies.isEmpty(); ++side) {
        if (const auto wanted = copies.find(thingAt(bag, side)); wanted != copies.end()) {
            const auto taken = static_cast<int>(std::min<lang::Total>(*wanted, bag.leftOf(side)));
            bag.gone.insert(std::ranges::upper_bound(bag.gone, side), taken, side);
            *wanted -= taken;
        }
    }
    return bag;
}

QString contentsText(lang::Dice bag) {
    if (!bag.faces.empty()) { // Fewer copies read better than a list of what is gone.
        for (const int side : std::exchange(bag.gone, {})) {
            --bag.faces[side].weight;
        }
    }
    bag.drawn = true;
    return QString::fromStdString(syntax::printDie(bag));
}

QString drawText(const QString& name, const lang::Dice& contents, lang::Total count) {
    const QString pattern = count == 1 || contents.isCards() ? "draw(%1, %2)" : "%1x draw(1, %2)";
    return pattern.arg(QString::number(count), name);
}

storage::SavedRoll refilled(storage::SavedRoll bag) {
    bag.form = storage::jsonOf(storage::Bag{storage::formAs<storage::Bag>(bag).value().count});
    return bag;
}

} // namespace astragal::campaign
