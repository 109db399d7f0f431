import QtQuick
import Astragal

DraftDialog {
    id: editor

    required property BagDraft draft

    form: draft
    title: qsTr("Bag or deck")
    example: qsTr("Name, such as Deck")
    // Its top stays still, so that the kinds do not move from under the pointer.
    anchors.centerIn: undefined
    x: Math.round((parent.width - width) / 2)
    y: Math.round((parent.height - 490 * Theme.u) / 2)
    fields: [
        Segments {
            objectName: "bagKind"
            name: qsTr("What it holds")
            labels: [qsTr("Balls"), qsTr("Names"), qsTr("52 cards"), qsTr("Other")]
            chosen: editor.draft.filling.kind
            onPicked: (index) => editor.draft.filling.kind = index
        },
        BagFields {
            filling: editor.draft.filling
            countName: qsTr("A click draws")
            onSubmitted: editor.submit()
        },
        Note {
            text: qsTr("What is drawn stays out until you put it back.")
        },
        Message {
            text: editor.draft.usage
            color: Theme.accent
        }
    ]
}
