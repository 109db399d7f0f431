pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

GridLayout {
    id: grid

    required property Picker picker
    required property bool stacked

    columns: stacked ? 4 : 8
    columnSpacing: Math.round(4 * Theme.u)
    rowSpacing: columnSpacing

    Repeater {
        model: grid.picker.dice

        PickerCell {
            id: die

            required property int sides
            required property int count
            required info

            objectName: name
            name: "d" + sides
            value: count.toString()
            used: count > 0
            canLower: used
            onStepped: (step) => step > 0 ? grid.picker.addDie(sides) : grid.picker.removeDie(sides)

            FlatDie {
                Layout.preferredWidth: Math.round(Math.min(20 * Theme.u, 0.28 * die.width))
                Layout.preferredHeight: Layout.preferredWidth
                sides: die.sides
                tint: grid.picker.tintOf(die.sides, Theme.finish)
            }
            BoldText {
                text: die.name
                font.pixelSize: Theme.small
                Accessible.ignored: true
            }
        }
    }
    PickerCell {
        id: modifier
        objectName: "modifier"
        Layout.preferredWidth: grid.stacked ? 1 : 1.25
        name: qsTr("Modifier")
        value: grid.picker.modifier
        valueRoom: 32 * Theme.u
        used: value !== "+0"
        onStepped: (step) => grid.picker.adjustModifier(step)

        BoldText {
            text: modifier.name
            font.pixelSize: Theme.small
            Accessible.ignored: true
        }
    }
}
