pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// The trials, what they came to and the exact value, in type that the back of a room can read.
Row {
    id: headline

    required property RowModel figures
    readonly property real size: Math.round(Math.min(58 * Theme.u, width / 14))

    Layout.fillWidth: true
    Layout.preferredWidth: 1
    Layout.preferredHeight: Math.round(1.2 * size + 1.4 * Theme.large)
    visible: figures.count > 0

    Repeater {
        model: headline.figures

        Column {
            id: cell

            required property int index
            required property string name
            required property string figure
            required property string detail

            width: headline.width / 3

            PlainText {
                objectName: headline.objectName + "Name" + cell.index
                width: cell.width
                height: Math.round(1.4 * Theme.large)
                leftPadding: Theme.gap
                rightPadding: Theme.gap
                text: Theme.joined(cell.name, "  ", cell.detail)
                color: Theme.faint
                font.pixelSize: Theme.large
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 9 * Theme.u
                horizontalAlignment: Text.AlignHCenter
            }
            PlainText {
                objectName: headline.objectName + cell.index
                width: cell.width
                height: Math.round(1.2 * headline.size)
                leftPadding: Theme.gap
                rightPadding: Theme.gap
                text: cell.figure
                color: cell.index === 1 ? Theme.accent : Theme.text
                font.pixelSize: headline.size
                font.weight: Font.Bold
                fontSizeMode: Text.HorizontalFit
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
}
