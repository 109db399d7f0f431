import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Astragal

T.TextField {
    id: field

    required property string name
    property bool mistaken: false
    // PasteGuard refuses a paste that would make the text longer.
    property int mostCharacters: 10000
    // Whether Shift+Enter asks for a new line.
    property bool takesLines: false

    // Enter was pressed. Unlike `accepted`, it comes once however long the key is held.
    signal submitted
    signal lineWanted

    function enter(modifiers: int): void {
        if (takesLines && modifiers & Qt.ShiftModifier)
            lineWanted();
        else
            submitted();
    }

    Layout.fillWidth: true
    implicitWidth: 72 * Theme.u
    implicitHeight: Theme.row
    leftPadding: Theme.gap
    rightPadding: Theme.gap
    verticalAlignment: TextInput.AlignVCenter
    font.pixelSize: Theme.body
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentInk
    selectByMouse: true
    maximumLength: 2 * mostCharacters // With room for the marks that a BidiValidator adds.
    Accessible.name: name
    // A long text is read from its start.
    onTextChanged: activeFocus || (cursorPosition = 0)
    Component.onCompleted: activeFocus || (cursorPosition = 0)
    Keys.onReturnPressed: (event) => event.isAutoRepeat || enter(event.modifiers)
    Keys.onEnterPressed: (event) => event.isAutoRepeat || enter(event.modifiers)

    background: Rectangle {
        radius: Theme.radius
        color: Theme.well
        border.color: field.mistaken ? Theme.bad : field.activeFocus ? Theme.accent : Theme.edge
        border.width: Math.round((field.activeFocus ? 2 : 1) * Theme.u)

        PlainText {
            anchors.fill: parent
            leftPadding: field.leftPadding
            visible: field.length === 0 && field.preeditText === ""
            text: field.placeholderText
            font.pixelSize: field.font.pixelSize
            color: Theme.faint
            Accessible.ignored: true
        }
    }
}
