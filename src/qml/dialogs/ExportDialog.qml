pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// Which sets go into the file.
ModalDialog {
    id: dialog

    required property SetExport setExport
    required property Notices notices

    title: qsTr("Export sets")

    Column {
        Layout.fillWidth: true

        Repeater {
            model: dialog.setExport.sets

            Toggle {
                required property int index
                required property string name
                required property bool ticked

                objectName: "exportSet" + index
                width: dialog.width - 2 * Theme.margin
                text: name
                checked: ticked
                onToggled: dialog.setExport.tick(index, checked)
            }
        }
    }
    PushButton {
        objectName: "exportTicked"
        Layout.alignment: Qt.AlignRight
        highlighted: true
        enabled: dialog.setExport.anyTicked
        text: qsTr("Export…")
        onClicked: prompt.askToSave(dialog.title, dialog.setExport.suggestedFileName(), dialog.notices)
        Component.onCompleted: forceActiveFocus()

        FilePrompt {
            id: prompt
            onChosen: (file) => {
                dialog.setExport.exportTicked(file);
                dialog.close();
            }
        }
    }
}
