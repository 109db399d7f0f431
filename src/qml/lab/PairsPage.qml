import QtQuick
import QtQuick.Layouts
import Astragal
import Astragal.App

ScrollPage {
    id: page

    required property Session session

    Chart {
        id: chart
        objectName: "pairs"
        name: qsTr("Grid of all combinations")
        figure: page.session.lab.grid

        ExportRow {
            visible: !chart.view.empty
            view: chart.view
            exports: page.session.exports
            hasTable: false
        }
    }
    PushButton {
        Layout.alignment: Qt.AlignHCenter
        visible: chart.view.empty
        highlighted: true
        text: qsTr("Use %1").arg("2d6")
        onClicked: page.session.composer.load("2d6")
    }
    // With no grid to show, the way to get one stands in the middle of the page.
    Item {
        Layout.preferredHeight: page.height / 2 - 100 * Theme.u
        visible: chart.view.empty
    }
    TargetEditor {
        Layout.maximumWidth: 340 * Theme.u
        Layout.alignment: Qt.AlignHCenter
        session: page.session
    }
}
