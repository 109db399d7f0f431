pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Astragal

// A line for each attack or result on a card.
RowList {
    id: rows

    required property toldRoll card
    required property real rowHeight
    property string prefix
    readonly property int size: Math.round(0.62 * rowHeight)

    model: card.rowCount
    interactive: contentHeight > height + 1
    activeFocusOnTab: interactive
    Accessible.role: Accessible.List
    Accessible.name: card.heading

    delegate: RowLayout {
        id: line

        required property int index
        readonly property cardRow row: rows.card.row(index)

        width: rows.width
        height: rows.rowHeight
        spacing: 0.4 * rows.size

        PlainText {
            objectName: rows.prefix + "rowLabel" + line.index
            Layout.preferredWidth: 5.6 * rows.size * (line.row.verdict === "" && !rows.card.sideBySide ? 2 : 1) - (line.row.verdict === "" ? 0.2 * rows.size : 0)
            text: line.row.label
            font.pixelSize: rows.size
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Math.max(1, 0.75 * rows.size)
        }
        Verdict {
            objectName: rows.prefix + "rowVerdict" + line.index
            Layout.fillWidth: false
            Layout.preferredWidth: 5 * rows.size
            text: line.row.verdict
            tone: line.row.tone
            size: rows.size
        }
        BoldText {
            objectName: rows.prefix + "rowFigure" + line.index
            Layout.minimumWidth: 1.5 * rows.size
            Layout.maximumWidth: 0.4 * rows.width
            text: line.row.figure
            font.pixelSize: rows.size
            horizontalAlignment: Text.AlignRight
        }
        PlainText {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            leftPadding: 0.4 * rows.size
            opacity: width > 4 * rows.size ? 1 : 0
            text: line.row.working
            textFormat: Text.StyledText
            color: Theme.faint
            font.pixelSize: 0.9 * rows.size
        }
    }
}
