#include "app/tray/roller.h"

#include "app/core/words.h"
#include "app/result/entries.h"
#include "app/tray/stored_roll.h"
#include "campaign/bag_draws.h"
#include "frontend/layout.h"
#include "lang/edits.h"
#include "syntax/print/print.h"

#include <QJsonArray>

namespace astragal::app {
namespace {

QString trayKey() {
    return WindowState::records + "tray";
}

} // namespace

Roller::Roller(const std::optional<random::Key>& key, ExpressionField& field, const SavedRolls& saved,
               Holds& holds, TrayController& scene, SecretRolls& secrets, WindowState& state,
               Notices& notices)
    : field_(field), saved_(saved), holds_(holds), scene_(scene), secrets_(secrets), state_(state),
      notices_(notices) {
    if (key) {
        generator_.emplace(*key);
    }
    connect(&scene, &TrayController::rested, this, [this] {
        holds_.land();
        if (show_->secondStep) {
            holds_.setActive(false);
        }
        if (std::exchange(settling_, false)) {
            Q_EMIT settled(show_);
        } else {
            Q_EMIT demonstrated(show_);
        }
        storeTray();
    });
    connect(&holds, &Holds::changed, this, &Roller::storeTray);
    connect(&state, &WindowState::rollsForgotten, this, [this] {
        storedShow_ = {};
        clearedAt_ = std::max(QDateTime::currentDateTimeUtc(), lastTime_);
    });
    connect(&secrets, &SecretRolls::hidingChanged, this, &Roller::hidesNextChanged);
    connect(&currentRoll_, &CurrentRoll::changed, this, &Roller::hidesNextChanged);
    connect(&holds, &Holds::refused, &notices, &Notices::tell);
    connect(&currentRoll_, &CurrentRoll::changed, this,
            [this] { scene_.expect(currentRoll_.plan(), skins_); });
}

void Roller::restore() {
    secrets_.restore(skins_);
    const QJsonObject tray = state_.part(trayKey());
    const std::shared_ptr<const ShownRoll> show =
        rollFrom(tray["roll"].toObject(), skins_, field_.options().games);
    if (!show) {
        return;
    }
    storedShow_ = tray["roll"].toObject();
    secondStepHidden_ = tray["second_step_hidden"].toBool();
    settling_ = tray["in_the_air"].toBool();
    present(show, std::nullopt, false);
    if (std::vector<lang::Hold> held = holdsFrom(tray["held"], show->record.rounds.front());
        !held.empty() && holds_.possible() && !show->secondStep) {
        holds_.setActive(true);
        holds_.setDice(std::move(held));
    }
}

void Roller::storeTray() {
    if (!storedShow_.isEmpty()) {
        state_.setPart(trayKey(), {{"roll", storedShow_},
                                   {"in_the_air", settling_},
                                   {"held", jsonOf(holds_.dice())},
                                   {"second_step_hidden", secondStepHidden_}});
    }
}

void Roller::setSkins(DiceSkins skins) {
    skins_ = std::move(skins);
    scene_.expect(currentRoll_.plan(), skins_);
}

void Roller::rollWith(std::optional<physics::Launch> aimed, const lang::SecondStep* step) {
    if (!field_.submit() || !canRoll()) {
        return;
    }
    // The roll that this brings to rest may change a counter that the next one reads.
    scene_.land();
    field_.finishReading();
    if (holds_.all()) {
        notices_.tell(tr("Every die is held. Let one go to roll."));
        return;
    }
    if (const QString reason = objection_(); !reason.isEmpty()) {
        notices_.tell(reason);
        return;
    }
    if (std::optional<storage::Expected<Drawn>> drawn = substitute_(generator_->draws())) {
        if (!*drawn) {
            notices_.warn(drawn->error());
            return;
        }
        auto& [record, tableResult, spend] = **drawn;
        const auto show = newShow(std::move(record));
        show->tableResult = std::move(tableResult);
        describeAsFields(*show);
        hideOrPresent(show, aimed, hidesNext());
        spend(show->secret != 0);
        return;
    }
    const auto show = rollPlan(currentRoll_.plan(), holds_.dice());
    if (!show) {
        return;
    }
    show->secondStep = step;
    describeAsFields(*show);
    hideOrPresent(show, aimed, hidesNext());
}

bool Roller::canRoll() {
    if (!generator_) {
        notices_.warn(noEntropyMessage());
    }
    return generator_.has_value();
}

std::shared_ptr<ShownRoll> Roller::newShow(roll::Record record, std::vector<lang::Hold> holds) {
    auto show = std::make_shared<ShownRoll>(std::move(record), QString(), std::move(holds), skins_);
    // The history tells rolls apart by their time.
    lastTime_ = show->time = lastTime_.isValid() ? std::max(show->time, lastTime_.addMSecs(1)) : show->time;
    return show;
}

std::shared_ptr<ShownRoll> Roller::rollPlan(const lang::Plan& plan, std::vector<lang::Hold> holds) {
    const auto isLoop = [](const lang::Node* node) { return node->as<lang::Loop>() != nullptr; };
    random::ReplayedDraws noted(generator_->draws());
    random::Draws& draws = std::ranges::any_of(plan.program().nodes, isLoop) ? noted : generator_->draws();
    const auto record = [&](const lang::Plan& actual) -> storage::Expected<roll::Record> {
        if (std::optional<roll::Record> rolled = roll::recordRoll(actual, draws, holds)) {
            return campaign::fromKnownBags(std::move(*rolled), saved_.resolvedSet());
        }
        return tl::unexpected(
            tr("With these dice held, what is given never or hardly ever holds. Let one go to roll."));
    };
    storage::Expected<roll::Record> rolled =
        campaign::fromActualBags(plan, saved_.resolvedSet()).and_then(record);
    if (!rolled) {
        notices_.warn(rolled.error());
        return nullptr;
    }
    auto show = newShow(std::move(*rolled), std::move(holds));
    if (show->omitsTurns()) {
        std::ranges::transform(noted.draws(), std::back_inserter(show->everyDraw),
                               &random::ReplayedDraws::Draw::side);
    }
    return show;
}

bool Roller::continuesTurn(const ShownRoll& show) const {
    constexpr qint64 longestTurn = 3600; // Seconds.
    return isOnRecord() && !secondStepHidden_ && show_->throwsAgain() &&
           show_->record.plan == show.record.plan && show_->name == show.name && show_->who == show.who &&
           show_->time.secsTo(show.time) < longestTurn;
}

void Roller::describeAsFields(ShownRoll& show) const {
    const CurrentRoll::Origin& origin = currentRoll_.origin();
    show.name = origin.name;
    show.savedRoll = origin.roll;
    show.gloss = origin.gloss;
    if (field_.lineCount() > 1) {
        show.script = QString::fromStdString(frontend::withLayoutOf(
            currentRoll_.plainText().toStdString(), syntax::print(show.record.plan), field_.options()));
    }
    attribute_(show);
    if (continuesTurn(show) && !hidesNext()) {
        show.time = show_->time;
        show.sequel = {entriesOf(*show_), storage::HistoryEntry::Part::Again};
    }
}

std::shared_ptr<const ShownRoll> Roller::rollApart(const lang::Plan& plan,
                                                   const std::function<void(ShownRoll&)>& describe) {
    if (!canRoll()) {
        return nullptr;
    }
    scene_.land();
    holds_.setActive(false);
    auto show = rollPlan(plan);
    if (show) {
        describe(*show);
        hideOrPresent(show, std::nullopt, secrets_.hiding());
    }
    return show;
}

std::shared_ptr<const ShownRoll> Roller::rollUnseen(const lang::Plan& plan, const QString& name) {
    const auto show = canRoll() ? rollPlan(plan) : nullptr;
    if (!show) {
        return nullptr;
    }
    show->name = name;
    show->secret = secrets_.newSecret();
    Q_EMIT made(*show);
    Q_EMIT drawn(*show);
    return show;
}

void Roller::amend(const ShownRoll& show) {
    if (show.time <= clearedAt_) {
        return;
    }
    const bool inTray = show_ && show_->time == show.time;
    if (!inTray || show.sequel.after != show_->sequel.after) {
        Q_EMIT replaced(show, 0);
    }
    const auto amendment = std::make_shared<const ShownRoll>(show);
    if (inTray) {
        show_ = amendment;
        storedShow_ = jsonOf(show);
        storeTray();
    }
    Q_EMIT amended(amendment);
}

void Roller::hideOrPresent(std::shared_ptr<ShownRoll> show, std::optional<physics::Launch> aimed,
                           bool hidden) {
    show->secret = hidden ? secrets_.newSecret() : 0;
    secrets_.setPeeking(false);
    Q_EMIT made(*show);
    if (show->sequel.before.isEmpty()) {
        Q_EMIT drawn(*show);
    } else {
        Q_EMIT replaced(*show, 0);
    }
    if (show->secret == 0) {
        throwOpenly(std::move(show), aimed);
        return;
    }
    secondStepHidden_ |= show->secondStep || continuesTurn(*show);
    holds_.setActive(false);
    secrets_.add(std::move(show));
    storeTray();
}

void Roller::reveal(int index) {
    const std::shared_ptr<const ShownRoll> hidden = secrets_.waiting().value(index);
    if (!hidden) {
        return;
    }
    scene_.land();
    holds_.setActive(false);
    if (hidden->tableResult || hidden->program().script != currentRoll_.program().script) {
        const QString own = QString::fromStdString(frontend::withLayoutOf(
            hidden->script.toStdString(), syntax::printOwn(hidden->program().script), field_.options()));
        field_.setUp(hidden->tableResult ? hidden->tableResult->die : own,
                     {hidden->savedRoll, hidden->name, hidden->gloss});
    }
    auto show = std::make_shared<ShownRoll>(*hidden);
    show->secret = 0;
    show->revealed = true;
    secrets_.take(index);
    secrets_.setPeeking(false);
    Q_EMIT replaced(*show, hidden->secret);
    throwOpenly(std::move(show), std::nullopt);
}

void Roller::throwOpenly(std::shared_ptr<const ShownRoll> show, std::optional<physics::Launch> aimed) {
    storedShow_ = jsonOf(*show);
    secondStepHidden_ = false;
    settling_ = true;
    storeTray();
    present(std::move(show), aimed, true);
}

void Roller::layOut(const QJsonObject& stored) {
    const std::shared_ptr<const ShownRoll> show =
        stored == storedShow_ ? nullptr : rollFrom(stored, skins_, field_.options().games);
    if (show) {
        showOnly(show, false);
        storedShow_ = stored;
        storeTray();
    }
}

void Roller::demonstrate(roll::Record record, bool tumbling) {
    showOnly(std::make_shared<ShownRoll>(std::move(record), QString(), std::vector<lang::Hold>(), skins_),
             tumbling);
}

void Roller::showOnly(std::shared_ptr<const ShownRoll> show, bool tumbling) {
    scene_.land();
    holds_.setActive(false);
    storedShow_ = {};
    secondStepHidden_ = false;
    present(std::move(show), std::nullopt, tumbling);
}

void Roller::present(std::shared_ptr<const ShownRoll> show, std::optional<physics::Launch> aimed,
                     bool tumbling) {
    show_ = std::move(show);
    holds_.lift(show_);
    scene_.play(show_, aimed, tumbling);
}

void Roller::rollSecondStep(const lang::SecondStep& step, std::vector<lang::Hold> staying) {
    holds_.setDice(std::move(staying));
    rollWith(std::nullopt, &step);
}

void Roller::rollText(const QString& text, const QString& name) {
    field_.load(text, name);
    rollAfresh();
}

void Roller::rollAfresh() {
    holds_.setActive(false);
    roll();
}

void Roller::rollWithAdvantage(bool highest) {
    field_.finishReading();
    if (!currentRoll_.mistaken()) {
        const std::optional<lang::Script> favoured = lang::withAdvantage(currentRoll_.base(), highest);
        if (!favoured) {
            notices_.warn(tr("Advantage and disadvantage need a single d20, and this roll adds up several."));
            return;
        }
        const bool keepsItsDice = lang::takesAdvantage(currentRoll_.base());
        field_.write(*favoured, keepsItsDice ? currentRoll_.origin().name : QString());
    }
    roll();
}

bool Roller::isDrag(QPointF drag) {
    constexpr double slip = 24;
    return std::hypot(drag.x(), drag.y()) > slip;
}

void Roller::letGo(QPointF point, QPointF drag, int milliseconds, double trayWidth) {
    if (isDrag(drag)) {
        // A long pull and a quick flick both throw hard.
        const double widths = std::hypot(drag.x(), drag.y()) / trayWidth;
        const double vigour = std::max(2.5 * widths, 400 * widths / std::max(milliseconds, 30));
        rollWith(physics::Launch{0, glm::vec2(drag.x(), -drag.y()), static_cast<float>(0.45 + vigour)});
    } else if (const int die = scene_.dieAt(point); holds_.active() && die >= 0) {
        holds_.toggle(die);
    } else {
        roll();
    }
}

} // namespace astragal::app
