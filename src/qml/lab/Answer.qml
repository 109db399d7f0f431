import QtQuick
import Astragal

// An exact figure in large type, with its fraction set as in a book.
Row {
    id: answer

    required property string name
    required property string numerator
    required property string denominator
    required property string decimal
    readonly property int pixels: Math.round((numerator.length + denominator.length > 12 ? 17 : denominator === "" ? 30 : 25) * Theme.u)

    height: Math.round(62 * Theme.u)
    spacing: Theme.gap
    Accessible.role: Accessible.StaticText
    Accessible.name: name + " " + Theme.joined(numerator, "/", denominator) + " " + decimal

    PlainText {
        height: answer.height
        text: answer.name + (answer.numerator === "" ? "" : " =")
        font.pixelSize: Theme.large
        Accessible.ignored: true
    }
    Column {
        anchors.verticalCenter: parent.verticalCenter
        width: Math.ceil(Math.max(over.implicitWidth, under.implicitWidth)) + Theme.gap
        visible: answer.numerator !== ""

        BoldText {
            id: over
            objectName: "numerator"
            width: parent.width
            height: Math.round(1.15 * answer.pixels)
            text: answer.numerator
            color: Theme.accent
            font.pixelSize: answer.pixels
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
        Rectangle {
            width: parent.width
            height: Math.round(2 * Theme.u)
            visible: under.visible
            color: Theme.accent
        }
        BoldText {
            id: under
            objectName: "denominator"
            width: parent.width
            height: over.height
            visible: text !== ""
            text: answer.denominator
            color: Theme.accent
            font: over.font
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }
    PlainText {
        objectName: "decimal"
        height: answer.height
        text: answer.decimal
        color: answer.numerator === "" ? Theme.accent : Theme.faint
        font.pixelSize: answer.numerator === "" ? 1.3 * Theme.large : Theme.body
        Accessible.ignored: true
    }
}
