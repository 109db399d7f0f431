pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// What a bag holds, and how many are drawn from it.
ColumnLayout {
    id: fields

    required property BagFilling filling
    required property string countName
    property bool withCount: true

    signal submitted

    spacing: Theme.gap
    Layout.fillHeight: filling.kind === BagFilling.Names

    Column {
        id: colours
        Layout.fillWidth: true
        visible: fields.filling.kind === BagFilling.Balls
        spacing: Theme.gap / 2

        Repeater {
            model: fields.filling.balls

            RowLayout {
                id: row

                required property int index
                required property string word
                required property color colour
                required property int copies

                width: colours.width
                spacing: Theme.gap

                Rectangle {
                    implicitWidth: Math.round(20 * Theme.u)
                    implicitHeight: implicitWidth
                    radius: width / 2
                    color: row.colour
                    border.color: Theme.edge
                }
                PlainText {
                    Layout.fillWidth: true
                    text: row.word
                    color: row.copies > 0 ? Theme.text : Theme.faint
                }
                Stepper {
                    objectName: "balls" + row.index
                    Layout.fillWidth: false
                    name: row.word
                    value: row.copies
                    least: 0
                    most: fields.filling.mostBalls
                    onPicked: (value) => fields.filling.setBalls(row.index, value)
                }
            }
        }
    }
    Lines {
        areaName: "bagNames"
        name: qsTr("The names")
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: 90 * Theme.u
        Layout.preferredHeight: 170 * Theme.u
        visible: fields.filling.kind === BagFilling.Names
        example: qsTr("One name on each line. You can paste a column from a spreadsheet.")
        text: fields.filling.names
        onEdited: (typed) => fields.filling.names = typed
    }
    Note {
        objectName: "bagSummary"
        visible: fields.filling.kind === BagFilling.Names
        text: fields.filling.summary
    }
    Field {
        objectName: "bagNotation"
        name: qsTr("What the bag holds")
        visible: fields.filling.kind === BagFilling.Notation
        placeholderText: qsTr("1..75, or {Skull:2, Star:5}")
        text: fields.filling.notation
        validator: BidiValidator {}
        onTextEdited: fields.filling.notation = text
        onSubmitted: fields.submitted()
    }
    Rule {
        visible: fields.filling.kind === BagFilling.Balls
    }
    Toolbar {
        visible: fields.withCount

        BoldText {
            Layout.fillWidth: true
            text: fields.countName
        }
        Stepper {
            objectName: "bagCount"
            Layout.fillWidth: false
            name: fields.countName
            value: fields.filling.count
            least: 1
            most: fields.filling.mostCount
            onPicked: (value) => fields.filling.count = value
        }
    }
}
