import QtQuick
import QtQuick.Layouts
import Astragal

// A column for a script, and one for what comes of it. In a tall window the first stands above the second.
Item {
    id: frame

    property alias editing: first.data
    default property alias results: second.data
    readonly property bool upright: height > width

    data: [
        ColumnLayout {
            id: first
            x: Theme.margin
            y: Theme.margin
            width: frame.upright ? frame.width - 2 * x : Math.round(0.39 * frame.width)
            height: frame.upright ? Math.round(0.36 * frame.height) : frame.height - 2 * y
            spacing: Theme.gap
        },
        ColumnLayout {
            id: second
            x: Theme.margin + (frame.upright ? 0 : first.x + first.width + Theme.gap)
            y: Theme.margin + (frame.upright ? first.y + first.height : 0)
            width: frame.width - x - Theme.margin
            height: frame.height - y - Theme.margin
            spacing: Theme.gap
        }
    ]
}
