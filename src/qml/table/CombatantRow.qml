pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

Pressable {
    id: row

    required property real unit
    required property real lineHeight
    required property int place
    required property string name
    required property string total
    required property string health
    required property real share
    required property string armour
    required property string conditions
    required property bool current
    required property bool targeted
    required property bool fallen
    required property bool unseen
    required property string spoken
    readonly property color ink: current ? Theme.accentInk : fallen ? Theme.faint : Theme.text
    readonly property color faintInk: current ? Theme.accentInk : Theme.faint
    readonly property real size: Math.min(unit, 0.6 * lineHeight)

    component Small: PlainText {
        visible: text !== ""
        color: row.faintInk
        font.pixelSize: 0.82 * row.size
        Accessible.ignored: true
    }

    objectName: "place" + place
    implicitHeight: lineHeight + (conditions === "" ? 0 : Math.round(row.size))
    text: spoken
    checked: targeted
    Accessible.checkable: true
    Accessible.description: targeted ? qsTr("This is the target. Click to aim at nobody.") : qsTr("Click to make this the target")

    background: Rectangle {
        radius: 0.75 * Theme.radius
        color: row.current ? Theme.accent : row.hovered || row.targeted ? Theme.well : "transparent"
        border.color: row.visualFocus || row.current ? Theme.text : Theme.bad
        border.width: row.visualFocus || row.targeted ? Math.round(2 * Theme.u) : 0
    }

    RowLayout {
        id: line
        x: Theme.gap / 2
        width: row.width - 2 * x
        height: row.lineHeight
        spacing: 0.3 * row.size

        Item {
            Layout.preferredWidth: 1.25 * row.size
            Layout.fillHeight: true

            Small {
                anchors.fill: parent
                visible: !row.targeted
                text: row.total
                fontSizeMode: Text.HorizontalFit
                horizontalAlignment: Text.AlignHCenter
            }
            Icon {
                anchors.centerIn: parent
                width: Math.round(1.15 * row.size)
                height: width
                visible: row.targeted
                path: Icons.aim
                weight: 2.4
                color: row.current ? Theme.accentInk : Theme.bad
            }
        }
        PlainText {
            Layout.fillWidth: true
            text: row.name
            color: row.ink
            font.pixelSize: row.size
            font.weight: row.current ? Font.Bold : Font.Medium
            font.strikeout: row.fallen
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Math.max(1, 0.8 * row.size)
            Accessible.ignored: true
        }
        Icon {
            Layout.preferredWidth: Math.round(row.size)
            Layout.preferredHeight: Math.round(row.size)
            visible: row.unseen
            path: Icons.eyeShut
            color: row.faintInk
        }
        Small {
            visible: text !== "" && !more.visible && row.width > 13 * row.size
            text: row.armour
        }
        IconButton {
            id: more
            objectName: "placeMore" + row.place
            visible: row.enabled && (row.hovered || row.visualFocus || row.targeted)
            implicitHeight: Math.round(20 * Theme.u)
            focusPolicy: Qt.NoFocus
            glyph: Icons.more
            ink: row.ink
            text: qsTr("More for %1").arg(row.name)
            onClicked: row.menuWanted()
        }
        Small {
            objectName: "health" + row.place
            Layout.minimumWidth: 2.3 * row.size
            text: row.health
            color: row.ink
            font.weight: Font.DemiBold
            horizontalAlignment: Text.AlignRight

            Rectangle {
                x: parent.width - width
                y: parent.height
                width: row.share * 2.3 * row.size
                height: Math.max(2, 0.14 * row.size)
                radius: height / 2
                color: row.current ? Theme.accentInk : row.share > 0.5 ? Theme.good : Theme.bad
            }
        }
    }
    Small {
        x: line.x + 1.55 * row.size
        y: row.height - height - 0.2 * row.size
        width: row.width - x - line.x
        text: row.conditions
        color: row.current ? Theme.accentInk : Theme.accent
    }
    RightClick {
        onClicked: row.menuWanted()
    }
    Hint {
        text: row.Accessible.description
        wanted: row.wantsHint && !more.hovered && !row.targeted
    }
}
