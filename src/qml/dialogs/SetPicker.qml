pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// The matched sets of dice, each as its picture.
GridLayout {
    id: picker

    required property string name
    required property Preferences preferences

    function step(by: int): void {
        preferences.finish = Math.max(0, Math.min(preferences.finishNames.length - 1, preferences.finish + by));
    }

    columns: 3
    rowSpacing: Theme.gap
    columnSpacing: Theme.gap
    Accessible.role: Accessible.Grouping
    Accessible.name: name
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)

    Repeater {
        model: picker.preferences.finishNames.length

        Pressable {
            id: set

            required property int index
            readonly property bool current: index === picker.preferences.finish

            objectName: picker.objectName + index
            Layout.fillWidth: true
            implicitWidth: 96 * Theme.u
            implicitHeight: 60 * Theme.u
            padding: 4 * Theme.u
            text: picker.preferences.finishNames[index]
            Accessible.role: Accessible.RadioButton
            Accessible.checkable: true
            Accessible.checked: current
            onClicked: picker.preferences.finish = index

            contentItem: Image {
                source: picker.preferences.pictureOf(set.index)
                sourceSize.height: height * Screen.devicePixelRatio
                fillMode: Image.PreserveAspectFit
            }
            background: Rectangle {
                radius: Theme.radius
                color: "#1b6648" // That of the pictures.
                border.color: set.current ? Theme.accent : Theme.edge
                border.width: set.current ? 3 * Theme.u : set.hovered ? 2 * Theme.u : 0

                FocusRing {
                    visible: set.visualFocus
                    anchors.margins: -3 * Theme.u
                }
            }

            Hint {
                text: set.text
                wanted: set.wantsHint
            }
        }
    }
}
