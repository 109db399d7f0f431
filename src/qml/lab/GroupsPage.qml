pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// A class's real throws, beside the curve that they make.
Item {
    id: page

    required property Groups groups
    required property ExpressionField expressionField
    required property Exports exports
    required property Target target
    // A posed problem has its event from the form.
    required property bool posed
    readonly property bool stacked: height > width

    signal testWanted

    ColumnLayout {
        id: entry
        x: Theme.margin
        y: Theme.margin
        width: page.stacked ? page.width - 2 * x : Math.round(Math.min(420 * Theme.u, 0.4 * page.width))
        height: (page.stacked ? Math.round(page.height / 2) : page.height) - 2 * y
        spacing: Theme.gap

        Segments {
            objectName: "groupsSource"
            name: qsTr("How the throws are entered")
            labels: [qsTr("Count the event"), qsTr("Tap each result"), qsTr("Paste a sheet")]
            chosen: page.groups.source
            onPicked: (index) => page.groups.source = index
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Conditional {
                wanted: page.groups.source === Groups.Counts

                CountPane {
                    anchors.fill: parent
                    enabled: page.groups.hasEvent
                    opacity: enabled ? 1 : Theme.stale
                    groups: page.groups
                }
            }
            Conditional {
                wanted: page.groups.source === Groups.Taps

                TapPane {
                    anchors.fill: parent
                    taps: page.groups.taps
                }
            }
            Conditional {
                wanted: page.groups.source === Groups.Sheet

                DataPane {
                    anchors.fill: parent
                    sheet: page.groups.sheet
                    expressionField: page.expressionField
                }
            }
        }
    }
    ColumnLayout {
        x: page.stacked ? entry.x : entry.x + entry.width + 1.5 * Theme.margin
        y: page.stacked ? entry.y + entry.height + Theme.margin : entry.y
        width: page.width - x - Theme.margin
        height: page.height - y - Theme.margin
        spacing: Theme.gap / 2

        LargeFigures {
            objectName: "groupsFigure"
            figures: page.groups.headline
        }
        Chart {
            objectName: "groupsChart"
            name: qsTr("Chart of the groups’ throws")
            exports: page.exports
            figure: page.groups.chart
        }
        Message {
            objectName: "groupsHint"
            text: page.groups.hint
            color: Theme.accent
            font.pixelSize: Theme.body
        }
        Toolbar {
            TargetEditor {
                Layout.maximumWidth: 300 * Theme.u
                visible: target.available && !page.posed
                target: page.target
            }
            Item {
                Layout.fillWidth: true
            }
            Chip {
                objectName: "testGroups"
                enabled: page.groups.any
                text: qsTr("Chi-square test")
                onClicked: page.testWanted()
            }
        }
    }
}
