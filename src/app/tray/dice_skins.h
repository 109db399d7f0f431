#pragma once

#include "app/tray/body.h"
#include "staging/staging.h"
#include "storage/records.h"

#include <QHash>

namespace astragal::app {

std::optional<Finish> finishIn(const storage::Look& look);

/// The looks of one set: of all its dice, of its labels, and of the dice that it defines.
class DiceSkins {
public:
    DiceSkins() = default;
    explicit DiceSkins(const storage::RollSet& set);

    /// Gives plain d6 pips in place of numerals.
    void usePips() { pips_ = true; }

    std::optional<geometry::Solid> solidOf(const lang::Dice& dice) const;
    staging::DieAppearance appearanceFor(const lang::Dice& dice) const;
    /// The function refers to this object, and must not outlive it.
    staging::AppearanceOf appearanceOf() const { return std::bind_front(&DiceSkins::appearanceFor, this); }
    /// What one of the die's own sides shows, as `paintPrint` takes it.
    std::string faceOf(const lang::Dice& dice, int side) const;
    /// A die's own look comes before its label's, that before the set's, and all before `plain`. The set's
    /// colour gives way to a plain one that `tellsApart`.
    PartialStyle styleOf(const lang::Dice& dice, const std::string& label, const PartialStyle& plain,
                         bool tellsApart) const;

    /// Labels that differ only in case or width are one.
    static QString keyOf(const QString& label);

private:
    storage::Look lookOf(const lang::Dice& dice) const {
        return ofDice_.value(QString::fromStdString(dice.kind));
    }

    QHash<QString, storage::Look> ofDice_;
    QHash<QString, storage::Look> ofLabels_;
    bool pips_ = false;
};

} // namespace astragal::app
