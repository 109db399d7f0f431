#include "app/campaign/bag_board.h"

#include "app/core/words.h"
#include "campaign/bag.h"
#include "lang/cards.h"

namespace astragal::app {

BagBoard::BagBoard(SavedRolls& saved, const ExpressionField& field, const SecretRolls& secrets)
    : saved_(saved), field_(field), secrets_(secrets) {
    connect(&saved, &SavedRolls::changed, this, &BagBoard::refresh);
    connect(&field, &ExpressionField::changed, this, &BagBoard::refresh);
    connect(&secrets, &SecretRolls::readableChanged, this, &BagBoard::refresh);
}

// A draw from an empty bag is no valid roll, and that is just when the board is wanted.
const storage::SavedRoll* BagBoard::bagInField() const {
    std::vector<std::string> names = syntax::outerNamesIn(field_.text().toStdString());
    std::ranges::copy(campaign::savedBagsOf(field_.currentRoll()->program()), std::back_inserter(names));
    for (const std::string& name : names) {
        if (const storage::SavedRoll* bag = saved_.resolvedSet().bagNamed(name)) {
            return bag;
        }
    }
    return nullptr;
}

void BagBoard::refresh() {
    const storage::SavedRoll* bag = bagInField();
    if (!bag && !active()) {
        return;
    }
    const auto full = bag ? saved_.resolvedSet().contentsOf(*bag) : tl::unexpected(QString());
    bag_ = full ? *bag : storage::SavedRoll();
    if (full) {
        list(*full, storage::formAs<storage::Bag>(bag_).value());
    }
    Q_EMIT changed();
}

void BagBoard::list(const lang::Dice& full, const storage::Bag& bag) {
    const lang::Dice open = campaign::without(full, bag.drawn);
    const lang::Dice own = campaign::without(full, campaign::drawnFrom(bag, insightOf(secrets_)));
    left_ = tr("%1 of %2 left").arg(grouped(open.left()), grouped(full.left()));
    privatelyLeft_ = tr("%1 of %2 left").arg(grouped(own.left()), grouped(full.left()));
    conceals_ = !secrets_.readable() && std::ranges::any_of(bag.unseen, &storage::UnseenDraw::hidden);
    QList<Row> rows;
    qsizetype longest = 0;
    for (int side = 0; side < full.die.sides; ++side) {
        const auto copies = static_cast<int>(full.leftOf(side));
        if (copies == 0 &&
            !full.isCards()) { // A missing card keeps its place, so that each suit has a column.
            continue;
        }
        const QString label = wordText(full.caption(side));
        longest =
            std::max(longest, label.toUtf8().size() + (copies > 1 ? 2 * grouped(copies).size() + 2 : 0));
        rows.append({{"thing", campaign::thingAt(full, side)},
                     {"label", label},
                     {"red", full.isCards() && (label.endsWith(u'♥') || label.endsWith(u'♦'))},
                     {"copies", copies},
                     {"remaining", static_cast<int>(open.leftOf(side))},
                     {"privatelyRemaining", static_cast<int>(own.leftOf(side))}});
    }
    // Bytes are a fair measure of width, since a Korean syllable has three.
    constexpr qsizetype bytesInRow = 26;
    constexpr qsizetype mostColumns = 5;
    constexpr qsizetype fewRows = 8;
    const qsizetype fitting = std::clamp<qsizetype>(bytesInRow / (longest + 1), 1, mostColumns);
    columns_ = full.isCards() ? lang::suitCount : static_cast<int>(rows.size() > fewRows ? fitting : 1);
    things_.assign(std::move(rows));
}

void BagBoard::toggle(int row) {
    std::optional<storage::Bag> bag = storage::formAs<storage::Bag>(bag_);
    if (!bag || row < 0 || row >= things_.count() || things_.cell(row, "copies") == 0) {
        return;
    }
    const QString thing = things_.cell(row, "thing").toString();
    const bool wasOut =
        bag->drawn.removeOne(thing) ||
        (secrets_.readable() && std::ranges::any_of(bag->unseen, [&](storage::UnseenDraw& draw) {
             return draw.hidden && draw.things.removeOne(thing);
         }));
    if (!wasOut) {
        bag->drawn.append(thing);
    }
    saved_.amendUndoably(
        {withForm(bag_, *bag)},
        (wasOut ? tr("Put back: %1") : tr("Taken out: %1")).arg(things_.cell(row, "label").toString()));
}

} // namespace astragal::app
