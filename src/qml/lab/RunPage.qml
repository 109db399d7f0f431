import QtQuick
import QtQuick.Layouts
import Astragal

ScrollPage {
    id: page

    required property Exports exports
    required property Target target
    // A posed problem has its event from the form.
    required property bool posed
    required property LabRun run

    RowLayout {
        spacing: 0.75 * Theme.gap

        BoldText {
            text: qsTr("Rolls")
        }
        Field {
            objectName: "runSize"
            name: qsTr("Number of rolls")
            Layout.maximumWidth: 140 * Theme.u
            text: page.run.size
            mistaken: page.run.problem !== ""
            onTextEdited: page.run.size = text
            onSubmitted: page.run.start()
        }
        Field {
            objectName: "runSeed"
            name: qsTr("Seed, to make the run repeatable")
            placeholderText: qsTr("seed (optional)")
            Layout.maximumWidth: 160 * Theme.u
            text: page.run.seed
            onTextEdited: page.run.seed = text
            onSubmitted: page.run.start()
        }
        Choice {
            objectName: "runPace"
            name: qsTr("How fast to roll")
            implicitWidth: 104 * Theme.u
            model: [qsTr("Slowly"), qsTr("Briskly"), qsTr("Fast"), qsTr("At once")]
            chosen: page.run.pace
            onPicked: (index) => page.run.pace = index
        }
        PushButton {
            objectName: "runStart"
            Layout.minimumWidth: 88 * Theme.u
            highlighted: !page.run.running
            enabled: page.run.running || page.run.problem === ""
            text: page.run.running ? qsTr("Cancel") : page.run.started ? qsTr("Continue") : qsTr("Run")
            onClicked: page.run.running ? page.run.cancel() : page.run.start()
        }
        IconButton {
            objectName: "runReset"
            enabled: page.run.started
            glyph: Icons.bin
            text: qsTr("Start afresh")
            onClicked: page.run.reset()
        }
        Item {
            Layout.fillWidth: true
        }
    }
    Message {
        objectName: "runNote"
        text: page.run.problem || (page.run.seeded ? qsTr("Seeded: this run gives the same rolls every time. The tray’s rolls are not affected.") : "")
        color: page.run.problem === "" ? Theme.accent : Theme.bad
    }
    BoldText {
        objectName: "runSummary"
        Layout.fillWidth: true
        Layout.preferredHeight: 1.3 * font.pixelSize
        text: page.run.summary
        font.pixelSize: 28 * Theme.u
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter

        Meter {
            anchors.top: parent.bottom
            anchors.topMargin: Theme.gap / 2
            width: parent.width
            visible: page.run.running
            share: page.run.progress
            Accessible.role: Accessible.ProgressBar
            Accessible.name: qsTr("%1% done").arg(Math.floor(100 * share))
        }
    }
    VerdictTally {
        verdicts: page.run.verdicts
    }
    // No Layout, which would share its room by heights that the captions once had.
    Item {
        id: plots

        readonly property bool abreast: plot.visible && page.width > 1.4 * page.height
        readonly property bool stacked: plot.visible && !abreast

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: stacked ? bars.leastHeight + plot.leastHeight + Theme.gap : Math.max(bars.leastHeight, abreast ? plot.leastHeight : 0)

        Chart {
            id: bars
            objectName: "runChart"
            name: qsTr("Chart of the experiment")
            width: plots.abreast ? Math.floor((plots.width - Theme.margin) / 2) : plots.width
            height: plots.stacked ? Math.floor((plots.height - Theme.gap + leastHeight - plot.leastHeight) / 2) : plots.height
            exports: page.exports
            figure: page.run.histogram
            tables: [qsTr("Figures (CSV)…")]
            onTableWanted: (index, file) => page.run.saveTable(file)
        }
        Chart {
            id: plot
            objectName: "convergence"
            name: qsTr("Convergence plot")
            x: plots.width - width
            y: plots.abreast ? 0 : bars.height + Theme.gap
            width: bars.width
            height: plots.height - y
            visible: !bars.tabled && !page.run.histogram.normal
            exports: page.exports
            figure: page.run.convergence
        }
    }
    Toolbar {
        spacing: Theme.margin

        TargetEditor {
            Layout.maximumWidth: 340 * Theme.u
            visible: target.available && !page.posed
            target: page.target
        }
        Item {
            Layout.fillWidth: true
        }
        Segments {
            objectName: "follows"
            name: qsTr("What to plot")
            Layout.maximumWidth: 300 * Theme.u
            visible: page.run.hasMean && !bars.tabled && !page.run.histogram.normal
            enabled: page.run.hasTarget
            labels: [qsTr("Mean"), qsTr("Relative frequency")]
            chosen: page.run.followsTarget ? 1 : 0
            onPicked: (index) => page.run.followsTarget = index === 1
        }
    }
}
