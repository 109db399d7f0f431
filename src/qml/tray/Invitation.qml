pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// What the tray says before its first roll, under the opening dice. It fills the cloth.
Item {
    id: invitation

    required property TrayController dice
    required property bool flat
    // The dice grow with this.
    readonly property real span: Math.min(height, width / 1.3)

    Conditional {
        wanted: invitation.flat

        OpeningTiles {
            objectName: "openingTiles"
            x: Math.round((invitation.width - width) / 2)
            y: Math.round(words.y - height)
            width: 2 * height
            height: Math.round(0.44 * invitation.span)
            scene: invitation.dice
        }
    }
    Column {
        id: words
        y: Math.round(invitation.dice.hasOpeningDice ? Math.min(invitation.height / 2 + 0.2 * invitation.span, invitation.height - height) : (invitation.height - height) / 2)
        width: invitation.width
        spacing: Theme.gap / 4

        Note {
            width: words.width
            text: qsTr("Click or press Space to roll")
            color: Theme.trayInk
            font.pixelSize: Math.max(Theme.body, Math.min(Theme.large, Math.round(0.07 * invitation.span)))
            font.weight: Font.Medium
            horizontalAlignment: Text.AlignHCenter
        }
        Note {
            width: words.width
            visible: invitation.span > 340 * Theme.u
            text: qsTr("or drag and let go to throw")
            color: Qt.alpha(Theme.trayInk, 0.8)
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
