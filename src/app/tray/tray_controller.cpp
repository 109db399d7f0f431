#include "app/tray/tray_controller.h"

#include "app/tray/badges.h"
#include "staging/reading_order.h"
#include "staging/set_aside.h"

#include <QPolygonF>

#include <numeric>
#include <ranges>

namespace astragal::app {
namespace {

constexpr float tileSeconds = 0.5F;
constexpr float fadeFrames = 16;
constexpr std::size_t crowd = 30; ///< More dice line up by themselves.

roll::Record withNothingHeld(roll::Record record) {
    for (roll::ThrownDie& die : record.rounds.front().dice) {
        die.held = false;
    }
    return record;
}

} // namespace

TrayController::TrayController(const Holds& holds, const Preferences& preferences, bool flat,
                               std::uint32_t pathSeed)
    : holds_(holds), preferences_(preferences), flat_(flat), simulator_(pathSeed) {
    connect(&holds, &Holds::cursorMoved, this, &TrayController::refreshBadges);
    connect(&holds, &Holds::changed, this, &TrayController::followHolds);
    connect(&preferences, &Preferences::changed, this, [this] {
        if (!moving_ && !empty()) { // The finish may have changed.
            poseAtRest();
        }
    });
    // The first batch is drawn even when it has no dice, so that its shaders are ready for the first throw.
    diceScene_.addBatch({.style = {.finish = preferences.finish}});
}

void TrayController::followHolds() {
    if (moving_) {
        return;
    }
    const std::vector<Body> before = bodies_;
    rest();
    const auto placeOf = [](const Body& body) { return body.pose.position; };
    if (!std::ranges::equal(before, bodies_, {}, placeOf, placeOf)) {
        clearAnimation_.start({}, before, layout_.camera(), preferences_.speed());
        gliding_ = true;
        poseAtRest();
        Q_EMIT movingChanged();
    }
}

bool TrayController::setsHeldAside() const {
    const lang::GameCall* call = show_ ? show_->loneCall() : nullptr;
    return call && call->rules->sheet;
}

void TrayController::setHeldAside() {
    if (!setsHeldAside() || asFallen_->tracks.size() != throwLayout().bodies.size()) {
        return;
    }
    std::vector<int> held;
    for (const lang::Hold& hold : holds_.dice()) {
        for (int body = 0; const staging::StagedDie& staged : throwLayout().bodies) {
            if (staged.wave >= 0 && isHeld(show_->dieOf(staged), {&hold, 1})) {
                held.push_back(body);
            }
            ++body;
        }
    }
    recording_ = std::make_shared<physics::Recording>(staging::setAside(*asFallen_, throwLayout(), held));
}

void TrayController::frame(QSizeF view, QRectF inside, int badgeSize) {
    if (inside.isValid()) {
        layout_.resize(view, inside, badgeSize);
        if (lineUpAnimation_.linedUp() || lineUpAnimation_.running()) {
            lineUpAnimation_.setLineUp(layout_.lineUp(show_->record, throwLayout()));
            poseAtRest();
        }
        arrange();
        prepare();
    }
}

void TrayController::openWith(OpeningDice dice) {
    opening_ = std::move(dice);
    showOpeningDice();
    Q_EMIT diceChanged();
}

void TrayController::showOpeningDice() {
    layout_.arrange(opening_.throwLayout, OpeningDice::floor);
    diceScene_.frame(layout_.camera(), layout_.view());
    diceScene_.setFaceSets(opening_.throwLayout.faceSets);
    diceScene_.show(flat_ ? std::vector<Body>() : opening_.bodies);
    Q_EMIT framed();
}

void TrayController::arrange() {
    if (empty()) {
        return showOpeningDice();
    }
    // Below this many pixels to the centimetre, a d20's numeral is under 13 pixels high.
    constexpr float legibleScale = 30;
    layout_.arrange(throwLayout(), lineUpAnimation_.floorFrom(recording_->floor));
    const bool small = layout_.camera().pixelsPerCentimetre() < legibleScale;
    layout_.zoom(closeUpZoom().partly(closeUp_.share() * (1 - lineUpAnimation_.share())));
    diceScene_.frame(layout_.camera(), layout_.view(), small ? lineUpAnimation_.share() : 0);
    const bool clothFollows = hasBodies() && !crowded() && throwLayout().tiles.empty();
    closeUp_.setCloth(clothFollows ? layout_.zoomFrom(recording_->floor) : Zoom(), layout_.view());
    Q_EMIT framed();
    refreshBadges();
}

Zoom TrayController::closeUpZoom() const {
    const bool wanted =
        !recording_->tracks.empty() && !crowded() && throwLayout().tiles.empty() && !setsHeldAside();
    return wanted ? layout_.closeUpOf(*recording_) : Zoom();
}

void TrayController::closeIn(float speed) {
    if (!simulator_.simulating()) {
        closeUp_.start(closeUpZoom().factor > 1 ? speed : 0);
    }
}

void TrayController::headFor(bool linedUp, float speed) {
    lineUpAnimation_.setLineUp(layout_.lineUp(show_->record, throwLayout()));
    lineUpAnimation_.headFor(linedUp, speed);
    poseAtRest();
    arrange();
    Q_EMIT movingChanged();
}

void TrayController::toggleLineUp() {
    const bool wanted = !linedUp();
    land();
    if (hasBodies() && !simulator_.simulating()) {
        headFor(wanted, preferences_.speed());
    }
}

std::vector<int> TrayController::bodiesByDie() const {
    std::vector<int> order(throwLayout().bodies.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](int body) { return throwLayout().bodies[body].die; });
    return order;
}

std::vector<physics::Track> TrayController::heldTracks() const {
    std::vector<physics::Track> tracks;
    for (const int body : bodiesByDie()) {
        if (body < std::ssize(recording_->tracks) &&
            isHeld(show_->dieOf(throwLayout().bodies[body]), holds_.dice())) {
            tracks.push_back(recording_->tracks[body].resting());
        }
    }
    return tracks;
}

void TrayController::expect(const lang::Plan& plan, DiceSkins skins) {
    expected_ = {plan, std::move(skins)};
    prepare();
}

void TrayController::prepare() {
    if (flat_ || !expected_) {
        return;
    }
    ThrowSimulator::Setting next{recording_->floor, heldTracks(), {}};
    if (next.held.empty()) {
        next = expected_->settingIn(layout_);
    } else {
        for (const int body : bodiesByDie()) {
            const staging::StagedDie& staged = throwLayout().bodies[body];
            const roll::ThrownDie& die = show_->dieOf(staged);
            if (die.delay + die.wave == 0 && !isHeld(die, holds_.dice())) {
                next.firstWave.push_back(throwLayout().faceSets[staged.faceSet].solid);
            }
        }
    }
    simulator_.prepare(std::move(next));
}

void TrayController::startClearing() {
    std::vector<Body> leaving = empty() && !flat_ ? opening_.bodies : std::vector<Body>();
    std::vector<Body> held;
    for (const int body : bodiesByDie()) {
        if (body < std::ssize(bodies_)) {
            (isHeld(show_->dieOf(bodies_[body].staged), holds_.dice()) ? held : leaving)
                .push_back(bodies_[body]);
        }
    }
    leavingFaceSets_ = (empty() ? opening_.throwLayout : throwLayout()).faceSets;
    clearAnimation_.start(std::move(leaving), std::move(held), layout_.camera(), speed_);
}

void TrayController::stageWith(const staging::AppearanceOf& appearanceOf) {
    // A roll that is revealed or brought back later finds its held dice gone, and throws them too.
    const bool heldDiceGone = !show_->holds.empty() && !holds_.any();
    staging_ = heldDiceGone ? staging::stagingOf(withNothingHeld(show_->record), appearanceOf)
                            : staging::stagingOf(show_->record, appearanceOf);
    std::vector<staging::FaceSet> faceSets = throwLayout().faceSets;
    faceSets.insert(faceSets.end(), leavingFaceSets_.begin(), leavingFaceSets_.end());
    diceScene_.setFaceSets(std::move(faceSets));
}

void TrayController::play(std::shared_ptr<const ShownRoll> show, std::optional<physics::Launch> aimed,
                          bool tumbling) {
    speed_ = tumbling ? preferences_.speed() : 0;
    startClearing();
    lineUpAnimation_.headFor(false, 0);
    closeUp_.reset();
    flyingValues_.stop();
    ThrowSimulator::Setting setting{recording_->floor, heldTracks(), {}};
    show_ = std::move(show);
    stageWith(flat_ ? staging::AppearanceOf() : show_->skins.appearanceOf());
    // Dice that were held as tiles have no tracks, so they stay tiles.
    if (throwLayout().solidsOfWave(-1).size() != setting.held.size()) {
        stageWith({});
    }
    setting.firstWave = throwLayout().solidsOfWave(0);
    if (setting.held.empty()) {
        int bulk = 0;
        for (int wave = 0; wave < throwLayout().waves(); ++wave) {
            bulk += staging::bulkOf(throwLayout().solidsOfWave(wave));
        }
        setting.floor =
            layout_.floorFor(std::max(ThrowForecast{show_->record.plan, show_->skins}.bodies(), bulk * 2 / 3),
                             !throwLayout().tiles.empty());
    }
    timeline_ = {};
    startSecond_ = speed_ > 0 ? -tileSeconds * staging_.leadingTurns / speed_ : 0;
    announced_ = false;
    gliding_ = false;
    asFallen_ = std::make_shared<physics::Recording>();
    clock_.start();
    moving_ = true;
    Q_EMIT movingChanged();
    if (throwLayout().bodies.empty()) {
        simulator_.cancel();
        receive(std::make_shared<physics::Recording>());
    } else {
        simulator_.simulate(throwLayout(), setting, aimed, std::bind_front(&TrayController::receive, this));
    }
    if (speed_ == 0) {
        skip();
    }
}

void TrayController::receive(std::shared_ptr<const physics::Recording> recording) {
    if (!recording) { // The dice found no room to rest, so they are shown as tiles.
        simulator_.cancel();
        stageWith({});
    }
    // Playing goes on from the same frame, though later waves change the timeline.
    const float early = std::min(second(), 0.0F);
    const float frame = timeline_.frameAt(std::clamp(second(), 0.0F, timeline_.seconds()));
    asFallen_ = recording_ = recording ? std::move(recording) : std::make_shared<physics::Recording>();
    timeline_ = physics::Timeline(*recording_, std::max(speed_, 1.0F));
    startSecond_ = early + timeline_.secondAt(frame);
    clock_.start();
    bodies_.clear();
    Q_EMIT diceChanged();
    if (!moving_) {
        closeIn(0);
    }
    arrange();
    if (!moving_) {
        rest();
        lineUpIfDue(0);
        return;
    }
    pose(early < 0 ? -1 : frame);
    announce();
}

float TrayController::second() const {
    return startSecond_ + static_cast<float>(clock_.nsecsElapsed()) * 1e-9F;
}

float TrayController::secondOf(const staging::RevealTime& cue, float progress) const {
    const float landed =
        cue.waves > 0 ? timeline_.secondAt(static_cast<float>(recording_->waveEnds[cue.waves - 1])) : 0;
    const float turns = cue.turns + progress * cue.length - (cue.waves > 0 ? 0 : staging_.leadingTurns);
    return landed + turns * tileSeconds / speed_;
}

float TrayController::progressOf(int tile) const {
    if (!moving_ || speed_ == 0 || throwLayout().tiles[tile].wave < 0) {
        return 1;
    }
    const staging::RevealTime& cue = staging_.cues[tile];
    if (cue.waves > std::ssize(recording_->waveEnds)) {
        return -1;
    }
    return std::min(1.0F, (second() - secondOf(cue, 0)) * speed_ / (tileSeconds * cue.length));
}

std::vector<Tap> TrayController::taps() const {
    std::vector<Tap> taps;
    for (int tile = 0; tile < layout_.tiles().shown(); ++tile) {
        const staging::Piece piece = throwLayout().tiles[tile].piece;
        const auto across = static_cast<float>(layout_.tiles().place(tile).center().x() / view().width());
        if (piece != staging::Piece::Die) {
            taps.push_back({secondOf(staging_.cues[tile], 0.06F), piece, 0.8F, 1});
            taps.push_back({secondOf(staging_.cues[tile], 0.9F), piece, across, 0.45F});
        }
    }
    return taps;
}

bool TrayController::tilesTurned() const {
    return std::ranges::all_of(std::views::iota(0, layout_.tiles().shown()),
                               [this](int tile) { return progressOf(tile) >= 1; });
}

void TrayController::announce() {
    if (!announced_ && !simulator_.simulating() && speed_ > 0 && (second() >= 0 || !taps().empty())) {
        announced_ = true;
        Q_EMIT recorded(recording_, timeline_, second());
    }
}

void TrayController::advance() {
    const bool wasAnimating = animating();
    const bool wasReframing = reframing();
    closeUp_.advance();
    if (gliding_ || lineUpAnimation_.running()) {
        gliding_ = gliding_ && clearAnimation_.running();
        lineUpAnimation_.advance();
        poseAtRest();
    }
    if (wasReframing) {
        arrange();
    }
    if (moving_) {
        advanceThrow();
    }
    flyingValues_.advance(layout_, bodies_);
    if (animating() != wasAnimating) {
        Q_EMIT movingChanged();
    }
}

void TrayController::advanceThrow() {
    announce();
    if (!cleared_ && !clearAnimation_.running()) {
        cleared_ = true;
        Q_EMIT clearedChanged();
    }
    if (speed_ * (timeline_.seconds() - second()) < CloseUp::leadSeconds && !closeUp_.started()) {
        closeIn(speed_);
    }
    if (simulator_.simulating() || second() < timeline_.seconds() || !tilesTurned()) {
        pose(timeline_.frameAt(second()));
        return;
    }
    flyingValues_.start(*show_, throwLayout(), speed_);
    rest();
    if (show_->isCelebrated()) {
        Q_EMIT flourished(flourishCentre());
    }
    lineUpIfDue(speed_);
}

void TrayController::land() {
    if (moving_) {
        Q_EMIT cutShort();
        closeIn(speed_);
        arrange();
        rest();
        lineUpIfDue(0);
    }
}

void TrayController::skip() {
    land();
    if (closeUp_.running() || flyingValues_.flying()) {
        closeIn(0);
        flyingValues_.stop();
        arrange();
        Q_EMIT movingChanged();
    }
}

void TrayController::lineUpIfDue(float speed) {
    if (hasBodies() && !moving_ && !simulator_.simulating() &&
        (preferences_.lineUp || throwLayout().bodies.size() > crowd || staging::needsOrder(show_->record))) {
        headFor(true, speed);
    }
}

QPointF TrayController::flourishCentre() const {
    const bool anyMarked = std::ranges::any_of(bodies_, [](const Body& body) { return body.halo.isValid(); });
    QPolygonF places;
    for (const Body& body : bodies_) {
        if (body.halo.isValid() || !anyMarked) {
            places << layout_.pixelOf(body.pose.position);
        }
    }
    return places.isEmpty() ? tileArea().center()
                            : closeUpZoom().partly(1 - closeUp_.share()).map(places.boundingRect().center());
}

void TrayController::rest() {
    const bool wasMoving = std::exchange(moving_, false);
    clearAnimation_.stop();
    setHeldAside();
    poseAtRest();
    refreshBadges();
    prepare();
    if (wasMoving) {
        cleared_ = false;
        Q_EMIT clearedChanged();
        Q_EMIT movingChanged();
        Q_EMIT rested();
    }
}

void TrayController::pose(float frame) {
    if (empty()) {
        return;
    }
    bodies_.clear();
    for (std::size_t i = 0; i < recording_->tracks.size(); ++i) {
        const physics::Track& track = recording_->tracks[i];
        const staging::StagedDie& staged = throwLayout().bodies[i];
        if (const std::optional<physics::Pose> now =
                track.poseAt(staged.wave < 0 ? std::max(frame, 0.0F) : frame)) {
            const float framesLeft =
                static_cast<float>(track.firstFrame + std::ssize(track.poses) - 1) - frame;
            const roll::ThrownDie& die = show_->dieOf(staged);
            const bool replaced =
                die.standing == roll::DieStatus::Rerolled &&
                (staged.wave < 0 || frame >= static_cast<float>(recording_->waveEnds[staged.wave]));
            // A held die keeps its pool and slot, and with them its grain.
            const int grain =
                (die.slot * 7 + die.pool * 13 + die.wave * 5 + staged.result * 3 + staged.faceSet) % 61;
            bodies_.push_back({staged, track.solid, lineUpAnimation_.poseFrom(*now, i), styleOf(staged),
                               grain, std::clamp(1 - framesLeft / fadeFrames, 0.0F, 1.0F),
                               replaced || (!moving_ && !die.kept()), colourOf(markOf(staged))});
        }
    }
    std::vector<Body> drawn = bodies_;
    clearAnimation_.addTo(drawn, *recording_, layout_.camera(),
                          static_cast<int>(throwLayout().faceSets.size()));
    diceScene_.show(std::move(drawn));
    Q_EMIT posed();
}

void TrayController::refreshBadges() {
    const bool still = show_ && !moving_ && !reframing();
    std::vector<Body> resting;
    for (std::size_t i = 0; still && i < recording_->tracks.size(); ++i) {
        const physics::Track& track = recording_->tracks[i];
        resting.push_back({throwLayout().bodies[i], track.solid, lineUpAnimation_.poseFrom(track.rest(), i)});
    }
    const bool worded = still && hasRoomForWords(throwLayout());
    const DiceInView dice = still ? layout_.diceInView(resting, throwLayout(), linedUp()) : DiceInView();
    badges_.assign(worded ? badgesFor(*show_, dice, holds_) : QList<Row>());
    cursor_ = worded ? QRectF() : dice.boundsOf(holds_.marked());
    Q_EMIT cursorChanged();
}

} // namespace astragal::app
