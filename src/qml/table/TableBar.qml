pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// The result in table mode, sized to be read from across a room.
Item {
    id: bar

    required property LastResult result
    required property TableMode table
    required property Roller roller
    required property ExpressionField expressionField
    required property Preferences preferences
    required property TrayController scene
    readonly property toldRoll card: result.card
    readonly property bool hasRows: card.rowCount > 0 && !card.sideBySide
    readonly property real unit: Math.max(48, Math.min(height, 0.18 * width))
    // On an upright screen the headline stands above the words, and not between them.
    readonly property bool upright: height > 0.3 * width
    readonly property real leftWidth: (upright ? width / 2 : headline.x) - 0.2 * unit
    readonly property real sideWidth: (upright ? width / 2 : width - headline.x - headline.width) - 0.2 * unit
    readonly property real sideOffset: upright ? headline.height / 2 : 0
    readonly property real presence: scene.cleared ? 0.15 : 1
    readonly property alias total: headline

    Column {
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: bar.sideOffset
        x: 0.1 * bar.unit
        width: bar.leftWidth
        opacity: bar.presence

        PlainText {
            id: heading

            // A long one is set smaller. Wrapping wastes about a fifth of its two lines.
            readonly property real fit: 1.6 * width / Math.max(1, fullSize.advanceWidth)

            objectName: "heading"
            width: parent.width
            text: bar.result.present ? bar.card.heading : bar.table.apart || bar.roller.hidesNext ? "" : bar.expressionField.text
            color: bar.card.named ? Theme.text : Theme.faint
            font.pixelSize: Math.max(0.7, Math.min(1, fit)) * fullSize.font.pixelSize
            font.weight: Font.Medium
            wrapMode: Text.Wrap
            maximumLineCount: 2

            TextMetrics {
                id: fullSize
                text: heading.text
                font.pixelSize: 0.2 * bar.unit
            }
        }
        CardNotes {
            width: parent.width
            card: bar.card
            size: 0.19 * bar.unit
            halved: bar.preferences.halves
        }
    }
    Headline {
        id: headline
        x: (bar.hasRows && !bar.upright ? 0.37 : 0.5) * bar.width - width / 2
        width: (bar.upright ? 0.95 : bar.card.sideBySide || (bar.card.worded && !bar.hasRows) ? 0.46 : bar.hasRows ? 0.22 : 0.34) * bar.width
        height: bar.upright ? 0.56 * bar.height : bar.height
        opacity: bar.presence
        awaited: bar.scene.flyingValues.awaited
        card: bar.card
        size: 1.05 * bar.unit
        centred: true

        Results {
            objectName: "results"
            anchors.fill: parent
            visible: bar.card.sideBySide
            most: visible ? card.rowCount : 0
            card: bar.card
            halved: bar.preferences.halves
        }
    }
    Conditional {
        wanted: bar.hasRows

        CardRows {
            readonly property real room: bar.height - 2 * bar.sideOffset

            x: bar.width - width - 0.1 * bar.unit
            y: bar.height - room + (room - height) / 2
            width: bar.sideWidth
            height: Math.min(room, bar.card.rowCount * rowHeight)
            opacity: bar.presence
            card: bar.card
            rowHeight: Math.floor(Math.max(0.16 * bar.unit, Math.min(0.3 * bar.unit, 0.11 * width, room / bar.card.rowCount)))
        }
    }
    Column {
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: bar.sideOffset
        x: bar.width - width - 0.1 * bar.unit
        width: bar.sideWidth
        visible: !bar.hasRows

        Repeater {
            model: bar.result.earlier

            RowLayout {
                id: earlier

                required property string title
                required property string headline
                required property string verdict
                required property int tone

                width: bar.sideWidth
                spacing: 0.08 * bar.unit

                PlainText {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    Layout.minimumWidth: 1
                    text: earlier.title
                    color: Theme.faint
                    font.pixelSize: 0.13 * bar.unit
                    horizontalAlignment: Text.AlignRight
                }
                Verdict {
                    Layout.fillWidth: false
                    Layout.maximumWidth: 0.5 * bar.sideWidth
                    text: earlier.verdict
                    tone: earlier.tone
                    size: 0.12 * bar.unit
                }
                BoldText {
                    Layout.minimumWidth: 0.26 * bar.unit
                    Layout.maximumWidth: (earlier.verdict === "" ? 0.7 : 0.35) * bar.sideWidth
                    visible: text !== ""
                    text: earlier.headline
                    font.pixelSize: 0.18 * bar.unit
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Math.max(1, 0.1 * bar.unit)
                    horizontalAlignment: Text.AlignRight
                }
            }
        }
    }
}
