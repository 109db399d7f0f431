#pragma once

#include "app/campaign/bag_board.h"
#include "app/campaign/bag_keeper.h"
#include "app/campaign/campaign.h"
#include "app/campaign/set_model.h"
#include "app/campaign/table_odds.h"
#include "app/campaign/turn_order.h"
#include "app/charts/chart_picture.h"
#include "app/compose/completer.h"
#include "app/compose/hints.h"
#include "app/compose/picker.h"
#include "app/compose/range_finder.h"
#include "app/compose/target.h"
#include "app/desktop/graphics.h"
#include "app/desktop/paste_guard.h"
#include "app/desktop/table_mode.h"
#include "app/desktop/translations.h"
#include "app/games/bag_form.h"
#include "app/games/draw_order.h"
#include "app/games/game_form.h"
#include "app/games/game_list.h"
#include "app/games/played_game.h"
#include "app/games/score_pad.h"
#include "app/help.h"
#include "app/history/history.h"
#include "app/importing/importer.h"
#include "app/keyboard.h"
#include "app/lab/lab.h"
#include "app/odds/odds_panel.h"
#include "app/odds/tray_tally.h"
#include "app/result/follow_ups.h"
#include "app/result/last_result.h"
#include "app/saved/editors.h"
#include "app/saved/saved_analyses.h"
#include "app/saved/set_export.h"
#include "app/sound/speaker.h"
#include "app/tray/roller.h"
#include "base/stoppable.h"

#include <QRandomGenerator>

namespace astragal::app {

/// Owns every view-model, and joins them up. Only the windows and the shells that assemble pages name
/// it in QML.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given it")
    Q_PROPERTY(astragal::app::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(astragal::app::Notices* notices READ notices CONSTANT)
    Q_PROPERTY(astragal::app::Exports* exports READ exports CONSTANT)
    Q_PROPERTY(astragal::app::ExpressionField* expressionField READ field CONSTANT)
    Q_PROPERTY(astragal::app::CurrentRoll* currentRoll READ currentRoll CONSTANT)
    Q_PROPERTY(astragal::app::Completer* completer READ completer CONSTANT)
    Q_PROPERTY(astragal::app::Hints* hints READ hints CONSTANT)
    Q_PROPERTY(astragal::app::Importer* importer READ importer CONSTANT)
    Q_PROPERTY(astragal::app::Picker* picker READ picker CONSTANT)
    Q_PROPERTY(astragal::app::Target* target READ target CONSTANT)
    Q_PROPERTY(astragal::app::RangeFinder* rangeFinder READ rangeFinder CONSTANT)
    Q_PROPERTY(astragal::app::GameForm* gameForm READ gameForm CONSTANT)
    Q_PROPERTY(astragal::app::BagForm* bagForm READ bagForm CONSTANT)
    Q_PROPERTY(astragal::app::GameList* gameList READ gameList CONSTANT)
    Q_PROPERTY(astragal::app::FollowUps* followUps READ followUps CONSTANT)
    Q_PROPERTY(astragal::app::Counters* counters READ counters CONSTANT)
    Q_PROPERTY(astragal::app::ScorePad* scorePad READ scorePad CONSTANT)
    Q_PROPERTY(astragal::app::Holds* holds READ holds CONSTANT)
    Q_PROPERTY(astragal::app::TrayController* scene READ scene CONSTANT)
    Q_PROPERTY(astragal::app::Roller* roller READ roller CONSTANT)
    Q_PROPERTY(astragal::app::LastResult* result READ result CONSTANT)
    Q_PROPERTY(astragal::app::OddsPanel* odds READ odds CONSTANT)
    Q_PROPERTY(astragal::app::Lab* lab READ lab CONSTANT)
    Q_PROPERTY(astragal::app::ChartPicture* picture READ picture CONSTANT)
    Q_PROPERTY(astragal::app::History* history READ history CONSTANT)
    Q_PROPERTY(astragal::app::SavedRolls* saved READ saved CONSTANT)
    Q_PROPERTY(astragal::app::SetExport* setExport READ setExport CONSTANT)
    Q_PROPERTY(astragal::app::Editors* editors READ editors CONSTANT)
    Q_PROPERTY(astragal::app::Campaign* campaign READ campaign CONSTANT)
    Q_PROPERTY(astragal::app::SetModel* chosenSet READ chosenSet CONSTANT)
    Q_PROPERTY(astragal::app::TurnOrder* turns READ turns CONSTANT)
    Q_PROPERTY(astragal::app::BagBoard* bagBoard READ bagBoard CONSTANT)
    Q_PROPERTY(astragal::app::DrawOrder* drawOrder READ drawOrder CONSTANT)
    Q_PROPERTY(astragal::app::TableOdds* tableOdds READ tableOdds CONSTANT)
    Q_PROPERTY(astragal::app::TrayTally* trayTally READ trayTally CONSTANT)
    Q_PROPERTY(astragal::app::SecretRolls* secrets READ secrets CONSTANT)
    Q_PROPERTY(astragal::app::SavedAnalyses* worksheets READ worksheets CONSTANT)
    Q_PROPERTY(astragal::app::SavedAnalyses* comparisons READ comparisons CONSTANT)
    Q_PROPERTY(astragal::app::SavedAnalyses* sweeps READ sweeps CONSTANT)
    Q_PROPERTY(astragal::app::TableMode* table READ table CONSTANT)
    Q_PROPERTY(astragal::app::Help* help READ help CONSTANT)
    Q_PROPERTY(astragal::app::Keyboard* keyboard READ keyboard CONSTANT)
    Q_PROPERTY(astragal::app::Graphics graphics READ graphics CONSTANT)

public:
    /// `key` is that of the tray's rolls. `pathSeed` only shapes the throws.
    Session(Graphics graphics, const std::optional<random::Key>& key,
            std::uint32_t pathSeed = QRandomGenerator::global()->generate());
    ~Session() override;

    /// Applies to the lab if that is open, and otherwise to the tray.
    Q_INVOKABLE void toggleFullScreen();
    Q_INVOKABLE void copyLink();
    /// Gives a file to the lab if that shows real dice, and otherwise to the importer.
    Q_INVOKABLE void takeDropped(const QUrl& file);
    /// The window has come to the front, and another copy may have saved rolls meanwhile.
    Q_INVOKABLE void catchUp();

    Preferences* preferences() { return &preferences_; }
    Notices* notices() { return &notices_; }
    Exports* exports() { return &exports_; }
    ExpressionField* field() { return &field_; }
    CurrentRoll* currentRoll() { return &currentRoll_; }
    Completer* completer() { return &completer_; }
    Hints* hints() { return &hints_; }
    Importer* importer() { return &importer_; }
    Picker* picker() { return &picker_; }
    Target* target() { return &target_; }
    RangeFinder* rangeFinder() { return &rangeFinder_; }
    GameForm* gameForm() { return &gameForm_; }
    BagForm* bagForm() { return &bagForm_; }
    GameList* gameList() { return &gameList_; }
    FollowUps* followUps() { return &followUps_; }
    Counters* counters() { return &counters_; }
    ScorePad* scorePad() { return &scorePad_; }
    Holds* holds() { return &holds_; }
    TrayController* scene() { return &scene_; }
    Roller* roller() { return &roller_; }
    LastResult* result() { return &result_; }
    OddsPanel* odds() { return &odds_; }
    Lab* lab() { return &lab_; }
    ChartPicture* picture() { return &picture_; }
    History* history() { return &history_; }
    SavedRolls* saved() { return &saved_; }
    SetExport* setExport() { return &setExport_; }
    Editors* editors() { return &editors_; }
    Campaign* campaign() { return &campaign_; }
    SetModel* chosenSet() { return &chosenSet_; }
    TurnOrder* turns() { return &turns_; }
    BagBoard* bagBoard() { return &bagBoard_; }
    DrawOrder* drawOrder() { return &drawOrder_; }
    TableOdds* tableOdds() { return &tableOdds_; }
    TrayTally* trayTally() { return &trayTally_; }
    SecretRolls* secrets() { return &secrets_; }
    SavedAnalyses* worksheets() { return &worksheets_; }
    SavedAnalyses* comparisons() { return &comparisons_; }
    SavedAnalyses* sweeps() { return &sweeps_; }
    TableMode* table() { return &table_; }
    Help* help() { return &help_; }
    Keyboard* keyboard() { return &keyboard_; }
    const Graphics& graphics() const { return graphics_; }

Q_SIGNALS:
    void retranslated();

private:
    void record(const std::shared_ptr<const ShownRoll>& show);
    void attribute(ShownRoll& show) const;
    void retranslate();
    void layOpeningDice();
    void connectHistory();
    void connectImporter();
    void connectLab();
    /// Brings back what needs no window.
    void restore();

    base::AbandonedTasks abandonedTasks_; ///< It is destroyed last, once every job has been stopped.
    Graphics graphics_;
    Preferences preferences_;
    Translations translations_{preferences_};
    Notices notices_;
    PasteGuard pasteGuard_{notices_};
    Exports exports_{notices_};
    DatabaseThread storage_{notices_};
    WindowState state_{storage_, preferences_};
    CurrentRoll currentRoll_;
    ExpressionField field_{currentRoll_};
    const frontend::GameSet& games_ = field_.options().games;
    Hints hints_{field_, preferences_};
    Completer completer_{field_};
    Picker picker_{field_};
    Target target_{field_};
    RangeFinder rangeFinder_{field_};
    SavedRolls saved_{games_, storage_, preferences_, notices_};
    GameForm gameForm_{field_, saved_, preferences_, state_};
    BagForm bagForm_{gameForm_, field_, saved_, state_, notices_};
    PlayedGame playedGame_{field_, gameForm_, saved_, preferences_};
    GameList gameList_{field_, preferences_, notices_, exports_};
    Holds holds_{currentRoll_};
    TrayController scene_;
    SecretRolls secrets_{games_, state_, notices_};
    Roller roller_;
    LastResult result_{games_, notices_};
    ScorePad scorePad_{currentRoll_, holds_, roller_, state_, notices_};
    LiveOdds liveOdds_;
    Tallies tallies_{currentRoll_, state_, notices_};
    OddsPanel odds_{field_, liveOdds_, holds_, result_, tallies_, state_};
    Lab lab_{field_, liveOdds_, preferences_, state_, notices_, exports_};
    ChartPicture picture_{state_, exports_};
    History history_{games_, storage_, preferences_, secrets_, notices_, exports_};
    SetExport setExport_{saved_, exports_};
    Counters counters_{saved_, result_, notices_};
    TurnOrder turns_{saved_, roller_, secrets_, notices_};
    Editors editors_{saved_, turns_, field_, state_, notices_};
    Importer importer_{field_, saved_, turns_, roller_, exports_, state_};
    Campaign campaign_{saved_, field_, roller_, secrets_, notices_};
    DrawOrder drawOrder_{currentRoll_, result_};
    BagKeeper bagKeeper_{saved_, roller_};
    BagBoard bagBoard_{saved_, field_, secrets_};
    SetModel chosenSet_{saved_};
    FollowUps followUps_{currentRoll_, result_,   scene_, secrets_, roller_,
                         saved_,       counters_, turns_, notices_};
    TableOdds tableOdds_{saved_, currentRoll_, scene_, secrets_, result_};
    TrayTally trayTally_{games_, state_, notices_};
    SavedAnalyses worksheets_{SavedAnalyses::Page::of("worksheet", *lab_.worksheet()), storage_, notices_};
    SavedAnalyses comparisons_{SavedAnalyses::Page::of("comparison", *lab_.comparison()), storage_, notices_};
    SavedAnalyses sweeps_{SavedAnalyses::Page::of("sweep", *lab_.sweep()), storage_, notices_};
    TableMode table_{preferences_};
    Help help_;
    Keyboard keyboard_{*this};
    Speaker speaker_;
};

} // namespace astragal::app
