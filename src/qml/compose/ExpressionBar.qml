import QtQuick
import QtQuick.Layouts
import Astragal

// The field, the Roll button, and what the field's text means or what is wrong with it.
Column {
    id: bar

    required property ExpressionField expressionField
    required property Completer completer
    required property Importer importer
    required property Campaign campaign
    required property Keyboard keyboard
    readonly property bool mistaken: expressionField.currentRoll.mistaken && campaign.typedName === ""
    readonly property bool messageIsCut: message.truncated
    property real size: 1
    property bool leadsToEditor: true

    // It is about to take the focus, and so must be on show.
    signal wanted
    signal rolled
    signal escaped

    function edit(): void {
        field.forceActiveFocus(Qt.ShortcutFocusReason);
        field.selectAll();
    }

    function roll(): void {
        completer.dismiss();
        keyboard.commitTyping();
        campaign.rollTyped();
        if (field.activeFocus && expressionField.currentRoll.valid) {
            field.selectAll();
            field.selectedByUser = false;
        }
        rolled();
    }

    spacing: Theme.gap / 2

    Connections {
        target: bar.keyboard

        function onTypingStarted(): void {
            bar.wanted();
            field.forceActiveFocus(Qt.ShortcutFocusReason);
            field.cursorPosition = field.length;
        }
    }
    Connections {
        target: bar.expressionField

        // What is typed next is a new roll, and not more of this one.
        function onSubmitted(): void {
            if (field.activeFocus)
                field.selectAll();
        }

        function onRefused(): void {
            bar.wanted();
            field.forceActiveFocus(Qt.OtherFocusReason);
            field.cursorPosition = bar.expressionField.errorEnd;
        }
    }
    Connections {
        target: bar.completer

        function onCompleted(cursor: int): void {
            field.cursorPosition = cursor;
        }
    }
    RowLayout {
        width: bar.width
        spacing: Theme.gap

        Field {
            id: field

            // A roll selects the text too, and Ctrl+C must then copy the result.
            property bool selectedByUser: false
            // PasteGuard hands over a text that is too long for the field.
            readonly property bool takesOverflow: true

            signal overflowed(text: string)

            objectName: "field"
            name: qsTr("Dice expression")
            implicitHeight: 42 * Theme.u * bar.size
            leftPadding: 12 * Theme.u
            rightPadding: tools.width + Theme.gap
            font.pixelSize: 20 * Theme.u * bar.size
            font.weight: Font.Medium
            placeholderText: "2d6+3"
            text: bar.expressionField.text
            validator: OneLineValidator {}
            mistaken: bar.mistaken
            takesLines: bar.leadsToEditor
            Accessible.description: bar.completer.spoken || bar.expressionField.message
            onTextEdited: {
                bar.expressionField.type(text);
                bar.completer.offerAt(cursorPosition);
            }
            onOverflowed: (text) => bar.importer.take(text)
            onCursorPositionChanged: bar.completer.follow(cursorPosition)
            onActiveFocusChanged: bar.completer.dismiss()
            onSubmitted: bar.completer.press(Qt.Key_Enter) || bar.roll()
            onLineWanted: {
                bar.keyboard.commitTyping();
                bar.expressionField.openEditor(selectionEnd);
            }
            onSelectedTextChanged: selectedByUser = selectedText !== ""
            Keys.onPressed: (event) => {
                selectedByUser = selectedByUser || event.matches(StandardKey.SelectAll);
                event.accepted = bar.keyboard.pressInField(event.key, event.modifiers, selectedByUser);
                if (!event.accepted && event.matches(StandardKey.Copy)) {
                    bar.expressionField.copy(selectedText);
                    event.accepted = true;
                }
            }
            Keys.onSpacePressed: (event) => {
                event.accepted = length > 0 && selectedText === text;
                if (event.accepted && !event.isAutoRepeat)
                    bar.roll();
            }
            Keys.onUpPressed: bar.completer.press(Qt.Key_Up) || bar.expressionField.recall(-1)
            Keys.onDownPressed: bar.completer.press(Qt.Key_Down) || bar.expressionField.recall(1)
            Keys.onTabPressed: (event) => event.accepted = bar.completer.press(Qt.Key_Tab)
            Keys.onEscapePressed: bar.completer.press(Qt.Key_Escape) || bar.escaped()

            Row {
                id: tools
                anchors.verticalCenter: parent.verticalCenter
                x: field.width - width - Theme.gap / 2

                IconButton {
                    objectName: "showNotation"
                    visible: bar.expressionField.showsName
                    glyph: Icons.code
                    text: qsTr("Show its notation")
                    onClicked: {
                        bar.expressionField.showNotation();
                        field.forceActiveFocus();
                    }
                }
                PushButton {
                    objectName: "openEditor"
                    visible: bar.leadsToEditor && bar.expressionField.lineCount > 1
                    glyph: Icons.pencil
                    text: qsTr("%1 lines").arg(bar.expressionField.lineCount)
                    tip: qsTr("Open it in the script editor")
                    font.pixelSize: 13 * Theme.u
                    onClicked: bar.expressionField.openEditor()
                }
            }
            Completions {
                x: visible ? field.positionToRectangle(bar.completer.wordStart).x : 0
                y: field.height + Theme.gap / 2
                completer: bar.completer
            }
            Rectangle {
                // The cursor's rectangle is read so that this follows when the text scrolls.
                function xAt(position: int): real {
                    const x = field.cursorRectangle && field.positionToRectangle(Math.min(position, field.length)).x;
                    return Math.max(0, Math.min(x + field.leftPadding, field.width - 2 * Theme.gap));
                }

                objectName: "underline"
                visible: bar.mistaken
                x: visible ? xAt(bar.expressionField.errorStart) : 0
                y: field.height - 9 * Theme.u
                width: visible ? Math.max(xAt(bar.expressionField.errorEnd) - x, 10 * Theme.u) : 0
                height: 2.5 * Theme.u
                radius: height / 2
                color: Theme.bad
            }
        }
        PushButton {
            objectName: "roll"
            implicitHeight: field.implicitHeight
            horizontalPadding: 22 * Theme.u * bar.size
            highlighted: true
            text: qsTr("Roll")
            font.pixelSize: 16 * Theme.u * bar.size
            font.weight: Font.Bold
            onClicked: bar.roll()
        }
    }
    // One line whatever it says, so that nothing under it moves.
    PlainText {
        id: message
        objectName: "message"
        x: 4 * Theme.u
        width: bar.width - x
        height: Math.round((10 + 10 * bar.size) * Theme.u)
        text: bar.campaign.typedName === "" ? bar.expressionField.message : qsTr("Enter: your saved “%1”").arg(bar.campaign.typedName)
        color: bar.mistaken ? Theme.bad : Theme.faint
        font.pixelSize: (9 + 4 * bar.size) * Theme.u
        maximumLineCount: 1

        MouseArea {
            id: hover
            anchors.fill: parent
            visible: message.truncated
            acceptedButtons: Qt.NoButton
            hoverEnabled: true
        }
        Hint {
            text: message.text
            wanted: hover.containsMouse && !bar.mistaken
        }
    }
}
