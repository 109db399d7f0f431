import QtQuick
import QtQuick.Layouts
import Astragal

EditorDialog {
    id: editor

    required property Draft draft
    readonly property bool ofRoll: draft.subject === Draft.Roll

    title: ofRoll ? qsTr("Saved roll") : qsTr("Set of rolls")
    model: draft

    Field {
        id: name
        objectName: "editorName"
        name: qsTr("Name")
        placeholderText: editor.ofRoll ? qsTr("Name, such as Longbow") : qsTr("A character or a game")
        text: editor.draft.name
        onTextEdited: editor.draft.name = text
        onSubmitted: editor.submit()
        Component.onCompleted: {
            selectAll();
            forceActiveFocus();
        }
    }
    Choice {
        objectName: "editorGame"
        name: qsTr("Game")
        Layout.fillWidth: true
        visible: !editor.ofRoll
        model: editor.draft.gameNames
        chosen: editor.draft.gameRow
        onPicked: (index) => editor.draft.gameRow = index
    }
    Note {
        visible: !editor.ofRoll
        text: qsTr("If you name a game, what you type follows its rules while this set is chosen.")
    }
    Field {
        objectName: "editorExpression"
        name: qsTr("Dice expression")
        visible: editor.ofRoll
        placeholderText: "1d20+5"
        text: editor.draft.expression
        validator: OneLineValidator {}
        onTextEdited: editor.draft.expression = text
        onSubmitted: editor.submit()
    }
    Note {
        objectName: "editorRemarks"
        visible: editor.ofRoll && text !== ""
        text: editor.draft.remarks
        color: Theme.accent
    }
    Note {
        visible: editor.ofRoll
        text: qsTr("Give it a name such as @str, and other rolls can use it: 1d20+@str.")
    }
    RowLayout {
        Note {
            text: editor.draft.problem
        }
        DiscardButton {
            model: editor.draft
        }
        PushButton {
            objectName: "editorSave"
            highlighted: true
            enabled: editor.draft.problem === "" || name.preeditText !== ""
            text: qsTr("Save")
            onClicked: editor.submit()
        }
    }
}
