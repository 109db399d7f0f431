import QtQuick
import QtQuick.Layouts
import Astragal

// A script with names that vary, beside the chart of its odds for each of their values.
EditorBeside {
    id: page

    required property SavedAnalyses sweeps
    required property Keyboard keyboard
    required property Exports exports
    required property LabSweep sweep

    editing: [
        AnalysisBar {
            id: saving
            studies: page.sweeps
            keyboard: page.keyboard

            Choice {
                objectName: "sweepExample"
                name: qsTr("Examples")
                implicitWidth: 104 * Theme.u
                listWidth: 250 * Theme.u
                displayText: name
                model: [qsTr("A pool against the hits needed"), qsTr("Damage against armour class"), qsTr("Miss, partial and hit by modifier")]
                chosen: -1
                onPicked: (index) => page.sweep.showExample(index)
            }
        },
        ScriptArea {
            objectName: "sweep"
            name: qsTr("Roll to sweep")
            example: "1d20+@bonus >= @dc"
            editor: page.sweep.editor
            onSubmitted: page.sweep.count()
            onSaveWanted: saving.save()
        },
        Toolbar {
            spacing: Theme.gap / 2
            visible: page.sweep.names.length > 0

            Choice {
                objectName: "sweepColumnName"
                name: qsTr("Name for the columns")
                implicitWidth: 130 * Theme.u
                model: page.sweep.names
                chosen: page.sweep.columnName
                onPicked: (index) => page.sweep.columnName = index
            }
            Field {
                objectName: "sweepColumns"
                name: qsTr("Values for the columns")
                placeholderText: "0..100:5"
                text: page.sweep.columnRange
                onTextEdited: page.sweep.columnRange = text
                onSubmitted: page.sweep.count()
            }
        },
        Toolbar {
            spacing: Theme.gap / 2
            visible: page.sweep.names.length > 1

            Choice {
                objectName: "sweepRowName"
                name: qsTr("Name for the rows")
                implicitWidth: 130 * Theme.u
                model: page.sweep.rowChoices
                chosen: page.sweep.rowName + 1
                onPicked: (index) => page.sweep.rowName = index - 1
            }
            Field {
                objectName: "sweepRows"
                name: qsTr("Values for the rows")
                visible: page.sweep.rowName >= 0
                placeholderText: "1..10"
                text: page.sweep.rowRange
                onTextEdited: page.sweep.rowRange = text
                onSubmitted: page.sweep.count()
            }
            Note {
                visible: page.sweep.rowName < 0
                leftPadding: Theme.gap / 2
                text: qsTr("A second name can vary too.")
            }
        }
    ]

    Toolbar {
        spacing: Theme.gap

        Segments {
            objectName: "sweepMeasure"
            name: qsTr("What to plot")
            Layout.maximumWidth: 96 * Theme.u * labels.length
            labels: Array.from(page.sweep.measures)
            most: 4
            chosen: page.sweep.measure
            onPicked: (index) => page.sweep.measure = index
        }
        Item {
            Layout.fillWidth: true
        }
        Segments {
            objectName: "sweepView"
            name: qsTr("Kind of chart")
            Layout.maximumWidth: 180 * Theme.u
            enabled: page.sweep.suitsCurves
            labels: [page.sweep.ofBands ? qsTr("Bars") : qsTr("Heat map"), qsTr("Curves")]
            chosen: page.sweep.curves && page.sweep.suitsCurves ? 1 : 0
            onPicked: (index) => page.sweep.curves = index === 1
        }
    }
    Toolbar {
        spacing: Theme.gap / 2
        visible: answer.count + slice.count > 0

        Choice {
            id: answer
            objectName: "sweepAnswer"
            name: qsTr("Result")
            implicitWidth: 190 * Theme.u
            visible: count > 0
            model: page.sweep.answers
            chosen: page.sweep.answerIndex
            onPicked: (index) => page.sweep.answerIndex = index
        }
        Choice {
            id: slice
            objectName: "sweepSlice"
            name: qsTr("Value to show")
            implicitWidth: 150 * Theme.u
            visible: count > 0
            model: page.sweep.slices
            chosen: page.sweep.slice
            onPicked: (index) => page.sweep.slice = index
        }
    }
    Toolbar {
        visible: page.sweep.running

        Meter {
            Layout.fillWidth: true
            share: page.sweep.progress
            Accessible.role: Accessible.ProgressBar
            Accessible.name: qsTr("%1% done").arg(Math.floor(100 * share))
        }
        Chip {
            objectName: "sweepCancel"
            text: qsTr("Cancel")
            onClicked: page.sweep.cancel()
        }
    }
    Message {
        objectName: "sweepProblem"
        maximumLineCount: 3
        text: page.sweep.problem || page.sweep.remark
        color: page.sweep.problem === "" ? Theme.accent : Theme.bad
    }
    Chart {
        objectName: "sweepChart"
        name: qsTr("Chart of the sweep")
        opacity: page.sweep.running || page.sweep.editor.mistaken ? Theme.stale : 1
        exports: page.exports
        figure: page.sweep.chart
        tables: [qsTr("Figures (CSV)…")]
        onTableWanted: (index, file) => page.sweep.saveTable(file)
    }
}
