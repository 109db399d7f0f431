pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// The card under the tray: who rolled what, the headline, how it was reached, and what may follow.
Card {
    id: bar

    required property LastResult result
    required property FollowUps followUps
    required property Preferences preferences
    required property TrayController scene
    required property Keyboard keyboard
    required property Holds holds
    readonly property toldRoll card: result.card
    readonly property bool narrow: width < 520 * Theme.u
    readonly property bool tall: height > 90 * Theme.u
    readonly property bool hasRows: card.rowCount > 0 && !card.sideBySide
    readonly property bool wideHeading: tall && !hasRows
    readonly property int inset: Math.round((tall ? 7 : 4) * Theme.u)
    readonly property real offersRoom: offers.height > 0 ? offers.height + inset : 0
    // The last result fades while the next is in the air.
    readonly property real presence: scene.cleared ? 0.25 : 1
    readonly property alias total: headline

    Connections {
        target: bar.keyboard
        enabled: bar.visible

        function onHoldingStarted(): void {
            (breakdown.visible ? breakdown : bar).forceActiveFocus(Qt.TabFocusReason);
        }
    }
    Placeholder {
        anchors.fill: parent
        visible: !bar.result.present
        text: qsTr("The total, and how it was reached, will be here.")
    }
    Item {
        id: lead

        // On a low card the notes stand beside a number, which can then be larger.
        readonly property bool beside: notes.any && !bar.tall && !bar.card.worded && bar.card.rowCount === 0
        readonly property real notesWidth: beside ? Math.min(notes.wholeWidth, 140 * Theme.u, 0.26 * bar.width) + Theme.gap : 0
        readonly property real wanted: bar.card.sideBySide ? 104 * Theme.u * results.count : headline.implicitWidth + notesWidth

        x: Theme.margin
        y: bar.inset
        width: Math.ceil(Math.min((bar.hasRows ? 0.32 : 0.5) * bar.width, Math.max(wanted, beside ? 0 : notes.wholeWidth, bar.wideHeading ? 0 : Math.min(heading.implicitWidth, 0.32 * bar.width))))
        height: bar.height - 2 * y - (bar.tall ? bar.offersRoom : 0)
        visible: bar.result.present
        opacity: bar.presence

        PlainText {
            id: heading
            objectName: "heading"
            width: bar.wideHeading ? tools.x - lead.x : lead.width
            height: visible ? implicitHeight : 0
            visible: !bar.card.sideBySide || bar.card.heading !== bar.card.title || bar.card.named
            text: bar.card.heading
            color: bar.card.named ? Theme.text : Theme.faint
            font.pixelSize: bar.tall ? Theme.body : Theme.small
            font.weight: Font.Medium
        }
        Headline {
            id: headline
            y: heading.height
            width: lead.beside ? Math.min(implicitWidth, lead.width - lead.notesWidth) : lead.width
            height: Math.max(16 * Theme.u, lead.height - y - (lead.beside ? 0 : notes.height))
            awaited: bar.scene.flyingValues.awaited
            card: bar.card
            size: Math.min(68 * Theme.u, 1.1 * (lead.height - y - (notes.any && !lead.beside ? 17 * Theme.u : 0)))
        }
        Results {
            id: results
            objectName: "results"
            anchors.fill: headline
            visible: bar.card.sideBySide
            most: bar.card.sideBySide ? Math.max(2, Math.floor(0.5 * bar.width / ((bar.tall ? 44 : 80) * Theme.u))) : 0
            card: bar.card
            halved: bar.preferences.halves
        }
        CardNotes {
            id: notes
            x: lead.beside ? headline.width + Theme.gap : 0
            y: lead.beside ? Math.max(headline.y, headline.y + (headline.height - height) / 2) : lead.height - height
            width: lead.width - x
            card: bar.card
            size: Math.round((bar.tall || lead.beside ? 13 : 12) * Theme.u)
            halved: bar.preferences.halves
        }
    }
    BreakdownView {
        id: breakdown
        objectName: "breakdown"
        finish: Theme.finish
        x: lead.x + lead.width + Theme.margin
        y: bar.inset + (bar.wideHeading ? heading.height : 0)
        width: tools.x - x - Theme.gap / 2
        height: bar.height - y - bar.inset - bar.offersRoom
        visible: bar.result.present && !bar.hasRows
        opacity: bar.presence
        result: bar.result
        holds: bar.holds
        colours: Theme.colours
        activeFocusOnTab: true
        Accessible.role: Accessible.List
        Accessible.focusable: true
        Accessible.name: qsTr("Dice rolled") + ". " + spoken
        Accessible.description: qsTr("Left and Right choose a die, and Enter holds it.")
    }
    Conditional {
        wanted: bar.hasRows

        CardRows {
            x: breakdown.x
            y: breakdown.y + Math.round((breakdown.height - height) / 2)
            width: breakdown.width
            height: Math.min(breakdown.height, bar.card.rowCount * rowHeight)
            opacity: bar.presence
            card: bar.card
            rowHeight: Math.floor(Math.max(18 * Theme.u, Math.min((bar.narrow ? 20 : 24) * Theme.u, breakdown.height / bar.card.rowCount)))
        }
    }
    Offers {
        id: offers
        x: bar.tall ? lead.x - Theme.gap / 2 : breakdown.x
        y: bar.height - height - bar.inset
        width: (bar.tall ? bar.width - Theme.gap : tools.x) - x
        followUps: bar.followUps
        isPrivate: true
    }
    GridLayout {
        id: tools
        x: bar.width - width - Theme.gap / 2
        y: Math.round((Math.min(bar.height, 76 * Theme.u) - height) / 2)
        columns: bar.narrow ? 2 : 3
        rowSpacing: 0
        columnSpacing: 0
        visible: bar.result.present

        Chip {
            objectName: "hold"
            Layout.columnSpan: bar.narrow ? 1 : 3
            Layout.alignment: Qt.AlignHCenter
            glyph: Icons.lock
            labelled: !bar.narrow
            text: qsTr("Hold")
            tip: checked ? KeyNames.after(qsTr("Let all dice go"), "hold") : KeyNames.after(qsTr("Hold some dice and throw the others"), "hold")
            enabled: bar.holds.possible
            checked: bar.holds.active
            Accessible.checkable: true
            onClicked: bar.holds.active = !checked
        }
        IconButton {
            objectName: "lineUp"
            Layout.alignment: Qt.AlignRight
            glyph: Icons.lineUp
            text: KeyNames.after(qsTr("Line the dice up"), "lineUp")
            enabled: bar.scene.hasBodies
            checked: bar.scene.linedUp
            Accessible.checkable: true
            onClicked: bar.scene.toggleLineUp()
        }
        IconButton {
            objectName: "halve"
            glyph: Icons.half
            text: KeyNames.after(qsTr("Half and double"), "halves")
            checked: bar.preferences.halves
            Accessible.checkable: true
            onClicked: bar.preferences.halves = !checked
        }
        IconButton {
            objectName: "copyResult"
            glyph: Icons.copy
            text: qsTr("Copy the result")
            onClicked: bar.result.copy()
        }
    }
}
