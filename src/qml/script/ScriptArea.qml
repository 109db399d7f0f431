pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Astragal

// A script with its line numbers, and under it what is wrong and how to mend that.
Rectangle {
    id: box

    required property ScriptEditor editor
    required property string name
    property string example
    readonly property int fontSize: Math.round(15 * Theme.u)
    readonly property int gutter: Math.round((editor.lines.count > 99 ? 56 : 46) * Theme.u)

    signal submitted
    signal saveWanted

    Layout.fillWidth: true
    Layout.fillHeight: true
    radius: Theme.radius
    color: Theme.well
    border.color: area.activeFocus ? Theme.accent : Theme.edge
    border.width: Math.round((area.activeFocus ? 2 : 1) * Theme.u)

    Connections {
        target: box.editor

        function onCursorWanted(position: int): void {
            area.forceActiveFocus();
            area.cursorPosition = position;
        }
    }
    // The text changes before the cursor has moved.
    Delay {
        id: afterKey
        onElapsed: box.editor.completer.offerAt(area.cursorPosition)
    }
    ScriptHighlighter {
        id: highlighter
        keyword: Theme.dark ? "#d3a4f5" : "#7b35a8"
        dice: Theme.accent
        name: Theme.dark ? "#86bdf7" : "#1c5aa6"
        word: Theme.good
        comment: Theme.faint
        mistake: Theme.bad
    }
    Flickable {
        id: view
        x: Math.round(2 * Theme.u)
        y: x
        width: box.width - 2 * x
        height: (advice.visible ? advice.y : box.height) - 2 * y
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: Scroller {}
        T.TextArea.flickable: T.TextArea {
            id: area

            // PasteGuard reads these. A little too much may come in, to be told about and cut.
            readonly property int mostCharacters: 20000
            readonly property int mostLines: 1000
            property bool attached: false

            function enter(modifiers: int): void {
                if (modifiers & Qt.ControlModifier)
                    box.submitted();
                else
                    box.editor.breakLine(selectionStart, selectionEnd);
            }

            objectName: box.objectName + "Text"
            implicitHeight: contentHeight + topPadding + bottomPadding
            padding: Theme.gap
            leftPadding: box.gutter + Theme.gap
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            tabStopDistance: 2.4 * box.fontSize
            selectByMouse: true
            color: Theme.text
            selectionColor: Theme.accent
            selectedTextColor: Theme.accentInk
            font.family: box.editor.fontFamily
            font.pixelSize: box.fontSize
            Accessible.name: box.name
            Accessible.description: box.editor.completer.spoken || box.editor.message
            onTextChanged: {
                if (attached && text !== box.editor.text) {
                    box.editor.type(text);
                    afterKey.start(0);
                }
            }
            onCursorPositionChanged: box.editor.completer.follow(cursorPosition)
            onActiveFocusChanged: box.editor.completer.dismiss()
            Component.onCompleted: {
                text = box.editor.text;
                highlighter.follow(box.editor, textDocument);
                box.editor.attach(textDocument);
                attached = true;
            }
            Keys.onShortcutOverride: (event) => event.accepted = event.matches(StandardKey.Save)
            Keys.onPressed: (event) => event.matches(StandardKey.Save) && box.saveWanted()
            Keys.onReturnPressed: (event) => enter(event.modifiers)
            Keys.onEnterPressed: (event) => enter(event.modifiers)
            Keys.onUpPressed: (event) => event.accepted = box.editor.completer.press(Qt.Key_Up)
            Keys.onDownPressed: (event) => event.accepted = box.editor.completer.press(Qt.Key_Down)
            Keys.onEscapePressed: (event) => event.accepted = box.editor.completer.press(Qt.Key_Escape)
            Keys.onTabPressed: box.editor.completer.press(Qt.Key_Tab) || nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)

            Repeater {
                model: box.editor.lines

                PlainText {
                    id: number

                    required property int index
                    required property real place
                    required property string symbol
                    required property color tint
                    required property bool wrong

                    y: area.topPadding + place
                    width: box.gutter - Theme.gap / 2
                    height: 1.2 * box.fontSize
                    text: index + 1
                    color: wrong ? Theme.bad : Theme.faint
                    font.family: area.font.family
                    font.pixelSize: Theme.small
                    font.weight: wrong ? Font.Bold : Font.Normal
                    horizontalAlignment: Text.AlignRight
                    Accessible.ignored: true

                    PlainText {
                        x: Theme.gap
                        height: number.height
                        text: number.symbol
                        color: number.tint
                        font.pixelSize: Theme.small
                        Accessible.ignored: true
                    }
                }
            }
            PlainText {
                x: area.leftPadding
                y: area.topPadding
                visible: area.length === 0 && area.preeditText === ""
                text: box.example
                color: Theme.faint
                font: area.font
                opacity: 0.7
                Accessible.ignored: true
            }
            Completions {
                readonly property bool above: area.cursorRectangle.bottom - view.contentY + height > box.height

                x: visible ? area.positionToRectangle(completer.wordStart).x : 0
                y: above ? area.cursorRectangle.top - height - Theme.gap / 2 : area.cursorRectangle.bottom + Theme.gap / 2
                completer: box.editor.completer
            }
        }
    }
    Rectangle {
        id: advice
        x: view.x + Theme.gap / 2
        y: box.height - height - x
        width: box.width - 2 * x
        height: words.height + 1.5 * Theme.gap
        visible: box.editor.message !== ""
        radius: 0.7 * Theme.radius
        color: Qt.tint(Theme.panel, Qt.alpha(box.editor.mistaken ? Theme.bad : Theme.accent, 0.1))

        Flow {
            id: words
            x: Theme.gap
            y: 0.75 * Theme.gap
            width: advice.width - 2 * x
            spacing: Theme.gap / 2

            Note {
                objectName: box.objectName + "Message"
                width: words.width
                maximumLineCount: 4
                text: box.editor.message
                color: box.editor.mistaken ? Theme.bad : Theme.text
                font.pixelSize: 13 * Theme.u

                TapHandler {
                    enabled: box.editor.mistaken
                    onTapped: box.editor.goToError()
                }
            }
            Repeater {
                model: box.editor.fixes

                Chip {
                    required property int index
                    required property string modelData

                    objectName: box.objectName + "Fix" + index
                    width: Math.min(implicitWidth, words.width)
                    implicitHeight: 24 * Theme.u
                    highlighted: true
                    text: modelData
                    Accessible.name: qsTr("Use %1").arg(modelData)
                    onClicked: box.editor.useFix(index)
                }
            }
        }
    }
}
