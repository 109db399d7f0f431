import QtQuick
import Astragal

// Saves the page under a name, and opens what was saved.
Toolbar {
    id: bar

    required property SavedAnalyses studies
    required property Keyboard keyboard

    function save(): void {
        keyboard.commitTyping();
        if (studies.name.trim() === "")
            nameField.forceActiveFocus();
        else
            studies.save();
    }

    spacing: Theme.gap / 2
    Component.onCompleted: studies.reload()

    Field {
        id: nameField
        objectName: "studyName"
        name: qsTr("Name to save it under")
        placeholderText: qsTr("name, to save it")
        text: bar.studies.name
        onTextEdited: bar.studies.name = text
        onSubmitted: bar.save()
    }
    PushButton {
        objectName: "saveStudy"
        enabled: bar.studies.name.trim() !== ""
        text: bar.studies.taken ? qsTr("Replace") : qsTr("Save")
        onClicked: bar.save()
    }
    IconButton {
        objectName: "removeStudy"
        visible: bar.studies.taken
        glyph: Icons.bin
        text: qsTr("Delete %1").arg(bar.studies.name)
        onClicked: bar.studies.remove()
    }
    Choice {
        objectName: "studies"
        name: qsTr("Saved ones")
        implicitWidth: 96 * Theme.u
        visible: count > 0
        displayText: qsTr("Open")
        model: bar.studies.names
        chosen: bar.studies.chosen
        onPicked: (index) => bar.studies.open(index)
    }
}
