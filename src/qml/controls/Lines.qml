import QtQuick
import QtQuick.Templates as T
import Astragal

// A field of many lines, to type or paste into.
Rectangle {
    id: box

    required property string name
    required property string text
    property string example
    property string areaName
    property bool mistaken: false
    // Set it if a text that is slow to lay out can be used without being shown.
    property bool takesOverflow: false
    property int mostCharacters: takesOverflow ? 50000 : 2000000

    signal edited(text: string)
    signal overflowed(text: string)

    radius: Theme.radius
    color: Theme.well
    border.color: mistaken ? Theme.bad : area.activeFocus ? Theme.accent : Theme.edge
    border.width: area.activeFocus ? 2 * Theme.u : 1

    Note {
        anchors.fill: parent
        anchors.margins: Theme.gap + 2 * Theme.u
        visible: area.length === 0 && area.preeditText === ""
        text: box.example
        font.pixelSize: Theme.body
        verticalAlignment: Text.AlignTop
        opacity: 0.8
    }
    Flickable {
        anchors.fill: parent
        anchors.margins: 2 * Theme.u
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: Scroller {}
        T.TextArea.flickable: T.TextArea {
            id: area

            // PasteGuard reads these.
            readonly property bool takesOverflow: box.takesOverflow
            readonly property int mostCharacters: box.mostCharacters
            readonly property int mostLines: takesOverflow ? 2000 : 25000

            signal overflowed(text: string)

            objectName: box.areaName
            implicitHeight: contentHeight + 2 * padding
            padding: Theme.gap
            text: box.text
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            tabStopDistance: 40 * Theme.u
            selectByMouse: true
            color: Theme.text
            selectionColor: Theme.accent
            selectedTextColor: Theme.accentInk
            font.pixelSize: Theme.body
            Accessible.name: box.name
            onTextChanged: text === box.text || box.edited(text)
            onOverflowed: (text) => box.overflowed(text)
            Keys.onTabPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
        }
    }
}
