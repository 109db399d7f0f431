pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// The figures of each result of a script, and the chance that one beats another.
ScrollPage {
    id: figures

    required property Comparison comparison

    signal fractionWanted(title: string, fraction: string)

    component Cell: PlainText {
        Layout.fillWidth: true
        Layout.preferredWidth: 10
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 8 * Theme.u
        horizontalAlignment: Text.AlignRight
    }
    component Heading: Cell {
        color: Theme.faint
        font.pixelSize: Theme.small
    }

    padding: 0

    Column {
        id: table

        readonly property real rowWidth: figures.innerWidth - Theme.margin
        readonly property real titleWidth: 0.34 * rowWidth

        Layout.fillWidth: true

        RowLayout {
            width: table.rowWidth
            visible: figures.comparison.entries.count > 0 && !figures.comparison.byWord

            Item {
                Layout.preferredWidth: table.titleWidth
            }
            Heading {
                text: qsTr("mean")
            }
            Heading {
                text: qsTr("std. dev.")
            }
            Heading {
                text: qsTr("median")
            }
            Heading {
                text: qsTr("range")
            }
            Heading {
                visible: figures.comparison.hasChecks
                text: qsTr("success")
            }
        }
        Repeater {
            model: figures.comparison.entries

            Column {
                id: entry

                required property int index
                required property string title
                required property string symbol
                required property color tint
                required property string problem
                required property string words
                required property string mean
                required property string deviation
                required property string median
                required property string range
                required property string success
                required property string exact
                readonly property bool numeric: mean !== ""

                RowLayout {
                    width: table.rowWidth
                    height: Math.round(24 * Theme.u)

                    PlainText {
                        objectName: "resultTitle" + entry.index
                        Layout.preferredWidth: table.titleWidth
                        leftPadding: 20 * Theme.u
                        text: entry.title
                        font.weight: Font.DemiBold

                        PlainText {
                            height: parent.height
                            text: entry.symbol
                            color: entry.tint
                            font.pixelSize: Theme.small
                        }
                    }
                    Cell {
                        objectName: "resultWords" + entry.index
                        visible: !entry.numeric
                        text: entry.problem || entry.words
                        color: entry.problem === "" ? Theme.text : Theme.bad
                        minimumPixelSize: 11 * Theme.u
                    }
                    Repeater {
                        model: 4

                        Cell {
                            required property int index

                            visible: entry.numeric
                            text: [entry.mean, entry.deviation, entry.median, entry.range][index]
                        }
                    }
                    Pressable {
                        id: chance
                        objectName: "compareSuccess" + entry.index
                        Layout.fillWidth: entry.numeric
                        Layout.fillHeight: true
                        Layout.preferredWidth: entry.numeric ? 10 : 0.13 * table.rowWidth
                        visible: entry.numeric ? figures.comparison.hasChecks : entry.success !== ""
                        enabled: entry.success !== ""
                        text: entry.success
                        Accessible.name: entry.title + ": " + text
                        Accessible.description: qsTr("Show the exact fraction")
                        onClicked: figures.fractionWanted(Accessible.name, entry.exact)

                        contentItem: Cell {
                            text: chance.text
                            color: Theme.accent
                            font.weight: Font.Bold
                            font.underline: chance.hovered
                            Accessible.ignored: true
                        }
                        background: FocusRing {
                            visible: chance.visualFocus
                        }
                    }
                }
                Note {
                    width: table.rowWidth
                    visible: entry.numeric && entry.words !== ""
                    maximumLineCount: 2
                    text: entry.words
                    horizontalAlignment: Text.AlignRight
                }
            }
        }
    }
    Flow {
        id: duels
        Layout.fillWidth: true
        Layout.rightMargin: Theme.gap
        spacing: Theme.gap / 2

        Repeater {
            model: figures.comparison.duels

            Chip {
                required property int index
                required property string odds
                required property string exact

                objectName: "duel" + index
                width: Math.min(implicitWidth, duels.width)
                implicitHeight: 24 * Theme.u
                text: odds
                tip: qsTr("Show the exact fraction")
                onClicked: figures.fractionWanted(odds, exact)
            }
        }
    }
    Message {
        objectName: "scriptRemark"
        text: figures.comparison.remark
    }
}
