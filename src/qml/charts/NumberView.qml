pragma ComponentBehavior: Bound
import QtQuick
import Astragal

// The numbers of a chart, over its summary.
Item {
    id: numbers

    required property ChartView view
    // With room for six rows.
    readonly property real leastHeight: table.headingHeight + 134 * Theme.u + (summary.text === "" ? 0 : summary.implicitHeight + Theme.gap / 2)

    CellTable {
        id: table
        objectName: numbers.objectName
        name: qsTr("Table of numbers")
        width: numbers.width
        height: summary.text === "" ? numbers.height : summary.y - Theme.gap / 2
        columns: numbers.view.headings.length
        model: numbers.view.numbers
        headings: numbers.view.headings
        heading: BoldText {
            required property string modelData

            width: table.columnWidth
            height: table.headingHeight
            rightPadding: Theme.gap / 2
            text: modelData
            color: Theme.faint
            font.pixelSize: Theme.small
            fontSizeMode: Text.Fit
            minimumPixelSize: 9 * Theme.u
            wrapMode: Text.WordWrap
            horizontalAlignment: Text.AlignRight
        }
        delegate: CellRow {
            objectName: numbers.objectName + "Row" + index
            columnWidth: table.columnWidth
        }
    }
    Note {
        id: summary
        objectName: numbers.objectName + "Summary"
        y: numbers.height - height
        width: numbers.width
        text: numbers.view.summary
        color: Theme.text
    }
}
