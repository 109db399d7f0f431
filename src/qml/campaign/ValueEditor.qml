import QtQuick
import QtQuick.Layouts
import Astragal

DraftDialog {
    id: editor

    required property ValueDraft draft
    readonly property bool isCounter: draft.kind === ValueDraft.Counter

    form: draft
    title: qsTr("Value")
    example: [qsTr("Name, such as str"), qsTr("Name, such as Bless"), qsTr("Name, such as Difficulty"), qsTr("Name, such as HP, Sanity or Luck")][draft.kind]
    fields: [
        Segments {
            objectName: "valueKind"
            name: qsTr("Kind of value")
            labels: [qsTr("Always"), qsTr("A switch"), qsTr("Ask me"), qsTr("A counter")]
            chosen: editor.draft.kind
            onPicked: (index) => editor.draft.kind = index
        },
        RowLayout {
            Field {
                objectName: "valueExpression"
                name: editor.isCounter ? qsTr("What is left") : qsTr("Its number or dice")
                placeholderText: ["3", "1d4", "15", name][editor.draft.kind]
                text: editor.draft.expression
                validator: BidiValidator {}
                onTextEdited: editor.draft.expression = text
                onSubmitted: editor.submit()
            }
            PlainText {
                visible: editor.isCounter
                text: "/"
            }
            Field {
                objectName: "valueMost"
                name: qsTr("Maximum")
                visible: editor.isCounter
                placeholderText: name
                text: editor.draft.most
                onTextEdited: editor.draft.most = text
                onSubmitted: editor.submit()
            }
        },
        Note {
            text: [qsTr("A number, dice, a sum of other values, or a function such as def(@s) = (@s-10)/2. Change it, and every roll that uses it changes."),
                   qsTr("It counts while the switch is on, and is 0 while it is off. Left empty, it is 1. In an attack’s damage, it is also offered after a hit."),
                   qsTr("A saved roll that uses it asks for it first, starting from this."),
                   qsTr("It is spent and regained in play, and stays between 0 and its maximum.")][editor.draft.kind]
        },
        RowLayout {
            visible: editor.draft.kind === ValueDraft.Switch && payer.count > 1

            PlainText {
                Layout.fillWidth: true
                text: payer.name
            }
            Choice {
                id: payer
                objectName: "valuePayer"
                name: qsTr("After a hit, it spends")
                implicitWidth: 160 * Theme.u
                model: editor.draft.payers
                chosen: editor.draft.payer
                onPicked: (index) => editor.draft.payer = index
            }
        },
        Note {
            text: editor.draft.usage
            color: Theme.accent
        }
    ]
}
