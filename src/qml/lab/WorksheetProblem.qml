pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// One problem of a worksheet: its wording, the blanks to fill in, and what the key adds.
Card {
    id: card

    required property Worksheet worksheet
    required property int index
    required property string wording
    required property string solution
    required property int offered
    required property int chosen
    required property bool unsolvable

    component Tool: IconButton {
        implicitHeight: 26 * Theme.u
    }

    height: Math.max(fields.height, tools.height) + 2 * Theme.gap
    radius: Theme.radius
    border.color: Theme.edge

    BoldText {
        x: Theme.gap
        y: Theme.gap
        height: Theme.row
        text: card.index + 1
    }
    Column {
        id: fields
        x: 30 * Theme.u
        y: Theme.gap
        width: tools.x - x - Theme.gap / 2
        spacing: 0.75 * Theme.gap

        Lines {
            areaName: "wording" + card.index
            name: qsTr("Wording of problem %1").arg(card.index + 1)
            width: fields.width
            height: 76 * Theme.u
            mostCharacters: 2000
            text: card.wording
            onEdited: (typed) => card.worksheet.reword(card.index, typed)
        }
        Flow {
            width: fields.width
            visible: card.offered !== 0
            spacing: Theme.gap / 2

            Note {
                height: 24 * Theme.u
                rightPadding: Theme.gap / 2
                text: qsTr("Blanks")
            }
            Repeater {
                model: card.worksheet.blankNames

                Chip {
                    required property int index
                    required property string modelData

                    objectName: "blank" + card.index + "_" + index
                    implicitHeight: 24 * Theme.u
                    visible: (card.offered >> index & 1) === 1
                    checked: (card.chosen >> index & 1) === 1
                    font.pixelSize: Theme.small
                    text: modelData
                    Accessible.checkable: true
                    onClicked: card.worksheet.toggle(card.index, index)
                }
            }
        }
        Message {
            width: fields.width
            text: card.unsolvable ? qsTr("Its exact answers cannot be worked out, so it has no blanks.") : ""
        }
        Field {
            objectName: "solution" + card.index
            name: qsTr("Solution of problem %1").arg(card.index + 1)
            width: fields.width
            placeholderText: qsTr("Solution, for the answer key (optional)")
            mostCharacters: 1000
            text: card.solution
            onTextEdited: card.worksheet.setSolution(card.index, text)
        }
    }
    Column {
        id: tools
        x: card.width - width - Theme.gap / 2
        y: Theme.gap

        Tool {
            objectName: "raiseProblem" + card.index
            enabled: card.index > 0
            glyph: Icons.up
            text: qsTr("Move problem %1 up").arg(card.index + 1)
            onClicked: card.worksheet.move(card.index, -1)
        }
        Tool {
            objectName: "lowerProblem" + card.index
            enabled: card.index + 1 < card.worksheet.problems.count
            glyph: Icons.down
            text: qsTr("Move problem %1 down").arg(card.index + 1)
            onClicked: card.worksheet.move(card.index, 1)
        }
        Tool {
            objectName: "removeProblem" + card.index
            glyph: Icons.close
            text: qsTr("Remove problem %1").arg(card.index + 1)
            onClicked: card.worksheet.remove(card.index)
        }
    }
}
