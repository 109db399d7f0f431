pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Astragal

// What is left in a saved bag or deck. A click on a thing puts it back, or takes it out.
Card {
    id: panel

    required property BagBoard board
    required property real unit
    // Whether only the game master sees it.
    required property bool isPrivate
    property bool workable: true

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.gap / 2

        Toolbar {
            BoldText {
                Layout.fillWidth: true
                leftPadding: Theme.gap / 2
                text: panel.board.name
                font.pixelSize: panel.unit
            }
            PlainText {
                objectName: "bagLeft"
                rightPadding: Theme.gap / 2
                text: panel.isPrivate ? panel.board.privatelyLeft : panel.board.left
                color: Theme.faint
                font.pixelSize: 0.86 * panel.unit
            }
        }
        GridView {
            id: grid

            readonly property int rows: Math.max(1, Math.ceil(panel.board.things.count / panel.board.columns))

            objectName: "bagThings"
            Layout.fillWidth: true
            Layout.fillHeight: true
            cellWidth: Math.max(1, Math.floor(width / panel.board.columns))
            cellHeight: Math.max(Math.round(14 * Theme.u), Math.floor(Math.min(2.3 * panel.unit, height / rows)))
            cacheBuffer: 0
            boundsBehavior: Flickable.StopAtBounds
            highlightMoveDuration: 0
            clip: true
            activeFocusOnTab: panel.workable
            model: panel.board.things
            Accessible.role: Accessible.List
            Accessible.name: qsTr("What is left in %1").arg(panel.board.name)
            Accessible.description: qsTr("Enter puts one back, or takes one out.")
            Keys.onReturnPressed: panel.board.toggle(currentIndex)
            Keys.onEnterPressed: panel.board.toggle(currentIndex)
            T.ScrollBar.vertical: Scroller {}

            delegate: Item {
                id: cell

                required property int index
                required property string label
                required property bool red
                required property int copies
                required property int remaining
                required property int privatelyRemaining
                readonly property int inBag: panel.isPrivate ? privatelyRemaining : remaining
                readonly property real size: Math.max(1, Math.min(panel.unit, 0.76 * height))

                objectName: "bagThing" + index
                width: grid.cellWidth
                height: grid.cellHeight
                opacity: copies > 0 ? 1 : 0
                Accessible.role: Accessible.ListItem
                Accessible.name: qsTr("%1, %2 of %3 left").arg(label).arg(inBag).arg(copies)

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: 1
                    radius: Theme.radius / 2
                    color: cell.inBag > 0 ? Theme.control : "transparent"
                    border.color: grid.activeFocus && cell.GridView.isCurrentItem ? Theme.accent : pointer.containsMouse ? Theme.edge : "transparent"
                }
                PlainText {
                    width: cell.width - (cell.copies > 1 ? count.width : 0)
                    height: cell.height
                    leftPadding: cell.copies > 1 || panel.board.columns === 1 ? Theme.gap : 2
                    rightPadding: 2
                    text: cell.label
                    color: cell.inBag === 0 ? Theme.faint : cell.red ? Theme.bad : Theme.text
                    opacity: cell.inBag > 0 ? 1 : 0.55
                    font.pixelSize: cell.size
                    font.weight: cell.inBag > 0 ? Font.DemiBold : Font.Normal
                    font.strikeout: cell.inBag === 0
                    horizontalAlignment: leftPadding > 2 ? Text.AlignLeft : Text.AlignHCenter
                    Accessible.ignored: true
                }
                PlainText {
                    id: count
                    x: cell.width - width
                    height: cell.height
                    rightPadding: Theme.gap
                    visible: cell.copies > 1
                    text: cell.inBag + "/" + cell.copies
                    font.pixelSize: cell.size
                    Accessible.ignored: true
                }
                MouseArea {
                    id: pointer
                    anchors.fill: parent
                    enabled: panel.workable
                    hoverEnabled: true
                    onClicked: panel.board.toggle(cell.index)
                }
            }

            RowOwner {
                content: grid.contentItem
            }
        }
        Note {
            objectName: "bagConceals"
            visible: panel.isPrivate && panel.board.conceals
            text: qsTr("Hidden draws are not shown.")
            horizontalAlignment: Text.AlignHCenter
        }
        Chip {
            objectName: "putAllBack"
            Layout.fillWidth: true
            visible: panel.workable
            text: qsTr("Put all back")
            onClicked: panel.board.putAllBack()
        }
    }
}
