pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// What a roll asks for. Each question starts with its last or its usual answer, so Enter alone rolls.
ModalDialog {
    id: dialog

    required property Questions questions

    // While a list is open, Enter chooses from it.
    function rollsOnEnter(list: Choice, event: KeyEvent): bool {
        if (!list.popup.visible && !event.isAutoRepeat)
            questions.accept();
        return !list.popup.visible;
    }

    title: questions.title
    width: Math.min(440 * Theme.u, parent.width - 2 * margins)
    onClosed: questions.close()

    Column {
        Layout.fillWidth: true
        spacing: Theme.gap

        Repeater {
            model: dialog.questions.rows

            RowLayout {
                id: question

                required property int index
                required property string name
                required property string last
                required property list<string> choices
                required property int choice

                width: dialog.width - 2 * Theme.margin
                Component.onCompleted: index === 0 && (choices.length > 0 ? picked.forceActiveFocus() : typed.forceActiveFocus())

                PlainText {
                    Layout.fillWidth: true
                    text: question.name
                    font.pixelSize: 16 * Theme.u
                    wrapMode: Text.Wrap
                    maximumLineCount: 3
                }
                Choice {
                    id: picked
                    objectName: "choice" + question.index
                    name: question.name
                    visible: question.choices.length > 0
                    implicitWidth: 200 * Theme.u
                    implicitHeight: typed.implicitHeight
                    model: question.choices
                    chosen: question.choice
                    onPicked: (index) => dialog.questions.choose(question.index, index)
                    Keys.onReturnPressed: (event) => event.accepted = dialog.rollsOnEnter(picked, event)
                    Keys.onEnterPressed: (event) => event.accepted = dialog.rollsOnEnter(picked, event)
                }
                Field {
                    id: typed
                    visible: !picked.visible
                    objectName: "answer" + question.index
                    name: question.name
                    Layout.fillWidth: false
                    implicitWidth: 140 * Theme.u
                    implicitHeight: 42 * Theme.u
                    font.pixelSize: 20 * Theme.u
                    horizontalAlignment: TextInput.AlignHCenter
                    text: question.last
                    onTextEdited: dialog.questions.type(question.index, text)
                    onSubmitted: dialog.questions.accept()
                    onActiveFocusChanged: selectAll()
                }
            }
        }
    }
    RowLayout {
        Note {
            objectName: "answerProblem"
            text: dialog.questions.problem
            color: Theme.bad
        }
        PushButton {
            objectName: "answerRoll"
            highlighted: true
            enabled: dialog.questions.answered
            text: qsTr("Roll")
            onClicked: dialog.questions.accept()
        }
    }
}
