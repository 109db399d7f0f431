import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Astragal

DialogFrame {
    id: dialog

    required property Preferences preferences
    required property bool flat
    required property TableMode table

    x: parent.width
    y: 56 * Theme.u
    title: qsTr("Settings")
    width: Math.min(470 * Theme.u, T.Overlay.overlay.width - 2 * margins)

    GridLayout {
        columns: 2
        rowSpacing: Theme.gap
        columnSpacing: Theme.margin

        SetPicker {
            objectName: "finish"
            Layout.columnSpan: 2
            Layout.fillWidth: true
            name: qsTr("Dice")
            preferences: dialog.preferences
        }
        PlainText {
            text: spots.name
        }
        Segments {
            id: spots
            objectName: "pips"
            name: "d6"
            labels: [qsTr("Numerals"), qsTr("Pips")]
            chosen: dialog.preferences.pips ? 1 : 0
            onPicked: (index) => dialog.preferences.pips = index === 1
        }
        PlainText {
            text: order.name
        }
        Segments {
            id: order
            objectName: "linesUp"
            name: qsTr("Line up")
            labels: [qsTr("Past 30 dice"), qsTr("Always")]
            enabled: !dialog.flat
            chosen: dialog.preferences.lineUp ? 1 : 0
            onPicked: (index) => dialog.preferences.lineUp = index === 1
        }
        PlainText {
            text: lining.name
        }
        Segments {
            id: lining
            objectName: "lining"
            name: qsTr("Tray")
            labels: [qsTr("Felt"), qsTr("Velvet"), qsTr("Leather"), qsTr("Key colour")]
            chosen: dialog.preferences.lining
            onPicked: (index) => dialog.preferences.lining = index
        }
        PlainText {
            text: animation.name
        }
        Segments {
            id: animation
            objectName: "animation"
            name: qsTr("Animation")
            labels: [qsTr("Normal"), qsTr("Fast"), qsTr("Off")]
            chosen: dialog.preferences.animation
            onPicked: (index) => dialog.preferences.animation = index
        }
        PlainText {
            text: qsTr("Volume")
        }
        Level {
            objectName: "volume"
            Layout.fillWidth: true
            value: dialog.preferences.muted ? 0 : dialog.preferences.volume
            Accessible.name: qsTr("Volume")
            onMoved: {
                dialog.preferences.volume = value;
                dialog.preferences.muted = false;
            }
        }
        PlainText {
            text: shade.name
        }
        Segments {
            id: shade
            objectName: "theme"
            name: qsTr("Theme")
            labels: [qsTr("System"), qsTr("Light"), qsTr("Dark")]
            chosen: dialog.preferences.theme
            onPicked: (index) => dialog.preferences.theme = index
        }
        PlainText {
            text: letters.name
        }
        Segments {
            id: letters
            objectName: "textSize"
            name: qsTr("Text size")
            labels: [qsTr("Usual"), qsTr("Larger"), qsTr("Largest")]
            chosen: dialog.preferences.textSize
            onPicked: (index) => dialog.preferences.textSize = index
        }
        PlainText {
            text: language.name
        }
        Segments {
            id: language
            objectName: "language"
            name: qsTr("Language")
            labels: [qsTr("System"), "English", "한국어"]
            chosen: dialog.preferences.language
            onPicked: (index) => dialog.preferences.language = index
        }
        PlainText {
            text: dialect.name
        }
        Choice {
            id: dialect
            objectName: "dialect"
            name: qsTr("Notation")
            Layout.fillWidth: true
            model: ["Astragal", "Roll20", "Foundry VTT", "Avrae", "BCDice"]
            chosen: dialog.preferences.dialect
            onPicked: (index) => dialog.preferences.dialect = index
        }
        PlainText {
            text: screen.name
        }
        Choice {
            id: screen
            name: qsTr("Table mode")
            Layout.fillWidth: true
            model: dialog.table.screens
            chosen: dialog.table.screen
            onPicked: (index) => dialog.table.screen = index
        }
    }
}
