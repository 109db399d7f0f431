#include "app/tray/dice_skins.h"

#include "app/core/words.h"
#include "app/tray/face_picture.h"
#include "app/tray/pips.h"
#include "campaign/resolved_set.h"
#include "geometry/solids.h"

namespace astragal::app {
namespace {

void applyLook(PartialStyle& style, const storage::Look& look) {
    if (!look.body.isEmpty()) {
        style.body = QColor(look.body);
        style.ink = QColor(); // An ink that was chosen for another body may not show on this one.
    }
    style.ink = look.ink.isEmpty() ? style.ink : QColor(look.ink);
    if (const std::optional<Finish> finish = finishIn(look)) {
        style.finish = finish;
    }
}

} // namespace

std::optional<Finish> finishIn(const storage::Look& look) {
    const auto& names = storage::Look::finishes;
    const auto* found = std::ranges::find(names, look.finish);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Finish>(found - names.begin()));
}

DiceSkins::DiceSkins(const storage::RollSet& set) {
    for (const storage::SavedRoll& roll : set.rolls) {
        if (const std::optional<std::string> name = campaign::definedBy(roll)) {
            ofDice_[QString::fromStdString(*name)] = roll.look;
        }
    }
    for (const auto& [label, look] : set.looks.asKeyValueRange()) {
        ofLabels_[keyOf(label)] = look;
    }
}

QString DiceSkins::keyOf(const QString& label) {
    return label.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
}

std::string DiceSkins::faceOf(const lang::Dice& dice, int side) const {
    const QList<QByteArray> pictures = lookOf(dice).pictures;
    // History may hold an earlier die of that name, whose faces are others.
    if (pictures.size() == dice.die.sides && !pictures[side].isEmpty()) {
        return faceWithPicture(pictures[side]).toStdString();
    }
    if (pips_ && takesPips(dice)) {
        return withPips(QString::fromStdString(dice.caption(side))).toStdString();
    }
    return dice.isCoin() || dice.drawn ? wordText(dice.caption(side)).toStdString() : dice.caption(side);
}

std::optional<geometry::Solid> DiceSkins::solidOf(const lang::Dice& dice) const {
    const geometry::solids::Entry* chosen = geometry::solids::named(lookOf(dice).solid.toStdString());
    return chosen && chosen->faces >= dice.die.sides ? chosen->solid : staging::usualSolidOf(dice);
}

staging::DieAppearance DiceSkins::appearanceFor(const lang::Dice& dice) const {
    staging::DieAppearance appearance = staging::usualAppearanceOf(dice);
    appearance.solid = solidOf(dice);
    for (int side = 0; side < std::ssize(appearance.faces); ++side) {
        appearance.faces[side] = appearance.faces[side].empty() ? "" : faceOf(dice, side);
    }
    return appearance;
}

PartialStyle DiceSkins::styleOf(const lang::Dice& dice, const std::string& label, const PartialStyle& plain,
                                bool tellsApart) const {
    PartialStyle style = plain;
    style.tens = dice.die.kind == lang::Die::Kind::Tens;
    storage::Look ofSet = dice.isCoin() ? storage::Look{.finish = "metal"} : ofLabels_.value({});
    if (tellsApart) {
        ofSet = {.finish = ofSet.finish};
    }
    applyLook(style, ofSet);
    if (!label.empty()) {
        applyLook(style, ofLabels_.value(keyOf(QString::fromStdString(label))));
    }
    applyLook(style, lookOf(dice));
    if (lookOf(dice).solid == "stick" || (dice.look && dice.look->solid == "stick")) {
        style.finish = woodFinish;
    }
    return style;
}

} // namespace astragal::app
