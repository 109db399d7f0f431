import QtQuick
import QtQuick.Layouts
import Astragal

// A heading over − value +. The whole cell is its +, and has no more than that while there is nothing to take away.
Card {
    id: cell

    required property string name
    required property string value
    required property bool used
    property bool canLower: true
    property string info
    property real valueRoom: 0
    default property alias heading: heading.data
    readonly property real side: Math.min(0.33 * width, (width - valueRoom) / 2)

    signal stepped(step: int)

    Layout.fillWidth: true
    Layout.preferredWidth: 1
    implicitHeight: 56 * Theme.u
    radius: Theme.radius
    border.color: used ? Theme.accent : Theme.line

    Hint {
        objectName: cell.objectName + "Facts"
        text: cell.info
        wanted: lower.hovered || raise.hovered || lower.visualFocus || raise.visualFocus
    }
    RowLayout {
        id: heading
        anchors.horizontalCenter: parent.horizontalCenter
        y: 4 * Theme.u
        z: 1
        height: 22 * Theme.u
        spacing: 3 * Theme.u
    }
    IconButton {
        id: lower
        objectName: cell.objectName + "Minus"
        x: 2 * Theme.u
        y: cell.height - height - x
        z: 1
        width: cell.side
        height: 28 * Theme.u
        // It stays under the pointer, so that one click too many adds no die.
        visible: cell.canLower || activeFocus || hovered
        glyph: Icons.minus
        Accessible.name: qsTr("Less: %1, now %2").arg(cell.name).arg(cell.value)
        Accessible.description: cell.info
        onClicked: cell.stepped(-1)
    }
    PlainText {
        objectName: cell.objectName + "Value"
        x: lower.x + lower.width
        y: lower.y
        z: 1
        width: cell.width - 2 * x
        height: lower.height
        visible: lower.visible
        text: cell.value
        color: cell.used ? Theme.text : Theme.faint
        font.pixelSize: 15 * Theme.u
        font.weight: cell.used ? Font.Bold : Font.Normal
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 7
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
    IconButton {
        id: raise
        objectName: cell.objectName + "Plus"
        anchors.fill: parent
        Accessible.name: qsTr("More: %1, now %2").arg(cell.name).arg(cell.value)
        Accessible.description: cell.info
        onClicked: cell.stepped(1)

        Icon {
            x: Math.round(lower.visible ? cell.width - lower.x - (lower.width + width) / 2 : (cell.width - width) / 2)
            y: Math.round(lower.y + (lower.height - height) / 2)
            width: lower.glyphSize
            height: width
            path: Icons.plus
            color: raise.ink
        }
    }
}
