import QtQuick
import QtQuick.Layouts
import Astragal

// A script beside the chart and the figures of its results.
EditorBeside {
    id: page

    required property SavedAnalyses comparisons
    required property Keyboard keyboard
    required property Exports exports
    required property Comparison comparison

    signal fractionWanted(title: string, fraction: string)
    signal sweepWanted

    function roll(): void {
        keyboard.commitTyping();
        comparison.roll();
    }

    editing: [
        AnalysisBar {
            id: saving
            studies: page.comparisons
            keyboard: page.keyboard
        },
        ScriptArea {
            objectName: "script"
            name: qsTr("Script")
            example: qsTr("# One result on each line\n3d6+2 [sword]\n3d8 [axe]")
            editor: page.comparison.editor
            onSubmitted: page.roll()
            onSaveWanted: saving.save()
        },
        Toolbar {
            spacing: Theme.gap / 2

            PushButton {
                objectName: "rollScript"
                glyph: Icons.die
                text: qsTr("Roll")
                tip: KeyNames.after(qsTr("Roll it in the tray"), "rollScript")
                onClicked: page.roll()
            }
            PushButton {
                objectName: "sweepScript"
                visible: page.comparison.sweepable
                glyph: Icons.range
                text: qsTr("Sweep its names")
                tip: qsTr("See the odds for many values of a name")
                onClicked: page.sweepWanted()
            }
        }
    ]

    Segments {
        objectName: "compareView"
        name: qsTr("Kind of chance")
        Layout.maximumWidth: 320 * Theme.u
        Layout.alignment: Qt.AlignRight
        labels: [qsTr("Exactly"), qsTr("At least"), qsTr("At most")]
        enabled: !page.comparison.byWord
        chosen: page.comparison.view
        onPicked: (index) => page.comparison.view = index
    }
    Chart {
        objectName: "compareChart"
        name: qsTr("Chart of the comparison")
        opacity: figures.opacity
        exports: page.exports
        figure: page.comparison.chart
        tables: [qsTr("Figures (CSV)…"), qsTr("Curves (CSV)…")]
        onTableWanted: (index, file) => index === 0 ? page.comparison.saveTable(file) : page.comparison.saveCurves(file)
    }
    ResultFigures {
        id: figures
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(implicitHeight, (page.comparison.chart.tabled ? 0.2 : 0.36) * page.height)
        opacity: page.comparison.stale ? Theme.stale : 1
        comparison: page.comparison
        onFractionWanted: (title, fraction) => page.fractionWanted(title, fraction)
    }
}
