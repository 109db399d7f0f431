pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// The roll in the field as a problem: its sentence, its exact answer, its cases and a trial run.
ScrollPage {
    id: pane

    required property Lab lab
    required property Exports exports
    required property Target target

    PlainText {
        objectName: "sentence"
        Layout.fillWidth: true
        text: pane.lab.wording
        font.pixelSize: Math.round((pane.width > 760 * Theme.u ? 18 : 15) * Theme.u)
        font.weight: Font.Medium
        lineHeight: 1.1
        wrapMode: Text.Wrap
    }
    Toolbar {
        visible: showNotation.checked

        Note {
            objectName: "notation"
            text: pane.lab.builder.notation
            font.pixelSize: Theme.body
        }
        IconButton {
            objectName: "copyNotation"
            glyph: Icons.copy
            text: qsTr("Copy the notation")
            onClicked: pane.exports.notices.copy(pane.lab.builder.notation, qsTr("Notation copied"))
        }
    }
    Toolbar {
        spacing: Theme.gap

        Flow {
            Layout.fillWidth: true
            Layout.minimumHeight: 62 * Theme.u
            spacing: 2 * Theme.margin
            opacity: pane.lab.solution.counting ? Theme.stale : 1

            Repeater {
                model: pane.lab.solution.figures

                Answer {}
            }
            Message {
                objectName: "noSolution"
                width: parent.width
                text: pane.lab.solution.note
                font.pixelSize: Theme.body
            }
        }
        IconButton {
            id: showNotation
            objectName: "showNotation"
            glyph: Icons.code
            text: qsTr("Show the notation")
            checkable: true
        }
        PushButton {
            objectName: "runProblem"
            highlighted: pane.lab.builder.posed
            glyph: Icons.die
            text: qsTr("Run 10,000 times")
            onClicked: pane.lab.runProblem()
        }
    }
    Toolbar {
        Layout.minimumHeight: Theme.row
        spacing: Theme.gap

        Segments {
            objectName: "casesView"
            name: qsTr("How the cases are drawn")
            Layout.fillWidth: false
            implicitWidth: 130 * Theme.u
            visible: pane.lab.offersBothViews
            labels: [qsTr("Grid"), qsTr("Tree")]
            chosen: pane.lab.asTree ? 1 : 0
            onPicked: (index) => pane.lab.asTree = index === 1
        }
        Message {
            objectName: "noCases"
            text: pane.lab.whyNoCases
            color: Theme.text
            font.pixelSize: Math.round(13 * Theme.u)
        }
        Note {
            objectName: "problemRun"
            text: pane.lab.run.started ? pane.lab.run.summary : ""
            color: Theme.text
            font.pixelSize: Theme.body
            font.weight: Font.DemiBold
            horizontalAlignment: Text.AlignRight
        }
    }
    Chart {
        objectName: "pairs"
        name: qsTr("All the cases")
        Layout.minimumHeight: Math.max(leastHeight, pane.lab.cases === figure ? pane.lab.leastHeightOfCases(pane.innerWidth, Theme.u) + 2 * Theme.row : 0)
        exports: pane.exports
        figure: pane.lab.whyNoCases === "" ? pane.lab.cases : pane.lab.run.histogram
    }
    TargetEditor {
        Layout.maximumWidth: 340 * Theme.u
        Layout.alignment: Qt.AlignHCenter
        visible: target.available && !pane.lab.builder.posed
        target: pane.target
    }
}
