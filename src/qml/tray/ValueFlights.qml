pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// The dice's values on their way from the tray to the total. It lies over both.
Item {
    id: flights

    required property Tray tray
    required property Headline total
    readonly property FlyingValues source: tray.scene.flyingValues
    readonly property real size: Math.round(Math.max(26 * Theme.u, 0.095 * Math.min(tray.width, tray.height)))
    readonly property real trayScale: tray.width / tray.scene.view.width
    // Mapping is no binding, so these two are worked out afresh for each flight.
    readonly property bool flying: source.values.count > 0
    readonly property point origin: flying ? mapFromItem(tray, 0, 0) : Qt.point(0, 0)
    readonly property point goal: flying ? mapFromItem(total, total.middle) : Qt.point(0, 0)

    Accessible.ignored: true

    Rectangle {
        x: flights.goal.x - width / 2
        y: flights.goal.y - height / 2
        width: height + Math.max(0, Math.min(flights.total.width, flights.total.implicitWidth) - flights.total.height)
        height: flights.total.height * (0.9 + 0.6 * Math.sqrt(flights.source.glow))
        radius: height / 2
        visible: flights.source.glow > 0
        opacity: 0.45 * (1 - flights.source.glow)
        color: Theme.accent
    }
    Repeater {
        model: flights.source.values

        Rectangle {
            id: value

            required property string text
            required property point from
            required property real growth
            required property real share
            readonly property real startX: flights.origin.x + flights.trayScale * from.x
            readonly property real startY: flights.origin.y + flights.trayScale * from.y + 0.4 * flights.size * growth

            objectName: "flyingValue"
            // It goes across sooner than down, and so in an arc.
            x: Math.round(startX + (flights.goal.x - startX) * share * (2 - share) - width / 2)
            y: Math.round(startY + (flights.goal.y - startY) * share * share - height / 2)
            width: Math.max(height, label.implicitWidth + 0.5 * height)
            height: flights.size
            radius: height / 2
            visible: growth > 0 && share < 1
            scale: growth
            opacity: Math.min(1, 12 * (1 - share))
            color: "#fff6dc"
            border.color: "#55201604"

            BoldText {
                id: label
                anchors.centerIn: parent
                text: value.text
                color: "#201604"
                font.pixelSize: 0.62 * flights.size
                font.weight: Font.Bold
                Accessible.ignored: true
            }
        }
    }
}
