pragma ComponentBehavior: Bound
import QtQuick
import Astragal

RowList {
    id: rows

    activeFocusOnTab: true
    spacing: Theme.gap
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Left out")

    delegate: Column {
        id: row

        required property int index
        required property string what
        required property string why

        width: rows.width - Theme.gap

        BoldText {
            objectName: "leftOut" + row.index
            width: row.width
            text: row.what
            wrapMode: Text.Wrap
            maximumLineCount: 2
        }
        Note {
            objectName: "leftOutCause" + row.index
            width: row.width
            text: row.why
        }
    }

    FocusRing {
        parent: rows
        anchors.margins: 0
        visible: rows.activeFocus
    }
}
