pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// Copies or saves a chart and its numbers.
IconButton {
    id: share

    required property Exports exports
    required property ChartView view
    required property list<string> tables
    // Gives a worksheet its words.
    required property LessonRunner lessonRunner
    readonly property Component menu: ActionMenu {
        id: popup

        function saveAs(kind: string, title: string, fileName: string): void {
            prompt.kind = kind;
            prompt.askToSave(title, fileName, share.exports.notices);
        }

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
        Entry {
            objectName: "saveWorksheet"
            owner: popup
            text: qsTr("Worksheet (PDF)…")
            onChosen: popup.saveAs("worksheet", text, "astragal-worksheet.pdf")
        }
        Entry {
            objectName: "saveAnswers"
            owner: popup
            text: qsTr("Worksheet with answers (PDF)…")
            onChosen: popup.saveAs("answers", text, "astragal-answers.pdf")
        }
        Repeater {
            model: share.tables.length

            Entry {
                required property int index

                objectName: "saveCSV" + index
                owner: popup
                text: share.tables[index]
                onChosen: popup.saveAs(index.toString(), text, "astragal.csv")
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

        property string kind

        onChosen: (file) => {
            if (kind === "worksheet" || kind === "answers")
                share.view.saveWorksheet(file, kind === "answers", [share.lessonRunner.title, share.lessonRunner.question, share.lessonRunner.explanation], share.exports);
            else
                share.tableWanted(Number(kind), file);
        }
    }
}
