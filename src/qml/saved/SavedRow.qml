import QtQuick
import QtQuick.Layouts
import Astragal

// One line of the sheet.
Pressable {
    id: line

    required property SavedMenus menus
    required property int row
    required property string name
    required property string kind
    required property string key
    required property bool on
    required property string detail
    required property string figure
    required property string problem

    objectName: "savedRoll" + row
    implicitHeight: Math.round(30 * Theme.u)
    leftPadding: Theme.gap / 2
    text: Theme.joined(Theme.joined(name, ", ", problem || detail), ", ", figure)
    checked: on
    Accessible.checkable: kind === "switch"
    onClicked: menus.chosenSet.pick(row)
    onMenuWanted: menus.openUnder(line, row, kind)

    contentItem: RowLayout {
        spacing: 0.75 * Theme.gap

        Icon {
            Layout.preferredWidth: Math.round(16 * Theme.u)
            Layout.preferredHeight: Math.round(16 * Theme.u)
            path: line.problem !== "" ? Icons.warning : Icons.ofKind(line.kind, line.on)
            color: line.problem !== "" ? Theme.bad : line.on ? Theme.accent : Theme.faint
        }
        BoldText {
            Layout.maximumWidth: 0.55 * line.width
            text: line.name
            Accessible.ignored: true
        }
        PlainText {
            objectName: line.objectName + "Detail"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            text: line.problem || line.detail
            color: line.problem !== "" ? Theme.bad : Theme.faint
            font.pixelSize: Theme.small
            Accessible.ignored: true
        }
        BoldText {
            objectName: line.objectName + "Figure"
            Layout.maximumWidth: 0.3 * line.width
            text: line.kind === "switch" ? (line.on ? qsTr("on") : qsTr("off")) : line.figure
            color: line.kind === "switch" && !line.on ? Theme.faint : Theme.accent
            font.pixelSize: 13 * Theme.u
            Accessible.ignored: true
        }
        IconButton {
            objectName: "more" + line.row
            implicitHeight: Math.round(26 * Theme.u)
            glyph: Icons.more
            text: qsTr("More for %1").arg(line.name)
            onClicked: line.menuWanted()
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: line.hovered ? Theme.well : "transparent"

        FocusRing {
            visible: line.visualFocus
            anchors.margins: 0
        }
    }

    RightClick {
        onClicked: line.menuWanted()
    }
    Hint {
        text: Theme.joined(line.problem || line.detail, "  ·  ", line.key)
        wanted: line.wantsHint
    }
}
