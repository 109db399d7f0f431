pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// The order in which names were drawn, down one column and then the next.
Card {
    id: panel

    required property DrawOrder order
    required property real unit
    // The last order fades while the next is in the air.
    required property bool stale

    GridView {
        id: grid

        readonly property int places: Math.max(1, panel.order.places.count)
        readonly property int columns: places * 1.3 * panel.unit > height ? 2 : 1
        readonly property int rows: Math.ceil(places / columns)

        anchors.fill: parent
        anchors.margins: Theme.gap
        flow: GridView.FlowTopToBottom
        cellWidth: Math.max(1, Math.floor(width / columns))
        cellHeight: Math.max(Math.round(14 * Theme.u), Math.floor(Math.min(2.3 * panel.unit, height / rows)))
        cacheBuffer: 0
        boundsBehavior: Flickable.StopAtBounds
        highlightMoveDuration: 0
        clip: true
        opacity: panel.stale ? Theme.stale : 1
        activeFocusOnTab: true
        model: panel.order.places
        Accessible.role: Accessible.List
        Accessible.name: qsTr("The order of the draw")

        delegate: Item {
            id: place

            required property int index
            required property string word
            readonly property real size: Math.max(1, Math.min(panel.unit, 0.76 * height))

            width: grid.cellWidth
            height: grid.cellHeight
            Accessible.role: Accessible.ListItem
            Accessible.name: (index + 1) + ", " + word

            BoldText {
                id: number
                width: 1.5 * place.size
                height: place.height
                text: place.index + 1
                color: Theme.accent
                font.pixelSize: place.size
                fontSizeMode: Text.HorizontalFit
                horizontalAlignment: Text.AlignRight
                Accessible.ignored: true
            }
            PlainText {
                objectName: "place" + place.index
                x: number.width + 0.5 * place.size
                width: place.width - x
                height: place.height
                text: place.word
                font.pixelSize: place.size
                font.weight: Font.DemiBold
                Accessible.ignored: true
            }
        }

        RowOwner {
            content: grid.contentItem
        }
    }
    FocusRing {
        visible: grid.activeFocus
        anchors.margins: 0
    }
}
