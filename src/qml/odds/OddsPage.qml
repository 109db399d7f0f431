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
    readonly property real strength: stale ? Theme.stale : 1

    signal fractionWanted(title: string, fraction: string)

    component Statistic: ColumnLayout {
        id: statistic

        required property string label
        required property string value

        spacing: 0

        BoldText {
            Layout.fillWidth: true
            text: statistic.value
            font.pixelSize: Theme.large
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 9 * Theme.u
            wrapMode: Text.WordWrap
            horizontalAlignment: Text.AlignHCenter
            Accessible.name: statistic.label + " " + statistic.value
        }
        PlainText {
            Layout.fillWidth: true
            text: statistic.label
            color: Theme.faint
            font.pixelSize: Theme.small
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }

    onCountingChanged: counting ? patience.start(120) : patience.stop()

    Delay {
        id: patience
    }
    ResultChooser {
        currentRoll: page.currentRoll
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
    }
    RowLayout {
        visible: page.odds.numeric && !page.odds.tooLarge
        opacity: page.strength

        Statistic {
            objectName: "mean"
            label: qsTr("mean")
            value: page.odds.mean
        }
        Statistic {
            objectName: "deviation"
            label: qsTr("std. deviation")
            value: page.odds.standardDeviation
        }
        Statistic {
            objectName: "span"
            label: qsTr("range")
            value: page.odds.range
        }
    }
    Rule {}
    TargetEditor {
        visible: !page.currentRoll.fromForm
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
    Rule {}
    Toolbar {
        Layout.minimumHeight: 20 * Theme.u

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
        spacing: 0.75 * Theme.gap
        enabled: !page.holds.any

        Repeater {
            model: [10, 100, 1000, 10000]

            PushButton {
                required property int modelData

                objectName: "many" + modelData
                Layout.fillWidth: true
                horizontalPadding: 4 * Theme.u
                text: "×" + modelData.toLocaleString(Qt.locale("en_US"), "f", 0)
                Accessible.name: qsTr("Roll %1 times").arg(modelData)
                onClicked: page.odds.rollMany(modelData)
            }
        }
    }
}
