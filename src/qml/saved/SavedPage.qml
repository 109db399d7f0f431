pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

ScrollPage {
    id: page

    required property SavedRolls saved
    required property Editors editors
    required property SetModel chosenSet
    required property Campaign campaign
    required property Importer importer
    required property SetExport setExport
    required property Notices notices
    required property Dialogs dialogs
    readonly property bool hasSets: saved.setNames.length > 0

    component Maker: PushButton {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        horizontalPadding: 2 * Theme.u
        font.pixelSize: 13 * Theme.u
    }

    RowLayout {
        spacing: 0

        Choice {
            objectName: "sets"
            name: qsTr("Set")
            Layout.fillWidth: true
            Layout.rightMargin: Theme.gap / 2
            enabled: page.hasSets
            displayText: page.hasSets ? currentText : qsTr("No sets yet")
            model: page.saved.setNames
            chosen: page.saved.currentSet
            onPicked: (index) => page.saved.currentSet = index
        }
        IconButton {
            objectName: "addSet"
            glyph: Icons.plus
            text: qsTr("New set")
            onClicked: page.editors.draft.open(Draft.NewSet)
        }
        IconButton {
            objectName: "renameSet"
            enabled: page.hasSets
            glyph: Icons.pencil
            text: qsTr("The set’s name and game")
            onClicked: page.editors.draft.open(Draft.SetName)
        }
        IconButton {
            objectName: "removeSet"
            enabled: page.hasSets
            glyph: Icons.bin
            text: qsTr("Delete the set")
            onClicked: page.saved.removeSet()
        }
    }
    SheetTop {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        visible: page.chosenSet.counters.count + page.chosenSet.numbers.count > 0
        menus: page.dialogs.savedMenus
    }
    RowList {
        id: list
        Layout.fillWidth: true
        Layout.fillHeight: true
        // Tab can reach only rows that have been made.
        displayMarginBeginning: 120 * Theme.u
        displayMarginEnd: 120 * Theme.u
        Layout.minimumHeight: 90 * Theme.u
        Layout.margins: -Theme.gap / 2
        topMargin: Theme.gap / 2
        bottomMargin: topMargin
        leftMargin: topMargin
        model: page.chosenSet.others

        delegate: SavedRow {
            required property int index

            width: list.width - Theme.gap
            menus: page.dialogs.savedMenus
            onActiveFocusChanged: activeFocus && list.positionViewAtIndex(index, ListView.Contain)
        }

        Column {
            parent: list
            anchors.centerIn: parent
            width: list.width - Theme.gap
            visible: page.chosenSet.size === 0
            spacing: Theme.gap

            Placeholder {
                width: parent.width
                text: qsTr("Save the rolls that you make often, in one set for each character or game. If you have a character or a monster in another tool, copy it and press Ctrl+V.")
            }
            Chip {
                objectName: "addSample"
                anchors.horizontalCenter: parent.horizontalCenter
                ink: Theme.accent
                text: qsTr("Try a sample character")
                onClicked: page.campaign.addSample()
            }
        }
    }
    GridLayout {
        columns: 4
        columnSpacing: Theme.gap / 2
        rowSpacing: Theme.gap / 2

        PushButton {
            objectName: "saveRoll"
            Layout.fillWidth: true
            Layout.columnSpan: 3
            Layout.preferredWidth: 3
            highlighted: true
            text: qsTr("Save this roll…")
            onClicked: page.editors.draft.open(Draft.Roll)
        }
        Maker {
            objectName: "newValue"
            text: qsTr("Value…")
            tip: qsTr("A number, a switch or a counter such as hit points")
            onClicked: page.editors.valueDraft.openNew()
        }
        Maker {
            objectName: "newAttack"
            text: qsTr("Attack…")
            tip: qsTr("An attack with its damage, in one press")
            onClicked: page.editors.attackDraft.openNew()
        }
        Maker {
            objectName: "newTable"
            text: qsTr("Table…")
            tip: qsTr("A list or a table to draw from")
            onClicked: page.editors.listDraft.openNewTable()
        }
        Maker {
            objectName: "newBag"
            text: qsTr("Bag…")
            tip: qsTr("A bag or a deck, which remembers what is drawn")
            onClicked: page.editors.bagDraft.openNew()
        }
        Maker {
            objectName: "newInitiative"
            text: qsTr("Fight…")
            tip: qsTr("Initiative, hit points and whose turn it is")
            onClicked: page.editors.listDraft.openNewInitiative()
        }
        Maker {
            objectName: "newDie"
            text: qsTr("Die…")
            tip: qsTr("Make a die of your own")
            onClicked: page.editors.dieDraft.openNewDie()
        }
        Maker {
            objectName: "looks"
            text: qsTr("Looks…")
            onClicked: page.editors.dieDraft.openLooks()
        }
        Maker {
            objectName: "importSets"
            text: qsTr("Import…")
            tip: qsTr("A character, a monster, random tables or sets. You can also paste them, or drop a file here")
            onClicked: importPrompt.askToOpen(qsTr("Import"), "json txt md csv tsv xlsx ods")
        }
        Maker {
            objectName: "exportSets"
            enabled: page.hasSets
            text: qsTr("Export…")
            onClicked: {
                page.setExport.tickChosen();
                if (page.saved.setNames.length > 1)
                    page.dialogs.showExport();
                else
                    exportPrompt.askToSave(qsTr("Export sets"), page.setExport.suggestedFileName(), page.notices);
            }
        }
        FilePrompt {
            id: importPrompt
            onChosen: (file) => page.importer.open(file)
        }
        FilePrompt {
            id: exportPrompt
            onChosen: (file) => page.setExport.exportTicked(file)
        }
    }
}
