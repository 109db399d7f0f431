pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

ScrollPage {
    id: page

    required property Exports exports
    required property Fairness test

    Toolbar {
        spacing: Theme.gap

        BoldText {
            Layout.fillWidth: true
            text: page.test.title
            font.pixelSize: Theme.large
        }
        Choice {
            objectName: "fairKind"
            name: qsTr("Kind of die")
            implicitWidth: 80 * Theme.u
            visible: page.test.source === Fairness.Tonight && count > 0
            model: page.test.kinds
            chosen: page.test.kind
            onPicked: (index) => page.test.kind = index
        }
        Choice {
            objectName: "fairSource"
            name: qsTr("Rolls to test")
            implicitWidth: 230 * Theme.u
            model: [qsTr("The experiment"), qsTr("Tonight’s rolls"), qsTr("The groups’ throws"), qsTr("After three sixes")]
            chosen: page.test.source
            onPicked: (index) => page.test.source = index
        }
    }
    Chart {
        objectName: "fairChart"
        name: qsTr("Chart of the rolls tested")
        exports: page.exports
        figure: page.test.chart
        tables: [qsTr("Figures (CSV)…")]
        onTableWanted: (index, file) => page.test.saveTable(file)
    }
    Flow {
        Layout.fillWidth: true
        visible: page.test.groups.count > 0
        spacing: Theme.gap / 2

        Repeater {
            model: page.test.groups

            Chip {
                required property int index
                required property string name
                required property string figures
                required property bool passes

                objectName: "group" + index
                width: Math.min(implicitWidth, page.innerWidth)
                implicitHeight: 24 * Theme.u
                font.pixelSize: Theme.small
                glyph: passes ? "" : Icons.warning
                text: name + "  " + figures
                checked: index === page.test.group
                Accessible.checkable: true
                onClicked: page.test.group = index
            }
        }
    }
    BoldText {
        objectName: "fairStatistics"
        Layout.fillWidth: true
        visible: text !== ""
        text: page.test.statistics
        font.pixelSize: 22 * Theme.u
        fontSizeMode: Text.HorizontalFit
    }
    PlainText {
        objectName: "fairMeaning"
        Layout.fillWidth: true
        text: page.test.meaning
        font.pixelSize: 15 * Theme.u
        wrapMode: Text.Wrap
    }
    Toolbar {
        Note {
            objectName: "fairSample"
            text: page.test.sample
        }
        Chip {
            visible: page.test.source === Fairness.AfterSixes
            text: qsTr("Roll again")
            onClicked: page.test.rollStreaks()
        }
    }
}
