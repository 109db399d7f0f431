pragma ComponentBehavior: Bound
import QtQuick
import Astragal

RowList {
    id: rows

    required property FoundList list

    // Tab can reach only rows that have been made.
    displayMarginBeginning: 120 * Theme.u
    displayMarginEnd: 120 * Theme.u
    spacing: Theme.gap / 2
    model: list.rows

    delegate: SavedCard {
        required property int index

        objectName: "found" + index
        width: rows.width - Theme.gap
        onClicked: rows.list.press(index)
        onActiveFocusChanged: activeFocus && rows.positionViewAtIndex(index, ListView.Contain)
    }
}
