#include "app/tray/holds.h"

#include <ranges>

namespace astragal::app {

Holds::Holds(const CurrentRoll& currentRoll) : currentRoll_(currentRoll) {
    connect(&currentRoll, &CurrentRoll::changed, this, [this] { setActive(active_); });
}

void Holds::lift(std::shared_ptr<const ShownRoll> show) {
    show_ = std::move(show);
    inTheAir_ = true;
    turnOver_ = false;
    order_.clear();
    for (const report::BreakdownLine& breakdownLine : show_->lines | std::views::join) {
        for (const report::BreakdownToken& piece : breakdownLine.pieces) {
            if (piece.kind == report::BreakdownToken::Kind::Die) {
                order_.push_back(piece.die);
            }
        }
    }
    // A die in a branch that was not taken has left the tray.
    std::vector<lang::Hold> remaining = dice_;
    std::erase_if(remaining, [this](const lang::Hold& hold) {
        return roll::holdOf(round(), hold.pool, hold.slot).sides.empty();
    });
    setDice(std::move(remaining));
    cursor_ = std::max(0, std::min(cursor_, static_cast<int>(order_.size()) - 1));
    Q_EMIT modeChanged();
}

void Holds::setTurnOver(bool over) {
    turnOver_ = over;
    setActive(!over);
}

bool Holds::canHold(int die) const {
    return die >= 0 && die < std::ssize(round().dice) &&
           show_->program().pools[round().dice[die].pool].holdable;
}

bool Holds::possible() const {
    return show_ && !turnOver_ && !show_->tableResult && !repeats(show_->program()) &&
           !repeats(currentRoll_.program()) && show_->record.plan.rollsLike(currentRoll_.plan()) &&
           std::ranges::any_of(order_, [this](int die) { return canHold(die); });
}

bool Holds::all() const {
    return any() && std::ranges::all_of(round().dice,
                                        [this](const roll::ThrownDie& die) { return isHeld(die, dice_); });
}

void Holds::setActive(bool active) {
    active_ = active && possible();
    if (!active_) {
        setDice({});
        if (std::exchange(byKeyboard_, false)) {
            Q_EMIT cursorMoved();
        }
    }
    Q_EMIT modeChanged();
}

void Holds::toggle(int die) {
    if (!possible() || inTheAir_ || die < 0) {
        return;
    }
    if (!canHold(die)) {
        Q_EMIT refused(round().kindOf(round().dice[die]).drawn
                           ? tr("A ball or a card cannot be held, since each roll draws afresh.")
                           : tr("This die cannot be held, since other dice decide its sides, its rules or "
                                "its turn in a loop."));
        return;
    }
    const lang::Hold hold = roll::holdOf(round(), round().dice[die].pool, round().dice[die].slot);
    std::vector<lang::Hold> dice = dice_;
    if (std::erase(dice, hold) == 0) {
        dice.push_back(hold);
    }
    setActive(true);
    setDice(std::move(dice));
}

void Holds::setDice(std::vector<lang::Hold> dice) {
    if (dice != dice_) {
        dice_ = std::move(dice);
        Q_EMIT changed();
    }
}

void Holds::moveCursor(int step) {
    if (!order_.empty()) {
        cursor_ = std::clamp(cursor_ + step, 0, static_cast<int>(order_.size()) - 1);
        byKeyboard_ = true;
        Q_EMIT cursorMoved();
    }
}

void Holds::toggleAtCursor() {
    if (possible()) {
        toggle(order_[cursor_]);
        moveCursor(0);
    }
}

} // namespace astragal::app
