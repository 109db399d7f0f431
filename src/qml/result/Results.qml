pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// Several results side by side: each under its title, and over its verdict.
Grid {
    id: results

    required property toldRoll card
    required property bool halved
    property int most: card.rowCount
    readonly property int count: Math.min(most, card.rowCount)
    readonly property int lines: Math.max(1, Math.round(Math.sqrt(count * height / Math.max(width, 1))))
    readonly property size cell: Qt.size(width / columns, height / lines)

    columns: Math.max(1, Math.ceil(count / lines))
    Accessible.role: Accessible.Grouping
    Accessible.name: card.spoken

    component Fitted: PlainText {
        font.pixelSize: Math.max(1, 0.8 * height)
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
    }

    Repeater {
        model: results.count

        Item {
            id: tile

            required property int index
            readonly property cardRow row: results.card.row(index)

            width: results.cell.width
            height: results.cell.height

            Rectangle {
                y: 0.12 * tile.height
                width: Math.max(1, 0.012 * tile.height)
                height: 0.76 * tile.height
                visible: tile.index % results.columns > 0
                color: Theme.edge
                opacity: 0.6
            }
            Fitted {
                id: heading
                x: 0.06 * tile.width
                width: tile.width - 2 * x
                height: 0.21 * tile.height
                text: tile.row.label
                color: Theme.faint
                font.weight: Font.Medium
                minimumPixelSize: Math.max(1, 0.75 * font.pixelSize)
            }
            Fitted {
                objectName: results.objectName + "Total" + tile.index
                x: heading.x
                y: heading.height
                width: heading.width
                height: 0.57 * tile.height
                text: tile.row.figure
                font.pixelSize: height
                font.weight: Font.Bold
                minimumPixelSize: Math.max(1, 0.2 * height)
            }
            Fitted {
                objectName: results.objectName + "Halves" + tile.index
                x: heading.x
                y: tile.height - height
                width: heading.width
                height: 0.22 * tile.height
                visible: results.halved
                text: tile.row.halves
                color: Theme.accent
                font.weight: Font.DemiBold
            }
            Verdict {
                objectName: results.objectName + "Verdict" + tile.index
                anchors.horizontalCenter: parent.horizontalCenter
                anchors.bottom: parent.bottom
                width: Math.min(implicitWidth, heading.width)
                text: tile.row.verdict
                tone: tile.row.tone
                size: 0.175 * tile.height
            }
        }
    }
}
