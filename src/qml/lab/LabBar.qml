import QtQuick
import Astragal

// The way back to the tray, the lab's three jobs, and the pages of the chosen job.
Item {
    id: bar

    required property Lab lab
    required property TableMode table
    readonly property real spare: tools.x - jobs.x - jobs.width - (lab.job === Lab.Teach ? classPages : designPages).width
    // In a narrow window the pages take a line of their own.
    readonly property bool folded: spare < Theme.gap

    signal settingsWanted
    signal helpWanted

    component Pages: Segments {
        required property Lab lab
        required property list<int> pages

        objectName: "labPages"
        width: implicitWidth + 7 * pages.length * Theme.u
        visible: chosen >= 0
        chosen: Array.from(pages).indexOf(lab.page)
        onPicked: (index) => lab.page = pages[index]
    }

    height: folded && lab.job !== Lab.Pose ? pages.y + Theme.row : jobs.height

    PushButton {
        id: back
        objectName: "leaveLab"
        anchors.verticalCenter: jobs.verticalCenter
        labelled: !bar.table.lecturing
        glyph: Icons.back
        text: qsTr("Tray")
        tip: KeyNames.after(qsTr("Back to the tray"), "escape")
        onClicked: bar.lab.open = false
    }
    Tabs {
        id: jobs
        objectName: "labJob"
        x: back.width + Theme.margin
        width: Math.round(implicitWidth + 9 * labels.length * Theme.u)
        labels: [qsTr("Pose a problem"), qsTr("Run it with a class"), qsTr("Design a mechanic")]
        chosen: bar.lab.job
        onPicked: (index) => bar.lab.job = index
    }
    Item {
        id: pages
        x: bar.folded ? 0 : jobs.x + jobs.width + Math.min(2 * Theme.margin, Math.round(bar.spare / 2))
        y: bar.folded ? jobs.height + Theme.gap / 2 : back.y

        Pages {
            id: classPages
            name: qsTr("Run it with a class")
            lab: bar.lab
            pages: [Lab.Groups, Lab.Experiment, Lab.Fairness, Lab.Lessons, Lab.Worksheet]
            labels: [qsTr("Groups"), qsTr("Experiment"), qsTr("Fairness"), qsTr("Lessons"), qsTr("Worksheet")]
        }
        Pages {
            id: designPages
            name: qsTr("Design a mechanic")
            lab: bar.lab
            pages: [Lab.Script, Lab.Sweep]
            labels: [qsTr("Script"), qsTr("Sweep")]
        }
    }
    Row {
        id: tools
        x: bar.width - width
        y: back.y

        IconButton {
            objectName: "lecture"
            glyph: bar.table.lecturing ? Icons.shrink : Icons.expand
            text: KeyNames.after(bar.table.lecturing ? qsTr("Leave the full screen") : qsTr("Full screen, in large type"), "fullScreen")
            onClicked: bar.table.lecturing = !bar.table.lecturing
        }
        IconButton {
            objectName: "settings"
            visible: !bar.table.lecturing
            glyph: Icons.settings
            text: qsTr("Settings")
            onClicked: bar.settingsWanted()
        }
        IconButton {
            objectName: "help"
            visible: !bar.table.lecturing
            glyph: Icons.help
            text: KeyNames.after(qsTr("Help"), "help")
            onClicked: bar.helpWanted()
        }
    }
}
