pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

RowLayout {
    id: tabs

    required property list<string> labels
    required property int chosen
    // A Layout must not lose items, so tabs that may come and go are only hidden.
    property int shown: labels.length

    signal picked(index: int)

    spacing: 0
    Accessible.role: Accessible.PageTabList

    Repeater {
        model: tabs.labels.length

        PushButton {
            id: tab

            required property int index
            readonly property bool current: index === tabs.chosen

            objectName: tabs.objectName + index
            Layout.fillWidth: true
            implicitHeight: 36 * Theme.u
            horizontalPadding: 4 * Theme.u
            visible: index < tabs.shown
            text: tabs.labels[index] ?? ""
            flat: true
            ink: current ? Theme.text : Theme.faint
            font.weight: Font.DemiBold
            Accessible.role: Accessible.PageTab
            Accessible.checkable: true
            Accessible.checked: current
            onClicked: tabs.picked(index)

            Rectangle {
                anchors.bottom: parent.bottom
                width: parent.width
                height: Math.round((tab.current ? 2 : 1) * Theme.u)
                color: tab.current ? Theme.accent : Theme.line
            }
        }
    }
}
