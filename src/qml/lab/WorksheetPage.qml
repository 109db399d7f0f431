pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// A worksheet's words and blanks, beside its pages as they will be printed.
Item {
    id: root

    required property Lab lab
    required property CurrentRoll currentRoll
    required property SavedAnalyses worksheets
    required property Keyboard keyboard
    required property Notices notices
    readonly property Worksheet worksheet: lab.worksheet
    property bool showsKey: false

    ColumnLayout {
        id: form
        x: Theme.margin
        y: Theme.margin
        width: Math.round(0.5 * root.width) - x
        height: root.height - 2 * y
        spacing: Theme.gap

        Toolbar {
            Field {
                objectName: "worksheetTitle"
                name: qsTr("Title of the worksheet")
                placeholderText: qsTr("Title")
                mostCharacters: 100
                font.weight: Font.DemiBold
                text: root.worksheet.title
                onTextEdited: root.worksheet.title = text
            }
            IconButton {
                objectName: "clearWorksheet"
                glyph: Icons.bin
                text: qsTr("Start a new worksheet")
                onClicked: root.worksheet.clear()
            }
        }
        Field {
            objectName: "worksheetInstructions"
            name: qsTr("Instructions")
            placeholderText: qsTr("Instructions (optional)")
            mostCharacters: 500
            text: root.worksheet.instructions
            onTextEdited: root.worksheet.instructions = text
        }
        ScrollPage {
            id: list

            // A new problem grows once its blanks are known, and stays in view until the list is used.
            property bool showsLast: false

            Layout.fillWidth: true
            Layout.fillHeight: true
            padding: 0
            onContentHeightChanged: showsLast && (contentY = contentHeight - height)
            onFocusedChanged: showsLast = false
            onMovementStarted: showsLast = false

            Column {
                Layout.fillWidth: true
                spacing: Theme.gap

                Repeater {
                    model: root.worksheet.problems

                    WorksheetProblem {
                        width: list.width - (list.interactive ? Theme.margin : 0)
                        worksheet: root.worksheet
                    }
                }
            }
            Placeholder {
                Layout.topMargin: 2 * Theme.margin
                visible: root.worksheet.problems.count === 0
                text: qsTr("Add the problem above, and word it as you like. Then pose another, and add that too.")
            }
            Spacer {}
        }
        PushButton {
            objectName: "addProblem"
            Layout.fillWidth: true
            enabled: root.currentRoll.valid
            highlighted: root.worksheet.problems.count === 0
            glyph: Icons.plus
            text: qsTr("Add the problem above")
            onClicked: {
                list.showsLast = true;
                root.worksheet.add(root.lab.wording);
            }
        }
        AnalysisBar {
            studies: root.worksheets
            keyboard: root.keyboard
        }
    }
    ColumnLayout {
        x: form.x + form.width + Theme.margin
        y: form.y
        width: root.width - x - Theme.margin
        height: form.height
        spacing: Theme.gap

        Toolbar {
            spacing: Theme.gap

            Segments {
                objectName: "worksheetSide"
                name: qsTr("What to preview and save")
                labels: [qsTr("For pupils"), qsTr("Answer key")]
                chosen: root.showsKey ? 1 : 0
                onPicked: (index) => root.showsKey = index === 1
            }
            PushButton {
                objectName: "saveWorksheet"
                enabled: root.worksheet.ready
                highlighted: true
                glyph: Icons.save
                text: root.showsKey ? qsTr("Save the key as PDF…") : qsTr("Save as PDF…")
                onClicked: {
                    root.keyboard.commitTyping();
                    prompt.askToSave(text, root.showsKey ? qsTr("answer-key.pdf") : qsTr("worksheet.pdf"), root.notices);
                }
            }
            FilePrompt {
                id: prompt
                onChosen: (file) => root.worksheet.savePdf(file, root.showsKey)
            }
        }
        Rectangle {
            Layout.fillWidth: true
            Layout.fillHeight: true
            radius: Theme.radius
            color: Theme.control

            RowList {
                id: pages
                objectName: "worksheetPreview"
                anchors.fill: parent
                anchors.margins: Theme.gap
                anchors.rightMargin: 0
                spacing: Theme.gap
                model: root.worksheet.pageCount
                activeFocusOnTab: true
                Accessible.role: Accessible.Document
                Accessible.name: qsTr("Preview. Pages: %1").arg(count)
                Keys.onUpPressed: flick(0, 900 * Theme.u)
                Keys.onDownPressed: flick(0, -900 * Theme.u)
                delegate: PagePreview {
                    required property int index

                    width: pages.width - Theme.gap
                    worksheet: root.worksheet
                    page: index
                    withAnswers: root.showsKey
                }
            }
            FocusRing {
                visible: pages.activeFocus
            }
        }
    }
}
