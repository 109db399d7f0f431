#include "app/session.h"

#include "app/compose/link.h"
#include "app/result/entries.h"
#include "app/settings_upgrade.h"

namespace astragal::app {

Session::Session(Graphics graphics, const std::optional<random::Key>& key, std::uint32_t pathSeed)
    : graphics_(std::move(graphics)), scene_(holds_, preferences_, graphics_.flat, pathSeed),
      roller_(key, field_, saved_, holds_, scene_, secrets_, state_, notices_) {
    connect(&translations_, &Translations::changed, this, &Session::retranslate);
    connect(&roller_, &Roller::settled, this, &Session::record);
    connect(&currentRoll_, &CurrentRoll::planned, this,
            [this] { liveOdds_.count(currentRoll_.plan(), currentRoll_.answerIndex()); });
    connect(&target_, &Target::submitted, &roller_, &Roller::roll);
    connectHistory();
    connectImporter();
    connectLab();
    connect(&table_, &TableMode::activeChanged, this, [this] { secrets_.setScreenPrivate(table_.apart()); });
    connect(&preferences_, &Preferences::notSaved, this, [this](const QString& file) {
        notices_.warn(tr("Your settings cannot be saved. Allow writing to %1 and its folder.").arg(file));
    });
    connect(&chosenSet_, &SetModel::editWanted, &editors_, &Editors::edit);
    connect(&chosenSet_, &SetModel::pressed, &campaign_, &Campaign::click);
    connect(&bagForm_, &BagForm::drawWanted, this, [this](int row) { campaign_.press(row); });
    connect(&roller_, &Roller::amended, this, [this](const std::shared_ptr<const ShownRoll>& show) {
        if (!scene_.moving()) {
            history_.listAdded();
        }
        result_.amend(show);
    });
    connect(&state_, &WindowState::rollsForgotten, &followUps_, &FollowUps::refresh);
    roller_.setAttribution([this](ShownRoll& show) { attribute(show); });
    connect(&gameForm_, &GameForm::tallyWanted, this, [this] { trayTally_.setProperty("shown", true); });
    connect(&saved_, &SavedRolls::changed, this, [this] {
        if (preferences_.offerSample && !saved_.sets().isEmpty()) {
            preferences_.setProperty("offerSample", false);
        }
    });
    connect(&scene_, &TrayController::recorded, this,
            [this](auto recording, const physics::Timeline& timeline, float second) {
                if (!preferences_.muted && preferences_.volume > 0) {
                    speaker_.play(std::move(recording), scene_.taps(), timeline, second,
                                  scene_.show()->isCelebrated(), preferences_.volume);
                }
            });
    connect(&scene_, &TrayController::cutShort, this, [this] { speaker_.silence(); });
    connect(&preferences_, &Preferences::changed, this, [this] {
        if (preferences_.muted) {
            speaker_.silence();
        }
    });
    connect(&preferences_, &Preferences::changed, this, &Session::layOpeningDice);
    connect(&saved_, &SavedRolls::changed, this, &Session::layOpeningDice);
    connect(&secrets_, &SecretRolls::changed, this, &Session::layOpeningDice);
    // The tray needs its size and an editor its window, so these two wait for the event loop.
    const auto restoreInWindow = [this] {
        roller_.restore();
        layOpeningDice();
        // The dice that were left in the tray are no reason for the lab to show it.
        connect(&scene_, &TrayController::movingChanged, this, [this] { lab_.followDice(scene_.moving()); });
        editors_.reopen(state_.part(Editor::openKey));
    };
    QMetaObject::invokeMethod(this, restoreInWindow, Qt::QueuedConnection);
    restore();
    retranslate();
    connect(&gameList_, &GameList::reloaded, this, [this] {
        saved_.relist();
        help_.list(games_);
    });
}

Session::~Session() {
    scene_.skip(); // The roll in the air is then counted.
    storage_.finish();
    QThreadPool::globalInstance()->waitForDone();
}

void Session::connectHistory() {
    connect(&roller_, &Roller::drawn, this, [this](const ShownRoll& show) {
        history_.add(entriesOf(show));
        if (show.secret != 0) {
            turns_.take(show);
        }
    });
    connect(&roller_, &Roller::replaced, this, [this](const ShownRoll& show, qint64 secret) {
        history_.add(entriesOf(show), storage::RollKey{show.time, secret});
    });
    connect(&history_, &History::rollWanted, &campaign_, &Campaign::rollAgain);
    connect(&history_, &History::aboutToClear, this, [this] {
        scene_.skip();
        state_.forgetRolls();
    });
}

void Session::connectImporter() {
    connect(&importer_, &Importer::gameBrought, &gameList_, &GameList::importGame);
    connect(&importer_, &Importer::recordedRollsBrought, &lab_, &Lab::testFile);
    connect(&importer_, &Importer::recordedRollsBrought, &importer_, &Importer::dismiss);
    connect(importer_.list(), &FoundList::macroPressed, &campaign_, &Campaign::rollMacro);
}

void Session::connectLab() {
    connect(&lab_, &Lab::rollWanted, &roller_, &Roller::rollAfresh);
    connect(lab_.run(), &LabRun::thrown, &roller_, &Roller::demonstrate);
    connect(&roller_, &Roller::demonstrated, this, [this](const std::shared_ptr<const ShownRoll>& show) {
        result_.take(show);
        lab_.run()->diceLanded();
    });
    connect(&lab_, &Lab::turned, this, [this] { table_.setLecturing(table_.lecturing() && lab_.isOpen()); });
}

void Session::takeDropped(const QUrl& file) {
    lab_.showsRealThrows() ? lab_.testFile(file) : importer_.open(file);
}

void Session::restore() {
    moveOutOfSettings(state_);
    gameList_.reload();
    storage_.finish(); // Waits for the sets, whose values the field may use.
    playedGame_.start();
    bagKeeper_.start();
    field_.restore(state_.part(ExpressionField::stateKey));
    campaign_.followSet();
    const auto storeField = [this] { state_.setPart(ExpressionField::stateKey, field_.contents()); };
    connect(&field_, &ExpressionField::changed, this, storeField);
    connect(&currentRoll_, &CurrentRoll::changed, this, storeField);
    trayTally_.restore();
    lab_.restore();
    importer_.restore();
}

void Session::layOpeningDice() {
    // They could be taken for a hidden roll, and a stream wants its key colour clear.
    const bool wanted = secrets_.count() == 0 && preferences_.lining != Preferences::Lining::Key;
    if (scene_.empty()) {
        scene_.openWith(wanted ? openingDiceIn(DiceSkins(saved_.resolvedSet().set()), preferences_)
                               : OpeningDice());
    }
}

void Session::record(const std::shared_ptr<const ShownRoll>& show) {
    history_.listAdded();
    tallies_.add(*show);
    trayTally_.add(*show);
    turns_.take(*show);
    if (!show->tableResult) { // A table may pass over the rows that it has given.
        lab_.fairness()->record(*show);
    }
    result_.take(show);
    counters_.takeLoss(*show);
}

void Session::attribute(ShownRoll& show) const {
    const campaign::ResolvedSet& chosen = saved_.resolvedSet();
    const storage::SavedRoll* roll = chosen.withId(show.savedRoll);
    show.set = chosen.set().id;
    if (roll && storage::formAs<storage::Initiative>(*roll)) {
        return;
    }
    show.who = saved_.ownerOfChosen();
    if (scorePad_.active()) {
        show.who = scorePad_.playerName();
    } else if (const QString fighter = turns_.whoRolls(roll ? show.who : QString());
               !fighter.isEmpty() && !show.tableResult) {
        show.who = fighter;
    }
    if (turns_.namesSomeoneUnseen(show.who)) {
        show.who.clear();
    }
    if (roll && storage::formAs<storage::Attack>(*roll)) {
        const storage::Combatant target = chosen.target().value_or(storage::Combatant());
        show.target = target.shown == storage::Combatant::Nothing ? QString() : target.name;
        FollowUps::noteSwitchesThatAreOn(show, chosen.set());
    }
}

void Session::retranslate() {
    currentRoll_.retranslate();
    field_.retranslate();
    rangeFinder_.retranslate();
    table_.retranslate();
    scene_.refreshBadges();
    result_.retranslate();
    history_.retranslate();
    secrets_.retranslate();
    trayTally_.list();
    saved_.relist();
    lab_.retranslate();
    importer_.retranslate();
    help_.list(games_);
    Q_EMIT retranslated();
}

void Session::toggleFullScreen() {
    if (table_.lecturing() || (lab_.isOpen() && !table_.active() && !table_.apart())) {
        table_.setLecturing(!table_.lecturing());
    } else {
        table_.toggle();
    }
}

// While a draft is open the sets are not read, so that the store can still tell that it is stale.
void Session::catchUp() {
    if (!editors_.anyOpen()) {
        saved_.reload();
    }
}

void Session::copyLink() {
    field_.finishReading();
    if (currentRoll_.valid()) {
        notices_.copy(linkTo(currentRoll_.plan()), tr("Link copied"));
    } else {
        notices_.warn(field_.message());
    }
}

} // namespace astragal::app
