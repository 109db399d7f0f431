import QtQuick
import Astragal

// The problem that a page is about, in words. While a roll is typed, the field takes the place of the words.
Item {
    id: line

    required property Lab lab
    required property CurrentRoll currentRoll
    required property Roller roller
    required property bool typing
    required property real fieldHeight
    readonly property real fieldWidth: tools.x - Theme.gap

    signal typingToggled

    height: Math.ceil(typing ? fieldHeight : Math.max(tools.height, wording.implicitHeight))

    BoldText {
        id: wording
        objectName: "wording"
        x: Theme.gap / 2
        anchors.verticalCenter: parent.verticalCenter
        width: line.fieldWidth - x
        visible: !line.typing
        text: line.lab.wording
        color: line.currentRoll.valid ? Theme.text : Theme.bad
        font.pixelSize: Math.round(15 * Theme.u)
        wrapMode: Text.Wrap
        maximumLineCount: 3

        MouseArea {
            id: hover
            anchors.fill: parent
            visible: wording.truncated
            acceptedButtons: Qt.NoButton
            hoverEnabled: true
        }
        Hint {
            text: wording.text
            wanted: hover.containsMouse
        }
    }
    Row {
        id: tools
        x: line.width - width
        y: Math.round(line.typing ? 5 * Theme.u : (line.height - height) / 2)

        PushButton {
            objectName: "changeProblem"
            visible: !line.typing
            flat: true
            glyph: Icons.pencil
            text: qsTr("Change")
            tip: qsTr("Pose another problem")
            onClicked: line.lab.page = Lab.Problem
        }
        IconButton {
            objectName: "typeRoll"
            glyph: line.typing ? Icons.close : Icons.code
            text: line.typing ? KeyNames.after(qsTr("Close the field"), "escape") : KeyNames.after(qsTr("Type a roll"), "field")
            onClicked: line.typingToggled()
        }
        IconButton {
            objectName: "throwOnce"
            visible: !line.typing
            glyph: Icons.die
            text: KeyNames.after(qsTr("Try it once"), "roll")
            onClicked: line.roller.roll()
        }
    }
}
