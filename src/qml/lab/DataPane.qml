pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// A class's data: where it is pasted or opened, and the grid with each column's role.
ColumnLayout {
    id: pane

    required property ClassData sheet
    required property ExpressionField expressionField
    readonly property bool hasGrid: sheet.grid.count > 0

    spacing: Theme.gap / 2

    Toolbar {
        spacing: Theme.gap / 2

        Chip {
            objectName: "openData"
            Layout.fillWidth: true
            glyph: Icons.folder
            text: pane.sheet.fileName || qsTr("Open a file…")
            tip: qsTr("Open a workbook, or a CSV or text file. You can also drop one on the window")
            onClicked: prompt.askToOpen(qsTr("Open real rolls"), "xlsx ods csv txt tsv")
        }
        IconButton {
            objectName: "across"
            implicitHeight: 28 * Theme.u
            visible: pane.hasGrid
            glyph: Icons.swap
            text: qsTr("Swap rows and columns")
            checked: pane.sheet.across
            Accessible.checkable: true
            onClicked: pane.sheet.across = !checked
        }
        IconButton {
            objectName: "clearData"
            implicitHeight: 28 * Theme.u
            visible: pane.sheet.fileName !== "" || pane.sheet.pasted !== ""
            glyph: Icons.close
            text: qsTr("Clear the data")
            onClicked: pane.sheet.clear()
        }
        FilePrompt {
            id: prompt
            onChosen: (file) => pane.sheet.open(file)
        }
    }
    Lines {
        areaName: "pasted"
        name: qsTr("Results of real dice")
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 1
        Layout.minimumHeight: 40 * Theme.u
        Layout.maximumHeight: pane.hasGrid ? 72 * Theme.u : Infinity
        visible: pane.sheet.fileName === ""
        example: qsTr("Paste a tally of each result or a table of each group’s trials and events. Or type rolls: 3 5 1 6 …")
        mistaken: pane.sheet.mistaken
        takesOverflow: true
        text: pane.sheet.pasted
        onEdited: (typed) => pane.sheet.pasted = typed
        onOverflowed: (text) => pane.sheet.takeLongPaste(text)
    }
    CellTable {
        id: grid
        objectName: "dataGrid"
        name: qsTr("The data, as it is read")
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: 70 * Theme.u
        visible: pane.hasGrid
        narrowest: 58 * Theme.u
        columns: pane.sheet.roles.length
        model: pane.sheet.grid
        heading: Item {
            id: head

            required property int index

            width: grid.columnWidth
            height: grid.headingHeight

            Chip {
                objectName: "role" + head.index
                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(head.width - 2 * Theme.u, 72 * Theme.u)
                implicitHeight: 22 * Theme.u
                horizontalPadding: 2 * Theme.u
                highlighted: !pane.sheet.skipped[head.index]
                font.pixelSize: Theme.small
                text: pane.sheet.roles[head.index] ?? ""
                tip: qsTr("What this column holds. Click for the next role")
                Accessible.name: qsTr("Column %1: %2").arg(head.index + 1).arg(text)
                onClicked: pane.sheet.cycleRole(head.index)
                onActiveFocusChanged: activeFocus && grid.scrollBy(head.x + head.parent.x - Theme.gap - grid.columnWidth)
            }
        }
        delegate: CellRow {
            required property bool counts

            objectName: "dataGridRow" + index
            columnWidth: grid.columnWidth
            faint: !counts
        }
    }
    Message {
        objectName: "sheetProblem"
        text: pane.sheet.problem
        color: pane.sheet.mistaken ? Theme.bad : Theme.text
        font.pixelSize: 13 * Theme.u
    }
    Note {
        visible: readings.count > 0
        text: qsTr("Choose the reading that is right:")
    }
    Flow {
        Layout.fillWidth: true
        visible: readings.count > 0
        spacing: Theme.gap / 2

        Repeater {
            id: readings
            model: pane.sheet.readings

            Chip {
                required property int index
                required property string modelData

                objectName: "reading" + index
                width: Math.min(implicitWidth, pane.width)
                tip: modelData
                highlighted: true
                text: modelData
                onClicked: pane.sheet.chooseReading(index)
            }
        }
    }
    Toolbar {
        visible: pane.sheet.progress >= 0
        spacing: Theme.gap

        Meter {
            objectName: "sheetProgress"
            Layout.fillWidth: true
            share: Math.max(0, pane.sheet.progress)
            Accessible.role: Accessible.ProgressBar
            Accessible.name: qsTr("%1% done").arg(Math.floor(100 * share))
        }
        Chip {
            objectName: "sheetCancel"
            text: qsTr("Cancel")
            onClicked: pane.sheet.cancel()
        }
    }
    Message {
        objectName: "sheetNotes"
        text: pane.sheet.notes
        color: Theme.accent
    }
    Chip {
        objectName: "sheetResume"
        visible: pane.sheet.cancelled
        text: qsTr("Read again")
        onClicked: pane.sheet.read()
    }
    Chip {
        objectName: "suggestion"
        visible: pane.sheet.suggestion !== ""
        highlighted: true
        text: qsTr("These rolls would fit %1").arg(pane.sheet.suggestion)
        onClicked: pane.expressionField.load(pane.sheet.suggestion)
    }
    Spacer {
        visible: !pane.hasGrid && pane.sheet.fileName !== ""
    }
}
