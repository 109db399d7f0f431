pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

ScrollPage {
    id: page

    required property OddsPanel odds
    required property CurrentRoll currentRoll
    required property Holds holds
    required property Exports exports
    required property Target target
    readonly property bool counting: odds.counting
    // Quick odds replace the old ones without a flicker. Slow ones dim them meanwhile.
    readonly property bool stale: (counting && !patience.running) || !currentRoll.valid
    readonly property bool hasMean: odds.numeric && !odds.tooLarge
    readonly property real strength: stale ? Theme.stale : 1

    signal fractionWanted(title: string, fraction: string)

    onCountingChanged: counting ? patience.start(120) : patience.stop()

    Delay {
        id: patience
    }
    ResultChooser {
        currentRoll: page.currentRoll
    }
    Toolbar {
        Statistic {
            objectName: "mean"
            visible: page.hasMean
            opacity: page.strength
            label: qsTr("Mean")
            value: page.odds.mean
            size: Math.round(22 * Theme.u)
        }
        Item {
            Layout.fillWidth: true
        }
        Disclosure {
            objectName: "moreOdds"
            open: page.odds.detailed
            tip: open ? "" : qsTr("The spread, the numbers and your own rolls")
            onClicked: page.odds.detailed = !open
        }
    }
    Flow {
        Layout.fillWidth: true
        Layout.topMargin: -Theme.gap / 2
        visible: page.hasMean && page.odds.detailed
        opacity: page.strength

        Statistic {
            objectName: "deviation"
            width: Math.min(implicitWidth + Theme.margin, page.innerWidth)
            label: qsTr("Std. deviation")
            value: page.odds.standardDeviation
        }
        Statistic {
            objectName: "span"
            width: Math.min(implicitWidth, page.innerWidth)
            label: qsTr("Range")
            value: page.odds.range
        }
    }
    Note {
        objectName: "tooLarge"
        visible: page.odds.tooLarge
        opacity: page.strength
        text: page.odds.whyUncounted
        color: Theme.text
        font.pixelSize: Theme.body
    }
    Chart {
        objectName: "oddsChart"
        name: qsTr("Chart of the odds")
        opacity: page.strength
        exports: page.exports
        figure: page.odds.chart
        offersTools: page.odds.detailed
    }
    Rule {}
    TargetEditor {
        visible: target.available && !page.currentRoll.fromForm
        target: page.target
    }
    Column {
        Layout.fillWidth: true
        visible: page.odds.targetChances.count > 0
        opacity: page.strength

        Repeater {
            model: page.odds.targetChances

            ChanceRow {
                required prominent

                objectName: "targetChance" + key
                metered: true
                width: page.innerWidth
                onClicked: page.fractionWanted(text, page.odds.exactFraction(key))
            }
        }
    }
    Column {
        Layout.fillWidth: true
        visible: page.odds.rollChances.count > 0
        opacity: page.strength

        Repeater {
            model: page.odds.rollChances

            ChanceRow {
                required property int index

                objectName: "rollChance" + index
                width: page.innerWidth
                onClicked: page.fractionWanted(text, page.odds.exactFraction(key))
            }
        }
    }
    Rule {
        visible: tallyLine.visible
    }
    Toolbar {
        id: tallyLine
        Layout.minimumHeight: 20 * Theme.u
        visible: page.odds.detailed || page.odds.tally !== ""

        PlainText {
            objectName: "tally"
            opacity: page.strength
            Layout.fillWidth: true
            text: page.odds.tally || (page.holds.any ? qsTr("Rolls with held dice stay out of the tally") : qsTr("Roll many times at once"))
            color: page.odds.tally === "" ? Theme.faint : Theme.text
            font.pixelSize: 13 * Theme.u
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 11 * Theme.u
            wrapMode: Text.WordWrap
        }
        IconButton {
            objectName: "clearTally"
            implicitHeight: 20 * Theme.u
            visible: page.odds.tally !== ""
            glyph: Icons.close
            text: qsTr("Start the tally afresh")
            font.pixelSize: Theme.small
            onClicked: page.odds.clearTally()
        }
    }
    RowLayout {
        id: runs

        spacing: 0.75 * Theme.gap
        enabled: !page.holds.any

        RowOwner {
            content: runs
        }
        Repeater {
            model: [10, 100, 1000, 10000]

            PushButton {
                required property int modelData
                readonly property string count: modelData.toLocaleString(Qt.locale("en_US"), "f", 0)

                objectName: "many" + modelData
                Layout.fillWidth: true
                visible: page.odds.detailed || modelData === 10000
                horizontalPadding: 4 * Theme.u
                text: page.odds.detailed ? "×" + count : Accessible.name
                Accessible.name: qsTr("Roll %1 times").arg(count)
                onClicked: page.odds.rollMany(modelData)
            }
        }
    }
}
