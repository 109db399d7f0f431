pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// The list of games, and beside it the chosen one's form with its chances.
DialogFrame {
    id: dialog

    required property GameForm gameForm
    required property BagForm bagForm
    required property GameList gameList
    required property Roller roller
    required property ExpressionField expressionField
    required property OddsPanel odds
    required property Notices notices

    y: parent.height < 640 * Theme.u ? Theme.margin : 124 * Theme.u
    title: qsTr("Games")
    width: Math.min(680 * Theme.u, parent.width - 2 * margins)
    height: Math.min(548 * Theme.u, parent.height - y - margins)
    onAboutToShow: gameForm.followField()

    RowLayout {
        spacing: Theme.margin

        GamePicker {
            Layout.preferredWidth: 0.36 * dialog.width
            Layout.fillWidth: false
            games: dialog.gameList
            gameForm: dialog.gameForm
        }
        Rectangle {
            Layout.fillHeight: true
            implicitWidth: 1
            color: Theme.line
        }
        BagFormPage {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 100
            visible: dialog.bagForm.chosen
            form: dialog.bagForm
            roller: dialog.roller
            onRolled: dialog.close()
        }
        GameFormPage {
            visible: !dialog.bagForm.chosen
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 100
            form: dialog.gameForm
            roller: dialog.roller
            expressionField: dialog.expressionField
            odds: dialog.odds
            gameList: dialog.gameList
            notices: dialog.notices
            onRolled: dialog.close()
        }
    }
}
