#pragma once

#include "app/core/preferences.h"
#include "app/sound/impact_synth.h"
#include "app/tray/clear_animation.h"
#include "app/tray/close_up.h"
#include "app/tray/dice_scene.h"
#include "app/tray/flying_values.h"
#include "app/tray/holds.h"
#include "app/tray/line_up_animation.h"
#include "app/tray/mark.h"
#include "app/tray/opening_dice.h"
#include "app/tray/throw_forecast.h"
#include "app/tray/throw_simulator.h"
#include "app/tray/tray_layout.h"
#include "staging/staging.h"

#include <QElapsedTimer>

namespace astragal::app {

/// What lies or moves in the tray at this moment.
class TrayController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session has it")
    Q_PROPERTY(astragal::app::DiceScene* diceScene READ diceScene CONSTANT)
    Q_PROPERTY(QSizeF view READ view NOTIFY framed)
    Q_PROPERTY(QRectF tileArea READ tileArea NOTIFY framed)
    Q_PROPERTY(bool empty READ empty NOTIFY diceChanged)
    Q_PROPERTY(bool hasOpeningDice READ hasOpeningDice NOTIFY diceChanged)
    Q_PROPERTY(bool moving READ moving NOTIFY movingChanged)
    Q_PROPERTY(bool cleared READ cleared NOTIFY clearedChanged)
    Q_PROPERTY(bool animating READ animating NOTIFY movingChanged)
    Q_PROPERTY(bool linedUp READ linedUp NOTIFY movingChanged)
    Q_PROPERTY(bool hasBodies READ hasBodies NOTIFY diceChanged)
    Q_PROPERTY(bool crowded READ crowded NOTIFY diceChanged)
    Q_PROPERTY(bool weighted READ weighted NOTIFY diceChanged)
    Q_PROPERTY(astragal::app::RowModel* badges READ badges CONSTANT)
    Q_PROPERTY(QRectF cursor READ cursor NOTIFY cursorChanged)
    Q_PROPERTY(astragal::app::CloseUp* closeUp READ closeUp CONSTANT)
    Q_PROPERTY(astragal::app::FlyingValues* flyingValues READ flyingValues CONSTANT)

public:
    /// A `flat` tray has only tiles. `pathSeed` shapes the throws, and has no bearing on the faces.
    TrayController(const Holds& holds, const Preferences& preferences, bool flat, std::uint32_t pathSeed);

    /// Takes the size of the view, the part of it within the rim, and the size of the badges' font.
    Q_INVOKABLE void frame(QSizeF view, QRectF inside, int badgeSize);
    /// The index in the first round of the die at `point`, or -1.
    Q_INVOKABLE int dieAt(QPointF point) const { return layout_.dieAt(point, bodies_, throwLayout()); }
    /// Moves the dice to where they are by now. The time is the clock's, so a slow frame does not slow a
    /// throw.
    Q_INVOKABLE void advance();

    /// Lines the resting dice up, or puts them back where they fell.
    Q_INVOKABLE void toggleLineUp();

    /// Puts them in the tray, which must still be `empty`.
    void openWith(OpeningDice dice);
    /// Gets the next throw of `plan` ready.
    void expect(const lang::Plan& plan, DiceSkins skins);
    void play(std::shared_ptr<const ShownRoll> show, std::optional<physics::Launch> aimed,
              bool tumbling = true);
    /// Brings the throw to rest at once. The camera takes its time, so the next throw can follow without a
    /// jump.
    void land();
    /// Ends all motion at once.
    void skip();
    void refreshBadges();

    const ShownRoll* show() const { return show_.get(); }
    const staging::ThrowLayout& throwLayout() const { return staging_.throwLayout; }
    std::span<const Body> bodies() const { return bodies_; }
    const OpeningDice& openingDice() const { return opening_; }
    const TrayLayout& layout() const { return layout_; }
    /// How far a tile has turned face up, from 0 to 1. It is below 0 until its turn comes.
    float progressOf(int tile) const;
    /// The sounds of the balls and cards. They are known once the throw is `recorded`.
    std::vector<Tap> taps() const;
    Mark markOf(const staging::StagedDie& staged) const {
        return app::markOf(*show_, staged, holds_.dice(), moving_);
    }
    DieStyle styleOf(const staging::StagedDie& staged) const {
        return show_->styleOf(staged, preferences_.finish);
    }

    DiceScene* diceScene() { return &diceScene_; }
    QSizeF view() const { return layout_.view(); }
    QRectF tileArea() const { return layout_.tileArea(); }
    /// Whether it has had no roll to show.
    bool empty() const { return !show_; }
    bool hasOpeningDice() const { return empty() && !opening_.bodies.empty(); }
    bool moving() const { return moving_; }
    /// Whether a throw is in the air and the last dice have left. Their result fades only then, since
    /// redrawing its card would hold up the throw's first frame.
    bool cleared() const { return cleared_; }
    /// Also while resting dice glide, the camera moves or values fly.
    bool animating() const { return moving_ || gliding_ || reframing() || flyingValues_.flying(); }
    bool linedUp() const { return lineUpAnimation_.linedUp(); }
    bool hasBodies() const { return !throwLayout().bodies.empty(); }
    /// Whether there are too many dice for the eye to follow any one.
    bool crowded() const { return throwLayout().bodies.size() > 12; }
    bool weighted() const { return show_ && show_->isWeighted(); }
    RowModel* badges() { return &badges_; }
    /// The bounds of the die that the keyboard is at, if there is no room for a badge to say so.
    QRectF cursor() const { return cursor_; }
    CloseUp* closeUp() { return &closeUp_; }
    FlyingValues* flyingValues() { return &flyingValues_; }

Q_SIGNALS:
    void framed();
    void diceChanged();
    void posed();
    void movingChanged();
    /// The whole throw is known, and has played for `second` seconds.
    void recorded(std::shared_ptr<const astragal::physics::Recording> recording,
                  astragal::physics::Timeline timeline, float second);
    void clearedChanged();
    void cursorChanged();
    void cutShort();
    void rested();
    /// A roll that deserves it has come to rest, around `place`.
    void flourished(QPointF place);

private:
    /// The bodies of the present show, in the order of its dice.
    std::vector<int> bodiesByDie() const;
    std::vector<physics::Track> heldTracks() const;
    void prepare();
    void startClearing();
    void stageWith(const staging::AppearanceOf& appearanceOf);
    void headFor(bool linedUp, float speed);
    void lineUpIfDue(float speed);
    bool reframing() const { return lineUpAnimation_.running() || closeUp_.running(); }
    /// The zoom on the resting dice. There is none for a crowd, beside tiles, or where dice are set aside.
    Zoom closeUpZoom() const;
    void closeIn(float speed);
    void advanceThrow();
    bool setsHeldAside() const;
    /// The middle of the marked dice, or else of all the dice, once the camera has closed in.
    QPointF flourishCentre() const;
    void receive(std::shared_ptr<const physics::Recording> recording);
    void arrange();
    void showOpeningDice();
    void rest();
    void followHolds();
    /// In a game with a score sheet, held dice move to the edge.
    void setHeldAside();
    void pose(float frame);
    void poseAtRest() { pose(static_cast<float>(recording_->frames())); }
    /// The time on the bodies' timeline. It is below 0 while tiles turn before the first body is thrown.
    float second() const;
    /// When a tile has made that much progress. The waves that it waits for must have been simulated.
    float secondOf(const staging::RevealTime& cue, float progress) const;
    bool tilesTurned() const;
    void announce();

    const Holds& holds_;
    const Preferences& preferences_;
    bool flat_;
    DiceScene diceScene_;
    ClearAnimation clearAnimation_;
    LineUpAnimation lineUpAnimation_;
    TrayLayout layout_;
    CloseUp closeUp_;
    FlyingValues flyingValues_;
    RowModel badges_{{"place", "span", "text", "tint", "tail", "tip", "points"}};
    QRectF cursor_;

    OpeningDice opening_;
    std::optional<ThrowForecast> expected_;
    std::vector<staging::FaceSet> leavingFaceSets_;
    std::shared_ptr<const ShownRoll> show_;
    staging::Staging staging_;
    std::shared_ptr<const physics::Recording> recording_ = std::make_shared<physics::Recording>();
    std::shared_ptr<const physics::Recording> asFallen_ = recording_; ///< Before any die was set aside.
    std::vector<Body> bodies_;

    physics::Timeline timeline_;
    float speed_ = 1;
    float startSecond_ = 0; ///< Where the timeline stood when the clock was started.
    bool moving_ = false;
    bool cleared_ = false;
    bool gliding_ = false;   ///< Whether dice are on their way aside, or back.
    bool announced_ = false; ///< Whether `recorded` has been sent for this throw.
    QElapsedTimer clock_;
    ThrowSimulator simulator_;
};

} // namespace astragal::app
