pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// What a paste or a file holds, before any of it is saved.
ScrollPage {
    id: page

    required property Importer importer
    readonly property FoundList list: importer.list
    readonly property bool inTable: list.tableName !== ""
    property bool wantsLeftOut: false
    readonly property bool showsLeftOut: list.leftOut.count > 0 && (wantsLeftOut || list.rows.count === 0)

    Accessible.role: Accessible.Pane
    Accessible.name: importer.title
    Keys.onEscapePressed: inTable ? list.closeTable() : importer.dismiss()

    Connections {
        target: page.importer

        function onShownChanged(): void {
            page.wantsLeftOut = false;
        }
    }
    Toolbar {
        Layout.topMargin: -Theme.gap / 2

        ColumnLayout {
            spacing: 0

            BoldText {
                objectName: "importTitle"
                Layout.fillWidth: true
                text: page.inTable ? page.list.tableName : page.importer.title
                font.pixelSize: Theme.large
            }
            Note {
                objectName: "importKind"
                text: page.importer.kind
            }
        }
        Chip {
            objectName: "closeFoundTable"
            visible: page.inTable
            text: qsTr("Back")
            onClicked: page.list.closeTable()
        }
        IconButton {
            objectName: "dismissFound"
            Layout.rightMargin: -Theme.gap
            glyph: Icons.close
            text: qsTr("Close without saving")
            onClicked: page.importer.dismiss()
        }
    }
    Choice {
        objectName: "importGame"
        name: qsTr("Game")
        Layout.fillWidth: true
        visible: count > 0
        model: page.importer.games
        chosen: page.importer.game
        onPicked: (index) => page.importer.game = index
    }
    Segments {
        objectName: "foundOrLeft"
        name: qsTr("What to list")
        visible: page.list.leftOut.count > 0 && !page.inTable
        labels: [qsTr("Found: %1").arg(page.list.rows.count), qsTr("Left out: %1").arg(page.list.leftOut.count)]
        chosen: page.showsLeftOut ? 1 : 0
        onPicked: (index) => page.wantsLeftOut = index === 1
    }
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: 90 * Theme.u
        Layout.rightMargin: -Theme.gap

        FoundRows {
            anchors.fill: parent
            visible: !page.showsLeftOut && !page.inTable
            list: page.list
        }
        LeftOutRows {
            anchors.fill: parent
            visible: page.showsLeftOut && !page.inTable
            model: page.list.leftOut
        }
        TableRows {
            objectName: "foundTableRow"
            name: page.list.tableName
            anchors.fill: parent
            visible: page.inTable
            model: page.list.tableRows
        }
    }
    Toolbar {
        visible: destination.count > 0

        PlainText {
            text: destination.name
            color: Theme.faint
        }
        Choice {
            id: destination
            objectName: "importInto"
            name: qsTr("Save into")
            Layout.fillWidth: true
            model: page.importer.destinations
            chosen: page.importer.destination
            onPicked: (index) => page.importer.destination = index
        }
    }
    Toolbar {
        PushButton {
            objectName: "addToFight"
            Layout.fillWidth: true
            visible: page.importer.fights
            text: qsTr("Add to the fight")
            tip: qsTr("Saves it too, so that its attacks are at hand")
            onClicked: page.importer.addToFight()
        }
        PushButton {
            objectName: "saveFound"
            Layout.fillWidth: true
            highlighted: true
            enabled: page.importer.storable
            text: page.importer.action
            onClicked: page.importer.save()
        }
    }
}
