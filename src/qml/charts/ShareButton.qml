pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// Copies or saves a chart and its numbers.
IconButton {
    id: share

    required property Exports exports
    required property ChartView view
    required property list<string> tables
    readonly property Component menu: ActionMenu {
        id: popup

        y: -height - Theme.gap / 2
        width: 275 * Theme.u

        Entry {
            objectName: "makePicture"
            owner: popup
            glyph: Icons.picture
            text: qsTr("Copy or save a picture…")
            onChosen: share.exports.pictureWanted(share.view.figure)
        }
        Entry {
            objectName: "copyNumbers"
            owner: popup
            glyph: Icons.copy
            text: qsTr("Copy the numbers")
            onChosen: {
                share.view.copyTable();
                share.exports.notices.tell(qsTr("Numbers copied"));
            }
        }
        Repeater {
            model: share.tables.length

            Entry {
                required property int index

                objectName: "saveCSV" + index
                owner: popup
                text: share.tables[index]
                onChosen: {
                    prompt.table = index;
                    prompt.askToSave(text, "astragal.csv", share.exports.notices);
                }
            }
        }
    }

    signal tableWanted(index: int, file: url)

    component Entry: MenuEntry {
        glyph: Icons.save
    }

    glyph: Icons.save
    text: qsTr("Copy or save")
    onClicked: menu.createObject(share)

    FilePrompt {
        id: prompt

        property int table

        onChosen: (file) => share.tableWanted(table, file)
    }
}
