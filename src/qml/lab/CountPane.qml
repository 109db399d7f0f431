pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// A row for each group's trials and events, and two keys that count in the chosen row.
ColumnLayout {
    id: pane

    required property Groups groups
    readonly property CountTable table: groups.counts
    readonly property real cellWidth: Math.floor((width - 3 * spacing - Theme.gap) / 4)

    component Heading: Note {
        Layout.fillWidth: false
        leftPadding: Theme.gap
        anchors.bottom: parent.bottom
    }

    component Cell: Field {
        required property Groups groups
        required property int row
        required property int column

        signal stepped(rows: int)

        mostCharacters: 2000000 // A whole sheet may be pasted here.
        maximumLength: 60
        onActiveFocusChanged: activeFocus && (groups.counts.chosen = row)
        onTextEdited: groups.counts.type(row, column, text)
        onSubmitted: stepped(1)
        Keys.onDownPressed: stepped(1)
        Keys.onUpPressed: stepped(-1)
        Keys.onPressed: (event) => event.accepted = event.matches(StandardKey.Paste) && groups.paste(row, column)
    }

    function focusCell(row: int, column: int): void {
        const cell = rows.itemAt(row)?.children[column] as Field;
        cell?.forceActiveFocus();
        cell?.selectAll();
    }

    spacing: Theme.gap / 2

    Row {
        spacing: pane.spacing

        Heading {
            width: pane.cellWidth
            text: qsTr("Group")
        }
        Heading {
            width: pane.cellWidth
            text: qsTr("Trials")
        }
        Heading {
            width: pane.cellWidth
            text: qsTr("Times it happened")
        }
        Heading {
            width: pane.cellWidth
            text: qsTr("Relative frequency")
            horizontalAlignment: Text.AlignRight
        }
    }
    ScrollPage {
        Layout.fillWidth: true
        Layout.fillHeight: true
        padding: 0

        Column {
            Layout.alignment: Qt.AlignTop
            spacing: pane.spacing

            Repeater {
                id: rows
                model: pane.table.rows

                Row {
                    id: group

                    required property int index
                    required property string name
                    required property string unnamed
                    required property string trials
                    required property string usualTrials
                    required property string happened
                    required property string frequency
                    required property bool mistaken

                    spacing: pane.spacing

                    Cell {
                        objectName: "groupName" + row
                        name: qsTr("Name of %1").arg(group.unnamed)
                        width: pane.cellWidth
                        groups: pane.groups
                        row: group.index
                        column: CountTable.Name
                        text: group.name
                        placeholderText: group.unnamed
                        font.weight: Font.DemiBold
                        onStepped: (step) => pane.focusCell(row + step, column)
                    }
                    Cell {
                        objectName: "groupTrials" + row
                        name: qsTr("Trials of %1").arg(group.name || group.unnamed)
                        width: pane.cellWidth
                        groups: pane.groups
                        row: group.index
                        column: CountTable.Trials
                        text: group.trials
                        placeholderText: group.usualTrials
                        mistaken: group.mistaken
                        onStepped: (step) => pane.focusCell(row + step, column)
                    }
                    Cell {
                        objectName: "groupHappened" + row
                        name: qsTr("Times that it happened to %1").arg(group.name || group.unnamed)
                        width: pane.cellWidth
                        groups: pane.groups
                        row: group.index
                        column: CountTable.Happened
                        text: group.happened
                        mistaken: group.mistaken
                        onStepped: (step) => pane.focusCell(row + step, column)
                    }
                    BoldText {
                        objectName: "groupFrequency" + group.index
                        width: pane.cellWidth
                        height: Theme.row
                        text: group.frequency
                        color: group.index === pane.table.chosen ? Theme.accent : Theme.text
                        font.pixelSize: Theme.large
                        horizontalAlignment: Text.AlignRight
                    }
                }
            }
        }
    }
    Message {
        objectName: "countsProblem"
        text: pane.table.problem
        color: Theme.bad
    }
    Toolbar {
        Note {
            text: qsTr("Tap for %1 as it throws:").arg(pane.table.chosenName)
            wrapMode: Text.NoWrap
        }
        Chip {
            objectName: "uncount"
            enabled: pane.table.canTakeBack
            text: qsTr("Take back the last")
            onClicked: pane.table.takeBack()
        }
        IconButton {
            objectName: "clearCounts"
            enabled: pane.table.any
            glyph: Icons.bin
            text: qsTr("Clear the counts")
            onClicked: pane.table.clear()
        }
    }
    Toolbar {
        spacing: pane.spacing

        PushButton {
            objectName: "tapHappened"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            implicitHeight: 48 * Theme.u
            highlighted: true
            font.pixelSize: Theme.large
            text: qsTr("Happened")
            onClicked: pane.table.tap(true)
        }
        PushButton {
            objectName: "tapMissed"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            implicitHeight: 48 * Theme.u
            font.pixelSize: Theme.large
            text: qsTr("Did not happen")
            onClicked: pane.table.tap(false)
        }
    }
}
