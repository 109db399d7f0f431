pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// One of a few choices, side by side. The chosen one is raised and bold.
Rectangle {
    id: segments

    required property string name
    required property list<string> labels
    required property int chosen
    // A Layout must not lose items. Where the choices come and go, say how many there can be.
    property int most: labels.length

    signal picked(index: int)

    Layout.fillWidth: true
    implicitWidth: row.implicitWidth + 4 * Theme.u
    implicitHeight: Theme.row
    radius: Theme.radius
    color: Theme.well
    border.color: Theme.line
    Accessible.role: Accessible.Grouping
    Accessible.name: name
    Keys.onLeftPressed: picked(Math.max(0, chosen - 1))
    Keys.onRightPressed: picked(Math.min(labels.length - 1, chosen + 1))

    RowLayout {
        id: row
        anchors.fill: parent
        anchors.margins: Math.round(2 * Theme.u)
        spacing: 0

        Repeater {
            model: segments.most

            PushButton {
                required property int index
                readonly property bool current: index === segments.chosen

                objectName: segments.objectName + index
                Layout.fillWidth: true
                Layout.fillHeight: true
                horizontalPadding: 4 * Theme.u
                corner: 0.8 * Theme.radius
                visible: index < segments.labels.length
                text: segments.labels[index] ?? ""
                flat: !current
                ink: current ? Theme.text : Theme.faint
                font.pixelSize: Math.round(13 * Theme.u)
                font.weight: current ? Font.DemiBold : Font.Medium
                Accessible.role: Accessible.RadioButton
                Accessible.checkable: true
                Accessible.checked: current
                onClicked: segments.picked(index)
            }
        }
    }
}
