import QtQuick
import QtQuick.Layouts
import Astragal

// A counter on the sheet. The number on the card is lost or regained with one click.
RowLayout {
    id: counter

    required property SavedMenus menus
    required property int row
    required property string name
    required property string figure
    required property real share
    readonly property int amount: menus.counters.amount

    component Step: Chip {
        implicitHeight: Math.round(26 * Theme.u)
        horizontalPadding: labelled ? Math.round(7 * Theme.u) : 0
    }

    spacing: Theme.gap / 2

    Pressable {
        id: gauge
        objectName: "counter" + counter.row
        Layout.fillWidth: true
        implicitHeight: Math.round(32 * Theme.u)
        horizontalPadding: Theme.gap / 2
        bottomPadding: 6 * Theme.u
        text: counter.name + ", " + counter.figure
        onClicked: menuWanted()
        onMenuWanted: counter.menus.openUnder(counter, counter.row, "counter")

        contentItem: RowLayout {
            BoldText {
                Layout.fillWidth: true
                text: counter.name
                Accessible.ignored: true
            }
            BoldText {
                objectName: gauge.objectName + "Figure"
                text: counter.figure
                Accessible.ignored: true
            }
        }
        background: Rectangle {
            radius: Theme.radius
            color: gauge.hovered ? Theme.well : "transparent"

            Meter {
                x: gauge.leftPadding
                y: gauge.height - 2 * height
                width: gauge.availableWidth
                share: counter.share
            }
            FocusRing {
                visible: gauge.visualFocus
                anchors.margins: 0
            }
        }

        RightClick {
            onClicked: gauge.menuWanted()
        }
    }
    Step {
        objectName: "lose" + counter.row
        visible: counter.amount > 1
        text: "−" + counter.amount
        Accessible.name: counter.name + ": " + qsTr("Lose %1").arg(counter.amount)
        onClicked: counter.menus.counters.add(counter.row, -counter.amount)
    }
    Step {
        objectName: "regain" + counter.row
        visible: counter.amount > 1
        text: "+" + counter.amount
        Accessible.name: counter.name + ": " + qsTr("Regain %1").arg(counter.amount)
        onClicked: counter.menus.counters.add(counter.row, counter.amount)
    }
    Step {
        objectName: "lower" + counter.row
        flat: true
        labelled: false
        glyph: Icons.minus
        Accessible.name: qsTr("Less: %1, now %2").arg(counter.name).arg(counter.figure)
        onClicked: counter.menus.campaign.adjust(counter.row, -1)
    }
    Step {
        objectName: "raise" + counter.row
        flat: true
        labelled: false
        glyph: Icons.plus
        Accessible.name: qsTr("More: %1, now %2").arg(counter.name).arg(counter.figure)
        onClicked: counter.menus.campaign.adjust(counter.row, 1)
    }
}
