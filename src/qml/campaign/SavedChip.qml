import QtQuick
import Astragal

// A saved roll, a switch or a counter on a ChipLine.
LineChip {
    id: chip

    required property SavedMenus menus
    required property int row
    required property string name
    required property string kind
    required property string key
    required property bool on
    required property string detail
    required property string figure
    required property string problem
    required property string drops
    // Whether only the game master sees it, and so may be told what depends on a target's numbers.
    property bool isPrivate: true
    readonly property string suffix: kind === "counter" || kind === "bag" ? figure : isPrivate && drops !== "" ? qsTr("· %1 to drop").arg(drops) : ""

    width: Math.min(implicitWidth, (suffix === "" ? 170 : 260) * Theme.u)
    glyph: problem !== "" ? Icons.warning : kind === "counter" ? "" : Icons.ofKind(kind, on)
    checked: on
    text: Theme.joined(name, " ", suffix)
    tip: kind === "counter" || (kind === "bag" && problem === "") || (kind === "attack" && !isPrivate) ? key : Theme.joined(Theme.joined(problem || detail, "  ·  ", figure), "  ·  ", key)
    Accessible.checkable: kind === "switch"
    onClicked: kind === "counter" ? menuWanted() : menus.campaign.click(row)
    onMenuWanted: menus.openUnder(this, row, kind)

    RightClick {
        onClicked: chip.menuWanted()
    }
}
