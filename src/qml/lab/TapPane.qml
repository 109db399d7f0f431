pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// A button for each total, to tap as the dice come up.
ColumnLayout {
    id: pane

    required property TapLog taps

    spacing: Theme.gap / 2

    Item {
        id: pad
        Layout.fillWidth: true
        Layout.fillHeight: true

        Grid {
            id: keys

            readonly property int count: Math.max(1, pane.taps.faces.count)
            readonly property size cell: Qt.size((pad.width + spacing) / columns - spacing,
                                                 Math.min(110 * Theme.u, (pad.height + spacing) / Math.ceil(count / columns) - spacing))

            columns: Math.max(1, Math.round(Math.sqrt(count * pad.width / Math.max(1, pad.height))))
            spacing: Theme.gap / 2

            Repeater {
                model: pane.taps.faces

                CardButton {
                    id: key

                    required property int index
                    required property string face
                    required property int count

                    objectName: "tap" + index
                    width: keys.cell.width
                    height: keys.cell.height
                    text: face + ": " + count
                    onClicked: pane.taps.tap(index)

                    PlainText {
                        width: key.width
                        height: 0.66 * key.height
                        text: key.face
                        color: key.down ? Theme.accent : Theme.text
                        font.pixelSize: 0.75 * height
                        font.weight: Font.Bold
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: 6
                        horizontalAlignment: Text.AlignHCenter
                        verticalAlignment: Text.AlignBottom
                        Accessible.ignored: true
                    }
                    BoldText {
                        y: 0.62 * key.height
                        width: key.width
                        height: 0.32 * key.height
                        text: key.count > 0 ? "×" + key.count : ""
                        color: Theme.accent
                        font.pixelSize: Math.min(0.9 * height, Theme.large)
                        horizontalAlignment: Text.AlignHCenter
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
    Toolbar {
        Stepper {
            objectName: "tapGroup"
            name: qsTr("Group")
            value: pane.taps.group
            least: 0
            most: pane.taps.mostGroups - 1
            text: pane.taps.groupName
            onPicked: (value) => pane.taps.group = value
        }
        Chip {
            objectName: "untap"
            Layout.leftMargin: Theme.gap
            enabled: pane.taps.canTakeBack
            text: qsTr("Take back the last")
            onClicked: pane.taps.takeBack()
        }
        IconButton {
            objectName: "clearTaps"
            enabled: pane.taps.any
            glyph: Icons.bin
            text: qsTr("Start the tally afresh")
            onClicked: pane.taps.clear()
        }
    }
}
