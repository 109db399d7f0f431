pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// The head of the sheet: the counters, and then the numbers side by side.
Column {
    id: sheet

    required property SavedMenus menus

    spacing: Theme.gap / 2

    Repeater {
        model: sheet.menus.chosenSet.counters

        CounterRow {
            width: sheet.width
            menus: sheet.menus
        }
    }
    Flow {
        width: sheet.width
        spacing: Theme.gap / 2

        Repeater {
            model: sheet.menus.chosenSet.numbers

            Chip {
                id: number

                required property int row
                required property string name
                required property string kind
                required property string detail
                required property string figure
                required property string problem

                objectName: "savedRoll" + row
                width: Math.min(implicitWidth, sheet.width)
                implicitHeight: Math.round(26 * Theme.u)
                corner: 0.75 * Theme.radius
                fill: Theme.well
                glyph: problem !== "" ? Icons.warning : kind === "asked" ? Icons.help : ""
                ink: problem === "" ? Theme.text : Theme.bad
                text: name + "  " + (figure || detail)
                tip: problem || (kind === "asked" ? qsTr("asked for when rolled") : detail === figure ? "" : detail)
                onClicked: menuWanted()
                onMenuWanted: sheet.menus.openUnder(number, row, kind)

                RightClick {
                    onClicked: number.menuWanted()
                }
            }
        }
    }
}
